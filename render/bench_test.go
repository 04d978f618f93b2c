package render

import (
	"testing"

	"troubadour/render/internal/paint"
)

func BenchmarkBoard(b *testing.B) {
	r, scene := New(), omensStrike(b)
	benchmarkPicture(b, func() ([]byte, error) { return r.Board(scene) })
}

func BenchmarkEncodeOnly(b *testing.B) {
	var frame paint.Frame
	New().compose(&frame, newPicture(omensStrike(b)), 0)
	benchmarkPicture(b, frame.PNG)
}

func BenchmarkCrowdedRaid(b *testing.B) {
	r, scene := New(), crowdedRaid(b)
	benchmarkPicture(b, func() ([]byte, error) { return r.Board(scene) })
}

// BenchmarkNewStage is the first picture of a stage, when its sprites have been drawn before.
func BenchmarkNewStage(b *testing.B) {
	scene := omensStrike(b)
	benchmarkPicture(b, func() ([]byte, error) { return New().Board(scene) })
}

// BenchmarkFirstPicture has every sprite to draw.
func BenchmarkFirstPicture(b *testing.B) {
	scene := omensStrike(b)
	benchmarkPicture(b, func() ([]byte, error) {
		stamps = paint.NewStamps(stampBudget)
		return New().Board(scene)
	})
}

// benchmarkPicture draws once before the clock starts.
func benchmarkPicture(b *testing.B, draw func() ([]byte, error)) {
	b.ReportAllocs()
	data, err := draw()
	for err == nil && b.Loop() {
		data, err = draw()
	}
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(len(data))/1000, "KB")
}
