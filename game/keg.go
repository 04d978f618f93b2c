package game

import "troubadour/game/grid"

func (s *State) isKeg(r Ref) bool {
	x := s.Fixture(r)
	return x != nil && x.Kind == Keg
}

// BurstOf holds the cells that a keg would burst on.
func (s *State) BurstOf(keg *Fixture) grid.Set { return s.area(keg.Cell, 1) }

// burst hurts the mobs around a keg that was destroyed, and then sets off the kegs there.
func (t *turn) burst(ref Ref) {
	keg, kills := t.Fixture(ref), t.Deeds.Kills
	cells := t.BurstOf(keg)
	t.emit(Event{Kind: Burst, Actor: ref, To: keg.Cell, Cells: cells})
	for i := range t.Mobs {
		if cells.Has(t.Mobs[i].Cell) {
			t.harm(FromKeg, ref, MobAt(i), keg.Damage)
		}
	}
	for i := range t.Fixtures {
		if other := &t.Fixtures[i]; other.Kind == Keg && cells.Has(other.Cell) {
			t.harm(FromKeg, ref, FixtureAt(i), other.Health)
		}
	}
	t.Deeds.KegKills = max(t.Deeds.KegKills, t.Deeds.Kills-kills)
}
