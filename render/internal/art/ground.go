package art

import (
	"image"

	"troubadour/render/internal/paint"
)

// Rune is the sign of an omen's element. Any unknown one is arcane.
type Rune struct{ Element string }

// Bounds implements paint.Sprite.
func (Rune) Bounds() image.Rectangle { return square(19) }

// Draw implements paint.Sprite.
func (r Rune) Draw(p pen) {
	tone := ToneOf(r.Element)
	switch r.Element {
	case "fire":
		p.Shape("M1 -16 Q4 -8 10 -3 Q16 13 0 14 Q-15 13 -10 -5 L-5 -1 Q-4 -10 1 -16 Z", tone.Outer)
		p.Spot(0, 7, 5, 5.5, tone.Inner)
	case "frost":
		p.Limb("M0 -13 L0 13 M-11.5 -6.5 L11.5 6.5 M-11.5 6.5 L11.5 -6.5", White, 4)
	case "holy":
		p.Star(0, 0, 16, 10, 8, tone.Outer)
		p.Oval(0, 0, 5, 5, tone.Inner)
	case "storm":
		p.Shape("M-3 -15 L10 -15 4 -4 12 -4 -6 16 -2 3 -11 3 Z", White)
	default:
		p.Shape("M0 -16 L14 0 0 16 -14 0 Z", tone.Outer)
		p.Oval(0, 0, 3.5, 3.5, tone.Inner)
	}
}

// Omen tints a cell that magic will strike.
type Omen struct{ Element string }

// Colour is the tint, which is pale so that figures and numbers stand out on it.
func (o Omen) Colour() paint.Colour { return ToneOf(o.Element).Outer.Mixed(White, 50) }

// Bounds implements paint.Sprite.
func (Omen) Bounds() image.Rectangle { return cellBounds }

// Draw implements paint.Sprite.
func (o Omen) Draw(p pen) {
	p.Slab(-40, -40, 80, 80, 0, ToneOf(o.Element).Outer)
	p.Slab(-38, -38, 76, 76, 0, o.Colour())
}

// Rim is one side of the heavy line around an omen's cells, which tells them from any floor in grey.
type Rim struct {
	Element string
	Upright bool
}

// Bounds implements paint.Sprite.
func (Rim) Bounds() image.Rectangle { return square(41) }

// Draw implements paint.Sprite.
func (r Rim) Draw(p pen) {
	slab := func(x, y, w, h float64, c colour) {
		if r.Upright {
			x, y, w, h = y, x, h, w
		}
		p.Slab(x, y, w, h, 0, c)
	}
	slab(-40, -3, 80, 6, Ink)
	for _, along := range []float64{-25, -5, 15} {
		slab(along, -2, 10, 4, ToneOf(r.Element).Outer)
	}
}

// Fuse is one side of the dashed line around the cells that a keg bursts on.
type Fuse struct{ Upright bool }

// Bounds implements paint.Sprite.
func (Fuse) Bounds() image.Rectangle { return square(40) }

// Draw implements paint.Sprite.
func (f Fuse) Draw(p pen) {
	for _, along := range []float64{-33, -7, 19} {
		x, y, w, h := along, -2.0, 14.0, 4.0
		if f.Upright {
			x, y, w, h = y, x, h, w
		}
		p.Slab(x-1, y-1, w+2, h+2, 0, Blood)
		p.Slab(x, y, w, h, 0, Orange)
	}
}

// Barrier is a wall that an ability has raised.
type Barrier struct{}

// Bounds implements paint.Sprite.
func (Barrier) Bounds() image.Rectangle { return square(44) }

// Draw implements paint.Sprite.
func (Barrier) Draw(p pen) {
	p.Bold(func(p pen) {
		p.Shape("M-35 35 L-36 -16 -24 -32 -12 -18 0 -39 13 -18 25 -30 36 -14 35 35 Z", Navy)
	})
	p.Patch("M-36 -16 L-24 -32 -23 35 -35 35 Z M-12 -18 L0 -39 1 35 -11 35 Z M13 -18 L25 -30 24 35 13 35 Z", blue)
	p.Patch("M-36 -16 L-24 -32 -12 -18 0 -39 13 -18 25 -30 36 -14 24 -18 13 -8 0 -22 -12 -8 -24 -19 Z", White)
	p.Line("M-12 -8 L-11 35 M13 -8 L13 35", Ink, 2)
}

// Portal is where a mob is about to arrive.
type Portal struct{}

// Bounds implements paint.Sprite.
func (Portal) Bounds() image.Rectangle { return cellBounds }

// Draw implements paint.Sprite.
func (Portal) Draw(p pen) {
	p.Oval(0, 14, 32, 17, Red)
	p.Spot(0, 15, 26, 12, Wine)
	p.Moved(0, -6, 1.4, Coming.Draw)
}

// KegIcon is a keg as small as a Sign.
type KegIcon struct{}

// Bounds implements paint.Sprite.
func (KegIcon) Bounds() image.Rectangle { return square(21) }

// Draw implements paint.Sprite.
func (KegIcon) Draw(p pen) { p.Moved(-19, -19, .38, keg) }
