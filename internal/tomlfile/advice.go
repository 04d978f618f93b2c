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

// advise reports an unknown key, with what its author probably meant.
func (d *decoder) advise(path, key string, known map[string]reflect.StructField) {
	keys := slices.Sorted(maps.Keys(known))
	_, atTop := fields(d.root)[key]
	home, misplaced := homeOf(key, d.root)
	switch nearest, near := Nearest(key, keys); {
	case misplaced && atTop:
		d.reportf(As("key_at_top"), path, "unknown key; it belongs %s", home)
	case misplaced:
		d.reportf(As("key_misplaced"), path, "unknown key; it belongs %s", home)
	case near:
		d.reportf(As("key_near", "nearest"), path, "unknown key; did you mean %q?", nearest)
	default:
		d.reportf(As("key_unknown", "choices"), path, "unknown key; the keys here are %s", Choices(keys))
	}
}

// homeOf finds a real key that was written under the wrong [section].
func homeOf(key string, root reflect.Type) (string, bool) {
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
		if max(len(word), len(name)) > MaxKey { // which would cost the square of a stranger's file
			continue
		}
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

// describe names a type in the words of someone who edits the file, and gives the gist of its being wanted.
func describe(t reflect.Type) (string, Gist) {
	switch zero := reflect.Zero(t); {
	case slices.Contains(dateTypes, t):
		return "a date or time", As("syntax")
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "text in quotes", As("want_text")
	case t.Kind() == reflect.Bool:
		return "true or false", As("want_flag")
	case zero.CanInt(), zero.CanUint():
		return "a whole number", As("want_number")
	case zero.CanFloat():
		return "a decimal number", As("want_number")
	case t.Kind() == reflect.Array:
		return fmt.Sprintf("a list of %d", t.Len()), As("want_pair")
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Struct:
		return "a list, such as [[sections]] in double brackets", As("want_sections")
	case t.Kind() == reflect.Slice:
		return "a list in [brackets]", As("want_list")
	default:
		return "a table of keys", As("want_table")
	}
}
