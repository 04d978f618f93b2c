package paint

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"time"
)

// Film is an animated GIF in the making. Each frame keeps only the pixels that changed.
// The zero value is an empty film.
type Film struct {
	last Frame
	gif  gif.GIF
}

// Add appends a frame, which must have the size and palette of the first, and shows it for the given time.
func (m *Film) Add(f *Frame, shown time.Duration) error {
	if len(m.gif.Image) == 0 {
		colours := f.Image().Palette
		colours[unused] = color.RGBA{}
		m.gif.Config = image.Config{ColorModel: colours, Width: f.width, Height: f.height}
		m.last = Frame{width: f.width, height: f.height, pix: make([]uint8, len(f.pix)), palette: f.palette}
	}
	if f.bounds() != m.last.bounds() || f.palette != m.last.palette {
		return errors.New("the frames of a film differ in size or palette")
	}
	m.gif.Image = append(m.gif.Image, m.changes(f))
	m.gif.Delay = append(m.gif.Delay, int(shown/(10*time.Millisecond)))
	m.gif.Disposal = append(m.gif.Disposal, gif.DisposalNone)
	m.last.CopyFrom(f)
	return nil
}

// changes returns the band of rows in which f differs from the last frame, transparent where it does not.
func (m *Film) changes(f *Frame) *image.Paletted {
	top, bottom := 0, f.height
	for top < bottom-1 && bytes.Equal(f.row(top), m.last.row(top)) {
		top++
	}
	for bottom > top+1 && bytes.Equal(f.row(bottom-1), m.last.row(bottom-1)) {
		bottom--
	}
	band := image.NewPaletted(image.Rect(0, top, f.width, bottom), m.gif.Config.ColorModel.(color.Palette))
	for y := top; y < bottom; y++ {
		now, before, out := f.row(y), m.last.row(y), band.Pix[band.PixOffset(0, y):]
		if bytes.Equal(now, before) {
			continue
		}
		for x, index := range now {
			if index != before[x] {
				out[x] = index
			}
		}
	}
	return band
}

// GIF encodes the film, which loops for ever.
func (m *Film) GIF() ([]byte, error) {
	var out bytes.Buffer
	if err := gif.EncodeAll(&out, &m.gif); err != nil {
		return nil, fmt.Errorf("encode the film: %w", err)
	}
	return out.Bytes(), nil
}
