package render

import (
	"testing"

	"troubadour/game/content"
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

// BenchmarkReplay is the film of a whole raid in which each frame is a round, and so changes the most.
// Its time is for one frame.
func BenchmarkReplay(b *testing.B) {
	library, r := content.Builtin(), New()
	scenes := playOut(b, library, library.Stage(8))
	benchmarkPicture(b, func() ([]byte, error) { return r.Replay(scenes) })
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(scenes)), "ns/op")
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
