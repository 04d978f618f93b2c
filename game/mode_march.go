package game

import "slices"

// march is a raid that its setup's stand-ins fight. Nobody joins it, and it pays nothing but stars.
type march struct{ raid }

func (march) traits() Traits { return Traits{Mobs: true, StandIns: true} }

func (march) begin(setup *Setup, dice Dice, heroes []Hero) (*State, []Event, error) {
	if len(heroes) > 0 {
		return nil, nil, refuse(BattleFull)
	}
	t := &turn{State: &State{Setup: setup, Phase: Playing, Dice: dice, Fixtures: slices.Clone(setup.Stage.Fixtures)}}
	for _, hero := range setup.StandIns {
		if setup.Class(hero.Class) == nil {
			return nil, nil, refuse(UnknownClass)
		}
		t.addSeat(hero)
	}
	t.beginRound()
	return t.State, t.events, nil
}

func (march) hasSeatFor(*State, *Hero) bool { return false }

// IsMarch reports whether stand-ins fight the stage for its stars.
func (s *Setup) IsMarch() bool { return len(s.StandIns) > 0 }
