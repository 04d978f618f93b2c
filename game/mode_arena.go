package game

import (
	"slices"

	"troubadour/game/grid"
)

// MaxGladiators is the most heroes in an arena.
const MaxGladiators = 12

// arena is heroes against each other, until one side is left.
type arena struct{}

func (arena) traits() Traits {
	return Traits{Lobby: true, Sealed: true, Sides: true, Hills: true, Rated: true, MaxHeroes: MaxGladiators}
}

// NewArena opens an empty lobby.
func NewArena(setup *Setup, dice Dice) *State {
	return &State{Setup: setup, Phase: Lobby, Dice: dice, Fixtures: slices.Clone(setup.Stage.Fixtures)}
}

func (arena) begin(setup *Setup, dice Dice, heroes []Hero) (*State, []Event, error) {
	t := &turn{State: NewArena(setup, dice)}
	for i := range heroes {
		if err := t.join(&heroes[i], false); err != nil {
			return nil, nil, err
		}
	}
	return t.State, t.events, nil
}

// hasSeatFor counts the heroes against the cells, as nobody in a lobby holds one yet.
func (arena) hasSeatFor(s *State, _ *Hero) bool {
	return len(s.Heroes)+len(s.Setup.Stage.Escort) < s.free().Len()
}

func (a arena) seat(t *turn, hero Hero) Seat {
	t.Heroes = append(t.Heroes, t.newFighter(hero))
	seat := Seat(len(t.Heroes))
	t.emit(Event{Kind: Seated, Actor: seat.Ref(), Hero: hero.ID})
	if escort := t.Setup.Stage.Escort; len(escort) > 0 && t.Setup.Tactical() {
		for _, rival := range escort {
			t.Heroes = append(t.Heroes, t.newFighter(rival))
		}
		a.fight(t)
	}
	return seat
}

// HasRivals reports whether any two living heroes are not allies.
func (s *State) HasRivals() bool {
	living := s.Living()
	for i, a := range living {
		for _, b := range living[:i] {
			if !s.Hero(a).AlliedWith(s.Hero(b).Progress) {
				return true
			}
		}
	}
	return false
}

func (a arena) start(t *turn) error {
	switch {
	case t.Phase != Lobby:
		return refuse(AlreadyStarted)
	case !t.HasRivals():
		return refuse(NoRivals)
	}
	a.fight(t)
	return nil
}

// fight puts the lobby's heroes on the board.
func (arena) fight(t *turn) {
	waiting := t.Heroes
	t.Phase, t.Heroes = Playing, nil
	for _, f := range waiting {
		t.Hero(t.addSeat(f.Hero)).Away = f.Away
	}
	// The dice choose who goes first, so that being the host earns nothing.
	t.First = Seat(t.Dice.Below(len(t.Heroes)))
	t.beginRound()
}

// beginRound passes the first turn to the next living hero. Counting the dead would
// let whoever sits after them go first twice running.
func (arena) beginRound(t *turn) {
	t.First++
	t.First = t.Sequence()[0]
	if t.Setup.Guess != nil {
		for _, f := range t.Seats() {
			f.Whim = uint32(t.Dice.Uint64() >> 32)
		}
	}
}

func (arena) finishRound(t *turn) {
	sequence := t.Sequence()
	if t.playSealedActions(sequence); !t.HasRivals() {
		return
	}
	t.changeSides(sequence)
	for _, f := range t.Seats() {
		if f.Alive() && !f.Guarding() && t.Board().At(f.Cell) == grid.Hill {
			f.HillRounds++
		}
	}
}

func (arena) outcome(s *State) Outcome {
	switch {
	case s.HasRivals():
		return Outcome{}
	case len(s.Living()) == 0: // the last of them left while it was held
		return Outcome{Result: Abandoned}
	}
	return Outcome{Result: Won, Winners: s.Living()}
}

// outcomeAtLimit gives the win to most rounds on a hill, then to the larger share of health.
func (arena) outcomeAtLimit(s *State) Outcome {
	onHills := s.leaders(s.Living(), byHills)
	if len(onHills) == 1 {
		return Outcome{Result: Won, Cause: HeldHills, Winners: onHills}
	}
	return Outcome{Result: Won, Cause: Healthiest, Winners: s.leaders(onHills, byHealth)}
}

// leaders lists the seats that tie for greatest.
func (s *State) leaders(seats []Seat, compare func(a, b *Fighter) int) []Seat {
	best := slices.MaxFunc(seats, func(a, b Seat) int { return compare(s.Hero(a), s.Hero(b)) })
	return without(seats, func(seat Seat) bool { return compare(s.Hero(seat), s.Hero(best)) < 0 })
}
