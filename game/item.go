package game

// Slot is where an item is worn. A hero wears one item in each.
type Slot string

// The slots.
const (
	WeaponSlot  Slot = "weapon"
	ShieldSlot  Slot = "shield"
	HeadSlot    Slot = "head"
	BodySlot    Slot = "body"
	HandsSlot   Slot = "hands"
	FeetSlot    Slot = "feet"
	TrinketSlot Slot = "trinket"
)

// Slots lists every slot, in the order that a sheet shows them.
func Slots() []Slot {
	return []Slot{WeaponSlot, ShieldSlot, HeadSlot, BodySlot, HandsSlot, FeetSlot, TrinketSlot}
}

// Rarity grades loot.
type Rarity string

// The rarities, from worst to best.
const (
	Common    Rarity = "common"
	Uncommon  Rarity = "uncommon"
	Rare      Rarity = "rare"
	Epic      Rarity = "epic"
	Legendary Rarity = "legendary"
)

// ItemTypeID names an item type, such as "sword".
type ItemTypeID string

// ItemType decides an item's slot and, for a weapon, its reach.
type ItemType struct {
	ID    ItemTypeID `json:"id"`
	Slot  Slot       `json:"slot"`
	Reach Reach      `json:"reach,omitempty"`
}

// Damage is a weapon's range and its plus: 2-8+1.
type Damage struct {
	Range
	Plus int `json:"plus,omitempty"`
}

// Item is a piece of gear. Its seven properties are the five bonuses, Damage
// if it is a weapon or else AC, and Type. Name and Rarity only describe them.
type Item struct {
	Name   string   `json:"name"`
	Rarity Rarity   `json:"rarity"`
	Type   ItemType `json:"type"`
	Bonus  Stats    `json:"bonus,omitzero"`
	Damage Damage   `json:"damage,omitzero"`
	AC     int      `json:"ac,omitempty"`
}

// IsWeapon reports whether the item has damage rather than AC.
func (i Item) IsWeapon() bool { return i.Type.Slot == WeaponSlot }

// Outfit is all that worn gear adds up to.
type Outfit struct {
	Bonus  Stats  `json:"bonus,omitzero"`
	AC     int    `json:"ac,omitempty"`
	Reach  Reach  `json:"reach"`
	Damage Damage `json:"damage"`
}

var bareHands = Damage{Range: Range{Min: 5, Max: 15}}

// OutfitOf adds up worn gear. With no weapon, a hero fights bare-handed.
func OutfitOf(gear []Item) Outfit {
	outfit := Outfit{Reach: Melee, Damage: bareHands}
	for _, item := range gear {
		outfit.Bonus = outfit.Bonus.Plus(item.Bonus)
		if item.IsWeapon() {
			outfit.Reach, outfit.Damage = item.Type.Reach, item.Damage
		} else {
			outfit.AC += item.AC
		}
	}
	return outfit
}
