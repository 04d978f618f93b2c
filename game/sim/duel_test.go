package sim

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
)

var duelCount = flag.Int("duels", 48, "how many arenas to play for each figure")

var duelDepths = []int{1, 6, content.CampaignLength}

type chooser = func(*game.State, game.Seat, *game.Dice) game.Order

type entrant struct {
	class game.ClassID
	depth int
}

// arenas gives the mean of a figure. Each battle draws its arena and everyone's luck in loot.
func arenas(t *testing.T, count int, choose chooser, figure func(*game.State) float64, draw func(*game.Dice) []entrant) float64 {
	t.Helper()
	library := content.Builtin()
	figures, err := inParallel(t.Context(), count, 1, func(dice *game.Dice) (float64, error) {
		var heroes []game.Hero
		for _, e := range draw(dice) {
			heroes = append(heroes, library.Veteran(dice.Uint64(), e.class, e.depth))
		}
		stages := library.Arenas()
		s, err := playArena(library.Setup(stages[dice.Below(len(stages))]), dice, choose, heroes...)
		if err != nil {
			return 0, err
		}
		return figure(s), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return meanOf(figures)
}

func firstWins(s *game.State) float64 { return shareOf(s, 1) }

// anyField draws so many heroes of any classes at one depth.
func anyField(size int) func(*game.Dice) []entrant {
	return func(dice *game.Dice) (field []entrant) {
		depth := duelDepths[dice.Below(len(duelDepths))]
		for range size {
			field = append(field, entrant{mixed[dice.Below(len(mixed))], depth})
		}
		return field
	}
}

func anyEquals(dice *game.Dice) []entrant {
	one := anyField(1)(dice)[0]
	return []entrant{one, one}
}

// shareWithin allows for two standard errors of so many battles.
func shareWithin(t *testing.T, what string, got, least, most float64, battles int) {
	t.Helper()
	slack := func(p float64) float64 { return 2 * math.Sqrt(p*(1-p)/float64(battles)) }
	within(t, what, got, least-slack(least), most+slack(most))
}

func TestDuelsFavourNeitherSeat(t *testing.T) {
	long(t)
	n := 4 * *duelCount
	shareWithin(t, "the first of two equals", arenas(t, n, Tactical.choose, firstWins, anyEquals), 0.49, 0.51, n)
	t.Logf("mean rounds: %.1f", arenas(t, n, Tactical.choose, func(s *game.State) float64 { return float64(s.Round) }, anyField(2)))
}

func TestDuelsBetweenAnyTwoClassesAreAContest(t *testing.T) {
	long(t)
	for _, depth := range duelDepths {
		for i, first := range mixed {
			for _, second := range mixed[i+1:] {
				won := arenas(t, *duelCount, Tactical.choose, firstWins, func(*game.Dice) []entrant { return []entrant{{first, depth}, {second, depth}} })
				shareWithin(t, fmt.Sprintf("%s against %s at depth %d", first, second, depth), won, 0.25, 0.75, *duelCount)
			}
		}
	}
}

// Gear adds nothing to a spell, so it counts most for those who live by a weapon.
func TestDuelsGoToBetterGearMoreOftenThanNot(t *testing.T) {
	long(t)
	for class, least := range map[game.ClassID]float64{"knight": 0.6, "ranger": 0.6, "mage": 0.5, "cleric": 0.45} {
		won := arenas(t, *duelCount, Tactical.choose, firstWins, func(*game.Dice) []entrant { return []entrant{{class, content.CampaignLength}, {class, 1}} })
		shareWithin(t, fmt.Sprintf("a %s of depth 12 against one of depth 1", class), won, least, 1, *duelCount)
	}
}

func TestDuelsAreLostByAPlayerWhoCanBePredicted(t *testing.T) {
	long(t)
	// The first plays well, but goes round the quarters in turn. The second knows that, and sees no order.
	choose := func(s *game.State, seat game.Seat, dice *game.Dice) game.Order {
		order, next := ai.Choose(s, seat), s.Quarters()[s.Round%4]
		if seat == 2 {
			return game.Order{Verb: game.Invoke, Ability: s.Setup.Guess.ID, At: next.Centre, From: order.From}
		}
		for _, option := range ai.Rank(s, seat) {
			for option.Order.From = range next.Cells.Intersect(s.Moves(seat)).Nearest(option.Order.From).All() {
				if _, err := s.Preview(seat, option.Order); err == nil {
					return option.Order
				}
			}
		}
		return Random.choose(s, seat, dice)
	}
	n := 2 * *duelCount
	within(t, "the predicted player's wins", arenas(t, n, choose, firstWins, anyField(2)), 0, 0.35)
}

func TestDuelsAreLostByRandomPlay(t *testing.T) {
	long(t)
	choose := func(s *game.State, seat game.Seat, dice *game.Dice) game.Order {
		return []Policy{Tactical, Random}[seat-1].choose(s, seat, dice)
	}
	n := 4 * *duelCount
	shareWithin(t, "tactical against random", arenas(t, n, choose, firstWins, anyField(2)), 0.8, 1, n)
}

func TestArenasOfTwelveSeldomFellAnyoneInRoundOne(t *testing.T) {
	long(t)
	library, n := content.Builtin(), max(12, *duelCount/4)
	deadly, err := inParallel(t.Context(), n, 1, func(dice *game.Dice) (float64, error) {
		var heroes []game.Hero
		for _, e := range anyField(game.MaxGladiators)(dice) {
			heroes = append(heroes, library.Veteran(dice.Uint64(), e.class, e.depth))
		}
		stage := library.Arenas()[dice.Below(len(library.Arenas()))]
		stage.Rounds = 1
		s, err := playArena(library.Setup(stage), dice, Tactical.choose, heroes...)
		if err != nil {
			return 0, err
		}
		return float64(min(1, len(s.Fallen))), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	shareWithin(t, "arenas with a death in round 1", meanOf(deadly), 0, 0.25, n)
}
