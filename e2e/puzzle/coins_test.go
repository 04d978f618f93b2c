package puzzle_test

import (
	"fmt"
	"testing"

	"troubadour/internal/economy"
)

func TestOnlyTheDaysFirstTryPaysCoins(t *testing.T) {
	h := newHost(t, "ann", "bob")
	h.solve("ann", "/puzzle").Says(fmt.Sprintf("+%d coins", economy.PuzzleCoins))
	h.solve("ann", `click "Practise"`)
	h.fail("bob")
	h.solve("bob", `click "Practise"`)
	if ann, bob := h.Coins("ann"), h.Coins("bob"); ann != economy.PuzzleCoins || bob != 0 {
		t.Errorf("ann has %d coins and bob %d", ann, bob)
	}
	h.Do("ann: /hero retire\nann: click Retire\nann: /hero create class:knight\nann: /puzzle")
	if h.solve("ann", `click "Practise"`); h.Coins("ann") != 0 {
		t.Errorf("retiring brought %d coins", h.Coins("ann"))
	}
}
