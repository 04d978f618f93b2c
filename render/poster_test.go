package render

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troubadour/internal/phrase/phrasetest"
	"troubadour/internal/poster"
	"troubadour/internal/war"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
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
	for name, p := range goldenPosters(t) {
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
			if len(drawn) > 160_000 {
				t.Errorf("it is %d bytes", len(drawn))
			}
		})
	}
}

// textsOn gives every text that is drawn on a poster.
func textsOn(t *testing.T, p Poster) (texts []string) {
	t.Helper()
	s, err := sheetOf(p)
	if err != nil {
		t.Fatal(err)
	}
	height, palette := s.paper()
	page := paint.NewCanvas(paint.NewFrame(image.Pt(pageWidth, height), palette, art.Night), stamps)
	page.Overhear = func(text string) { texts = append(texts, text) }
	s.draw(page)
	return texts
}

func TestEveryWordOfAPosterIsInItsLanguage(t *testing.T) {
	card, newcomer, underWay, over := veteranCard(), newcomerCard(), warMap(t), warMap(t)
	mustering := &poster.Map{Number: 1, Banners: plainBanners, Pledged: []int{2, 1, 1}}
	underWay.Viewer, over.Season.Day, over.Season.Sides[3].Furled = 2, war.Days, true
	marked := phrasetest.Marked()
	card.Language, newcomer.Language, underWay.Language, over.Language, mustering.Language = marked, marked, marked, marked, marked
	names := phrasetest.NewVocabulary()
	for _, named := range []any{card.Gear, card.Talents, newcomer.Gear, underWay.Season, plainBanners} {
		names.Gather(named)
	}
	names.Add(card.Name, card.Class, card.Title, newcomer.Name, newcomer.Class)
	for _, p := range []Poster{card, newcomer, underWay, over, mustering} {
		for _, text := range append(textsOn(t, p), p.Alt()) {
			for _, run := range phrasetest.Runs(text) {
				if strays := names.Strays(run); strays != "" && !strings.HasSuffix(text, "…") || strings.Contains(text, "{") {
					t.Errorf("%q is not from the catalogue, in %q", strays, text)
				}
			}
		}
	}
}

func TestTheMapNamesEveryRegionWholeAndItsAltTextFits(t *testing.T) {
	for banners := 1; banners <= war.MaxBanners; banners++ {
		m := stagedMap(t, awkwardBanners[:banners])
		m.Viewer = 1
		texts, alt := textsOn(t, m), m.Alt()
		for _, region := range m.Season.Regions {
			if !slices.Contains(texts, region.Name) || !strings.Contains(alt, region.Name) {
				t.Errorf("%d banners: %s is missing from %q or from %q", banners, region.Name, texts, alt)
			}
		}
		if !fitsAlt(alt) {
			t.Errorf("%d banners: the alt text is too long: %s", banners, alt)
		}
	}
}

func TestANameThatTheFontLacksGivesWayInThePictureOnly(t *testing.T) {
	card := wordyCard()
	card.Name = "勇者 2"
	if texts := textsOn(t, card); !slices.Contains(texts, "teal moon") || slices.Contains(texts, "2") {
		t.Errorf("drawn: %q", texts)
	}
	if alt := card.Alt(); !strings.Contains(alt, card.Name) || !strings.Contains(alt, card.Banner.Name) {
		t.Errorf("alt text: %s", alt)
	}
}

func TestBannersWithOneEmblemDifferWithoutColour(t *testing.T) {
	c := newChart(stagedMap(t, slices.Repeat(plainBanners[:1], war.MaxBanners)))
	seen := map[string]war.Banner{}
	for b := war.Banner(1); b <= war.MaxBanners; b++ {
		frame := paint.NewFrame(image.Pt(80, 80), art.MapPalette(), art.Night)
		paint.NewCanvas(frame, stamps).Stamp(c.sealOf(b), image.Pt(40, 40))
		if twin, found := seen[string(frame.Image().Pix)]; found {
			t.Errorf("banners %d and %d look alike", twin, b)
		}
		seen[string(frame.Image().Pix)] = b
	}
}

type foreignPoster struct{}

func (foreignPoster) Alt() string { return "" }

func TestAPosterOfAnotherKindIsAnError(t *testing.T) {
	for _, p := range []Poster{nil, foreignPoster{}} {
		if _, err := New().Poster(p); err == nil {
			t.Errorf("%T was drawn", p)
		}
	}
}

func benchmarkPoster(b *testing.B, p Poster) {
	r := New()
	benchmarkPicture(b, func() ([]byte, error) { return r.Poster(p) })
}

func BenchmarkCard(b *testing.B) { benchmarkPoster(b, veteranCard()) }

func BenchmarkMap(b *testing.B) { benchmarkPoster(b, warMap(b)) }

func BenchmarkCrowdedMap(b *testing.B) { benchmarkPoster(b, crowdedMap(b)) }
