package db

import (
	"encoding/json"
	"reflect"
	"testing"

	"troubadour/game"
)

func storedAsEver[T any](t *testing.T) {
	t.Helper()
	var zero, full T
	fill(reflect.ValueOf(&full).Elem(), new(int64))
	storesLikeTheStandardLibrary(t, zero)
	storesLikeTheStandardLibrary(t, full)
}

func storesLikeTheStandardLibrary[T any](t *testing.T, value T) {
	t.Helper()
	want, err := json.Marshal(&value)
	succeeds(t, err)
	got, err := encode(&value)
	succeeds(t, err)
	same(t, string(got), string(want))

	var back T
	succeeds(t, decode(want, &back))
	again, err := encode(&back)
	succeeds(t, err)
	same(t, string(again), string(want))
}

func TestStoredJSONIsWhatTheStandardLibraryWrites(t *testing.T) {
	storedAsEver[Settings](t)
	storedAsEver[Place](t)
	storedAsEver[Reward](t)
	storedAsEver[game.Item](t)
	storedAsEver[game.Object](t)
	storedAsEver[[]game.Event](t)
	storesLikeTheStandardLibrary(t, &game.Object{Name: "<Tom & Jerry>\u2028"})
}
