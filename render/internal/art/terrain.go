package art

import "image"

// Terrain sprites have their origin at the centre of a cell.
var cellBounds = image.Rect(-Tile/2, -Tile/2, Tile/2, Tile/2)

func square(radius int) image.Rectangle { return image.Rect(-radius, -radius, radius, radius) }

// LitterKind is a sort of decoration.
type LitterKind int

// The sorts of decoration.
const (
	Tuft   LitterKind = iota // common, on the ground
	Find                     // rare, on the ground
	Ripple                   // common, on water
	Afloat                   // rare, on water
)

// Litter is a small decoration.
type Litter struct {
	Theme *Theme
	Kind  LitterKind
}

// Bounds implements paint.Sprite.
func (Litter) Bounds() image.Rectangle { return square(20) }

// Draw implements paint.Sprite.
func (l Litter) Draw(p pen) {
	switch l.Kind {
	case Tuft:
		l.Theme.tuft(p, l.Theme)
	case Find:
		l.Theme.find(p, l.Theme)
	case Ripple:
		p.Line("M-12 0 Q-6 5 0 0 Q6 5 12 0", l.Theme.pool.ripple, 2.4)
	case Afloat:
		l.Theme.afloat(p, l.Theme)
	}
}

// Trail is one footprint of a worn track: its wide verge, or its narrow middle.
type Trail struct {
	Theme  *Theme
	Middle bool
}

// Bounds implements paint.Sprite.
func (Trail) Bounds() image.Rectangle { return square(32) }

// Draw implements paint.Sprite.
func (t Trail) Draw(p pen) {
	if t.Middle {
		p.Spot(0, 0, 21, 16, t.Theme.trail[1])
	} else {
		p.Spot(0, 0, 31, 26, t.Theme.trail[0])
	}
}

// PavingVariants is the number of different slabs.
const PavingVariants = 6

// Paving is one slab. It fills a cell, because smaller paving reads as a second grid.
type Paving struct {
	Theme   *Theme
	Variant int
}

// Bounds implements paint.Sprite.
func (Paving) Bounds() image.Rectangle { return cellBounds }

// Draw implements paint.Sprite.
func (s Paving) Draw(p pen) {
	t := s.Theme
	p.Slab(-38, -38, 76, 76, 9, t.slabEdge)
	p.Slab(-38, -38, 76, 72, 9, t.slab[s.Variant%2])
	p.Turned(float64(s.Variant*90), func(p pen) {
		p.Line([]string{
			"M8 -34 L3 -24 10 -16 7 -8 M10 -16 L19 -14",
			"M-34 10 L-24 13 -18 24 -20 34",
			"M-14 14 L-8 14 M12 -12 L20 -12 M16 20 L19 20",
		}[s.Variant%3], t.slabEdge, 1.8)
		if s.Variant >= 4 {
			p.Patch("M39 39 L39 8 30 13 27 24 15 28 10 39 Z", t.Ground[1])
			p.Slab(27, 27, 8, 7, 2, t.slab[1])
		}
	})
}

// Pool is one cell of water, with a bank on each side that meets land.
type Pool struct {
	Theme *Theme
	// Wet says which cells are water, by row and column, with this one in the middle.
	Wet [3][3]bool
}

// Bounds implements paint.Sprite.
func (Pool) Bounds() image.Rectangle { return cellBounds }

// Draw implements paint.Sprite.
func (w Pool) Draw(p pen) {
	c := w.Theme.pool
	w.layer(p, 0, 0, 22, c.bank.Mixed(Ink, 50))
	w.layer(p, 2, 1, 20, c.bank)
	w.layer(p, 3, 9, 19, c.foam)
	w.layer(p, 6, 9, 17, c.shallow)
	w.layer(p, 13, 9, 15, c.middle)
	w.layer(p, 24, 7, 10, c.deep)
}

// layer fills each block of up to two by two wet cells that holds the middle one.
func (w Pool) layer(p pen, inset, drop, radius float64, c colour) {
	for row := range 3 {
		for col := range 3 {
			if w.Wet[row][col] && w.Wet[row][1] && w.Wet[1][col] {
				block := cellBounds.Union(cellBounds.Add(image.Pt(col-1, row-1).Mul(Tile)))
				p.Slab(float64(block.Min.X)+inset, float64(block.Min.Y)+inset+drop,
					float64(block.Dx())-2*inset, float64(block.Dy())-2*inset-drop, radius, c)
			}
		}
	}
}

// GridLines are the faint lines along a cell's top and left.
type GridLines struct{ Theme *Theme }

// Bounds implements paint.Sprite.
func (GridLines) Bounds() image.Rectangle { return cellBounds }

// Draw implements paint.Sprite.
func (g GridLines) Draw(p pen) {
	p.Patch("M-40 -40 L40 -40 40 -38 -38 -38 -38 40 -40 40 Z", g.Theme.shade.Faded(shadeStrength))
}

// Fringe is the shade that creeps into a cell from the edge of the board.
type Fringe struct {
	Theme *Theme
	Turns int // quarter turns clockwise from the top edge
}

// Bounds implements paint.Sprite.
func (Fringe) Bounds() image.Rectangle { return cellBounds }

// Draw implements paint.Sprite.
func (f Fringe) Draw(p pen) {
	p.Turned(float64(f.Turns*90), func(p pen) {
		p.Patch("M-40 -40 L40 -40 40 -33 Q30 -24 16 -32 Q0 -20 -16 -31 Q-28 -26 -40 -33 Z", f.Theme.shade.Faded(shadeStrength))
	})
}

// CoverKind is where a piece of cover stands, which decides what it is.
type CoverKind int

// The kinds of cover.
const (
	Wild  CoverKind = iota // in the open: trees and rocks
	Built                  // on paving: pillars
	Wall                   // in a row
)

// Cover is something that blocks lines.
type Cover struct {
	theme   *Theme
	kind    CoverKind
	variant int
}

// Cover returns a piece of cover. Any variant from 0 up will do.
func (t *Theme) Cover(kind CoverKind, variant int) Cover {
	if kind == Wild {
		return Cover{t, kind, variant % len(t.wild)}
	}
	return Cover{t, kind, variant % 2}
}

// Bounds implements paint.Sprite.
func (Cover) Bounds() image.Rectangle { return square(48) }

// Draw implements paint.Sprite.
func (c Cover) Draw(p pen) {
	draw := c.theme.built
	switch c.kind {
	case Wild:
		draw = c.theme.wild[c.variant]
	case Wall:
		draw = c.theme.rock.wall
	case Built:
	}
	p.Spot(4, 25, 42, 18, c.theme.shade.Faded(shadeStrength))
	p.Moved(0, 33, 1, func(p pen) { stand(p, draw, 78, c.kind == Wall && c.variant == 1) })
}

// Hill is the marked floor cell of an arena: a golden dais with a crown.
type Hill struct{}

// Bounds implements paint.Sprite.
func (Hill) Bounds() image.Rectangle { return cellBounds }

// Draw implements paint.Sprite.
func (Hill) Draw(p pen) {
	p.Slab(-39, -39, 79, 79, 8, woodDark)
	p.Slab(-37, -37, 75, 75, 7, goldDark)
	p.Slab(-37, -37, 75, 70, 7, Gold)
	p.Slab(-30, -30, 61, 57, 5, Cream)
	p.Patch("M-18 12 L-22 -13 -9 -3 0 -19 9 -3 22 -13 18 12 Z", goldDark)
	p.Slab(-18, 14, 36, 4, 1, goldDark)
}
