package game

import (
	"iter"
	"slices"

	"troubadour/game/grid"
)

// Phase is how far a battle has got.
type Phase string

// The phases. Not every mode has a lobby.
const (
	Lobby   Phase = "lobby"
	Playing Phase = "playing"
	Over    Phase = "over"
)

// State is a battle at one moment. Treat it as read-only: Apply gives the next.
type State struct {
	Setup *Setup `json:"-"` // stored once for the whole battle

	Phase    Phase     `json:"phase"`
	Round    int       `json:"round"`
	Dice     Dice      `json:"dice"`
	Heroes   []Fighter `json:"heroes"`
	Mobs     []Mob     `json:"mobs,omitempty"`
	Fixtures []Fixture `json:"fixtures,omitempty"`
	Outcome  Outcome   `json:"outcome,omitzero"`

	Overdue bool `json:"overdue,omitempty"` // this round's deadline has passed
	Silence int  `json:"silence,omitempty"` // deadlines in a row with every living player away

	Waves   int      `json:"waves,omitempty"`   // how many have arrived
	Leavers []HeroID `json:"leavers,omitempty"` // who cannot rejoin this raid

	Marks  []Mark      `json:"marks,omitempty"` // this round's omens as they were cast: see Omens
	Walls  grid.Set    `json:"walls,omitzero"`  // cover until the round ends
	Walled walledBoard `json:"-"`               // of no use but to Board
	Deeds  Deeds       `json:"deeds,omitzero"`
	Growth Growth      `json:"growth,omitzero"`
	Kept   Growth      `json:"kept,omitzero"` // the Growth that heroes who fought and then left have made lasting

	First    Seat      `json:"first,omitempty"`    // who goes first in this round of an arena
	Requests []Request `json:"requests,omitempty"` // made this round
	Consents []Consent `json:"consents,omitempty"`
	Fallen   []Seat    `json:"fallen,omitempty"` // or left, the first first: see Placing
}

// clone copies all that a turn writes into.
func (s *State) clone() *State {
	c := new(State)
	c.copyFrom(s, nil)
	return c
}

// copyFrom makes s a clone of another state, in the memory that it has. It appends the heroes' objects to a list, which it returns.
func (s *State) copyFrom(other *State, objects []Object) []Object {
	heroes, mobs, fixtures := refilled(s.Heroes, other.Heroes), refilled(s.Mobs, other.Mobs), refilled(s.Fixtures, other.Fixtures)
	*s = *other
	s.Heroes, s.Mobs, s.Fixtures = heroes, mobs, fixtures
	s.Leavers, s.Requests, s.Consents = slices.Clip(s.Leavers), slices.Clip(s.Requests), slices.Clip(s.Consents)
	for i := range s.Heroes {
		f, start := &s.Heroes[i], len(objects)
		if f.Objects = slices.Clip(f.Objects); len(f.Objects) > 0 {
			objects = append(objects, f.Objects...)
			f.Objects = slices.Clip(objects[start:])
		}
	}
	s.survey()
	return objects
}

// refilled is a copy of a list, in another's memory if that is enough. Nil stays nil, as JSON tells it from empty.
func refilled[T Fighter | Mob | Fixture](room, list []T) []T {
	if len(list) == 0 {
		return slices.Clip(list)
	}
	return append(room[:0], list...)
}

// SeenBy is the state less what the seat may not know: the dice, and the sealed
// orders of others. Seat 0 is an onlooker.
func (s *State) SeenBy(viewer Seat) *State {
	seen := s.clone()
	seen.hideFrom(viewer)
	return seen
}

func (s *State) hideFrom(viewer Seat) {
	s.Dice = Dice{}
	for seat, f := range s.Seats() {
		if seat != viewer {
			f.unseal()
		}
	}
}

// Seats yields every seat and its fighter, dead or alive.
func (s *State) Seats() iter.Seq2[Seat, *Fighter] {
	return func(yield func(Seat, *Fighter) bool) {
		for i := range s.Heroes {
			if !yield(Seat(i+1), &s.Heroes[i]) {
				return
			}
		}
	}
}

