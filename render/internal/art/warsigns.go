package art

import "image"

// WarSign is a sign on the war's map. Each has an outline of its own, so it reads in grey.
type WarSign int

// The signs of the war.
const (
	Hush     WarSign = iota // the Silence's emblem: a note struck out
	Rampart                 // lies behind the number of a region's walls
	Seized                  // lies behind the emblem of a new owner
	Repelled                // an attack has failed
	Raised                  // the walls have grown
	Doom                    // the Silence is about to strike
	InReach                 // a sample of a Frontier
)

// Bounds implements paint.Sprite.
func (WarSign) Bounds() image.Rectangle { return square(42) }

// Draw implements paint.Sprite.
func (s WarSign) Draw(p pen) {
	switch s {
	case Hush:
		p.Oval(0, 0, 18, 18, Slate)
		p.Spot(-4, 7, 6, 4.6, Muted)
		p.Line("M0.5 7 L0.5 -11 8 -6", Muted, 3)
		p.Limb("M-11 -10 L11 11", lilac, 2.4)
	case Rampart:
		p.Shape("M-17 18 L-17 -20 -9 -20 -9 -14 -4 -14 -4 -20 4 -20 4 -14 9 -14 9 -20 17 -20 17 18 Z", steel)
		p.Patch("M12 -20 L17 -20 17 18 -17 18 -17 15 12 15 Z", steelDark)
	case Seized:
		p.Star(0, 0, 39, 27, 10, Gold)
		p.Sparkle(0, 0, 33, 24, 10, White)
	case Repelled:
		p.Limb("M-12 12 L13 -13 M12 12 L-13 -13", White, 4.5)
		p.Limb("M-13 4 L-4 13 M13 4 L4 13", Gold, 3.5)
	case Raised:
		p.Shape("M0 -13 L12 1 5 1 5 11 -5 11 -5 1 -12 1 Z", Lime)
	case Doom:
		p.Shape("M-14 -14 L0 -7 14 -14 14 1 0 15 -14 1 Z", lilac)
		p.Patch("M-9 -3 L-2 0 -8 3 Z M9 -3 L2 0 8 3 Z", Ink)
	case InReach:
		p.Limb("M-13 -4 L-13 -12 -6 -12 M6 -12 L13 -12 13 -4 M13 4 L13 12 6 12 M-6 12 L-13 12 -13 4", White, 4)
	}
}

// sealTint lightens an emblem, in percent, as plain red is too dark in grey.
const sealTint = 30

// Seal is a banner's emblem on a dark disc, which sets it off from any land, in grey too.
type Seal struct {
	Emblem Emblem
	// Twin counts the earlier banners with this emblem. Each adds a stud, so that colour is never the only difference.
	Twin int
}

// Bounds implements paint.Sprite.
func (Seal) Bounds() image.Rectangle { return square(31) }

// Draw implements paint.Sprite.
func (s Seal) Draw(p pen) {
	pale := Emblem{s.Emblem.Shape, s.Emblem.Colour.Mixed(White, sealTint)}
	p.Oval(0, 0, 21, 21, s.Emblem.Colour)
	p.Spot(0, 0, 19, 19, Ink)
	p.Moved(0, 0, 1.42, pale.Draw)
	for stud := range s.Twin {
		p.Turned(float64(-45-36*stud), func(p pen) { p.Oval(0, -22, 6, 6, White) })
	}
}

// Tent is a banner's camp, with its origin on the ground at its door.
type Tent struct{ Emblem Emblem }

// Bounds implements paint.Sprite.
func (Tent) Bounds() image.Rectangle { return image.Rect(-52, -88, 52, 6) }

// Draw implements paint.Sprite.
func (t Tent) Draw(p pen) {
	cloth := t.Emblem.Colour
	p.Bold(func(p pen) {
		p.Limb("M0 -60 L0 -82", wood, 2.5)
		p.Shape("M1 -83 L22 -76 1 -69 Z", cloth)
		p.Shape("M-36 -38 L36 -38 42 0 -42 0 Z", Cream)
		p.Shape("M0 -68 Q16 -48 44 -42 L42 -36 -42 -36 -44 -42 Q-16 -48 0 -68 Z", cloth)
	})
	p.Patch("M-36 -34 L-26 -34 -29 0 -42 0 Z M36 -34 L26 -34 29 0 42 0 Z", cloth)
	p.Moved(0, -17, 1.25, t.Emblem.Draw)
}

// Tag is a taller Plate with an edge, centred on its origin.
type Tag struct {
	Width      int
	Fill, Edge colour
}

// Bounds implements paint.Sprite.
func (t Tag) Bounds() image.Rectangle { return image.Rect(-t.Width/2-3, -19, t.Width/2+4, 19) }

// Draw implements paint.Sprite.
func (t Tag) Draw(p pen) {
	w := float64(t.Width)
	p.Box(-w/2, -15, w, 30, 7, t.Edge)
	p.Slab(-w/2+2, -13, w-4, 26, 5, t.Fill)
}
