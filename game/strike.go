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
	mobArmour    = 90
	coverWeight  = 50
)

// from holds the cells from which the reach carries to target.
func (r Reach) from(board *grid.Board, target grid.Cell) grid.Set {
	switch r {
	case Melee:
		return board.Touching(target)
	case Magic:
		return board.Sight(target)
	default:
		return board.Cells()
	}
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

// counterStrike is a melee attack, bare-handed for the holder of a bow.
func (s *State) counterStrike(f *Fighter) Strike {
	outfit := f.Outfit
	if outfit.Reach != Melee {
		outfit.Reach, outfit.Damage = Melee, bareHands
	}
	return WeaponStrike(s.StatsOf(f), outfit)
}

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

// Armour is what the target subtracts from a blow of the given reach. Hidden
// is whether the target has no clear line to the attacker.
func (s *State) Armour(target Ref, reach Reach, hidden bool) int {
	f, m := s.Hero(target.Seat()), s.Mob(target)
	switch {
	case reach == Magic:
		return 0
	case m != nil:
		return percent(s.KindOf(m).AC, mobArmour)
	case f == nil:
		return 0
	case f.Guarding():
		return f.Outfit.AC + s.StatsOf(f).DEF
	case reach == Ranged && hidden:
		return f.Outfit.AC + percent(s.StatsOf(f).DEF, coverWeight)
	}
	return f.Outfit.AC
}

func (s *State) armourFrom(from grid.Cell, target Piece, reach Reach) int {
	return s.Armour(target.Ref, reach, !s.Board().Sight(from).Has(target.Cell))
}

// blow is the whole sum for one roll. Previews and real hits both come from here.
func (s *State) blow(k Strike, roll int, attacker entity, from grid.Cell, target Piece) Blow {
	b := Blow{
		Reach: k.Reach, Attack: k.Attack, Skill: k.Skill, Roll: roll, Plus: k.Damage.Plus,
		Armour: s.armourFrom(from, target, k.Reach), Scale: levelScale(attacker, target.body),
	}
	b.Covered = b.Armour > s.Armour(target.Ref, k.Reach, false)
	b.Damage = percent(b.pastArmour(), b.Scale)
	return b
}

func (b Blow) pastArmour() int { return max(0, b.Attack+b.Skill+b.Roll+b.Plus-b.Armour) }
