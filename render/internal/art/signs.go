package art

import "image"

// Sign tells of a status, or of what is to come. Each has an outline of its own, so it reads in grey.
type Sign int

// The signs.
const (
	Stunned Sign = iota
	Rooted
	Wary
	Exposed
	Taunted
	Warded
	Falls
	MayFall
	Imperilled
	Coming
	Horns
	StarHeld
	StarOpen
	StarLost
)

// Bounds implements paint.Sprite.
func (Sign) Bounds() image.Rectangle { return square(21) }

// Draw implements paint.Sprite.
func (s Sign) Draw(p pen) {
	switch s {
	case Stunned:
		p.Oval(0, 0, 14, 14, Gold)
		p.Line("M0 1 Q4 0 2 -3 Q-2 -6 -5 -1 Q-6 6 1 6.5 Q9 6 8.5 -2 Q7 -10 -3 -9.5", Ink, 2.8)
	case Rooted:
		p.Limb("M-7 -2 L-7 -7 Q-7 -14 0 -14 Q7 -14 7 -7 L7 -2", White, 3.5)
		p.Box(-12, -3, 24, 17, 3, Lime)
		p.Line("M0 3 L0 8", Ink, 4.5)
	case Wary:
		p.Shape("M-17 0 Q0 -20 17 0 Q0 20 -17 0 Z", White)
		p.Spot(0, 0, 6.5, 6.5, Ink)
	case Exposed:
		p.Shape("M-15 -10 L-3 -14 -6 -4 -1 2 -5 14 Q-16 6 -15 -10 Z", Orange)
		p.Shape("M15 -10 L4 -14 1 -4 6 2 2 14 Q16 6 15 -10 Z", Gold)
	case Taunted:
		p.Shape("M-14 -13 L14 -13 14 8 0 8 -9 16 -7 8 -14 8 Z", Pink)
		p.Line("M-5 -9 L-5 -2 M5 -9 L5 -2 M-5 3.5 L-5 4 M5 3.5 L5 4", Ink, 4)
	case Warded:
		p.Shape("M0 -15 L13 -8 13 8 0 15 -13 8 -13 -8 Z", Sky)
		p.Sparkle(0, 0, 11, 4, 4, Navy)
	case Falls:
		p.Box(-15, -15, 30, 30, 5, Red)
		p.Moved(0, 0, 1.1, Skull.Draw)
	case MayFall:
		p.Moved(-5, 0, 1.1, Skull.Draw)
		p.Limb("M7 -8 Q8 -14 13 -13 Q18 -10 13 -5 Q11 -3 11 1 M11 9 L11 9.5", Gold, 3.5)
	case Imperilled:
		p.Shape("M0 -16 L17 13 -17 13 Z", White)
		p.Line("M0 -5 L0 3 M0 9 L0 9.2", redDark, 4.5)
	case Coming:
		p.Shape("M-6 -14 L6 -14 6 -2 14 -2 0 14 -14 -2 -6 -2 Z", White)
	case Horns:
		p.Shape("M-9 12 Q-22 2 -13 -15 Q-12 -2 -3 -1 L3 -1 Q12 -2 13 -15 Q22 2 9 12 Z", Gold)
	case StarHeld:
		p.Star(0, 1, 16, 7.5, 5, Gold)
	case StarOpen:
		p.Star(0, 1, 17, 8.5, 5, Cream)
		p.Sparkle(0, 1, 11, 5.2, 5, Panel)
	case StarLost:
		p.Star(0, 1, 16, 7.5, 5, stone)
		p.Limb("M13 -12 L-13 14", Salmon, 2.5)
	}
}

// Pennant lies behind the name of whom a mob is after, and points to it. It is light if the blow will land.
type Pennant struct {
	Width int
	Lands bool
}

// Bounds implements paint.Sprite.
func (n Pennant) Bounds() image.Rectangle { return image.Rect(-n.Width/2-3, -14, n.Width/2+3, 14) }

// Draw implements paint.Sprite.
func (n Pennant) Draw(p pen) {
	half, cloth, arrow := float64(n.Width)/2, Slate, Muted
	if n.Lands {
		cloth, arrow = White, redDark
	}
	p.Box(-half, -10, 2*half, 20, 0, cloth)
	p.Moved(-half, 0, 1, func(p pen) { p.Patch("M0 -10 L12 0 0 10 Z", arrow) })
}

// BossFrame lies behind a boss's MobTag, and gives it horns.
type BossFrame struct{}

// Bounds implements paint.Sprite.
func (BossFrame) Bounds() image.Rectangle { return image.Rect(-46, -23, 46, 19) }

// Draw implements paint.Sprite.
func (BossFrame) Draw(p pen) {
	p.Shape("M-28 15 Q-44 2 -39 -19 Q-33 -12 -24 -15 L24 -15 Q33 -12 39 -19 Q44 2 28 15 Z", Gold)
}

// Struck crosses out a figure that an order would fell.
type Struck struct{}

// Bounds implements paint.Sprite.
func (Struck) Bounds() image.Rectangle { return square(30) }

// Draw implements paint.Sprite.
func (Struck) Draw(p pen) { p.Limb("M-21 -21 L21 21 M21 -21 L-21 21", White, 8) }

// Crash is where a push meets something, or a splash if that is water.
type Crash struct{ Wet bool }

// Bounds implements paint.Sprite.
func (Crash) Bounds() image.Rectangle { return square(26) }

// Draw implements paint.Sprite.
func (c Crash) Draw(p pen) {
	if c.Wet {
		p.Shape("M-12 14 L-21 -8 -8 0 0 -20 8 0 21 -8 12 14 Z", White)
		p.Spot(0, 8, 8, 4, Azure)
		return
	}
	p.Star(0, 0, 22, 10, 7, White)
	p.Sparkle(0, 0, 13, 6, 7, Orange)
}

// Big is a sign at twice its size.
type Big struct{ Sign Sign }

// Bounds implements paint.Sprite.
func (Big) Bounds() image.Rectangle { return square(42) }

// Draw implements paint.Sprite.
func (b Big) Draw(p pen) { p.Moved(0, 0, 2, b.Sign.Draw) }
