package audit

import (
	"fmt"
	"math"
	"slices"

	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// checkCounts checks all that is stored only to save working it out: ranks, tallies, totals and what factions are filed under.
func (a *Audit) checkCounts(r *db.Reader, server db.ServerID) {
	for _, fault := range slices.Concat(r.CheckCounts(), r.CheckTerms(factions.TermsOf), checkHidden(r)) {
		a.Faults = append(a.Faults, fmt.Errorf("server %d: %w", server, fault))
	}
}

// checkHidden checks that the rankings leave out the banned, and nobody else.
func checkHidden(r *db.Reader) (faults []error) {
	underWay := slices.ContainsFunc(r.TimersOf(db.Subject{}), func(t db.Timer) bool { return t.Kind == db.HidingTimer })
	salt := r.Server().Salt
	for _, e := range r.EntrantsAfter(0, math.MaxInt32) {
		switch banned := r.Banned(work.SaltedHash(salt, e.User)); {
		case e.Hidden && !banned:
			faults = append(faults, fmt.Errorf("hero %d is left out of the rankings, and is not banned", e.Hero))
		case banned && !e.Hidden && !underWay:
			faults = append(faults, fmt.Errorf("hero %d is ranked, and is banned", e.Hero))
		}
	}
	return faults
}
