package game

import "slices"

// MaxGladiators is the most heroes in an arena.
const MaxGladiators = 12

// NewArena opens an empty lobby.
func NewArena(setup *Setup, dice Dice) *State {
	return &State{Setup: setup, Phase: Lobby, Dice: dice, Fixtures: slices.Clone(setup.Stage.Fixtures)}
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

func (t *turn) startArena() error {
	switch {
	case t.Phase != Lobby:
		return refuse(AlreadyStarted)
	case !t.HasRivals():
		return refuse(NoRivals)
	}
	waiting := t.Heroes
	t.Phase, t.Heroes = Playing, nil
	for _, f := range waiting {
		t.Hero(t.addSeat(f.Hero)).Away = f.Away
	}
	// The dice choose who goes first, so that being the host earns nothing.
	t.First = Seat(t.Dice.Below(len(t.Heroes)))
	t.beginRound()
	return nil
}

// rotate passes the first turn to the next living hero. Counting the dead would
// let whoever sits after them go first twice running.
func (t *turn) rotate() {
	t.First++
	t.First = t.Sequence()[0]
}

// Sequence lists the living heroes in the order that this round's actions are played.
func (s *State) Sequence() []Seat {
	living := s.Living()
	first, _ := slices.BinarySearch(living, s.First)
	return slices.Concat(living[first:], living[:first])
}

func (s *State) arenaOutcome() Outcome {
	switch {
	case s.HasRivals():
		return Outcome{}
	case len(s.Living()) == 0: // the last of them left while it was held
		return Outcome{Result: Abandoned}
	}
	return Outcome{Result: Won, Winners: s.Living()}
}

// arenaTiebreak gives the win to most rounds on a hill, then to the larger share of health.
func (s *State) arenaTiebreak() Outcome {
	onHills := s.leaders(s.Living(), func(a, b *Fighter) int { return a.HillRounds - b.HillRounds })
	if len(onHills) == 1 {
		return Outcome{Result: Won, Cause: HeldHills, Winners: onHills}
	}
	return Outcome{Result: Won, Cause: Healthiest, Winners: s.leaders(onHills, func(a, b *Fighter) int {
		return a.Health*b.MaxHealth() - b.Health*a.MaxHealth()
	})}
}

// leaders lists the seats that tie for greatest.
func (s *State) leaders(seats []Seat, compare func(a, b *Fighter) int) []Seat {
	best := slices.MaxFunc(seats, func(a, b Seat) int { return compare(s.Hero(a), s.Hero(b)) })
	return without(seats, func(seat Seat) bool { return compare(s.Hero(seat), s.Hero(best)) < 0 })
}
