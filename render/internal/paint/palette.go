package paint

import (
	"image/color"
	"math"
	"sync/atomic"
)

const (
	paletteSize = 256
	// unused is the index that no colour has. It is a GIF's transparent pixel, and a gap in the lookup table.
	unused = 0
)

// Palette is up to 255 colours and the way to the nearest of them. It is safe for concurrent use.
type Palette struct {
	colours [paletteSize]color.RGBA
	count   int
	// nearest holds one byte for each colour of 6 bits a channel. Filling it all takes a quarter of a
	// second and pictures ask for little of it, so entries are filled on first use.
	nearest [1 << 18 / 4]atomic.Uint32
	tints   [paletteSize][opaque]atomic.Pointer[tint]
}

// tint is a translucent colour: for each index under it, the index that results.
type tint [paletteSize]uint8

// NewPalette keeps the flat colours exact. It spends the remaining places on blends, always taking
// the one that the colours so far serve worst.
func NewPalette(flat, blends []Colour) *Palette {
	p := &Palette{count: unused + 1}
	p.colours[unused] = Ink.rgba()
	gaps := make([]int, len(blends))
	for i := range gaps {
		gaps[i] = math.MaxInt
	}
	add := func(c color.RGBA) {
		if p.count == paletteSize || p.count > 1 && p.colours[p.search(c)] == c {
			return
		}
		p.colours[p.count] = c
		p.count++
		for i, blend := range blends {
			gaps[i] = min(gaps[i], distance(blend.rgba(), c))
		}
	}
	for _, c := range flat {
		add(c.rgba())
	}
	for range min(len(blends), paletteSize-p.count) {
		worst := 0
		for i, gap := range gaps {
			if gap > gaps[worst] {
				worst = i
			}
		}
		add(blends[worst].rgba())
	}
	return p
}

func (p *Palette) index(c color.RGBA) uint8 {
	key := uint32(c.R>>2)<<12 | uint32(c.G>>2)<<6 | uint32(c.B>>2)
	word, shift := &p.nearest[key/4], key%4*8
	found := uint8(word.Load() >> shift)
	if found == unused {
		found = p.search(color.RGBA{R: c.R&^3 | 2, G: c.G&^3 | 2, B: c.B&^3 | 2})
		word.Or(uint32(found) << shift)
	}
	return found
}

// tint takes a premultiplied colour whose opacity is in quarters.
func (p *Palette) tint(c color.RGBA) *tint {
	index := p.index(scaled(c, 255))
	slot := &p.tints[index][quarters(c.A)]
	if known := slot.Load(); known != nil {
		return known
	}
	top, made := scaled(p.colours[index], c.A), new(tint)
	for under, bottom := range p.colours[:p.count] {
		made[under] = p.index(over(top, bottom))
	}
	slot.Store(made)
	return made
}

func (p *Palette) search(c color.RGBA) uint8 {
	best, least := 0, math.MaxInt
	for i, candidate := range p.colours[1:p.count] {
		if d := distance(c, candidate); d < least {
			best, least = i+1, d
		}
	}
	return uint8(best)
}

// distance weighs the channels roughly as the eye does.
func distance(x, y color.RGBA) int {
	r, g, b := int(x.R)-int(y.R), int(x.G)-int(y.G), int(x.B)-int(y.B)
	return 3*r*r + 4*g*g + 2*b*b
}
