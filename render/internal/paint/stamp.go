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
	solid  []uint8      // the opaque pixels of all runs in order, as palette indices
	sheer  []color.RGBA // the translucent ones, premultiplied
}

// run is a stretch of one row: some translucent pixels, then some opaque ones.
type run struct{ x, y, sheer, solid int16 }

// Pixels this near to clear or to opaque are taken as such, which saves a blend that nobody could see.
const faintest, densest = 12, 243

func bake(sprite Sprite, zoom Zoom, palette *Palette) *stamp {
	bounds := zoom.rect(sprite.Bounds())
	dc := gg.NewContext(bounds.Dx(), bounds.Dy())
	Pen{dc: dc, scale: 1}.Moved(float64(-bounds.Min.X), float64(-bounds.Min.Y), float64(zoom)/float64(Life), sprite.Draw)
	drawn := dc.Image().(*image.RGBA)

	s := &stamp{bounds: bounds}
	for y := range bounds.Dy() {
		row := drawn.Pix[y*drawn.Stride:][:drawn.Stride]
		for x := 0; len(row) > 0; {
			if row[3] < faintest {
				row, x = row[4:], x+1
				continue
			}
			r := run{x: int16(bounds.Min.X + x), y: int16(bounds.Min.Y + y)}
			for ; len(row) > 0 && row[3] >= faintest && row[3] <= densest; row = row[4:] {
				s.sheer = append(s.sheer, color.RGBA{R: row[0], G: row[1], B: row[2], A: row[3]})
				r.sheer++
			}
			for ; len(row) > 0 && row[3] > densest; row = row[4:] {
				straight := func(v uint8) uint8 { return uint8(min(255, int(v)*255/int(row[3]))) }
				s.solid = append(s.solid, palette.index(straight(row[0]), straight(row[1]), straight(row[2])))
				r.solid++
			}
			x += int(r.sheer + r.solid)
			s.runs = append(s.runs, r)
		}
	}
	return s
}

// Size is the memory that the stamp takes, in bytes.
func (s *stamp) Size() int {
	const header, perRun, perSheer = 200, 8, 4
	return header + perRun*cap(s.runs) + cap(s.solid) + perSheer*cap(s.sheer)
}

// press copies the stamp onto the frame with its origin at the given pixel, leaving out what lies beyond clip.
func (s *stamp) press(f *Frame, at image.Point, clip image.Rectangle) {
	whole := s.bounds.Add(at).In(clip)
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
		row := f.row(y)
		f.palette.blend(row[blendAt:], blended)
		copy(row[copyAt:], copied)
	}
}

// clipped cuts pixels that start at column x to the columns of clip, and says where they start now.
func clipped[Pixel uint8 | color.RGBA](pixels []Pixel, x int, clip image.Rectangle) ([]Pixel, int) {
	from, to := max(x, clip.Min.X), min(x+len(pixels), clip.Max.X)
	if from >= to {
		return nil, 0
	}
	return pixels[from-x : to-x], from
}

func (p *Palette) blend(under []uint8, over []color.RGBA) {
	for i, top := range over {
		bottom, rest := p.colours[under[i]], 256-uint32(top.A)
		under[i] = p.index(
			top.R+uint8(uint32(bottom.R)*rest>>8),
			top.G+uint8(uint32(bottom.G)*rest>>8),
			top.B+uint8(uint32(bottom.B)*rest>>8))
	}
}
