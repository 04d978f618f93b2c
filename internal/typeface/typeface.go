// Package typeface is the font of the pictures: what it can draw, and how wide that is.
package typeface

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Em is the size at which the font is measured.
const Em = 1024

const longestName = 64 // runes; nothing shows more

// measured is read-only once built. gg's own font faces cannot be shared between goroutines.
type measured struct {
	font     *sfnt.Font
	advances map[rune]int
}

var bold = sync.OnceValue(func() measured {
	parsed, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic("typeface: the embedded font is broken: " + err.Error())
	}
	face := measured{font: parsed, advances: map[rune]int{}}
	var buf sfnt.Buffer
	// Latin, Greek and Cyrillic, then general punctuation. The font's other glyphs are symbols and boxes.
	for _, block := range [][2]rune{{' ', 0x52f}, {0x1e00, 0x2026}} {
		for r := block[0]; r <= block[1]; r++ {
			index, err := parsed.GlyphIndex(&buf, r)
			if err != nil || index == 0 || !unicode.IsPrint(r) || unicode.IsMark(r) {
				continue
			}
			if advance, err := parsed.GlyphAdvance(&buf, index, fixed.I(Em), font.HintingNone); err == nil {
				face.advances[r] = advance.Round()
			}
		}
	}
	// Some languages put these before a colon, or between a number's thousands.
	face.advances['\u00a0'], face.advances['\u202f'] = face.advances[' '], face.advances[' ']
	return face
})

// Font has the outlines.
func Font() *sfnt.Font { return bold().font }

// Advance is the width of a letter at size Em, or 0 if the font lacks it.
func Advance(r rune) int { return bold().advances[r] }

// CanDraw reports whether the font has a glyph for r.
func CanDraw(r rune) bool { return Advance(r) > 0 }

// Width is the room that text takes at a size.
func Width(text string, size int) int {
	advances, total := bold().advances, 0
	for _, r := range text {
		total += advances[r]
	}
	return (total*size + Em - 1) / Em
}

// Drawable turns styled letters into plain ones, drops accents and signs that the font lacks, and tidies spaces.
func Drawable(text string) string {
	var kept []rune
	for _, r := range norm.NFKC.String(text) {
		if !CanDraw(r) {
			r = []rune(norm.NFD.String(string(r)))[0]
		}
		switch {
		case unicode.IsSpace(r):
			kept = append(kept, ' ')
		case CanDraw(r):
			kept = append(kept, r)
		}
		if len(kept) == longestName {
			break
		}
	}
	return strings.Join(strings.Fields(string(kept)), " ")
}
