package game

import "troubadour/game/grid"

// Reach is how far an attack carries.
type Reach string

// The reaches.
const (
	Melee  Reach = "melee"  // the eight neighbouring cells
	Ranged Reach = "ranged" // anywhere
	Magic  Reach = "magic"  // along a clear line, ignoring AC
)

// The weights in the damage sums, as percentages.
const (
	attackWeight = 30
	skillWeight  = 50
)

// from holds the cells from which the reach carries to target.
func (r Reach) from(board *grid.Board, target grid.Cell) grid.Set {
	switch r {
	case Melee:
		return board.Touching(target)
	case Magic:
		return board.Sight(target)
	case Ranged:
	}
	return board.Cells()
}

// Strike is an attack before its roll and its target's armour.
type Strike struct {
	Reach         Reach
	Attack, Skill int
	Damage        Damage
}

// WeaponStrike is the attack of a hero with these stats and this gear.
func WeaponStrike(stats Stats, outfit Outfit) Strike {
	skill := stats.STR
	if outfit.Reach == Ranged {
		skill = stats.ACC
	}
	return Strike{outfit.Reach, percent(stats.ATT, attackWeight), percent(skill, skillWeight), outfit.Damage}
}

func (s *State) weaponStrike(f *Fighter) Strike { return WeaponStrike(s.StatsOf(f), f.Outfit) }

// BestStrike is the hero's strongest attack among those that cost at most the given mana.
func (s *State) BestStrike(f *Fighter, mana int) Strike {
	best := s.weaponStrike(f)
	for _, spell := range s.ClassOf(f).Spells {
		if spell.Level <= f.Level && spell.Mana <= mana && spell.strike().Mean(0) > best.Mean(0) {
			best = spell.strike()
		}
	}
	return best
}

// freeSpell is the hero's strongest spell that costs nothing. One who knows none has magic as weak as bare hands.
func (s *State) freeSpell(f *Fighter) Strike {
	best := plainStrike(Magic, bareHands.Range)
	for _, spell := range s.ClassOf(f).Spells {
		if spell.Level <= f.Level && spell.Mana == 0 && spell.strike().Mean(0) > best.Mean(0) {
			best = spell.strike()
		}
	}
	return best
}

func (s Spell) strike() Strike { return plainStrike(Magic, s.Damage) }

func plainStrike(reach Reach, damage Range) Strike {
	return Strike{Reach: reach, Damage: Damage{Range: damage}}
}

// Strike is the attack of a mob of this kind.
func (k MobKind) Strike() Strike { return plainStrike(k.Type, k.Damage) }

// Total is the range of damage before armour.
func (k Strike) Total() Range {
	fixed := k.Attack + k.Skill + k.Damage.Plus
	return Range{Min: fixed + k.Damage.Min, Max: fixed + k.Damage.Max}
}

// Mean is the damage to expect after armour, rounded up so that it is 0 only
// for a target who is immune.
func (k Strike) Mean(armour int) int {
	total := k.Total()
	low, high := max(1, total.Min-armour), total.Max-armour
	if high < 1 {
		return 0
	}
	rolls := total.Max - total.Min + 1
	return ((low+high)*(high-low+1)/2 + rolls - 1) / rolls
}
