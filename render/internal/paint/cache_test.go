package paint

import (
	"testing"

	"pgregory.net/rapid"
)

type weight int

func (w weight) Size() int { return int(w) }

func TestACacheNeverHoldsMoreThanItsBudget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const budget = 100
		cache := NewCache[weight, weight](budget)
		for _, key := range rapid.SliceOf(rapid.IntRange(1, 2*budget)).Draw(t, "keys") {
			if got := cache.Get(weight(key), func() weight { return weight(key) }); got != weight(key) {
				t.Fatalf("%d gave %d", key, got)
			}
			held := 0
			for _, generation := range []map[weight]weight{cache.young, cache.old} {
				for _, value := range generation {
					held += value.Size()
				}
			}
			if held > budget {
				t.Fatalf("it holds %d", held)
			}
		}
	})
}

func TestAValueInUseIsBuiltOnce(t *testing.T) {
	cache, builds := NewCache[int, weight](100), 0
	for passing := 1; passing < 200; passing++ {
		cache.Get(0, func() weight { builds++; return 10 })
		cache.Get(passing, func() weight { return 10 })
	}
	if builds != 1 {
		t.Errorf("built %d times", builds)
	}
}
