package audit

import (
	"fmt"

	"troubadour/db"
)

// checkHerald checks that what the herald keeps is about things that exist, and that no dusk has two posts.
func (a *Audit) checkHerald(r *db.Reader, server db.ServerID) {
	fault := func(what string) { a.Faults = append(a.Faults, fmt.Errorf("server %d: its herald %s", server, what)) }
	herald, told := r.Herald(), map[[2]int]bool{}
	for _, t := range r.Tidings() {
		date := [2]int{t.Season, t.Number}
		_, fought := r.Battle(t.Battle)
		_, settled := r.Dusk(t.Season, t.Number)
		switch {
		case t.Nth >= herald.Counts[t.Kind]:
			fault("has news that it has not counted")
		case t.Battle != 0 && (!fought || len(t.Heroes) == 0):
			fault(fmt.Sprintf("has news of battle %d, which nobody fought", t.Battle))
		case t.Season != 0 && (!settled || told[date]):
			fault(fmt.Sprintf("has dusk %d of season %d more often than it fell", t.Number, t.Season))
		}
		told[date] = true
	}
	for _, user := range r.Listeners() {
		if len(r.AllHeroesOf(user)) == 0 {
			fault("would ping somebody who has no hero")
		}
	}
}
