package game

import "troubadour/game/grid"

// ObjectID names a carried object within a server.
type ObjectID int64

// ObjectKind is what a magical object does.
type ObjectKind string

// The kinds of magical object. The first two are carried; the rest stand on a
// board, where each is drawn as the figure of the same name.
const (
	Potion        ObjectKind = "potion"
	MagicalWeapon ObjectKind = "magical_weapon"
	Fountain      ObjectKind = "fountain"
	Shrine        ObjectKind = "shrine" // for heroes to protect
	Totem         ObjectKind = "totem"  // for heroes to destroy
	Keg           ObjectKind = "keg"    // bursts on the mobs around it when destroyed
)

// Object is a magical object. At no health it is destroyed.
type Object struct {
	ID        ObjectID   `json:"id,omitempty"`
	Kind      ObjectKind `json:"kind"`
	Name      string     `json:"name"`
	Rarity    Rarity     `json:"rarity,omitempty"`
	Health    int        `json:"health"`
	MaxHealth int        `json:"max_health"`
	Damage    int        `json:"damage,omitempty"` // a magical weapon's or a keg's
	Owner     HeroID     `json:"owner,omitempty"`
}

// Alive reports whether the object has not been destroyed.
func (o *Object) Alive() bool { return o.Health > 0 }

// Heals reports whether heroes can take health from the object.
func (o *Object) Heals() bool { return o.Kind == Potion || o.Kind == Fountain }

func (o *Object) lose(damage int) int { return drain(&o.Health, damage) }

// Fixture is an object that stands on the board.
type Fixture struct {
	Object
	Cell   grid.Cell `json:"cell"`
	Status Status    `json:"status,omitzero"`
	Tag    Tag       `json:"tag,omitempty"`
}
