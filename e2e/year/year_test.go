// Package year_test plays several servers for up to a year, while half of Discord's calls fail.
package year_test

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"
)

var (
	days = flag.Int("days", 0, "how many days are played; 365 is the whole year")
	seed = flag.Uint64("seed", 1, "of the players, the dice and Discord's faults")
)

const (
	day = 24 * time.Hour
	// fewestDays is enough for everything but a season's end to happen.
	fewestDays = 6
	usualDays  = 10
)

func TestAYearLeavesNoStuckBattleMissedDuskOrUnbalancedLedger(t *testing.T) {
	t.Parallel()
	length := *days
	switch {
	case length == 0 && testing.Short():
		length = fewestDays
	case length == 0:
		length = usualDays
	case length < fewestDays:
		t.Fatalf("-days must be at least %d", fewestDays)
	}
	t.Cleanup(func() { // registered first, so that it hears of the sandbox's findings
		if t.Failed() {
			t.Logf("to repeat it: go test ./e2e/year -run AYear -timeout 2h -v -days %d -seed %d", length, *seed)
		}
	})
	y := newYear(t, *seed)
	y.play(length)
	for extra := 0; extra < usualDays && y.owes(); extra++ { // an unlucky short run plays on
		y.play(1)
	}
	if !t.Failed() {
		y.check()
	}
	y.report(length)
	y.windDown()
}

func TestASeedRepeatsItsPlay(t *testing.T) {
	if t.Parallel(); testing.Short() {
		t.Skip("it plays twice")
	}
	first, again := newYear(t, *seed), newYear(t, *seed)
	unplayed := first.fingerprint()
	first.play(1)
	again.play(1)
	switch {
	case first.fingerprint() == unplayed:
		t.Error("the play left no mark")
	case first.fingerprint() == again.fingerprint():
	case first.slowAnswers+again.slowAnswers > 0:
		t.Skip("the machine was so busy that the bot had to answer in another way")
	default:
		t.Errorf("seed %d gave two different plays", *seed)
	}
}

// play goes in watches of some hours. In each, a player of the next server looks in, and perhaps something goes wrong.
func (y *year) play(days int) {
	const checkEvery = 30 * day
	end, nextCheck := y.bot.Now().Add(time.Duration(days)*day), y.bot.Now().Add(checkEvery)
	for watch := 0; y.bot.Now().Before(end) && !y.t.Failed(); watch++ {
		oneOf(y.dice, y.servers[watch%len(y.servers)].players...).visit()
		y.mishap()
		y.wait(time.Duration(4*60+y.dice.IntN(6*60)) * time.Minute)
		y.takeStock()
		y.checkNothingIsStuck()
		if y.bot.Now().After(nextCheck) {
			nextCheck = nextCheck.Add(checkEvery)
			y.check()
			y.t.Logf("%s: play %s", y.today(), y.fingerprint())
		}
	}
}

func oneOf[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
