// Package tomlfile decodes hand-written TOML strictly, and reports each
// problem with its file, line and cause. No message quotes a value, so a file
// may hold secrets.
package tomlfile

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"troubadour/internal/textfile"
)

// File remembers where each key of a decoded file was written.
//
// A key path joins keys with dots and counts list items from zero, as in
// "mobs[2].at". The empty path is the file itself.
type File struct {
	name  string
	lines map[string]int
}

// Decode fills the struct that target points to from raw, a file's bytes in
// any form that [textfile.Decode] takes. Fields are matched by their toml tags,
// and those that the file leaves out keep their values. A type that implements
// [encoding.TextUnmarshaler] is given a string, or a bare number as text.
//
// The error is a [Problems]. The File is never nil.
func Decode[T any](name string, raw []byte, target *T) (*File, error) {
	file := &File{name: name, lines: map[string]int{}}
	text, err := textfile.Decode(raw)
	if err != nil {
		return file, Problems{{File: name, Cause: err.Error()}}
	}
	var document map[string]any
	if err := toml.Unmarshal(text, &document); err != nil {
		return file, Problems{syntaxProblem(name, text, err)}
	}
	d := decoder{file: file, root: reflect.TypeFor[T](), problems: file.index(text)}
	d.decode("", document, reflect.ValueOf(target).Elem())
	return file, d.problems.Err()
}

// Has reports whether the file sets the key at path.
func (f *File) Has(path string) bool {
	_, found := f.lines[path]
	return found
}

// Line returns the line of the key at path or, if the file leaves it out, of
// the nearest table or list around it. It returns 0 if there is none.
func (f *File) Line(path string) int {
	for path != "" && !f.Has(path) {
		path = path[:max(0, strings.LastIndexAny(path, ".["))]
	}
	return f.lines[path]
}

// Problemf describes a loader's own finding about the key at path.
func (f *File) Problemf(path, format string, args ...any) Problem {
	return Problem{File: f.name, Line: f.Line(path), Key: path, Cause: fmt.Sprintf(format, args...)}
}

func keyPath(table, key string) string {
	if table == "" {
		return key
	}
	return table + "." + key
}

func itemPath(list string, i int) string {
	return fmt.Sprintf("%s[%d]", list, i)
}
