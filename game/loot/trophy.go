package loot

import "troubadour/game"

// TrophyID names a trophy, such as "warlords-coat".
type TrophyID string

// Trophy is the named item that a kind of boss leaves. It is best at one stat, and poor at what its type is for.
type Trophy struct {
	ID          TrophyID
	Name, Story string
	Boss        game.MobKindID
	// Best has each type that the trophy can be, and the stat that it then raises.
	Best  map[game.ItemTypeID]Stat
	Bonus int // more than a whole rare budget, to pay for what it lacks
	Keeps int // the percentage of a plain item's damage or AC that it has
}

// Forge makes the trophy as one of the types in Best.
func (t Trophy) Forge(kind Type, depth int) game.Item {
	item := kind.Plain()
	item.Name, item.Rarity = t.Name, game.Epic
	*t.Best[kind.ID].in(&item.Bonus) = Budget(depth, game.Rare) + t.Bonus
	item.AC = item.AC * t.Keeps / 100
	if item.IsWeapon() {
		item.Damage.Range = game.Range{Min: max(1, kind.Damage.Min*t.Keeps/100), Max: max(1, kind.Damage.Max*t.Keeps/100)}
	}
	return item
}
