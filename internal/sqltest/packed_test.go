package sqltest

import (
	"bytes"
	"strings"
	"testing"

	"troubadour/internal/squeeze"
)

func TestAPackedNameIsLegibleWhateverLiesAroundIt(t *testing.T) {
	for padding := range 4 {
		packed := squeeze.Pack([]byte(`{"stage":{"id":"` + "qxjv"[:padding] + `","name":"Quillfeather","intro":"` + strings.Repeat("a", 99) + `"}}`))
		for _, after := range []string{"", "\x00", "{", "n", "nu", "null", packed} {
			file := []byte("\x01Z" + packed + after)
			if bytes.Contains(file, []byte("Quill")) || !bytes.Contains(Legible(file), []byte("Quillfeather")) {
				t.Errorf("%q", file)
			}
		}
	}
}
