package publish

import (
	"testing"

	"troubadour/bot/internal/outbox"
)

func TestALessUrgentLaneYieldsToABacklogAndIsNeverStarved(t *testing.T) {
	type counts = outbox.PerLane[int]
	for name, c := range map[string]struct{ out, free counts }{
		"idle":                   {counts{}, crew},
		"many maps":              {counts{0, 0, crew[2]}, counts{crew[0], crew[1], 0}},
		"many rounds":            {counts{crew[0], 0, 0}, counts{0, 1, 1}},
		"many rounds after maps": {counts{crew[0], 1, crew[2] - 1}, counts{}},
		"many messages":          {counts{1, crew[1], 0}, counts{crew[0] - 1, 0, 1}},
	} {
		if free := (&couriers{out: c.out}).free(); free != c.free {
			t.Errorf("%s: free %v, want %v", name, free, c.free)
		}
	}
}
