package battles

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/work"
	"troubadour/db"
)

// A server can have many battles open, and a request reads few of them.
const (
	// RecentOpen is how many of the newest are looked at when none is named.
	RecentOpen = 30
	// MostListed is how many can be found by their title, or suggested. Any is found by its number.
	// It is the host's default limit on open battles.
	MostListed = 200
	// fewInOnePlace is enough to tell that a thread is shared.
	fewInOnePlace = 2
)

// OpenFor lists the open public battles that a request could mean, oldest first. Where
// it has typed a title they are outlines, so load a battle by its id.
func OpenFor(sc *work.Scope, which Which) []db.Battle {
	if which.ID != 0 {
		return nil
	}
	if Unnamed(which) {
		return inOrder(sc.NewestOpenBattles(RecentOpen), sc.OpenBattlesIn(sc.Caller.Channel, fewInOnePlace))
	}
	b, found := sc.Battle(BattleNumber(which.Typed))
	if !found || b.Private() || !b.EndedAt.IsZero() {
		return sc.OutlineOpenBattles(MostListed)
	}
	if _, err := Identify(which, []db.Battle{b}); err == nil && !b.Secluded {
		return []db.Battle{b}
	}
	return inOrder([]db.Battle{b}, sc.OutlineOpenBattles(MostListed))
}

func inOrder(lists ...[]db.Battle) []db.Battle {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b db.Battle) int { return cmp.Compare(a.ID, b.ID) })
	return slices.CompactFunc(all, func(a, b db.Battle) bool { return a.ID == b.ID })
}

// InFull reads the rest of each outline.
func InFull(sc *work.Scope, outlines []db.Battle) (full []db.Battle) {
	for _, outline := range outlines {
		b, _ := sc.Battle(outline.ID)
		full = append(full, b)
	}
	return full
}
