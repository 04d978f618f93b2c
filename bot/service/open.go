package service

import (
	"cmp"
	"context"
	"slices"
	"time"

	"troubadour/db"
	"troubadour/game"
)

// MaxBattles is how many battles a hero can be alive in at once, one of them an arena.
const MaxBattles = 3

// Opening is what a player typed to open a battle. Anything left out has a default.
type Opening struct {
	Stage, Pace string
	Who         Who
	// Offered is set for a stage that a button offered, which may be older than the party's going on.
	Offered bool
	After   BattleID // for a rematch, the battle whose pace to keep
}

// OpenRaid starts a raid with the caller as its host.
func (s *Service) OpenRaid(ctx context.Context, c Caller, typed Opening) (*Table, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Table, error) {
		offer, err := w.findRaid(hero, typed.Stage)
		if last := w.partyBoundFor(hero, offer, typed); last != nil {
			return w.goOn(last, hero, typed)
		}
		if err != nil {
			return nil, err
		}
		battle, err := w.newBattle(typed)
		if err != nil {
			return nil, err
		}
		if battle.Who == Allies && len(w.fighter(hero).Factions) == 0 {
			return nil, &Refusal{Reason: NoAllies}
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
	if earlier, found := w.Battle(typed.After); found {
		battle.Pace = earlier.Pace
	}
	if fold(typed.Pace) != "" {
		battle.Pace, err = parsePace(typed.Pace)
	}
	return battle, cmp.Or(w.Err(), err)
}

// open stores a new battle and its first turn. The party's first hero is the caller's, and hosts unless another is to.
func (w *work) open(b Battle, offer Offer, party ...Hero) (*Table, error) {
	stage := offer.Stage
	b.Mode, b.Stage, b.Title, b.Host, b.CreatedAt = stage.Mode, offer.Key, stage.Name, cmp.Or(b.Host, party[0].ID), w.now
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
		if err := m.apply(b.Host, game.Action{Kind: game.DoJoin, Hero: &fighters[0]}); err != nil {
			return nil, err
		}
	}
	table, err := w.commit(m, party[0].ID)
	if err != nil {
		return nil, err
	}
	if table.Fresh = true; b.Place.ThreadParent != 0 && w.caller.OpensThread {
		w.tx.ReleasePosts(b.ID, w.now.Add(ThreadPatience+time.Second))
	}
	return table, nil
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
	switch {
	case b.Private():
		return nil
	case b.Secluded: // it stays where its party is, wherever the caller may be
	case !w.channelAllowed():
		return &Refusal{Reason: WrongChannel, Channels: w.server.Settings.Channels}
	case !w.caller.CanPost:
		return &Refusal{Reason: CannotPost}
	default:
		b.Place, b.Secluded = w.caller.place(), w.caller.Secluded
	}
	if limit := w.openBattleLimit(); limit > 0 && len(w.OpenBattles()) >= limit {
		return &Refusal{Reason: ServerFull, Number: limit}
	}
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
	fighter, _ := w.outfit(b.ID, hero)
	fighter.Unsettled = b.Mode == game.Raid
	return fighter, nil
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
