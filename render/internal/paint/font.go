package paint

import (
	"image"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"troubadour/internal/typeface"
)

const em = typeface.Em

// glyph is one letter, with its origin at the left end of its baseline.
type glyph struct {
	letter rune
	size   int
	colour Colour
	spread int // the width of a stroke around the outline: a halo, or a heavier weight
}

func (g glyph) Bounds() image.Rectangle {
	return image.Rect(-g.size/4, -g.size*5/4, g.size*5/4, g.size/2).Inset(-g.spread)
}

func (g glyph) Draw(p Pen) {
	face, letter := typeface.Font(), g.letter
	scaleY := float64(g.size) / em / 64
	scaleX, spread := scaleY, float64(g.spread)
	if letter == '0' { // The font's slashed zero reads as 8 on a phone.
		letter, spread = 'O', spread+.4
		scaleX *= float64(typeface.Advance('0')) / float64(typeface.Advance('O'))
	}
	index, err := face.GlyphIndex(nil, letter)
	if err != nil {
		return
	}
	segments, err := face.LoadGlyph(nil, index, fixed.I(em), nil)
	if err != nil {
		return
	}
	for _, segment := range segments {
		point := func(i int) (x, y float64) {
			return float64(segment.Args[i].X) * scaleX, float64(segment.Args[i].Y) * scaleY
		}
		x, y := point(0)
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			p.dc.MoveTo(x, y)
		case sfnt.SegmentOpQuadTo:
			endX, endY := point(1)
			p.dc.QuadraticTo(x, y, endX, endY)
		default: // TrueType has no cubic curves.
			p.dc.LineTo(x, y)
		}
	}
	p.dc.SetColor(g.colour.nrgba())
	if spread > 0 {
		p.dc.SetLineWidth(spread * p.scale)
		p.dc.StrokePreserve()
	}
	p.dc.Fill()
}
