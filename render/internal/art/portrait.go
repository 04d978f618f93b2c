package art

import (
	"image"

	"troubadour/render/internal/paint"
)

// Scaled is a sprite at a percentage of its size.
type Scaled struct {
	Sprite  paint.Sprite
	Percent int
}

// Bounds implements paint.Sprite.
func (s Scaled) Bounds() image.Rectangle {
	r := s.Sprite.Bounds()
	return image.Rectangle{Min: r.Min.Mul(s.Percent).Div(100), Max: r.Max.Mul(s.Percent).Div(100)}.Inset(-1)
}

// Draw implements paint.Sprite.
func (s Scaled) Draw(p pen) { p.Moved(0, 0, float64(s.Percent)/100, s.Sprite.Draw) }

// The size of a Vista.
const (
	VistaWidth  = 392
	VistaHeight = 442
)

// Vista is the land behind a hero's portrait, with its origin at the top left. Name is a theme's.
type Vista struct{ Name string }

type heavens struct{ sky, rays, sun, far colour }

var skies = map[string]heavens{
	"meadow":  {Azure, Sky, Cream, leafLight},
	"crypt":   {plumDark, plum, lilac, Slate},
	"desert":  {rust, Salmon, Gold, ginger},
	"snow":    {Navy, blue, Sky, steelDark},
	"volcano": {Blood, redDark, flame, soot},
}

// Bounds implements paint.Sprite.
func (Vista) Bounds() image.Rectangle { return image.Rect(0, 0, VistaWidth, VistaHeight) }

// Draw implements paint.Sprite.
func (v Vista) Draw(p pen) {
	t := ThemeNamed(v.Name)
	above, known := skies[v.Name]
	if !known {
		above = skies["meadow"]
	}
	p.Slab(0, 0, VistaWidth, VistaHeight, 0, above.sky)
	p.Moved(230, 190, 1, func(p pen) {
		for ray := range 12 {
			p.Turned(float64(ray*30+8), func(p pen) { p.Patch("M0 0 L-44 -340 44 -340 Z", above.rays) })
		}
		p.Spot(0, 0, 112, 112, above.rays)
		p.Spot(0, 0, 98, 98, above.sun)
	})
	p.Patch("M0 250 L44 206 86 244 128 222 190 276 290 240 342 196 392 240 392 330 0 330 Z", above.far)
	p.Patch("M0 286 Q90 258 200 290 Q300 262 392 280 L392 442 0 442 Z", t.dark)
	for i, at := range [][3]float64{{26, 306, 92}, {112, 296, 62}, {366, 308, 104}} {
		p.Moved(at[0], at[1], 1, func(p pen) { stand(p, t.wild[i%len(t.wild)], at[2], false) })
	}
	p.Patch("M0 322 Q196 290 392 322 L392 442 0 442 Z", t.Ground[0])
	p.Spot(226, 362, 128, 33, t.slabEdge)
	p.Spot(226, 356, 128, 31, t.slab[0])
	p.Spot(226, 358, 88, 18, t.slabEdge)
	for i, at := range [][2]float64{{28, 350}, {84, 378}, {368, 384}, {372, 340}, {110, 330}} {
		p.Moved(at[0], at[1], 1.3, func(p pen) { []func(pen, *Theme){t.tuft, t.find}[i%2](p, t) })
	}
}

// Standard is a banner on its pole, 300 tall, with its origin at the foot.
type Standard struct{ Emblem Emblem }

// Bounds implements paint.Sprite.
func (Standard) Bounds() image.Rectangle { return image.Rect(-56, -336, 56, 8) }

// Draw implements paint.Sprite.
func (s Standard) Draw(p pen) {
	p.Bold(func(p pen) {
		p.Limb("M0 0 L0 -306", wood, 7)
		p.Shape("M0 -330 L9 -313 0 -303 -9 -313 Z", Gold)
		p.Shape("M-42 -292 L42 -292 42 -150 0 -176 -42 -150 Z", s.Emblem.Colour)
		p.Limb("M-48 -292 L48 -292", Gold, 6)
	})
	p.Line("M-35 -284 L-35 -163 0 -185 35 -163 35 -284", s.Emblem.Colour.Mixed(Ink, 50), 3)
	p.Oval(0, -236, 30, 30, Cream)
	p.Moved(0, -236, 1.8, s.Emblem.Draw)
}

// BarePole is a Standard with no banner on it yet.
type BarePole struct{}

// Bounds implements paint.Sprite.
func (BarePole) Bounds() image.Rectangle { return Standard{}.Bounds() }

// Draw implements paint.Sprite.
func (BarePole) Draw(p pen) {
	p.Line("M0 0 L0 -306 M-48 -292 L48 -292", Slate, 8)
	p.Patch("M0 -330 L9 -313 0 -303 -9 -313 Z", Slate)
	p.Patch("M-42 -286 L42 -286 42 -150 0 -176 -42 -150 Z", Groove)
	p.Line("M-16 -232 L16 -232 M0 -248 L0 -216", Muted, 8)
}
