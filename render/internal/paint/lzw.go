package paint

import (
	"encoding/binary"
	"math/bits"
)

const (
	pixelBits          = 8
	clearCode, endCode = 1 << pixelBits, 1<<pixelBits + 1
	codeBits           = 12
	lastCode           = 1<<codeBits - 1
	tableBits          = codeBits + 2
)

// packer writes the same bytes as compress/lzw does for a GIF. That looks up every pixel,
// but most of a film is transparent, and here a run of those is found in one step.
type packer struct {
	// table has, for a code and the pixel that follows it, those two and then the code of both.
	table  [1 << tableBits]uint32
	runs   []uint32 // the codes of 1, 2, 3... transparent pixels
	newest uint32

	out           []byte
	pending, held uint32 // bits that make no byte yet, and how many
}

// pack's result is good until the next.
func (p *packer) pack(pixels []uint8) []byte {
	p.out, p.pending, p.held, p.newest = p.out[:0], 0, 0, endCode
	p.restart()
	for len(pixels) > 0 {
		code, length, free := p.longest(pixels)
		p.write(code)
		p.newest++
		switch pixels = pixels[length:]; {
		case p.newest == lastCode:
			p.restart()
		case len(pixels) == 0:
		case pixels[0] == unused && code == p.runs[len(p.runs)-1]:
			p.runs = append(p.runs, p.newest)
		default:
			p.table[free] = (code<<pixelBits|uint32(pixels[0]))<<codeBits | p.newest
		}
	}
	if p.write(endCode); p.held > 0 {
		p.out = append(p.out, byte(p.pending))
	}
	return p.out
}

func (p *packer) restart() {
	p.write(clearCode)
	clear(p.table[:])
	p.runs, p.newest = append(p.runs[:0], unused), endCode
}

// longest finds the code that stands for the most of the first pixels, and the place for one that would stand for one more.
func (p *packer) longest(pixels []uint8) (code uint32, length int, free uint32) {
	if code, length = uint32(pixels[0]), 1; code == unused {
		length = transparent(pixels[:min(len(pixels), len(p.runs))])
		code = p.runs[length-1]
	}
	for ; length < len(pixels); length++ {
		key := code<<pixelBits | uint32(pixels[length])
		const golden = 0x9e3779b1
		at := key * golden >> (32 - tableBits)
		for p.table[at] != 0 && p.table[at]>>codeBits != key {
			at = (at + 1) % (1 << tableBits)
		}
		if p.table[at] == 0 {
			return code, length, at
		}
		code = p.table[at] & lastCode
	}
	return code, length, 0
}

// transparent counts the first pixels that are.
func transparent(pixels []uint8) (n int) {
	for ; n+8 <= len(pixels); n += 8 {
		if word := binary.LittleEndian.Uint64(pixels[n:]); word != 0 {
			return n + bits.TrailingZeros64(word)/8
		}
	}
	for n < len(pixels) && pixels[n] == unused {
		n++
	}
	return n
}

// write gives a code as many bits as the newest needs.
func (p *packer) write(code uint32) {
	p.pending |= code << p.held
	for p.held += uint32(bits.Len32(p.newest)); p.held >= 8; p.held -= 8 {
		p.out, p.pending = append(p.out, byte(p.pending)), p.pending>>8
	}
}
