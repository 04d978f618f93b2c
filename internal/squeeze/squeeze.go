// Package squeeze packs the JSON of a battle into shorter text, which any TEXT column can hold.
package squeeze

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// dictionary is a sample of what battles hold. Stored rows refer to its very bytes,
// so it can never change: a better one would need a mark of its own.
//
//go:embed dictionary.txt
var dictionary string

const (
	// mark begins a packed text, and no JSON.
	mark         = 'Z'
	dictionaryID = 1
	window       = 128 << 10
	// longest keeps a damaged text from asking for all the memory there is.
	longest = 64 << 20
)

// sample leaves out the ends of lines, which a checkout may rewrite.
func sample() []byte { return []byte(strings.NewReplacer("\r", "", "\n", "").Replace(dictionary)) }

var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		return must(zstd.NewWriter(nil, zstd.WithEncoderDictRaw(dictionaryID, sample()), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(window), zstd.WithEncoderConcurrency(1)))
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		return must(zstd.NewReader(nil, zstd.WithDecoderDictRaw(dictionaryID, sample()), zstd.WithDecoderMaxMemory(longest)))
	})
)

// must is for options that are constants.
func must[T *zstd.Encoder | *zstd.Decoder](coder T, err error) T {
	if err != nil {
		panic(err)
	}
	return coder
}

// Pack gives the JSON itself if that is no longer.
func Pack(json []byte) string {
	packed := base64.RawStdEncoding.AppendEncode([]byte{mark}, encoder().EncodeAll(json, nil))
	if len(packed) < len(json) {
		return string(packed)
	}
	return string(json)
}

// Unpack undoes Pack. A text that is not packed comes back as it is.
func Unpack(text []byte) ([]byte, error) {
	encoded, packed := bytes.CutPrefix(text, []byte{mark})
	if !packed {
		return text, nil
	}
	frame, err := base64.RawStdEncoding.AppendDecode(nil, encoded)
	if err != nil {
		return nil, err
	}
	return decoder().DecodeAll(frame, nil)
}