func (s *State) seatsWhere(keep func(*Fighter) bool) (seats []Seat) {
	for seat, f := range s.Seats() {
		if keep(f) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Living lists the seats of the living heroes.
func (s *State) Living() []Seat { return s.seatsWhere((*Fighter).Alive) }

// SeatOf is the seat of a player's hero, or 0.
func (s *State) SeatOf(id HeroID) Seat {
	return Seat(1 + slices.IndexFunc(s.Heroes, func(f Fighter) bool { return !f.IsCompanion() && f.ID == id }))
}

// Hero is the fighter in a seat, or nil.
func (s *State) Hero(seat Seat) *Fighter { return nth(s.Heroes, int64(seat)) }

// Mob is the mob referred to, or nil.
func (s *State) Mob(r Ref) *Mob {
	if r.Kind != MobRef {
		return nil
	}
	return nth(s.Mobs, r.N)
}

// Fixture is the board object referred to, or nil.
func (s *State) Fixture(r Ref) *Fixture {
	if r.Kind != FixtureRef {
		return nil
	}
	return nth(s.Fixtures, r.N)
}

func nth[T Fighter | Mob | Fixture](list []T, n int64) *T {
	if n < 1 || n > int64(len(list)) {
		return nil
	}
	return &list[n-1]
}

// Piece is what heroes, mobs and fixtures have in common.
type Piece struct {
	Ref               Ref
	Cell              grid.Cell
	Health, MaxHealth int
	body              entity
}

func (f *Fighter) piece(r Ref) Piece { return Piece{r, f.Cell, f.Health, f.MaxHealth(), &f.Character} }
func (m *Mob) piece(r Ref) Piece     { return Piece{r, m.Cell, m.Health, m.MaxHealth, m} }
func (x *Fixture) piece(r Ref) Piece { return Piece{r, x.Cell, x.Health, x.MaxHealth, &x.Object} }

// Piece describes the unit or fixture referred to, dead or alive.
func (s *State) Piece(r Ref) (Piece, bool) {
	if f := s.Hero(r.Seat()); f != nil {
		return f.piece(r), true
	}
	if m := s.Mob(r); m != nil {
		return m.piece(r), true
	}
	if x := s.Fixture(r); x != nil {
		return x.piece(r), true
	}
	return Piece{}, false
}

// piece is Piece for a Ref that is known to be good.
func (s *State) piece(r Ref) Piece {
	p, _ := s.Piece(r)
	return p
}

// Pieces yields all that still stands: heroes, then mobs, then fixtures.
//
//nolint:intrange // One that the caller adds meanwhile is yielded too.
func (s *State) Pieces() iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for i := 0; i < len(s.Heroes); i++ {
			if f := &s.Heroes[i]; f.Health > 0 && !yield(f.piece(Seat(i+1).Ref())) {
				return
			}
		}
		for i := 0; i < len(s.Mobs); i++ {
			if m := &s.Mobs[i]; m.Health > 0 && !yield(m.piece(MobAt(i))) {
				return
			}
		}
		for i := 0; i < len(s.Fixtures); i++ {
			if x := &s.Fixtures[i]; x.Health > 0 && !yield(x.piece(FixtureAt(i))) {
				return
			}
		}
	}
}

// At is what stands on a cell, or the zero Ref.
func (s *State) At(c grid.Cell) Ref {
	for p := range s.Pieces() {
		if p.Cell == c && !c.IsZero() {
			return p.Ref
		}
	}
	return Ref{}
}

func (s *State) occupied() (cells grid.Set) {
	hold := func(c grid.Cell, health int) {
		if health > 0 {
			cells = cells.With(c)
		}
	}
	for i := range s.Heroes {
		hold(s.Heroes[i].Cell, s.Heroes[i].Health)
	}
	for i := range s.Mobs {
		hold(s.Mobs[i].Cell, s.Mobs[i].Health)
	}
	for i := range s.Fixtures {
		hold(s.Fixtures[i].Cell, s.Fixtures[i].Health)
	}
	return cells
}

func (s *State) free() grid.Set { return s.Board().Floor().Minus(s.occupied()) }

// Moves holds the cells that a hero may move to, their own included.
func (s *State) Moves(seat Seat) grid.Set { return s.free().With(s.Hero(seat).Cell) }

// nearestFree breaks ties by the dice, so that no side of a board is favoured.
func (s *State) nearestFree(c grid.Cell) grid.Cell {
	if s.Setup.NoDice {
		return s.free().Nearest(c).First()
	}
	return s.Dice.Pick(s.free().Nearest(c))
}
