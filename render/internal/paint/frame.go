package paint

import (
	"image"
	"image/color"
	"slices"
)

// Frame is a picture in palette indices. Each row starts with a spare zero, which is PNG's "no filter"
// byte, so the pixels are compressed as they lie.
type Frame struct {
	width, height int
	pix           []uint8
	palette       *Palette
}

// NewFrame returns a frame of one colour.
func NewFrame(size image.Point, palette *Palette, background Colour) *Frame {
	f := &Frame{width: size.X, height: size.Y, pix: make([]uint8, (size.X+1)*size.Y), palette: palette}
	f.fill(f.bounds(), background)
	return f
}

// CopyFrom makes f the same picture as source, reusing f's memory.
func (f *Frame) CopyFrom(source *Frame) {
	f.width, f.height, f.palette = source.width, source.height, source.palette
	f.pix = append(f.pix[:0], source.pix...)
}

// Extend adds rows of one colour at the bottom, until the frame is of the given height.
func (f *Frame) Extend(height int, background Colour) {
	from := f.height
	if height <= from {
		return
	}
	size := (f.width + 1) * height
	f.pix, f.height = slices.Grow(f.pix, size-len(f.pix))[:size], height
	clear(f.pix[(f.width+1)*from:])
	f.fill(image.Rect(0, from, f.width, height), background)
}

// Size is the memory that the frame takes, in bytes.
func (f *Frame) Size() int { return cap(f.pix) }

// Image returns a view of the frame that shares its pixels.
func (f *Frame) Image() *image.Paletted {
	colours := make(color.Palette, paletteSize)
	for i, c := range f.palette.colours {
		c.A = 255
		colours[i] = c
	}
	return &image.Paletted{Pix: f.pix[1:], Stride: f.width + 1, Rect: f.bounds(), Palette: colours}
}

func (f *Frame) bounds() image.Rectangle { return image.Rect(0, 0, f.width, f.height) }

func (f *Frame) row(y int) []uint8 { return f.pix[y*(f.width+1)+1:][:f.width] }

func (f *Frame) fill(r image.Rectangle, c Colour) {
	if r.Empty() {
		return
	}
	index := f.palette.index(c.rgba())
	first := f.row(r.Min.Y)[r.Min.X:r.Max.X]
	for i := range first {
		first[i] = index
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(f.row(y)[r.Min.X:], first)
	}
}
