package year_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/phrase"
	"troubadour/internal/war"
)

// An activity is something that is counted. Those of the game are counted from what is stored, and not from what was tried.
type activity string

const (
	interactions activity = "interactions"
	unanswered   activity = "unanswered"

	raidsWon      activity = "public raid won"
	arenasWon     activity = "public arena won"
	ownStagesWon  activity = "public own_raid won"
	puzzlesSolved activity = "private puzzle won"
	marchesWon    activity = "private march won"

	drops      activity = "ledger: drop"
	purchases  activity = "ledger: shop"
	sales      activity = "ledger: sale"
	gifts      activity = "ledger: gift"
	stashPuts  activity = "ledger: stashed"
	stashTakes activity = "ledger: unstashed"
	salvages   activity = "ledger: salvaged"

	dusks   activity = "dusks"
	seasons activity = "seasons ended"

	restarts    activity = "restarts"
	downtimes   activity = "downtimes"
	outages     activity = "outages"
	retirements activity = "retirements"
	deletions   activity = "deletions"
	bans        activity = "bans"
	threadsLost activity = "threads lost"
)

// takeStock counts the battles that have ended and the things that have moved since it last did.
func (y *year) takeStock() {
	now := y.bot.Now()
	for _, s := range y.servers {
		s.read(func(r *db.Reader) {
			for _, b := range r.BattlesAfter(0, math.MaxInt32) {
				if b.Phase == game.Over && y.uncounted(b.EndedAt, now) {
					y.counts[outcome(b)]++
				}
			}
			for _, hero := range r.HeroesAfter(0, math.MaxInt32) {
				for _, m := range r.MovementsOf(hero.ID) {
					if y.uncounted(m.At, now) && (m.Cause != "gift" || m.Amount > 0) {
						y.counts["ledger: "+activity(m.Cause)]++
					}
				}
			}
		})
	}
	y.countedTo = now
}

func (y *year) uncounted(at, now time.Time) bool { return !at.Before(y.countedTo) && at.Before(now) }

func outcome(b db.Battle) activity {
	audience := "public"
	if b.Private() {
		audience = "private"
	}
	return activity(fmt.Sprint(audience, " ", b.Mode, " ", b.Result))
}

// owes reports whether some habit or mishap has yet to come off.
func (y *year) owes() bool {
	return slices.ContainsFunc(habits, func(h habit) bool { return h.brings != "" && y.counts[h.brings] == 0 }) ||
		slices.ContainsFunc(mishaps, func(m mishap) bool { return m.brings != "" && y.counts[m.brings] == 0 })
}

// report logs the counts, and fails if the run was too quiet to show anything.
func (y *year) report(days int) {
	t, calls := y.t, y.discord.Stats()
	var table strings.Builder
	for _, a := range slices.Sorted(maps.Keys(y.counts)) {
		fmt.Fprintf(&table, "\n%7d %s", y.counts[a], a)
	}
	t.Logf("%s: play %s; %d of %d calls failed; %d answers were slow%s", y.today(), y.fingerprint(), calls.Injected, calls.Requests, y.slowAnswers, &table)
	if t.Failed() {
		return
	}

	least := map[activity]int{marchesWon: 1, dusks: len(y.servers) * days / 2, seasons: len(y.servers) * (days / (war.Days * 3 / 2))}
	for _, h := range habits {
		least[h.brings] = 1 + days/90
	}
	for _, m := range mishaps {
		least[m.brings] = 1
	}
	for a, n := range least {
		if a != "" && y.counts[a] < n {
			t.Errorf("%s: %d, want at least %d", a, y.counts[a], n)
		}
	}
	if share := float64(calls.Injected) / float64(calls.Requests); share < 0.45 {
		t.Errorf("only %.0f%% of the calls failed", 100*share)
	}
	if y.counts[unanswered]*100 > y.counts[interactions] {
		t.Errorf("%d of %d interactions had no answer", y.counts[unanswered], y.counts[interactions])
	}
	y.checkLanguages()
}

// checkLanguages wants the players to have been reading in as many as their locales lead to.
func (y *year) checkLanguages() {
	y.discord.Heal()
	defer y.discord.SetChaos(halfFail)
	wanted, read := map[*phrase.Language]bool{}, map[string]bool{}
	for _, s := range y.servers {
		for _, p := range s.players {
			p.say("/settings language:auto")
			p.say("/help")
			wanted[phrase.Builtin().For(phrase.Locale(p.Locale()))], read[p.screen.Text()] = true, true
		}
	}
	if y.t.Logf("the players read %d languages", len(read)); len(read) != len(wanted) {
		y.t.Errorf("want %d languages", len(wanted))
	}
}
