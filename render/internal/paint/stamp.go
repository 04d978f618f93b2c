package paint

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"
)

// Sprite is a small picture about its own origin. Its value is its cache key, so it must be
// comparable, and equal sprites must draw the same.
type Sprite interface {
	// Bounds is the area that is kept of what Draw draws.
	Bounds() image.Rectangle
	Draw(Pen)
}

// stamp is a sprite ready to be copied onto a frame.
type stamp struct {
	bounds image.Rectangle
	runs   []run
	solid  []uint8 // the opaque pixels of all runs in order, as palette indices
	sheer  []*tint // the translucent ones
}

// run is a stretch of one row: some translucent pixels, then some opaque ones.
type run struct{ x, y, sheer, solid int16 }

// bake draws a sprite with gg. Given the colour that it will lie on, it blends the edges now, once.
func bake(key stampKey) *stamp {
	bounds := key.zoom.rect(key.sprite.Bounds())
	dc := gg.NewContext(bounds.Dx(), bounds.Dy())
	Pen{dc: dc, scale: 1}.Moved(float64(-bounds.Min.X), float64(-bounds.Min.Y), float64(key.zoom)/float64(Life), key.sprite.Draw)
	drawn := dc.Image().(*image.RGBA)

	s, row := &stamp{bounds: bounds}, make([]color.RGBA, bounds.Dx())
	for y := range bounds.Dy() {
		for x := range row {
			c := drawn.RGBAAt(x, y)
			row[x] = scaled(c, uint8(quarters(c.A)*255/opaque))
		}
		if key.on != Unknown {
			flatten(row, key.on.rgba())
		}
		s.addRow(row, bounds.Min.Add(image.Pt(0, y)), key.palette)
	}
	return s
}

// flatten makes a row opaque from its first drawn pixel to its last, so that it is a single copy.
func flatten(row []color.RGBA, background color.RGBA) {
	for len(row) > 0 && row[0].A == 0 {
		row = row[1:]
	}
	for len(row) > 0 && row[len(row)-1].A == 0 {
		row = row[:len(row)-1]
	}
	for x, c := range row {
		row[x] = over(c, background)
	}
}

func (s *stamp) addRow(row []color.RGBA, start image.Point, palette *Palette) {
	for x := 0; x < len(row); {
		if row[x].A == 0 {
			x++
			continue
		}
		r := run{x: int16(start.X + x), y: int16(start.Y)}
		for ; x < len(row) && row[x].A > 0 && row[x].A < 255; x++ {
			s.sheer = append(s.sheer, palette.tint(row[x]))
			r.sheer++
		}
		for ; x < len(row) && row[x].A == 255; x++ {
			s.solid = append(s.solid, palette.index(row[x]))
			r.solid++
		}
		s.runs = append(s.runs, r)
	}
}

// Size is the memory that the stamp takes, in bytes.
func (s *stamp) Size() int {
	const header, perRun, perSheer = 200, 8, 8
	return header + perRun*cap(s.runs) + cap(s.solid) + perSheer*cap(s.sheer)
}

// press copies the stamp onto the frame with its origin at the given pixel, leaving out what lies beyond clip.
func (s *stamp) press(f *Frame, at image.Point, clip image.Rectangle) {
	whole := s.bounds.Add(at).In(clip)
	pix, stride := f.pix[1:], f.width+1
	solid, sheer := s.solid, s.sheer
	for _, r := range s.runs {
		x, y := at.X+int(r.x), at.Y+int(r.y)
		blended, copied := sheer[:r.sheer], solid[:r.solid]
		sheer, solid = sheer[r.sheer:], solid[r.solid:]
		blendAt, copyAt := x, x+len(blended)
		if !whole {
			if y < clip.Min.Y || y >= clip.Max.Y {
				continue
			}
			blended, blendAt = clipped(blended, blendAt, clip)
			copied, copyAt = clipped(copied, copyAt, clip)
		}
		under := pix[y*stride+blendAt:]
		for i, top := range blended {
			under[i] = top[under[i]]
		}
		if len(copied) > 0 {
			copy(pix[y*stride+copyAt:], copied)
		}
	}
}

// clipped cuts pixels that start at column x to the columns of clip, and says where they start now.
func clipped[Pixel uint8 | *tint](pixels []Pixel, x int, clip image.Rectangle) ([]Pixel, int) {
	from, to := max(x, clip.Min.X), min(x+len(pixels), clip.Max.X)
	if from >= to {
		return nil, 0
	}
	return pixels[from-x : to-x], from
}
