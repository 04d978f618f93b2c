package game

import (
	"cmp"
	"slices"

	"troubadour/game/grid"
)

// Fighter is the hero in a seat, with all that belongs to this battle alone.
type Fighter struct {
	Character
	Mana   int       `json:"mana"`
	Cell   grid.Cell `json:"cell,omitzero"`   // the dead keep the cell they fell on, but do not hold it
	Origin grid.Cell `json:"origin,omitzero"` // where the round began
	Acted  bool      `json:"acted,omitempty"` // in an arena: has sealed an order
	Guard  Guard     `json:"guard,omitzero"`
	Drawn  int       `json:"drawn,omitempty"` // attacks aimed at the hero this round
	Away   bool      `json:"away,omitempty"`
	Status Status    `json:"status,omitzero"`
	Rests  []Rest    `json:"rests,omitempty"`

	Ordered int `json:"ordered,omitempty"` // rounds played by the player's own order
	Missed  int `json:"missed,omitempty"`  // rounds played by the standing order

	// ManaShare is what an Unsettled hero has of their mana. It is kept exact, so
	// that changes of gear neither add to it nor wear it down.
	ManaShare Share `json:"mana_share,omitzero"`
	Excused   bool  `json:"excused,omitempty"` // from this round's deadline
	Lapsed    bool  `json:"lapsed,omitempty"`  // that deadline has passed, so the round waits no longer

	// In an arena only.
	Sealed     Order `json:"sealed,omitzero"`  // secret; before Acted it holds at most a cell
	Placed     bool  `json:"placed,omitempty"` // secret; the sealed cell was chosen by a move
	HillRounds int   `json:"hill_rounds,omitempty"`
	Left       bool  `json:"left,omitempty"`
	Mended     bool  `json:"mended,omitempty"` // has had their one heal or drink
	Stayed     int   `json:"stayed,omitempty"` // rounds in a row in the same quarter of the board
	// Whim is secret, and rolled as each round begins. Whoever chooses for the hero can mix their choices by it.
	Whim uint32 `json:"whim,omitempty"`
}

// unseal forgets all that is secret about the hero's round.
func (f *Fighter) unseal() { f.Sealed, f.Placed, f.Whim = Order{}, false, 0 }

// IsCompanion reports whether no player holds the seat.
func (f *Fighter) IsCompanion() bool { return f.ID == 0 }

// Carried finds an object in the hero's pack, or gives nil.
func (f *Fighter) Carried(id ObjectID) *Object {
	for i := range f.Objects {
		if f.Objects[i].ID == id {
			return &f.Objects[i]
		}
	}
	return nil
}

// ClassOf is the fighter's class.
func (s *State) ClassOf(f *Fighter) *Class { return s.Setup.Class(f.Class) }

// StatsOf is the fighter's stats, gear included. Maximum mana is INT.
func (s *State) StatsOf(f *Fighter) Stats {
	return s.ClassOf(f).StatsAt(cmp.Or(f.Status.Level, f.Level), f.Outfit)
}

// newFighter brings a hero into this battle whole.
func (s *State) newFighter(hero Hero) Fighter {
	f := Fighter{Character: newCharacter(hero)}
	f.Objects = slices.Clone(hero.Objects)
	if !s.Traits().Sides {
		f.Factions, f.Joined = []FactionID{party}, nil
	}
	if s.Traits().Lobby { // which is the time to choose gear
		f.Unsettled = false
	}
	f.Mana = s.StatsOf(&f).INT
	return f
}
