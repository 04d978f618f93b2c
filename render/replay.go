package render

import (
	"slices"
	"time"

	"troubadour/game"
	"troubadour/render/internal/paint"
)

const (
	// replayLimit is the size that a replay stays under, in bytes.
	replayLimit = 8_000_000
	mostFrames  = 60

	turnShown   = 1200 * time.Millisecond
	busyShown   = 2200 * time.Millisecond
	endingShown = 4 * time.Second
)

// Replay draws the scenes of one battle, in order, as a looping GIF of under 8 MB. It leaves out turns
// with nothing to see, and thins a long battle evenly, ends of rounds last. The first and last scenes are always shown.
func (r *Renderer) Replay(scenes []Scene) ([]byte, error) {
	return r.replayWithin(scenes, replayLimit)
}

func (r *Renderer) replayWithin(scenes []Scene, limit int) ([]byte, error) {
	if len(scenes) == 0 || slices.ContainsFunc(scenes, func(s Scene) bool { return !s.hasBattle() }) {
		return nil, errNoBattle
	}
	var worthSeeing []Scene
	for i, scene := range scenes {
		if i == 0 || i == len(scenes)-1 || slices.ContainsFunc(scene.Events, isVisible) {
			worthSeeing = append(worthSeeing, scene)
		}
	}
	// Two frames are far under the limit even if no pixel repeats.
	for count := min(mostFrames, len(worthSeeing)); ; count = max(2, count*2/3) {
		film, err := r.film(thinned(worthSeeing, count))
		if err != nil || len(film) < limit || count <= 2 {
			return film, err
		}
	}
}

// thinned drops scenes from within rounds before it drops any that end one.
func thinned(scenes []Scene, count int) []Scene {
	var ends, others []int
	for i, scene := range scenes {
		if i == 0 || i == len(scenes)-1 || slices.ContainsFunc(scene.Events, func(e game.Event) bool { return e.Kind == game.RoundBegan }) {
			ends = append(ends, i)
		} else {
			others = append(others, i)
		}
	}
	var kept []Scene
	for _, i := range slices.Sorted(slices.Values(slices.Concat(spread(ends, count), spread(others, count-len(ends))))) {
		kept = append(kept, scenes[i])
	}
	return kept
}

// spread picks up to count of a list, evenly from its first to its last.
func spread(list []int, count int) (picked []int) {
	if len(list) <= count {
		return list
	}
	for i := range count {
		picked = append(picked, list[i*(len(list)-1)/max(1, count-1)])
	}
	return picked
}

func (r *Renderer) film(scenes []Scene) ([]byte, error) {
	pictures, height := make([]*picture, len(scenes)), 0
	for i, scene := range scenes {
		pictures[i] = newPicture(scene)
		height = max(height, pictures[i].height())
	}
	var film paint.Film
	var frame paint.Frame
	for i, p := range pictures {
		shown := turnShown
		switch {
		case i == len(pictures)-1:
			shown = endingShown
		case p.busy:
			shown = busyShown
		}
		r.compose(&frame, p, height)
		if err := film.Add(&frame, shown); err != nil {
			return nil, err
		}
	}
	return film.GIF()
}
