package service

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"troubadour/db"
	"troubadour/game"
)

// MaxBattles is how many battles a hero can be alive in at once, one of them an arena.
const MaxBattles = 3

// Opening is what a player typed to open a battle. Anything left out has a default.
type Opening struct {
	Stage, Pace string
	Who         Who
}

// OpenRaid starts a raid with the caller as its host.
func (s *Service) OpenRaid(ctx context.Context, c Caller, typed Opening) (*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		offer, err := w.findRaid(hero, typed.Stage)
		if err != nil {
			return nil, err
		}
		battle, err := w.newBattle(typed)
		if err != nil {
			return nil, err
		}
		return w.open(battle, offer, hero)
	})
}

// OpenArena opens an arena's lobby with the caller in it.
func (s *Service) OpenArena(ctx context.Context, c Caller, typed Opening) (*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		battle, err := w.newBattle(typed)
		if err != nil {
			return nil, err
		}
		offer, err := s.findArena(typed.Stage, battle.ID)
		if err != nil {
			return nil, err
		}
		return w.open(battle, offer, hero)
	})
}

func (w *work) newBattle(typed Opening) (battle Battle, err error) {
	battle = Battle{ID: w.tx.NextBattleID(), Who: cmp.Or(typed.Who, Anyone), Pace: w.server.Settings.Pace}
	if fold(typed.Pace) != "" {
		battle.Pace, err = parsePace(typed.Pace)
	}
	return battle, cmp.Or(w.Err(), err)
}

// open stores a new battle and its first turn. The party's first hero is the host.
func (w *work) open(b Battle, offer Offer, party ...Hero) (*Table, error) {
	stage := offer.Stage
	b.Mode, b.Stage, b.Title, b.Host, b.CreatedAt = stage.Mode, offer.Key, stage.Name, party[0].ID, w.now
	if len(stage.Escort) > 0 {
		b.Who = Me
	}
	if offer.Key == WeeklyStage {
		b.Week = weekOf(w.now)
	}
	if err := w.place(&b); err != nil {
		return nil, err
	}
	w.tx.PutBattle(&b)

	opening := db.Opening{Battle: b.ID, Setup: w.service.content.Setup(stage), Dice: w.service.dice(w.caller.Server, b.ID)}
	var fighters []game.Hero
	for _, hero := range party {
		fighter, err := w.enter(&b, hero)
		if err != nil {
			return nil, err
		}
		fighters = append(fighters, *fighter)
	}
	if b.Mode == game.Raid {
		opening.Heroes = fighters
	}
	w.tx.PutOpening(&opening)

	m := &match{Battle: b}
	w.loadPlayers(m)
	var err error
	if m.state, m.events, err = begin(opening); err != nil {
		return nil, err
	}
	if b.Mode == game.Arena {
		return w.play(m, b.Host, game.Action{Kind: game.DoJoin, Hero: &fighters[0]})
	}
	return w.commit(m, b.Host)
}

// begin is a battle before its first turn's actions.
func begin(o db.Opening) (*game.State, []game.Event, error) {
	if o.Setup.Stage.Mode == game.Arena {
		return game.NewArena(o.Setup, o.Dice), nil, nil
	}
	return game.NewRaid(o.Setup, o.Dice, o.Heroes...)
}

// place checks that a public battle can open where the caller is.
func (w *work) place(b *Battle) error {
	limit := w.openBattleLimit()
	switch {
	case b.Private():
		return nil
	case !w.channelAllowed():
		return &Refusal{Reason: WrongChannel, Channels: w.server.Settings.Channels}
	case !w.caller.CanPost:
		return &Refusal{Reason: CannotPost}
	case limit > 0 && len(w.OpenBattles()) >= limit:
		return &Refusal{Reason: ServerFull, Number: limit}
	}
	b.Place = w.caller.place()
	return nil
}

func (sc *scope) openBattleLimit() int {
	own, host := sc.server.Settings.OpenBattles, sc.service.options.OpenBattles
	return min(cmp.Or(own, host), cmp.Or(host, own))
}

