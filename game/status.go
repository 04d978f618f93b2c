package game

import "troubadour/game/grid"

// Status is what has been done to a piece this round.
type Status struct {
	Stunned bool `json:"stunned,omitempty"` // it has no turn
	Rooted  bool `json:"rooted,omitempty"`  // it cannot walk
	Wary    bool `json:"wary,omitempty"`    // it was stunned or rooted last round, and so cannot be in this one
	Taunted bool `json:"taunted,omitempty"` // its quarry was chosen for it
	Guessed bool `json:"guessed,omitempty"` // the arena's spell has struck it, and so cannot again

	Exposed   int  `json:"exposed,omitempty"` // the percentage that blows on it gain, but for those of ExposedBy
	ExposedBy Seat `json:"exposed_by,omitempty"`

	Ward     int  `json:"ward,omitempty"`  // the damage that it can yet absorb
	Sting    int  `json:"sting,omitempty"` // what each enemy who strikes it takes
	WardedBy Seat `json:"warded_by,omitempty"`

	// Level is the one whose stats a hero keeps while the mobs act, so that no
	// roll changes what was forecast. It is 0 at any other time.
	Level int `json:"-"`
}

// Held reports whether the piece is stunned or rooted.
func (st Status) Held() bool { return st.Stunned || st.Rooted }

// StatusOf is the status of a hero, a mob or a fixture.
func (s *State) StatusOf(r Ref) Status {
	if st := s.status(r); st != nil {
		return *st
	}
	return Status{}
}

func (s *State) status(r Ref) *Status {
	if f := s.Hero(r.Seat()); f != nil {
		return &f.Status
	}
	if m := s.Mob(r); m != nil {
		return &m.Status
	}
	if x := s.Fixture(r); x != nil {
		return &x.Status
	}
	return nil
}

// wearOff ends all that lasts for a round.
func (t *turn) wearOff() {
	for _, f := range t.Seats() {
		f.Status = Status{Wary: f.Status.Held()}
	}
	for i := range t.Mobs {
		m := &t.Mobs[i]
		m.Status, m.Quarry = Status{Wary: m.Status.Held() && m.Alive()}, Ref{}
	}
	for i := range t.Fixtures {
		t.Fixtures[i].Status = Status{}
	}
	t.Walls, t.Marks = grid.Set{}, nil
	t.survey()
}
