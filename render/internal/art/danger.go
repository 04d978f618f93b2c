package art

import "image"

const (
	riskyGround  colour = 0xe6b356
	riskyMark    colour = 0xa8561e
	deadlyGround colour = 0xc8604e
	deadlyMark   colour = 0x8c2634
)

// Hazard shades a cell. Danger is a pattern as well as a colour: dots, or stripes where it is grave.
type Hazard struct {
	Grave bool
	Side  int
}

// Bounds implements paint.Sprite.
func (h Hazard) Bounds() image.Rectangle { return square(h.Side/2 + 1) }

// Draw implements paint.Sprite.
func (h Hazard) Draw(p pen) {
	p.Moved(0, 0, float64(h.Side)/74, func(p pen) {
		if h.Grave {
			p.Slab(-37, -37, 74, 74, 7, deadlyGround)
			p.Line("M-30 -8 L-8 -30 M-30 18 L18 -30 M-18 30 L30 -18 M8 30 L30 8", deadlyMark, 6)
			return
		}
		p.Slab(-37, -37, 74, 74, 7, riskyGround)
		for _, at := range [][2]float64{{-16, -16}, {16, -16}, {-16, 16}, {16, 16}} {
			p.Spot(at[0], at[1], 6, 6, riskyMark)
		}
	})
}

// Haven marks a recommended cell, leaving room for its name under the star.
type Haven struct{}

// Bounds implements paint.Sprite.
func (Haven) Bounds() image.Rectangle { return cellBounds }

// Draw implements paint.Sprite.
func (Haven) Draw(p pen) {
	p.Box(-37, -37, 74, 74, 10, Gold)
	p.Box(-30, -30, 60, 60, 5, Cream)
	p.Star(0, -12, 14, 6.5, 5, Gold)
}