// hasRoom checks that a hero can be in one more battle. A tutorial never stands in the way.
func (sc *scope) hasRoom(hero Hero, mode game.Mode) error {
	if sc.service.content.Class(hero.Class) == nil {
		return &Refusal{Reason: ClassRemoved, Text: string(hero.Class)}
	}
	battles := keep(sc.livingBattles(hero), func(b Battle) bool { return b.Stage != TutorialStage })
	switch {
	case len(battles) >= MaxBattles:
		return &Refusal{Reason: TooManyBattles}
	case mode == game.Arena && slices.ContainsFunc(battles, isArena):
		return &Refusal{Reason: OneArena}
	}
	return nil
}

func isArena(b Battle) bool { return b.Mode == game.Arena }

func (sc *scope) livingBattles(hero Hero) (battles []Battle) {
	for _, entry := range sc.LivingEntriesOf(hero.ID) {
		if battle, found := sc.Battle(entry.Battle); found {
			battles = append(battles, battle)
		}
	}
	return battles
}

// enter books a hero into a battle, and gives them as they are now. Entering
// any battle is a way of skipping the tutorial.
func (w *work) enter(b *Battle, hero Hero) (*game.Hero, error) {
	if err := w.hasRoom(hero, b.Mode); err != nil {
		return nil, err
	}
	if err := w.endTutorial(&hero); err != nil {
		return nil, err
	}
	w.tx.PutEntry(&db.Entry{Battle: b.ID, Hero: hero.ID, Status: db.Alive, Seniority: b.Turn + 1})
	return w.fighter(hero), nil
}

func (w *work) endTutorial(hero *Hero) error {
	if !hero.Tutored {
		hero.Tutored = true
		w.tx.PutHero(hero)
	}
	return w.departAll(*hero, func(b Battle) bool { return b.Stage == TutorialStage })
}

// SkipTutorial ends the caller's tutorial, and stops it being offered.
func (s *Service) SkipTutorial(ctx context.Context, c Caller) (*Hub, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Hub, error) {
		if err := w.endTutorial(&hero); err != nil {
			return nil, err
		}
		return w.hub(hero)
	})
}

// Continue takes a finished raid's party on to the next stage, or back to one
// that they lost. Whoever asks first hosts it; anyone later joins it.
func (s *Service) Continue(ctx context.Context, c Caller, id BattleID) (*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		m, err := w.match(id)
		if err != nil {
			return nil, err
		}
		if _, err := m.seatOf(hero); err != nil {
			return nil, &Refusal{Reason: NotYours}
		}
		if m.Phase != game.Over || m.Mode != game.Raid {
			return nil, &Refusal{Reason: NotOver}
		}
		if sequel, found := w.Battle(m.Sequel); found && sequel.Phase != game.Over {
			return w.rejoin(sequel, hero)
		}
		offer, err := w.findRaid(hero, sequelStage(m))
		if err != nil {
			return nil, err
		}
		party := []Hero{hero}
		if m.Sequel == 0 { // an old button drafts nobody a second time
			party = append(party, w.comrades(m, hero)...)
		}
		m.Sequel = w.tx.NextBattleID()
		w.tx.PutBattle(&m.Battle)
		return w.open(Battle{ID: m.Sequel, Who: m.Who, Pace: m.Pace}, offer, party...)
	})
}

func sequelStage(m *match) string {
	if number := m.state.Setup.Stage.Number; number > 0 && m.Result == game.Won {
		return strconv.Itoa(number + 1)
	}
	return m.Stage
}

// comrades lists the rest of a raid's party who were there to the end and are free to go on.
func (sc *scope) comrades(m *match, host Hero) (heroes []Hero) {
	for _, seat := range m.state.Players() {
		f := m.state.Hero(seat)
		if p := m.players[f.ID]; p != nil && p.ID != host.ID && !f.Away && p.RetiredAt.IsZero() &&
			!sc.Banned(sc.banHash(p.User)) && sc.hasRoom(p.Hero, game.Raid) == nil {
			heroes = append(heroes, p.Hero)
		}
	}
	return heroes
}

func (w *work) rejoin(battle Battle, hero Hero) (*Table, error) {
	m, err := w.load(battle)
	switch {
	case err != nil:
		return nil, err
	case m.state.SeatOf(hero.ID) != 0:
		return m.table(hero.ID), nil
	}
	return w.join(m, hero)
}
