package art

import "image"

// Mark is a small sign about a piece, centred on its origin.
type Mark int

// The marks. The zero Mark draws nothing.
const (
	NoMark Mark = iota
	Acted
	Awaited
	Away
	Sealed
	Crown  // a winner, or a hill that cannot be seen
	Target // the mob or object that must be destroyed
	Shield
	Skull
	Favourite
)

// Bounds implements paint.Sprite.
func (Mark) Bounds() image.Rectangle { return square(18) }

// Draw implements paint.Sprite.
func (m Mark) Draw(p pen) {
	switch m {
	case NoMark:
	case Acted:
		p.Oval(0, 0, 10.5, 10.5, Lime)
		p.Line("M-5.5 0.5 L-1.5 4.5 5.5 -4.5", Ink, 3.6)
	case Awaited:
		p.Oval(0, 0, 10.5, 10.5, Gold)
		p.Line("M0 -6 L0 1", Ink, 4)
		p.Spot(0, 6, 2.2, 2.2, Ink)
	case Away:
		p.Oval(0, 0, 10.5, 10.5, stone)
		p.Line("M-4.5 -5 L4.5 -5 -4.5 5 4.5 5", White, 3)
	case Sealed:
		p.Box(-12, -8.5, 24, 17, 2, Lime)
		p.Line("M-10 -7 L0 2 10 -7", Ink, 2.8)
	case Crown:
		p.Shape("M-10 9 L-12 -8 -5 -1 0 -11 5 -1 12 -8 10 9 Z", Gold)
	case Target:
		p.Oval(0, 0, 13, 13, Red)
		p.Spot(0, 0, 9.5, 9.5, White)
		p.Spot(0, 0, 5, 5, redDark)
	case Shield:
		p.Shape("M-10 -9 L0 -12 10 -9 Q11 6 0 13 Q-11 6 -10 -9 Z", White)
		p.Patch("M0 -9 L7.5 -7 Q8 4 0 9.5 Z", blue)
	case Skull:
		p.Shape("M-10 -2 Q-10 -11 0 -11 Q10 -11 10 -2 Q10 4 6 5 L5 10 -5 10 -6 5 Q-10 4 -10 -2 Z", bone)
		p.Spot(-4.5, -1, 3, 3.2, Ink)
		p.Spot(4.5, -1, 3, 3.2, Ink)
	case Favourite:
		p.Star(0, 0, 14, 6.5, 5, Gold)
	}
}

// Base is what a piece stands on. Sides differ by its shape as well as its colour.
type Base int

// The bases.
const (
	HeroBase Base = iota
	MobBase
	ObjectBase
)

// Bounds implements paint.Sprite.
func (Base) Bounds() image.Rectangle { return image.Rect(-44, -26, 44, 26) }

// Draw implements paint.Sprite.
func (b Base) Draw(p pen) {
	switch b {
	case HeroBase:
		p.Spot(0, 0, 38, 19, Sky)
		p.Spot(0, 0, 35, 16.5, blue)
		p.Spot(0, 0, 25, 10, Navy)
	case MobBase:
		p.Stretched(1, .56, func(p pen) {
			p.Sparkle(0, 0, 42, 29, 12, Red)
			p.Spot(0, 0, 25, 24, redDark)
		})
	case ObjectBase:
		p.Spot(0, 3, 36, 13, Ink.Faded(shadeStrength))
	}
}

// Spotlight frames the cell of the hero whom a picture is for.
type Spotlight struct{}

// Bounds implements paint.Sprite.
func (Spotlight) Bounds() image.Rectangle { return square(44) }

// Draw implements paint.Sprite.
func (Spotlight) Draw(p pen) {
	p.Box(-39, -39, 78, 78, 10, White)
	p.Slab(-34, -34, 68, 68, 6, Sky)
}

// Plate is the outlined background of a label, centred on its origin.
type Plate struct {
	Width, Radius int
	Colour        colour
}

// Bounds implements paint.Sprite.
func (l Plate) Bounds() image.Rectangle { return image.Rect(-l.Width/2-3, -14, l.Width/2+3, 14) }

// Draw implements paint.Sprite.
func (l Plate) Draw(p pen) {
	p.Box(-float64(l.Width)/2, -11, float64(l.Width), 22, float64(l.Radius), l.Colour)
}

// MobTag is the dark hexagon behind a mob's number, with the sign of its reach on the left.
type MobTag struct {
	Reach string
	Wide  bool // for two digits
}

// Bounds implements paint.Sprite.
func (MobTag) Bounds() image.Rectangle { return image.Rect(-40, -15, 40, 15) }

// Draw implements paint.Sprite.
func (t MobTag) Draw(p pen) {
	outline, signAt := "M-31 0 L-23 -12 23 -12 31 0 23 12 -23 12 Z", -11.0
	if t.Wide {
		outline, signAt = "M-37 0 L-30 -12 30 -12 37 0 30 12 -30 12 Z", -17
	}
	p.Shape(outline, Wine)
	p.Line(outline, Red, 1.5)
	p.Moved(signAt, 0, 1, func(p pen) {
		switch t.Reach {
		case "melee":
			p.Patch("M8.5 -8.5 L7.5 -2.5 -1 5 -5 1 2.5 -7.5 Z", White)
			p.Line("M-6.5 -0.5 L0.5 6.5 M-3 3 L-7 7", White, 2.8)
		case "ranged": // Not a bow: beside a number, a bow reads as the cell D3.
			p.Line("M-8 0 L5 0", Gold, 3)
			p.Patch("M2 -7 L12.5 0 2 7 Z M-13 -6 L-7 -6 -2 0 -7 6 -13 6 -9 0 Z", Gold)
		default:
			p.Sparkle(0, 0, 10, 3.6, 4, lilac)
		}
	})
}

// Card is a panel of the roster, with its origin at the top left.
type Card struct {
	Size image.Point
	Edge colour
}

// Bounds implements paint.Sprite.
func (c Card) Bounds() image.Rectangle { return image.Rectangle{Max: c.Size} }

// Draw implements paint.Sprite.
func (c Card) Draw(p pen) {
	w, h := float64(c.Size.X), float64(c.Size.Y)
	p.Slab(0, 0, w, h, 9, c.Edge)
	p.Slab(2, 2, w-4, h-4, 7, Panel)
}

// Ribbon hangs from the top of the header, and carries the stage's number. Without one it has crossed swords.
type Ribbon struct{ Swords bool }

// Bounds implements paint.Sprite.
func (Ribbon) Bounds() image.Rectangle { return image.Rect(-28, 0, 28, 60) }

// Draw implements paint.Sprite.
func (r Ribbon) Draw(p pen) {
	p.Shape("M-24 -4 L24 -4 24 56 0 47 -24 56 Z", Gold)
	if r.Swords {
		p.Line("M-13 36 L14 8 M13 36 L-14 8 M-14 27 L-4 37 M14 27 L4 37", Ink, 4)
	}
}
