package service

import (
	"errors"
	"time"

	"troubadour/db"
	"troubadour/game"
)

// match is a battle that has been loaded, with the turn that is being made of it.
type match struct {
	Battle
	players  map[game.HeroID]*Player
	factions map[game.FactionID]Faction
	down     time.Duration // the uptime's total, which its deadline is net of
	here     bool          // the caller is where it posts
	several  bool          // the caller has other battles that their request could have meant

	last    db.Position // the newest that is stored
	state   *game.State
	actions []game.Action
	events  []game.Event
}

func (sc *scope) match(id BattleID) (*match, error) {
	battle, found := sc.Battle(id)
	if !found {
		return nil, &Refusal{Reason: Gone, Thing: ABattle}
	}
	return sc.load(battle)
}

// load reads a battle and catches it up with its heroes.
func (sc *scope) load(battle Battle) (*match, error) {
	last, err := sc.position(battle, battle.Turn)
	if err != nil {
		return nil, err
	}
	m := &match{Battle: battle, last: last, state: last.State, down: sc.Uptime().TotalDown, here: sc.caller.Channel == battle.Place.Channel}
	sc.loadPlayers(m)
	sc.loadSealedFactions(m)
	return m, sc.refresh(m)
}

// loadSealedFactions adds those that heroes have sealed an order to join, which none of them need be in yet.
func (sc *scope) loadSealedFactions(m *match) {
	for _, f := range m.state.Seats() {
		if f.Sealed.Verb != game.JoinFaction {
			continue
		}
		if faction, exists := sc.Faction(f.Sealed.Factions[0]); exists {
			m.factions[faction.ID] = faction
		}
	}
}

func (sc *scope) loadPlayers(m *match) {
	m.players, m.factions = map[game.HeroID]*Player{}, map[game.FactionID]Faction{}
	player := func(id game.HeroID) *Player {
		if m.players[id] == nil {
			m.players[id] = &Player{}
		}
		return m.players[id]
	}
	for _, hero := range sc.HeroesIn(m.ID) {
		player(hero.ID).Hero = hero
	}
	for _, entry := range sc.Entries(m.ID) {
		player(entry.Hero).Entry = entry
	}
	for _, tie := range sc.MembershipsIn(m.ID) {
		player(tie.Hero).Ties = append(player(tie.Hero).Ties, tie)
	}
	for _, object := range sc.ObjectsIn(m.ID) {
		player(object.Hero).objects = append(player(object.Hero).objects, object)
	}
	for _, faction := range sc.FactionsIn(m.ID) {
		m.factions[faction.ID] = faction
	}
}

// refresh brings in what the living heroes have gained, spent or given away elsewhere.
func (sc *scope) refresh(m *match) error {
	for _, seat := range m.state.Living() {
		player := m.players[m.state.Hero(seat).ID]
		if player == nil || m.state.Phase == game.Over {
			continue
		}
		current := fighterOf(player.Hero, player.Ties, player.objects)
		if m.state.Outfitting(seat) {
			current, player.SpentGear = sc.outfit(m.ID, player.Hero)
		}
		if m.state.Stale(seat, current) {
			if err := m.apply(0, game.Action{Kind: game.DoRefresh, Seat: seat, Hero: current}); err != nil {
				return err
			}
		}
	}
	return sc.Err()
}

// apply adds an action, asked for by the viewer, to the turn.
func (m *match) apply(viewer game.HeroID, action game.Action) error {
	action.Held = m.Paused
	state, events, err := game.Apply(m.state, action)
	if err != nil {
		return m.table(viewer).refusal(err, action.Seat, action.Order)
	}
	m.state, m.actions, m.events = state, append(m.actions, action), append(m.events, events...)
	return nil
}

// table is the battle as it stands.
func (m *match) table(viewer game.HeroID) *Table {
	events := m.events
	if len(events) == 0 {
		events = m.last.Events
	}
	return m.tableAt(db.Position{State: m.state, Events: events}, viewer)
}

// tableAt is the only way that a state leaves this package, and so the one
// place where the dice and others' sealed orders are taken out.
func (m *match) tableAt(turn db.Position, viewer game.HeroID) *Table {
	seen := turn.State.SeenBy(turn.State.SeatOf(viewer))
	seen.Setup = m.state.Setup
	t := &Table{Battle: m.Battle, State: seen, Events: turn.Events, Players: m.players, Factions: m.factions, Viewer: viewer, Here: m.here, OneOfSeveral: m.several}
	if !m.Deadline.IsZero() && seen.Round == m.Round {
		t.Deadline = m.Deadline.Add(m.down)
	}
	return t
}

// refusal gives the engine's refusal the names to be told with.
func (t *Table) refusal(err error, seat game.Seat, order game.Order) error {
	var rule *game.Refusal
	if !errors.As(err, &rule) {
		return err
	}
	return &Refusal{Reason: AgainstRules, Rule: rule, Table: t, Seat: seat, Order: order}
}

func (m *match) seatOf(hero Hero) (game.Seat, error) {
	seat := m.state.SeatOf(hero.ID)
	if seat == 0 || m.state.Hero(seat).Left {
		return 0, &Refusal{Reason: NotInBattle, Table: m.table(0)}
	}
	return seat, nil
}

func (m *match) mustBeHost(hero Hero) error {
	if m.Host != hero.ID {
		return m.table(0).notHost()
	}
	return nil
}

func (m *match) mustNotBePaused() error {
	if m.Paused {
		return &Refusal{Reason: Paused}
	}
	return nil
}
