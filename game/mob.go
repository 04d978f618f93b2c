package game

import "troubadour/game/grid"

// MobKindID names a kind of mob, such as "goblin".
type MobKindID string

// MobKind has three values: Type, AC and Damage. The rest is how it is shown.
type MobKind struct {
	Type   Reach `json:"type"`
	AC     int   `json:"ac"`
	Damage Range `json:"damage"`

	Name    string  `json:"name"`
	Figure  Figure  `json:"figure"`
	Verb    string  `json:"verb"`              // "bites"; for a magic mob, its one spell: "hexes"
	Element Element `json:"element,omitempty"` // of that spell
}

// Mob is one enemy in a raid. Its number is its place in State.Mobs, from 1.
type Mob struct {
	Kind      MobKindID `json:"kind"`
	Cell      grid.Cell `json:"cell"`
	Health    int       `json:"health"`
	MaxHealth int       `json:"max_health"`
	Marked    bool      `json:"marked,omitempty"`
	Idle      int       `json:"idle,omitempty"`   // rounds in a row without an attack
	Grudge    Seat      `json:"grudge,omitempty"` // who last hurt it

	Quarry Ref    `json:"quarry,omitzero"` // whom it is after this round
	Status Status `json:"status,omitzero"`
	Boss   bool   `json:"boss,omitempty"` // a stun only roots it
	Tag    Tag    `json:"tag,omitempty"`
}

// How far mobs walk in a round.
const (
	meleeSteps   = 3
	shooterSteps = 1
	hurrySteps   = 3 // more for each idle round, or a hero who keeps jumping away is never caught
)

// Alive reports whether the mob has any health.
func (m *Mob) Alive() bool { return m.Health > 0 }

func (m *Mob) lose(damage int) int { return drain(&m.Health, damage) }

// KindOf is the mob's kind, at the stage's strength.
func (s *State) KindOf(m *Mob) MobKind { return s.Growth.apply(s.Setup.Stage.Kinds[m.Kind]) }

// Steps is how far the mob can walk this round.
func (s *State) Steps(m *Mob) int {
	if m.Status.Held() {
		return 0
	}
	steps := shooterSteps
	if s.KindOf(m).Type == Melee {
		steps = meleeSteps
	}
	return steps + hurrySteps*m.Idle
}
