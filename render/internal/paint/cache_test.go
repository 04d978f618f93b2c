package paint

import (
	"sync"
	"sync/atomic"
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
			if got := cache.Get(weight(key), func(w weight) weight { return w }); got != weight(key) {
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
		cache.Get(0, func(int) weight { builds++; return 10 })
		cache.Get(passing, func(int) weight { return 10 })
	}
	if builds != 1 {
		t.Errorf("built %d times", builds)
	}
}

func TestCallersWhoWantOneKeyAtOnceShareItsBuild(t *testing.T) {
	const callers = 20
	cache := NewCache[int, weight](100)
	var builds atomic.Int32
	var started, finished sync.WaitGroup
	started.Add(callers)
	for range callers {
		finished.Go(func() {
			started.Done()
			cache.Get(0, func(int) weight { builds.Add(1); started.Wait(); return 10 })
		})
	}
	finished.Wait()
	if builds.Load() != 1 {
		t.Errorf("built %d times", builds.Load())
	}
}
