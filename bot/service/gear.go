package service

import (
	"cmp"
	"slices"

	"troubadour/game"
)

// outfit is a hero as they would fight in a battle now. Gear that has fought there
// for another hero does not count, and is listed.
func (sc *scope) outfit(battle BattleID, hero Hero) (fighter *game.Hero, spent []string) {
	fielded := sc.FieldedByOthers(battle, hero.ID)
	pack := keep(sc.Pack(hero.ID), func(b Belonging) bool {
		if b.Worn && slices.Contains(fielded, b.ID) {
			spent = append(spent, b.Name())
			return false
		}
		return true
	})
	return fighterOf(hero, sc.MembershipsOf(hero.ID), pack), spent
}

// fieldGear records the gear of those who could still change it as the turn began, once it has been of use.
func (w *work) fieldGear(m *match, opensRound bool) {
	if m.Phase != game.Playing || m.Turn == 1 {
		return
	}
	for seat, f := range m.state.Seats() {
		was := m.last.State.SeatOf(f.ID)
		open := !f.IsCompanion() && (was == 0 || m.last.State.Outfitting(was))
		if open && (opensRound || !m.state.Outfitting(seat)) {
			w.tx.Field(m.ID, f.ID)
		}
	}
}

// gearIsFixed reports whether the hero is in a battle that will not take up a change of gear.
func (sc *scope) gearIsFixed(hero Hero) bool {
	return slices.ContainsFunc(sc.livingBattles(hero), func(b Battle) bool {
		m, err := sc.load(b)
		return err != nil || !m.state.Outfitting(m.state.SeatOf(hero.ID))
	})
}

// upgrade is the newest thing in a pack that would do better in a battle than what is worn, if any would.
func (sc *scope) upgrade(battle BattleID, hero Hero) *Belonging {
	pack, fielded := sc.packOf(hero), sc.FieldedByOthers(battle, hero.ID)
	better := keep(pack.Things, func(b Belonging) bool {
		return b.Item != nil && !b.Worn && pack.Merit(b) == Better && !slices.Contains(fielded, b.ID)
	})
	if len(better) == 0 {
		return nil
	}
	return new(slices.MaxFunc(better, func(a, b Belonging) int { return cmp.Compare(a.ID, b.ID) }))
}
