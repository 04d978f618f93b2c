package game_test

import (
	"encoding/json"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func saved[T any](t gametest.TB, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatalf("saving: %v", err)
	}
	return string(text)
}

func loaded[T any](t gametest.TB, text string) *T {
	t.Helper()
	value := new(T)
	if err := json.Unmarshal([]byte(text), value); err != nil {
		t.Fatalf("loading %s: %v", text, err)
	}
	return value
}

// Saved battles are replayed, so the generator must never change.
func TestTheDiceAreSplitMix64(t *testing.T) {
	dice := game.NewDice(0)
	equal(t, "rolls", []uint64{dice.Uint64(), dice.Uint64()}, []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4})
}

func FuzzRefTextIsRefusedOrReadBackTheSame(f *testing.F) {
	for _, text := range []string{"", "h1", "m12", "f3", "c9223372036854775807", "h", "h0", "m-1", "x1", "m+01", "勇1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var ref game.Ref
		if ref.UnmarshalText([]byte(text)) != nil {
			equal(t, "after an error", ref, game.Ref{})
			return
		}
		equal(t, "refers to something", ref.N > 0, text != "")
		equal(t, "read back", *loaded[game.Ref](t, saved(t, ref)), ref)
	})
}
