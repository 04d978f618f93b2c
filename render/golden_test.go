package render

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
)

var update = flag.Bool("update", false, "redraw the pictures in testdata")

func TestPicturesMatchTheGoldenOnes(t *testing.T) {
	if testing.Short() {
		t.Skip("draws the sprites of every theme")
	}
	const strayPixels = 20 // fewer than one changed digit makes
	for name, scene := range goldenScenes {
		t.Run(name, func(t *testing.T) {
			path, drawn := filepath.Join("testdata", name+".png"), board(t, scene(t))
			if *update {
				if err := os.WriteFile(path, drawn, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			golden, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got, want := decode(t, drawn), decode(t, golden)
			const advice = "if that is meant, run `go test ./render -update` and look at the result"
			if got.Rect != want.Rect {
				t.Fatalf("the picture is %v and %s is %v; %s", got.Rect.Max, path, want.Rect.Max, advice)
			}
			if n := differing(got, want, want.Rect); n > strayPixels {
				t.Errorf("%d pixels differ from %s; %s", n, path, advice)
			}
		})
	}
}
