package art

import (
	"image"
	"math"
	"slices"
	"sync"

	"troubadour/render/internal/paint"
)

// dusk is how far the Silence darkens its land, in percent.
const dusk = 50

// MapPalette serves a picture that has every theme in it.
var MapPalette = sync.OnceValue(func() *paint.Palette {
	water := ThemeNamed("meadow").pool
	flat := append(slices.Clone(shared), water.deep, water.middle, water.shallow, water.foam, water.ripple, sandstone.face)
	for _, name := range []string{"meadow", "crypt", "desert", "snow", "volcano"} {
		t := themes[name]
		for _, c := range []colour{t.Ground[0], t.dark, t.light} {
			flat = append(flat, c, c.Mixed(Ink, dusk))
		}
	}
	for _, c := range []colour{Red, Azure, Lime, Gold, Violet, Orange, Teal, Pink} {
		flat = append(flat, c.Mixed(White, sealTint))
	}
	var blends []colour
	for _, c := range flat {
		blends = append(blends, c.Mixed(Ink, 25), c.Mixed(Ink, 50), c.Mixed(Ink, 75), c.Mixed(White, 50))
	}
	for _, text := range []colour{White, Gold, Sky} {
		flat = append(flat, text.Mixed(Panel, 25), text.Mixed(Panel, 50), text.Mixed(Panel, 75))
	}
	return paint.NewPalette(flat, blends)
})

// Province is a region's land. A banner's is bright, inside a band of its colour. With no
// Owner it is the Silence's, and dark, so that the two differ in grey.
type Province struct {
	Wedge Wedge
	Theme *Theme
	Owner colour
}

// Bounds implements paint.Sprite.
func (v Province) Bounds() image.Rectangle { return v.Wedge.bounds() }

// Draw implements paint.Sprite.
func (v Province) Draw(p pen) {
	const band = 14
	border := v.Wedge.outline(0)
	if v.Owner == paint.Unknown {
		p.Patch(border, v.Theme.Ground[0])
		v.plant(p, 5)
		p.Patch(border, Ink.Faded(dusk))
	} else {
		p.Patch(border, v.Owner)
		p.Patch(v.Wedge.outline(band), v.Owner.Mixed(Ink, 50))
		p.Patch(v.Wedge.outline(band+2), v.Theme.Ground[0])
		v.plant(p, band-3)
	}
	p.Line(border, Ink, 4)
}

// plant shows the terrain. A cramped region gets smaller trees, which may stand on its band.
func (v Province) plant(p pen, inset float64) {
	height := 38.0
	spots := v.clearings(inset, height)
	if len(spots) < 2 {
		height = 30
		spots = v.clearings(3, height)
	}
	for i, at := range spots {
		p.Moved(at.x, at.y, 1, func(p pen) {
			if i%3 == 2 {
				p.Moved(0, -10, 1, func(p pen) { v.Theme.find(p, v.Theme) })
			} else {
				stand(p, v.Theme.wild[i%len(v.Theme.wild)], height, false)
			}
		})
	}
}

// clearings are where things of a height can stand whole, well apart, and clear of the name and signs.
func (v Province) clearings(inset, height float64) (spots []point) {
	const apart, step = 50, 5
	edge, heart, area := v.Wedge.edge(inset), v.Wedge.Heart(), v.Bounds()
	written := []image.Rectangle{image.Rect(-66, 16, 66, 76).Add(heart), image.Rect(-52, -20, 52, 30).Add(heart)}
	corners := []point{{-.42, 0}, {.42, 0}, {-.37, -.63}, {.37, -.63}, {0, -.95}}
	for y := area.Min.Y; y < area.Max.Y; y += step {
		for x := area.Min.X; x < area.Max.X; x += step {
			at := point{float64(x), float64(y)}
			crowds := func(other point) bool { return math.Hypot(other.x-at.x, other.y-at.y) < apart }
			spills := func(c point) bool { return !within(edge, point{at.x + c.x*height, at.y + c.y*height}) }
			if !slices.ContainsFunc(written, image.Pt(x, y).In) && !slices.ContainsFunc(spots, crowds) && !slices.ContainsFunc(corners, spills) {
				spots = append(spots, at)
			}
		}
	}
	return spots
}

// Frontier is the dashed line inside a region that the viewer can attack.
type Frontier struct{ Wedge Wedge }

// Bounds implements paint.Sprite.
func (f Frontier) Bounds() image.Rectangle { return f.Wedge.bounds() }

// Draw implements paint.Sprite.
func (f Frontier) Draw(p pen) {
	const dash, gap = 3, 3
	for edge := f.Wedge.edge(8); len(edge) >= dash+gap; edge = edge[dash+gap:] {
		p.Limb(pathOf(edge[:dash]), White, 4.5)
	}
}
