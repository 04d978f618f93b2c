package gametest

import (
	"errors"
	"slices"

	"troubadour/game"
)

// Battle is a battle under test. A test may write into its state to set a
// scene, but each action replaces the state, so pointers into it go stale.
type Battle struct {
	*game.State
	Events []game.Event // of the last action

	t TB
}

// Play takes up a state from elsewhere.
func Play(t TB, s *game.State) *Battle { return &Battle{State: s, t: t} }

// Raid begins a raid on the board.
func Raid(t TB, board string, tweaks ...Tweak) *Battle {
	t.Helper()
	setup, heroes := Setup(t, game.Raid, board, tweaks...)
	s, events, err := game.NewRaid(setup, game.NewDice(1), heroes...)
	if err != nil {
		t.Fatalf("the raid cannot begin: %v", err)
	}
	return &Battle{State: s, Events: events, t: t}
}

// Lobby opens an arena on the board and seats its heroes, who are in no faction.
func Lobby(t TB, board string, tweaks ...Tweak) *Battle {
	t.Helper()
	setup, heroes := Setup(t, game.Arena, board, tweaks...)
	b := Play(t, game.NewArena(setup, game.NewDice(1)))
	for i := range heroes {
		b.Do(game.Action{Kind: game.DoJoin, Hero: &heroes[i]})
	}
	return b
}

// Arena begins an arena on the board, with seat 1 to go first.
func Arena(t TB, board string, tweaks ...Tweak) *Battle {
	t.Helper()
	b := Lobby(t, board, tweaks...)
	b.Do(game.Action{Kind: game.DoStart})
	b.First = 1
	return b
}

// Do takes an action that must be accepted.
func (b *Battle) Do(a game.Action) {
	b.t.Helper()
	next, events, err := game.Apply(b.State, a)
	if err != nil {
		b.t.Fatalf("%+v was %v, on\n%s", a, err, Draw(b.State))
	}
	b.State, b.Events = next, events
}

// Order gives a hero an order that must be accepted.
func (b *Battle) Order(hero string, o game.Order) {
	b.t.Helper()
	b.Do(game.Action{Kind: game.DoOrder, Seat: b.Seat(hero), Order: o})
}

// FinishRound has every hero who is yet to act pass.
func (b *Battle) FinishRound() {
	b.t.Helper()
	for _, seat := range b.Pending() {
		b.Do(game.Action{Kind: game.DoOrder, Seat: seat, Order: game.Order{Verb: game.Pass}})
	}
}

// Refuses tries an action that must be refused for the given reason.
func (b *Battle) Refuses(a game.Action, why game.Code) game.Refusal {
	b.t.Helper()
	_, _, err := game.Apply(b.State, a)
	refusal, refused := errors.AsType[*game.Refusal](err)
	if !refused || refusal.Code != why {
		b.t.Fatalf("%+v gave error %v, want refusal %s, on\n%s", a, err, why, Draw(b.State))
		return game.Refusal{}
	}
	return *refusal
}

// RefusesOrder tries an order that must be refused for the given reason.
func (b *Battle) RefusesOrder(hero string, o game.Order, why game.Code) game.Refusal {
	b.t.Helper()
	return b.Refuses(game.Action{Kind: game.DoOrder, Seat: b.Seat(hero), Order: o}, why)
}

// Expect fails the test unless the battle looks like the board.
func (b *Battle) Expect(board string) {
	b.t.Helper()
	Same(b.t, Draw(b.State), board)
}

// Ref finds a piece by its name on the board, dead or alive.
func (b *Battle) Ref(name string) game.Ref {
	b.t.Helper()
	for ref, known := range names(b.State) {
		if known == name {
			return ref
		}
	}
	b.t.Fatalf("nothing is called %s on\n%s", name, Draw(b.State))
	return game.Ref{}
}

// Seat is the seat of the named hero.
func (b *Battle) Seat(hero string) game.Seat {
	b.t.Helper()
	return b.Ref(hero).Seat()
}

// Fighter is the named hero.
func (b *Battle) Fighter(hero string) *game.Fighter {
	b.t.Helper()
	return b.Hero(b.Seat(hero))
}

// Health is that of the named piece.
func (b *Battle) Health(name string) int {
	b.t.Helper()
	piece, _ := b.Piece(b.Ref(name))
	return piece.Health
}

// Ally puts the named heroes in a faction.
func (b *Battle) Ally(faction game.FactionID, heroes ...string) {
	b.t.Helper()
	for _, hero := range heroes {
		b.Fighter(hero).Join(faction)
	}
}

// EventsOf lists the last action's events of one kind.
func (b *Battle) EventsOf(kind game.EventKind) []game.Event {
	return slices.DeleteFunc(slices.Clone(b.Events), func(e game.Event) bool { return e.Kind != kind })
}
