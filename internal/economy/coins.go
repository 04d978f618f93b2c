package economy

import (
	"troubadour/game"
	"troubadour/game/loot"
)

// Win is a won raid, as one of its players saw it.
type Win struct {
	Depth    int  // the stage's; one of no depth pays nothing
	Cleared  int  // the deepest stage that the hero had won before
	Repeat   bool // the hero had won this stage on this difficulty
	Heroic   bool
	NewStars int
}

// Easy reports whether the win is a repeat of a stage far behind the hero. Heroic grows to match, so it never is.
func (w Win) Easy() bool {
	return w.Repeat && !w.Heroic && 100*firstWin(w.Depth) < easyBelow*firstWin(w.Cleared)
}

// Coins is what the win pays, with its new stars.
func (w Win) Coins() int {
	if w.Depth < 1 {
		return 0
	}
	full, share := firstWin(w.Depth), 100
	if w.Heroic {
		full = full * heroicPercent / 100
	}
	switch {
	case w.Easy():
		share = easyPercent
	case w.Repeat:
		share = repeatPercent
	}
	return max(1, full*share/100) + w.NewStars*(full*starPercent/100)
}

func firstWin(depth int) int { return loot.Budget(depth, game.Common) - winBelowBudget }

// Starting is the purse of a hero who cleared stages before there were coins.
func Starting(cleared int) int { return StartingCoins * min(max(0, cleared), StartingStages) }

// Fee is what the market keeps of a price, rounded up. The seller gets the rest.
func Fee(price int) int { return (price*FeePercent + 99) / 100 }
