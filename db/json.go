package db

import (
	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"troubadour/internal/squeeze"
)

// encode writes what is stored, in the bytes that encoding/json would.
func encode[T any](value *T) ([]byte, error) { return jsonv1.Marshal(value) }

var nanoseconds = jsonv1.FormatDurationAsNano(true)

// decode reads it in one pass, as every turn waits for that.
func decode[T any](text []byte, value *T) error { return json.Unmarshal(text, value, nanoseconds) }

// decodePacked reads JSON that may be packed.
func decodePacked[T any](text []byte, value *T) error {
	text, err := squeeze.Unpack(text)
	if err != nil {
		return err
	}
	return decode(text, value)
}
