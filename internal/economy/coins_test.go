package economy_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/economy"
)

var sweep = flag.Bool("sweep", false, "take ten times the samples")

func samples(quick int) int {
	if *sweep {
		return 10 * quick
	}
	return quick
}

func TestARepeatPaysLessAndAnEasyOneLessAgain(t *testing.T) {
	less := []economy.Win{
		{},
		{Depth: 8, Cleared: 30, Repeat: true},
		{Depth: 8, Cleared: 8, Repeat: true},
		{Depth: 8, Cleared: 30, Repeat: true, Heroic: true},
		{Depth: 8, Cleared: 7},
		{Depth: 8, Cleared: 7, NewStars: 1},
		{Depth: 8, Cleared: 7, NewStars: 3},
	}
	for i, win := range less[1:] {
		if win.Coins() <= less[i].Coins() {
			t.Errorf("%+v pays %d, and %+v pays %d", win, win.Coins(), less[i], less[i].Coins())
		}
	}
	anew, stuck := economy.Win{Depth: 1, NewStars: 3}, economy.Win{Depth: 12, Cleared: 12, Repeat: true}
	if anew.Coins() >= stuck.Coins() {
		t.Errorf("a hero's first win pays %d, and a veteran's repeat only %d", anew.Coins(), stuck.Coins())
	}
}

func TestTheFeeIsRoundedUpAndStartingCoinsAreCapped(t *testing.T) {
	for price, want := range map[int]int{1: 1, 10: 1, 11: 2, economy.MaxPrice: 10_000} {
		if got := economy.Fee(price); got != want {
			t.Errorf("the fee on %d is %d, want %d", price, got, want)
		}
	}
	for cleared, want := range map[int]int{0: 0, 12: 240, content.MaxStage: 1000} {
		if got := economy.Starting(cleared); got != want {
			t.Errorf("%d stages bring %d coins, want %d", cleared, got, want)
		}
	}
}

// account is a hero's purse and all that they own.
type account struct {
	class   *game.Class
	cleared int
	coins   int
	gear    economy.Wardrobe
	objects []game.Object
}

func newAccount(class *game.Class) *account {
	a := &account{class: class}
	for _, item := range class.Kit {
		a.gear = append(a.gear, economy.Gear{Item: item, Depth: economy.ImpliedDepth(library, item)})
	}
	return a
}

// wealth is the purse once everything is salvaged.
func (a *account) wealth() int {
	sum := a.coins
	for _, g := range a.gear {
		sum += g.Salvage()
	}
	for _, o := range a.objects {
		sum += economy.SalvageObject(o)
	}
	return sum
}

func (a *account) pay(price int) bool {
	if price > a.coins {
		return false
	}
	a.coins -= price
	return true
}

func (a *account) temper(i int) bool {
	next, ok := a.gear[i].Tempered(library)
	if ok = ok && a.pay(a.gear[i].TemperCost()); ok {
		a.gear[i] = next
	}
	return ok
}

func (a *account) buy(ware economy.Ware) bool {
	ok := ware.OpenTo(a.cleared) && !ware.Spare(a.objects) && a.pay(ware.Price)
	if ok {
		a.objects = append(a.objects, ware.Object)
	}
	return ok
}

func takeAny[S ~[]T, T any](dice *game.Dice, from *S) T {
	i := dice.Below(len(*from))
	taken := (*from)[i]
	*from = slices.Delete(*from, i, i+1)
	return taken
}

// A loop that made a coin would need a step that raises what two accounts could get by salvaging everything.
func TestNoStepWithoutABattleMakesACoin(t *testing.T) {
	dice, classes := game.NewDice(1), library.Classes()
	steps := map[string]func(a, b *account) bool{
		"buying": func(a, _ *account) bool {
			wares := economy.Stock(dice.Uint64(), 0)
			return a.buy(takeAny(&dice, &wares))
		},
		"tempering": func(a, _ *account) bool { return len(a.gear) > 0 && a.temper(dice.Below(len(a.gear))) },
		"salvaging": func(a, _ *account) bool {
			switch {
			case len(a.objects) > 0:
				a.coins += economy.SalvageObject(takeAny(&dice, &a.objects))
			case len(a.gear) > 0:
				a.coins += takeAny(&dice, &a.gear).Salvage()
			default:
				return false
			}
			return true
		},
		"selling": func(a, b *account) bool {
			price := 1 + dice.Below(200)
			if len(a.gear) == 0 || !b.pay(price) {
				return false
			}
			a.coins, b.gear = a.coins+price-economy.Fee(price), append(b.gear, takeAny(&dice, &a.gear))
			return true
		},
		"handing everything over and starting again": func(a, b *account) bool {
			b.coins, b.gear, b.objects = b.coins+a.coins, append(b.gear, a.gear...), append(b.objects, a.objects...)
			*a = *newAccount(&classes[dice.Below(len(classes))])
			return true
		},
	}
	names, taken := slices.Sorted(maps.Keys(steps)), map[string]int{}
	for range samples(300) {
		pair := [2]*account{newAccount(&classes[0]), newAccount(&classes[dice.Below(len(classes))])}
		rich := pair[1]
		rich.cleared, rich.coins = dice.Below(60), 3000
		rich.gear = economy.Veteran(library, dice.Uint64(), rich.class, rich.cleared+1)
		for range 60 {
			name, first := names[dice.Below(len(names))], dice.Below(2)
			before := pair[0].wealth() + pair[1].wealth()
			if steps[name](pair[first], pair[1-first]) {
				taken[name]++
			}
			if after := pair[0].wealth() + pair[1].wealth(); after > before {
				t.Fatalf("%s turns %d coins into %d", name, before, after)
			}
		}
	}
	for _, name := range names {
		if taken[name] < 100 {
			t.Errorf("%s was tried only %d times", name, taken[name])
		}
	}
}

