package tomlfile

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
)

// advise says what the author of an unknown key probably meant.
func (d *decoder) advise(key string, known map[string]reflect.StructField) string {
	keys := slices.Sorted(maps.Keys(known))
	if home, found := homeOf(key, d.root); found {
		return "it belongs " + home
	}
	if nearest, found := Nearest(key, keys); found {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "the keys here are " + strings.Join(keys, ", ")
}

// homeOf finds a real key that was written under the wrong [section].
func homeOf(key string, root reflect.Type) (string, bool) {
	if root.Kind() != reflect.Struct {
		return "", false
	}
	top := fields(root)
	var homes []string
	if _, found := top[key]; found {
		homes = append(homes, "at the top of the file, above every [section]")
	}
	for _, name := range slices.Sorted(maps.Keys(top)) {
		if section := top[name].Type; section.Kind() == reflect.Struct {
			if _, found := fields(section)[key]; found {
				homes = append(homes, "under ["+name+"]")
			}
		}
	}
	return strings.Join(homes, " or "), len(homes) > 0
}

// Nearest returns the name that word is most likely a misspelling of, and
// false if none is close.
func Nearest(word string, names []string) (string, bool) {
	nearest, least := "", len(word)/3+2
	for _, name := range names {
		if distance := editDistance(strings.ToLower(word), strings.ToLower(name)); distance < least {
			nearest, least = name, distance
		}
	}
	return nearest, nearest != ""
}

// editDistance counts the insertions, deletions, changes and swaps of
// neighbours that turn a into b.
func editDistance(a, b string) int {
	older, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, above, row = above, row, older
		row[0] = i + 1
		for j := range len(b) {
			change := above[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

var dateTypes = []reflect.Type{
	reflect.TypeFor[time.Time](), reflect.TypeFor[toml.LocalDateTime](),
	reflect.TypeFor[toml.LocalDate](), reflect.TypeFor[toml.LocalTime](),
}

// describe names a type in the words of someone who edits the file.
func describe(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
	case slices.Contains(dateTypes, t):
		return "a date or time"
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "text in quotes"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case zero.CanInt(), zero.CanUint():
		return "a whole number"
	case zero.CanFloat():
		return "a decimal number"
	case t.Kind() == reflect.Array:
		return fmt.Sprintf("a list of %d", t.Len())
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Struct:
		return "a list, such as [[sections]] in double brackets"
	case t.Kind() == reflect.Slice:
		return "a list in [brackets]"
	default:
		return "a table of keys"
	}
}
