package puzzle_test

import (
	"strings"
	"testing"
)

func TestOnlyAFirstTryBringsThePuzzlesTitle(t *testing.T) {
	const title = "Riddle Breaker"
	h := newHost(t, "ann", "bob")
	h.solve("ann", "/puzzle").Says("new title", title)
	h.fail("bob")
	if practice := h.solve("bob", `click "Practise"`).Text(); strings.Contains(practice, title) {
		t.Errorf("practice brought the title:\n%s", practice)
	}
}