// playDay solves the puzzle and wins one raid, which uses up what the hero carries. What is not worn is salvaged.
func (a *account) playDay(dice *game.Dice, deepest int) {
	win := economy.Win{Depth: min(a.cleared+1, deepest), Cleared: a.cleared, Repeat: a.cleared == deepest}
	if !win.Repeat {
		win.NewStars = 1 + dice.Below(2)
	}
	a.coins, a.cleared, a.objects = a.coins+economy.PuzzleCoins+win.Coins(), win.Depth, nil
	choices := economy.Choices(library, dice.Uint64(), win.Depth, a.class, min(1, win.NewStars))
	best := choices[economy.Best(a.class, a.gear.Items(), choices)]
	if best.Item == nil {
		a.objects = append(a.objects, *best.Object)
		return
	}
	coins, wealth, found := a.coins, a.wealth(), economy.Gear{Item: *best.Item, Depth: win.Depth}
	a.gear = a.gear.With(found)
	a.coins = coins + wealth + found.Salvage() - a.wealth()
}

// spend saves for the cheapest step of tempering. With none left, it buys the deepest ware of a kind that the hero lacks.
func (a *account) spend(wares []economy.Ware) bool {
	cheapest := -1
	for i, g := range a.gear {
		if g.Tempers < g.TemperCap() && (cheapest < 0 || g.TemperCost() < a.gear[cheapest].TemperCost()) {
			cheapest = i
		}
	}
	if cheapest >= 0 {
		return a.temper(cheapest)
	}
	for _, ware := range slices.Backward(wares) {
		if ware.OpenTo(a.cleared) && !slices.ContainsFunc(a.objects, func(o game.Object) bool { return o.Kind == ware.Object.Kind }) {
			return a.buy(ware)
		}
	}
	return false
}

// shop spends until the next thing is too dear, and reports whether anything was bought.
func (a *account) shop(wares []economy.Ware) (bought bool) {
	for a.spend(wares) {
		bought = true
	}
	return bought
}

func TestADailyPlayerBuysSomethingEveryFewDaysAndHoardsNothing(t *testing.T) {
	const days = 182
	players, classes := samples(20), library.Classes()
	for _, deepest := range []int{5, content.CampaignLength, 40, content.MaxStage} {
		shoppingDays, longestWait, fullest, fullestLater := 0, 0, 0, 0
		for seed := range uint64(players) {
			dice, a, waited := game.NewDice(seed), newAccount(&classes[int(seed)%len(classes)]), 0
			for day := range days {
				a.playDay(&dice, deepest)
				waited++
				longestWait, fullest = max(longestWait, waited), max(fullest, a.coins)
				if a.shop(economy.Stock(seed, day)) {
					shoppingDays, waited = shoppingDays+1, 0
				}
			}
			for day := days; day < 4*days; day++ {
				a.playDay(&dice, deepest)
				fullestLater = max(fullestLater, a.coins)
				a.shop(economy.Stock(seed, day))
			}
		}
		gap := float64(days*players) / float64(shoppingDays)
		t.Logf("up to stage %d: a purchase every %.1f days, and every %d at worst; the fullest purse has %d, and %d in the 18 months after",
			deepest, gap, longestWait, fullest, fullestLater)
		if gap < 1.5 || gap > 3 || longestWait > 7 || max(fullest, fullestLater) > 800 {
			t.Errorf("up to stage %d, want a purchase every 1.5 to 3 days and every 7 at worst, and at most 800 coins", deepest)
		}
	}
}
