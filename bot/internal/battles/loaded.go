package battles

import (
	"cmp"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// Loaded is a battle that has been loaded, with the turn that is being made of it.
type Loaded struct {
	db.Battle
	Players  map[game.HeroID]*answer.Player
	Factions map[game.FactionID]db.Faction
	objects  map[game.HeroID][]db.Belonging // the magical ones in their packs
	down     time.Duration                  // the uptime's total, which its deadline is net of
	here     bool                           // the caller is where it posts
	several  bool                           // the caller has other battles that their request could have meant
	// besideUnknown is set if one of those is under unknown rules, and so could not be offered.
	besideUnknown bool
	guestName     string
	language      *phrase.Language // the caller's
	// commands is the host's choice of whether the companions wait for orders, if they have made one.
	commands, hostHasSaid bool

	Last    db.Position // the newest that is stored
	State   *game.State
	actions []game.Action
	events  []game.Event
}

// LoadByID is [Load] for a battle that may be gone.
func LoadByID(sc *work.Scope, id db.BattleID) (*Loaded, error) {
	battle, found := sc.Battle(id)
	if !found {
		return nil, &answer.Refusal{Reason: answer.Gone, Thing: answer.ABattle}
	}
	return Load(sc, battle)
}

// Load reads a battle and catches it up with its heroes.
func Load(sc *work.Scope, battle db.Battle) (*Loaded, error) {
	last, err := PositionAt(sc, battle, battle.Turn)
	if err != nil {
		return nil, err
	}
	lb := &Loaded{Battle: battle, Last: last, State: last.State, down: sc.Uptime().TotalDown, here: sc.Caller.Channel == battle.Place.Channel}
	lb.language = sc.Caller.Language
	LoadPlayers(sc, lb)
	loadSealedFactions(sc, lb)
	loadCommand(sc, lb)
	if err := unseatLeavers(lb); err != nil || !ModeOf(battle).Terms().OwnHeroes {
		return lb, cmp.Or(sc.Err(), err)
	}
	return lb, refresh(sc, lb)
}

// unseatLeavers plays the leaving of those who left, or were erased, under a version that did not know the battle's rules.
func unseatLeavers(lb *Loaded) error {
	for _, f := range lb.Last.State.Seats() {
		if player := lb.Players[f.ID]; f.IsCompanion() || f.Left || lb.State.Phase == game.Over || player != nil && player.Entry.Status != db.Left {
			continue
		}
		if err := lb.Apply(0, game.Action{Kind: game.DoLeave, Seat: lb.State.SeatOf(f.ID)}); err != nil {
			return err
		}
	}
	return nil
}

// loadSealedFactions adds those that heroes have sealed an order to join, which none of them need be in yet.
func loadSealedFactions(sc *work.Scope, lb *Loaded) {
	for _, f := range lb.State.Seats() {
		if f.Sealed.Verb != game.JoinFaction {
			continue
		}
		if faction, exists := sc.Faction(f.Sealed.Factions[0]); exists {
			lb.Factions[faction.ID] = faction
		}
	}
}

// LoadPlayers reads everyone who has entered the battle, with their ties and objects.
func LoadPlayers(sc *work.Scope, lb *Loaded) {
	lb.Players, lb.Factions = map[game.HeroID]*answer.Player{}, map[game.FactionID]db.Faction{}
	lb.objects = map[game.HeroID][]db.Belonging{}
	player := func(id game.HeroID) *answer.Player {
		if lb.Players[id] == nil {
			lb.Players[id] = &answer.Player{}
		}
		return lb.Players[id]
	}
	if lb.Guest != 0 {
		guest, _ := sc.Hero(lb.Guest)
		lb.guestName = guest.Name
	}
	for _, hero := range sc.HeroesIn(lb.ID) {
		player(hero.ID).Hero = hero
	}
	for _, entry := range sc.Entries(lb.ID) {
		player(entry.Hero).Entry = entry
	}
	for _, tie := range sc.MembershipsIn(lb.ID) {
		player(tie.Hero).Ties = append(player(tie.Hero).Ties, tie)
	}
	for _, object := range sc.ObjectsIn(lb.ID) {
		lb.objects[object.Hero] = append(lb.objects[object.Hero], object)
	}
	for _, faction := range sc.FactionsIn(lb.ID) {
		lb.Factions[faction.ID] = faction
	}
}

// refresh brings in what the living heroes have gained, spent or given away elsewhere.
func refresh(sc *work.Scope, lb *Loaded) error {
	for _, seat := range lb.State.Living() {
		player := lb.Players[lb.State.Hero(seat).ID]
		if player == nil || lb.State.Phase == game.Over {
			continue
		}
		current := FighterFrom(player.Hero, player.Ties, lb.objects[player.ID])
		if current.Outfit = lb.State.Hero(seat).Outfit; lb.TakesGearOf(player.Hero) {
			current, player.SpentGear = Outfit(sc, lb.ID, player.Hero)
		}
		if lb.State.Stale(seat, current) {
			if err := lb.Apply(0, game.Action{Kind: game.DoRefresh, Seat: seat, Hero: current}); err != nil {
				return err
			}
		}
	}
	return sc.Err()
}

// Apply adds an action, asked for by the viewer, to the turn.
func (lb *Loaded) Apply(viewer game.HeroID, action game.Action) error {
	if action.Kind == game.DoLeave && lb.State.Traits().StandIns { // its player has no seat to leave
		action = game.Action{Kind: game.DoHalt}
	}
	action.Held = lb.Paused
	state, events, err := game.Apply(lb.State, action)
	if err != nil {
		return answer.Refuse(lb.SeenBy(viewer), err, action.Seat, action.Order)
	}
	lb.State, lb.actions, lb.events = state, append(lb.actions, action), append(lb.events, events...)
	lb.heedHost() // who may just have left, or come back
	return nil
}

// SeenBy is the battle as it stands.
func (lb *Loaded) SeenBy(viewer game.HeroID) *answer.Table {
	events := lb.events
	if len(events) == 0 {
		events = lb.Last.Events
	}
	return lb.TurnSeenBy(db.Position{State: lb.State, Events: events}, viewer)
}

// TurnSeenBy is the only way that a state leaves this package, and so the one
// place where the dice and others' sealed orders are taken out.
func (lb *Loaded) TurnSeenBy(turn db.Position, viewer game.HeroID) *answer.Table {
	seen := turn.State.SeenBy(turn.State.SeatOf(viewer))
	seen.Setup = lb.State.Setup
	t := &answer.Table{Battle: lb.Battle, State: seen, Events: turn.Events, Players: lb.Players, Factions: lb.Factions, Viewer: viewer, Here: lb.here, OneOfSeveral: lb.several}
	t.Guest = lb.guestName
	if !lb.Deadline.IsZero() && seen.Round == lb.Round {
		t.Deadline = lb.Deadline.Add(lb.down)
	}
	return t.In(lb.language)
}

// SeatOf refuses a hero who has no seat, or has left it.
func (lb *Loaded) SeatOf(hero db.Hero) (game.Seat, error) {
	if lb.State.Traits().StandIns && lb.Host == hero.ID {
		return max(1, lb.SeenBy(hero.ID).Actor()), nil
	}
	seat := lb.State.SeatOf(hero.ID)
	if seat == 0 || lb.State.Hero(seat).Left {
		return 0, &answer.Refusal{Reason: answer.NotInBattle, Table: lb.SeenBy(0)}
	}
	return seat, nil
}

// MustBeHost refuses any other hero.
func (lb *Loaded) MustBeHost(hero db.Hero) error {
	if lb.Host != hero.ID {
		return answer.RefuseNotHost(lb.SeenBy(0))
	}
	return nil
}

// MustNotBePaused refuses while a moderator has paused the battle.
func (lb *Loaded) MustNotBePaused() error {
	if lb.Paused {
		return &answer.Refusal{Reason: answer.Paused}
	}
	return nil
}
