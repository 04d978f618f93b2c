package paint

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"time"
)

// Film is an animated GIF in the making. Each frame keeps only the pixels that changed, and is compressed
// as it is added, where image/gif would hold them all. The zero value is an empty film.
type Film struct {
	out     []byte
	last    Frame
	changed []uint8
	packer  *packer
}

// Add appends a frame, which must have the size and palette of the first, and shows it for the given time.
func (m *Film) Add(f *Frame, shown time.Duration) error {
	if m.out == nil {
		m.begin(f)
	}
	if f.bounds() != m.last.bounds() || f.palette != m.last.palette {
		return errors.New("the frames of a film differ in size or palette")
	}
	top, bottom := m.changes(f)
	const keptAndSeeThrough, longestBlock = 1<<2 | 1, 255
	m.out = append(m.out, 0x21, 0xf9, 4, keptAndSeeThrough)
	m.numbers(int(shown / (10 * time.Millisecond)))
	m.out = append(m.out, unused, 0, 0x2c)
	m.numbers(0, top, f.width, bottom-top)
	m.out = append(m.out, 0, pixelBits)
	for block := range slices.Chunk(m.packer.pack(m.changed), longestBlock) {
		m.out = append(append(m.out, byte(len(block))), block...)
	}
	m.out = append(m.out, 0)
	m.last.CopyFrom(f)
	return nil
}

func (m *Film) begin(f *Frame) {
	m.last = Frame{width: f.width, height: f.height, pix: make([]uint8, len(f.pix)), palette: f.palette}
	m.changed, m.packer = make([]uint8, f.width*f.height), new(packer)

	const fullPalette, loopForEver = 0x80 | (pixelBits - 1), "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	m.out = []byte("GIF89a")
	m.numbers(f.width, f.height)
	m.out = append(m.out, fullPalette, 0, 0)
	for _, c := range f.palette.colours {
		m.out = append(m.out, c.R, c.G, c.B)
	}
	m.out = append(m.out, loopForEver...)
}

func (m *Film) numbers(numbers ...int) {
	for _, n := range numbers {
		m.out = binary.LittleEndian.AppendUint16(m.out, uint16(n))
	}
}

// changes finds the band of rows in which f differs from the last frame, and keeps it, transparent where it does not.
func (m *Film) changes(f *Frame) (top, bottom int) {
	bottom = f.height
	for top < bottom-1 && bytes.Equal(f.row(top), m.last.row(top)) {
		top++
	}
	for bottom > top+1 && bytes.Equal(f.row(bottom-1), m.last.row(bottom-1)) {
		bottom--
	}
	m.changed = m.changed[:f.width*(bottom-top)]
	clear(m.changed)
	for y := top; y < bottom; y++ {
		keepChanged(m.changed[f.width*(y-top):], f.row(y), m.last.row(y))
	}
	return top, bottom
}

func keepChanged(out, now, before []uint8) {
	const stretch = 8
	for x := 0; x < len(now); x += stretch {
		end := min(x+stretch, len(now))
		if end-x == stretch && [stretch]uint8(now[x:]) == [stretch]uint8(before[x:]) {
			continue
		}
		for i := x; i < end; i++ {
			if now[i] != before[i] {
				out[i] = now[i]
			}
		}
	}
}

// GIF ends the film, which loops for ever.
func (m *Film) GIF() ([]byte, error) {
	if m.out == nil {
		return nil, errors.New("the film has no frame")
	}
	return append(m.out, 0x3b), nil
}
