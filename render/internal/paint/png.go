package paint

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"github.com/klauspost/compress/zlib"
)

const pngLevel = 1

// pngWriter is reused because a compressor's tables cost more to make than to use.
type pngWriter struct {
	out        bytes.Buffer
	compressor *zlib.Writer
}

var pngWriters = NewSpares[pngWriter]()

// PNG encodes the frame. It writes the four chunks itself because image/png cannot be given a
// faster compressor, and compressing is most of what a picture costs.
func (f *Frame) PNG() ([]byte, error) {
	w := pngWriters.Get()
	defer pngWriters.Put(w)
	w.out.Reset()
	w.out.WriteString("\x89PNG\r\n\x1a\n")

	const bitDepth, paletted = 8, 3
	start := w.begin("IHDR")
	w.number(uint32(f.width))
	w.number(uint32(f.height))
	w.out.Write([]byte{bitDepth, paletted, 0, 0, 0})
	w.end(start)

	start = w.begin("PLTE")
	for _, c := range f.palette.colours[:f.palette.count] {
		w.out.Write([]byte{c.R, c.G, c.B})
	}
	w.end(start)

	start = w.begin("IDAT")
	if err := w.compress(f.pix); err != nil {
		return nil, fmt.Errorf("compress the picture: %w", err)
	}
	w.end(start)

	w.end(w.begin("IEND"))
	return bytes.Clone(w.out.Bytes()), nil
}

func (w *pngWriter) compress(rows []byte) (err error) {
	if w.compressor == nil {
		if w.compressor, err = zlib.NewWriterLevel(nil, pngLevel); err != nil {
			return err
		}
	}
	w.compressor.Reset(&w.out)
	if _, err := w.compressor.Write(rows); err != nil {
		return err
	}
	return w.compressor.Close()
}

// begin opens a chunk, leaving room for its length, and returns where it starts.
func (w *pngWriter) begin(name string) int {
	start := w.out.Len()
	w.number(0)
	w.out.WriteString(name)
	return start
}

func (w *pngWriter) end(start int) {
	chunk := w.out.Bytes()[start:]
	binary.BigEndian.PutUint32(chunk, uint32(len(chunk)-8))
	w.number(crc32.ChecksumIEEE(chunk[4:]))
}

func (w *pngWriter) number(n uint32) {
	w.out.Write(binary.BigEndian.AppendUint32(w.out.AvailableBuffer(), n))
}
