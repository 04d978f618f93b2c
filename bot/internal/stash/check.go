package stash

import (
	"fmt"

	"troubadour/db"
	"troubadour/game"
)

// Check gives a fault for each stash that play could not have left.
func Check(r *db.Reader) (faults []error) {
	for _, holding := range r.Holdings(db.InStash) {
		if _, exists := r.Faction(game.FactionID(holding.ID)); !exists {
			faults = append(faults, fmt.Errorf("faction %d is missing, and its stash still holds things", holding.ID))
		} else if held := len(r.HeldIn(holding)); held > Size {
			faults = append(faults, fmt.Errorf("the stash of faction %d holds %d things, and has room for %d", holding.ID, held, Size))
		}
	}
	return faults
}
