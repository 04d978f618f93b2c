package crash_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/e2e/process"
)

const (
	// fewestKills is one as the process starts, and one in each activity.
	fewestKills = 5
	// killsOfADatabase stays clear of the 400 logins in a day after which the bot spaces them by minutes.
	killsOfADatabase = 250
	// opening is enough messages for some orders or a purchase to have been confirmed.
	opening = 20
)

func kills(t *testing.T) int {
	const variable = "TROUBADOUR_TEST_KILLS"
	text := os.Getenv(variable)
	switch n, err := strconv.Atoi(text); {
	case text == "" && testing.Short():
		return fewestKills
	case text == "":
		return 9
	case err == nil && n >= fewestKills:
		return n
	}
	t.Fatalf("%s must be a number, and at least %d", variable, fewestKills)
	return 0
}

func TestNothingConfirmedIsLostOrDoubledWhenTheProcessIsKilled(t *testing.T) {
	t.Parallel()
	total := kills(t)
	databases := (total + killsOfADatabase - 1) / killsOfADatabase
	for i := range databases {
		t.Run(fmt.Sprint("database ", i+1), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			w.suffer((total + i) / databases)
			w.audit(w.activities()...)
		})
	}
}

// suffer kills the process so many times: during each activity in turn, and now and then as it starts.
func (w *world) suffer(kills int) {
	kill := func(p *process.Process) {
		time.Sleep(rand.N(10 * time.Millisecond))
		p.Kill()
	}
	lives := 0
	for i := range kills {
		if i%25 == 0 { // the first time, while it creates the database
			p := w.Start(w.t, "serve")
			time.Sleep(rand.N(100 * time.Millisecond))
			p.Kill()
			w.checkLog(p)
			w.Discord.Disrupt(sandbox.Cut)
			continue
		}
		a := w.activities()[lives%len(w.activities())]
		lives++
		switch hold := a.lives%2 == 1; {
		case a == w.dusks:
			w.realms.hasty = a.lives%4 == 0
			w.live(a, 1+rand.N(len(w.realms.servers)), hold, kill)
		case a.lives == 0:
			w.live(a, opening, false, kill)
		default:
			w.live(a, 1+rand.N(12), hold, kill)
		}
	}
}

func TestSIGTERMConfirmsEveryTurnThatWasStored(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, messages := range []int{opening, 5, 8} {
		w.live(w.raids, messages, false, func(p *process.Process) {
			if status := p.Terminate(); status != 0 {
				t.Errorf("exit status %d:\n%s", status, p.Output())
			}
		})
	}
	if _, err := os.Stat(w.Database + "-wal"); err == nil {
		t.Error("the database was not closed")
	}
	if total := w.audit(w.raids)[w.raids]; total.playedUnanswered > 0 {
		t.Errorf("%d orders were played and never confirmed", total.playedUnanswered)
	}
}
