package paint

import (
	"bytes"
	"compress/lzw"
	"math/rand/v2"
	"testing"
)

func TestPixelsArePackedAsTheStandardLibraryPacksThem(t *testing.T) {
	var p packer
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		var pixels []uint8
		for colours, longestRun := 1+random.IntN(256), 1<<random.IntN(11); len(pixels) <= int(seed*seed); {
			colour := uint8(random.IntN(colours) * random.IntN(2))
			pixels = append(pixels, bytes.Repeat([]uint8{colour}, 1+random.IntN(longestRun))...)
		}
		var want bytes.Buffer
		w := lzw.NewWriter(&want, lzw.LSB, pixelBits)
		if _, err := w.Write(pixels); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(p.pack(pixels), want.Bytes()) {
			t.Fatalf("the %d pixels of seed %d are packed otherwise", len(pixels), seed)
		}
	}
}
