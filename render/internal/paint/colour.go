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
