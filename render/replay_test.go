package render

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

// duel is a short raid, as a scene for each turn.
func duel(t *testing.T) []Scene {
	b := gametest.Raid(t, `
		K . . . . . . . . g
		. . # . . . . . . r`)
	scenes := []Scene{named(b, "Ann")}
	for _, target := range []string{"r", "g", "g", "g", "g"} {
		b.Order("K", game.Order{Verb: game.Attack, Target: b.Ref(target)})
		scenes = append(scenes, named(b, "Ann"))
	}
	return scenes
}

func decodeFilm(t *testing.T, data []byte, err error) *gif.GIF {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return film
}

// expectFrames plays the film and compares each frame with its scene's own picture.
func expectFrames(t *testing.T, film *gif.GIF, scenes ...Scene) {
	t.Helper()
	if len(film.Image) != len(scenes) {
		t.Fatalf("%d frames, want %d", len(film.Image), len(scenes))
	}
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for i, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		want := decode(t, board(t, scenes[i]))
		if n := differing(screen, want, want.Rect); n > 0 {
			t.Errorf("frame %d differs from its picture in %d pixels", i, n)
		}
	}
}

func TestAReplayShowsEachTurnWithSomethingToSee(t *testing.T) {
	scenes := duel(t)
	idle := scenes[1]
	idle.Events = []game.Event{{Kind: game.WentAway, Actor: game.Seat(1).Ref()}}
	data, err := New().Replay(slices.Insert(slices.Clone(scenes), 2, idle))
	expectFrames(t, decodeFilm(t, data, err), scenes...)
}

func TestAReplayThatIsTooLargeIsThinnedButKeepsItsEnds(t *testing.T) {
	scenes := duel(t)
	ends := []Scene{scenes[0], scenes[len(scenes)-1]}
	shortest, err := New().Replay(ends)
	if err != nil {
		t.Fatal(err)
	}
	data, err := New().replayWithin(scenes, len(shortest)+1)
	expectFrames(t, decodeFilm(t, data, err), ends...)
}

func TestAReplayOfTenThousandTurnsIsUnder8MB(t *testing.T) {
	if testing.Short() {
		t.Skip("draws sixty full frames")
	}
	busy := crowdedRaid(t)
	other := busy
	other.Focus, other.Danger = 1, busy.State.Danger(1) // which changes most pixels
	data, err := New().Replay(slices.Repeat([]Scene{busy, other}, 5000))
	if film := decodeFilm(t, data, err); len(data) >= 8_000_000 || len(film.Image) != mostFrames {
		t.Errorf("%d bytes in %d frames", len(data), len(film.Image))
	}
}
