package art

import "image"

// Effects that point have an Angle in degrees, clockwise from the right.

// Tone is the colours of one kind of magic.
type Tone struct {
	Outer, Inner colour
	points       int
}

// Healing is the tone of a heal.
var Healing = Tone{Lime, White, 4}

// ToneOf is the tone of an element. Any unknown one is arcane.
func ToneOf(element string) Tone {
	switch element {
	case "fire":
		return Tone{Orange, Gold, 5}
	case "frost":
		return Tone{Azure, Sky, 6}
	case "holy":
		return Tone{Gold, White, 8}
	case "storm":
		return Tone{aqua, White, 3}
	}
	return Tone{Violet, White, 4}
}

// Dot is one bead of a trail.
type Dot struct {
	Radius int
	Colour colour
	Bare   bool // without an outline
}

// Bounds implements paint.Sprite.
func (d Dot) Bounds() image.Rectangle { return square(d.Radius + 4) }

// Draw implements paint.Sprite.
func (d Dot) Draw(p pen) {
	draw := p.Oval
	if d.Bare {
		draw = p.Spot
	}
	draw(0, 0, float64(d.Radius), float64(d.Radius), d.Colour)
}

// Spark is one bead of a spell's trail.
type Spark struct {
	Radius int
	Tone   Tone
}

// Bounds implements paint.Sprite.
func (s Spark) Bounds() image.Rectangle { return square(s.Radius + 4) }

// Draw implements paint.Sprite.
func (s Spark) Draw(p pen) {
	r := float64(s.Radius)
	p.Star(0, 0, r, r*.55, s.Tone.points, s.Tone.Outer)
	p.Sparkle(0, 0, r*.55, r*.3, s.Tone.points, s.Tone.Inner)
}

// Comet is the head of a spell, with its tip at the origin.
type Comet struct {
	Angle int
	Tone  Tone
}

// Bounds implements paint.Sprite.
func (Comet) Bounds() image.Rectangle { return square(68) }

// Draw implements paint.Sprite.
func (c Comet) Draw(p pen) {
	p.Turned(float64(c.Angle), func(p pen) {
		p.Shape("M0 0 Q-2 -16 -20 -14 L-42 -12 -33 -6 -62 -1 -36 4 -44 12 -20 14 Q-2 16 0 0 Z", c.Tone.Outer)
		p.Patch("M-4 0 Q-6 -10 -18 -8 L-42 -1 -18 8 Q-6 10 -4 0 Z", c.Tone.Inner)
		p.Spot(-12, 0, 5, 4.5, White)
	})
}

// Burst is the flash behind something that was blasted or has just fallen.
type Burst struct{ Tone Tone }

// Bounds implements paint.Sprite.
func (Burst) Bounds() image.Rectangle { return square(44) }

// Draw implements paint.Sprite.
func (b Burst) Draw(p pen) {
	p.Star(0, 0, 39, 27, 11, b.Tone.Outer)
	p.Sparkle(0, 0, 30, 21, 11, b.Tone.Inner)
}

// Scorch tints one cell of an area spell.
type Scorch struct{ Tone Tone }

// Bounds implements paint.Sprite.
func (Scorch) Bounds() image.Rectangle { return cellBounds }

// Draw implements paint.Sprite.
func (s Scorch) Draw(p pen) {
	p.Slab(-37, -37, 75, 75, 12, s.Tone.Outer.Faded(50))
	for _, at := range [][3]float64{{-20, -18, 10}, {22, -8, 7}, {-4, 20, 8}} {
		p.Sparkle(at[0], at[1], at[2], at[2]*.45, s.Tone.points, s.Tone.Inner)
	}
}

// Arrow is the head of a shot, with its tip at the origin.
type Arrow struct {
	Angle   int
	Feather colour
}

// Bounds implements paint.Sprite.
func (Arrow) Bounds() image.Rectangle { return square(52) }

// Draw implements paint.Sprite.
func (a Arrow) Draw(p pen) {
	p.Turned(float64(a.Angle), func(p pen) {
		p.Limb("M-38 0 L-10 0", Cream, 3.5)
		p.Shape("M-16 -8 L1 0 -16 8 -13 0 Z", White)
		p.Shape("M-46 -7 L-36 -7 -29 0 -36 7 -46 7 -41 0 Z", a.Feather)
	})
}

// Slash is a melee blow.
type Slash struct {
	Angle  int
	Colour colour
}

// Bounds implements paint.Sprite.
func (Slash) Bounds() image.Rectangle { return square(34) }

// Draw implements paint.Sprite.
func (s Slash) Draw(p pen) {
	p.Turned(float64(s.Angle), func(p pen) { p.Shape("M-12 -27 Q28 0 -12 27 Q6 0 -12 -27 Z", s.Colour) })
}

// Step is one chevron of a walk: bold, or a faint print for a walk that matters less.
type Step struct {
	Angle  int
	Colour colour
	Faint  bool
}

// Bounds implements paint.Sprite.
func (Step) Bounds() image.Rectangle { return square(15) }

// Draw implements paint.Sprite.
func (s Step) Draw(p pen) {
	p.Turned(float64(s.Angle), func(p pen) {
		if s.Faint {
			p.Patch("M-7 -6.5 L7 0 -7 6.5 -3.5 0 Z", s.Colour)
		} else {
			p.Shape("M-7 -9 L1 -9 9 0 1 9 -7 9 0 0 Z", s.Colour)
		}
	})
}

// Departure is the dashed ring where a hero's move began.
type Departure struct{}

// Bounds implements paint.Sprite.
func (Departure) Bounds() image.Rectangle { return square(24) }

// Draw implements paint.Sprite.
func (Departure) Draw(p pen) {
	for from := 0.0; from < 360; from += 60 {
		p.Arc(17, from, from+28, Ink, 7.5)
		p.Arc(17, from, from+28, White, 3.5)
	}
}

// Dome is the bubble behind a guard.
type Dome struct{}

// Bounds implements paint.Sprite.
func (Dome) Bounds() image.Rectangle { return square(44) }

// Draw implements paint.Sprite.
func (Dome) Draw(p pen) {
	p.Oval(0, 0, 38, 38, White)
	p.Spot(0, 0, 34.5, 34.5, Azure)
}
