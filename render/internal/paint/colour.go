// Package paint is the picture's fast path. Shapes are drawn once with gg, kept as runs of palette
// indices, and copied onto frames that need no conversion before they are encoded.
// It knows nothing of the game.
package paint

import "image/color"

// Colour is 0xRRGGBB. The top byte is transparency, so a plain literal is opaque.
type Colour uint32

// Ink is the colour of every outline.
const Ink Colour = 0x1b1726

// Unknown is the zero Colour, for a background that is not one flat colour. No drawing uses pure black.
const Unknown Colour = 0

// Faded returns the colour at the given opacity, from 0 to 100.
func (c Colour) Faded(percent int) Colour {
	return c&0xffffff | Colour(255-percent*255/100)<<24
}

// Mixed returns the opaque colour that lies percent of the way from c to other.
func (c Colour) Mixed(other Colour, percent int) Colour {
	from, to := c.nrgba(), other.nrgba()
	mix := func(a, b uint8) Colour { return Colour((int(a)*(100-percent) + int(b)*percent + 50) / 100) }
	return mix(from.R, to.R)<<16 | mix(from.G, to.G)<<8 | mix(from.B, to.B)
}

func (c Colour) nrgba() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255 - uint8(c>>24)}
}

func (c Colour) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}
}

// Opacity is kept in quarters. That is smooth enough, and edges with few shades compress better.
const opaque = 4

func quarters(alpha uint8) int { return (int(alpha)*opaque + 127) / 255 }

// scaled gives a premultiplied colour another opacity.
func scaled(c color.RGBA, alpha uint8) color.RGBA {
	if alpha == 0 || c.A == 0 {
		return color.RGBA{}
	}
	channel := func(v uint8) uint8 { return uint8(int(min(v, c.A)) * int(alpha) / int(c.A)) }
	return color.RGBA{R: channel(c.R), G: channel(c.G), B: channel(c.B), A: alpha}
}

// over lays a premultiplied colour on an opaque one.
func over(top, bottom color.RGBA) color.RGBA {
	rest := 256 - uint32(top.A)
	return color.RGBA{
		R: top.R + uint8(uint32(bottom.R)*rest>>8),
		G: top.G + uint8(uint32(bottom.G)*rest>>8),
		B: top.B + uint8(uint32(bottom.B)*rest>>8),
		A: 255,
	}
}
