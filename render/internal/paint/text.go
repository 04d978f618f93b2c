package paint

import (
	"image"
	"strings"
	"unicode"

	"troubadour/internal/typeface"
)

// Align says which part of a text lies at the point where it is drawn.
type Align int

// The alignments. Each is how many halves of the text's width lie left of the point.
const (
	Left Align = iota
	Centre
	Right
)

// haloWidth is the stroke behind a letter, half of which shows.
const haloWidth = 9

// Style is how a text is drawn.
type Style struct {
	Size   int
	Colour Colour
	Align  Align
	Halo   bool // a dark edge, for text over the board
}

// Width is the room that text takes at this style's size.
func (s Style) Width(text string) int { return typeface.Width(text, s.Size) }

// Shrunk returns the style at the largest size, down to smallest, at which text fits the width.
func (s Style) Shrunk(text string, width, smallest int) Style {
	for s.Size > smallest && s.Width(text) > width {
		s.Size = max(smallest, s.Size-2)
	}
	return s
}

// Cut returns text, ended early with an ellipsis if it is wider than width.
func (s Style) Cut(text string, width int) string {
	if s.Width(text) <= width {
		return text
	}
	fits := ""
	for end := range text {
		shorter := strings.TrimRight(text[:end], " ") + "…"
		if s.Width(shorter) > width {
			break
		}
		fits = shorter
	}
	return fits
}

// On returns a canvas whose text all lies on one flat colour, which makes it quicker to draw.
func (c *Canvas) On(paper Colour) *Canvas {
	inner := *c
	inner.paper = paper
	return &inner
}

// Text draws one line with its baseline through the given point. It leaves out what the font lacks.
func (c *Canvas) Text(text string, at image.Point, style Style) {
	if c.Overhear != nil {
		c.Overhear(text)
	}
	at.X -= style.Width(text) * int(style.Align) / 2
	letters := glyph{size: style.Size, colour: style.Colour}
	if style.Halo {
		c.write(text, at, glyph{size: style.Size, colour: Ink, spread: haloWidth}, Unknown)
		letters.spread = 1
	}
	c.write(text, at, letters, c.paper)
}

func (c *Canvas) write(text string, at image.Point, g glyph, on Colour) {
	start, advanced := c.pixel(at), 0
	for _, g.letter = range text {
		advance := typeface.Advance(g.letter)
		if advance > 0 && !unicode.IsSpace(g.letter) {
			pixel := start.Add(image.Pt((c.zoom.Pixels(advanced*g.size)+em/2)/em, 0))
			c.stamps.letters.Get(letterKey{g, c.zoom, c.frame.palette, on}, bakeLetter).press(c.frame, pixel, c.clip)
		}
		advanced += advance
	}
}
