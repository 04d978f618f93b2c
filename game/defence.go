package game

import "troubadour/game/grid"

// What counts as armour, as percentages.
const (
	mobArmour   = 90 // of a mob's AC
	coverWeight = 50 // of a hero's DEF, behind cover
)

// Defence is all that a target sets against a blow. Change a copy to ask what would be.
type Defence struct {
	Armour   int
	Cover    int // more, against a shot that has no clear line
	Guard    int // more, in place of Cover, while Guarding
	Guarding bool
}

// DefenceOf is the target's defence as things stand. An object has none.
func (s *State) DefenceOf(target Ref) Defence {
	if m := s.Mob(target); m != nil {
		return Defence{Armour: percent(s.KindOf(m).AC, mobArmour)}
	}
	if f := s.Hero(target.Seat()); f != nil {
		def := s.StatsOf(f).DEF
		return Defence{Armour: f.Outfit.AC, Cover: percent(def, coverWeight), Guard: def, Guarding: f.Guarding()}
	}
	return Defence{}
}

// against is what is subtracted from a blow of the given reach.
func (d Defence) against(reach Reach, hidden bool) int {
	switch {
	case reach == Magic:
		return 0
	case d.Guarding:
		return d.Armour + d.Guard
	case hidden && reach == Ranged:
		return d.Armour + d.Cover
	}
	return d.Armour
}

// weakest keeps those of some cells from which a blow meets the least armour, given all that have a clear line to the target.
func (d Defence) weakest(reach Reach, cells, inSight grid.Set) (_ grid.Set, armour int) {
	open, hidden := cells.Intersect(inSight), cells.Minus(inSight)
	switch bare, covered := d.against(reach, false), d.against(reach, true); {
	case bare == covered:
		return cells, bare
	case hidden.Empty() || bare < covered && !open.Empty():
		return open, bare
	default:
		return hidden, covered
	}
}

func (s *State) hiddenFrom(attacker, target grid.Cell) bool {
	return !s.Board().Sight(attacker).Has(target)
}

// Against is the damage that gets through a defence, before any gap in levels
// scales it. Hidden is whether the attacker has no clear line to the target.
func (k Strike) Against(d Defence, hidden bool) Range {
	total, armour := k.Total(), d.against(k.Reach, hidden)
	return Range{Min: max(0, total.Min-armour), Max: max(0, total.Max-armour)}
}

// MeanAgainst is the damage to expect from Against. It is 0 only for a target who is immune.
func (k Strike) MeanAgainst(d Defence, hidden bool) int { return k.Mean(d.against(k.Reach, hidden)) }
