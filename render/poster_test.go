package render

import (
	"os"
	"path/filepath"
	"testing"
)

func drawnPoster(t testing.TB, p Poster) []byte {
	t.Helper()
	data, err := New().Poster(p)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestPostersMatchTheGoldenOnes(t *testing.T) {
	const strayPixels = 20
	for name, p := range goldenPosters {
		t.Run(name, func(t *testing.T) {
			path, drawn := filepath.Join("testdata", name+".png"), drawnPoster(t, p)
			if *update {
				if err := os.WriteFile(path, drawn, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			golden, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := decode(t, drawn), decode(t, golden); got.Rect != want.Rect || differing(got, want, want.Rect) > strayPixels {
				t.Errorf("the picture differs from %s; if that is meant, run `go test ./render -update` and look at the result", path)
			}
			if len(drawn) > 130_000 {
				t.Errorf("it is %d bytes", len(drawn))
			}
		})
	}
}
