package paint

import (
	"image"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// em is the size at which the font is measured and its outlines are read.
const em = 1024

// typeface is read-only once built. gg's own font faces cannot be shared between goroutines.
type typeface struct {
	font     *sfnt.Font
	advances map[rune]int
}

var bold = sync.OnceValue(func() typeface {
	parsed, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic("paint: the embedded font is broken: " + err.Error())
	}
	face := typeface{font: parsed, advances: map[rune]int{}}
	var buf sfnt.Buffer
	// Latin, Greek and Cyrillic, then general punctuation. The font's other glyphs are symbols and boxes.
	for _, block := range [][2]rune{{' ', 0x52f}, {0x1e00, 0x2026}} {
		for r := block[0]; r <= block[1]; r++ {
			index, err := parsed.GlyphIndex(&buf, r)
			if err != nil || index == 0 || !unicode.IsPrint(r) || unicode.IsMark(r) {
				continue
			}
			if advance, err := parsed.GlyphAdvance(&buf, index, fixed.I(em), font.HintingNone); err == nil {
				face.advances[r] = advance.Round()
			}
		}
	}
	return face
})

// CanDraw reports whether the font has a glyph for r. Text leaves out any other rune.
func CanDraw(r rune) bool { return bold().advances[r] > 0 }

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
	face, letter := bold(), g.letter
	scaleY := float64(g.size) / em / 64
	scaleX, spread := scaleY, float64(g.spread)
	if letter == '0' { // The font's slashed zero reads as 8 on a phone.
		letter, spread = 'O', spread+.4
		scaleX *= float64(face.advances['0']) / float64(face.advances['O'])
	}
	index, err := face.font.GlyphIndex(nil, letter)
	if err != nil {
		return
	}
	segments, err := face.font.LoadGlyph(nil, index, fixed.I(em), nil)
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
