package tomlfile

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// decoder copies a parsed document into Go values. Unlike go-toml's own, it
// goes on after a fault, so that one run reports them all.
type decoder struct {
	file     *File
	root     reflect.Type
	problems Problems
}

func (d *decoder) reportf(gist Gist, path, format string, args ...any) {
	d.problems = append(d.problems, d.file.Reportf(gist, path, format, args...))
}

func (d *decoder) decode(path string, value any, target reflect.Value) {
	if target.Kind() == reflect.Pointer {
		if target.IsNil() {
			target.Set(reflect.New(target.Type().Elem()))
		}
		d.decode(path, value, target.Elem())
		return
	}
	if !d.assign(path, value, target) {
		wanted, gist := describe(target.Type())
		found, _ := describe(reflect.TypeOf(value))
		d.reportf(gist, path, "expected %s, found %s", wanted, found)
	}
}

// assign returns false if value is of the wrong type for target.
func (d *decoder) assign(path string, value any, target reflect.Value) bool {
	if parser, ok := target.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return d.text(path, value, parser)
	}
	switch value := value.(type) {
	case map[string]any:
		return d.table(path, value, target)
	case []any:
		return d.list(path, value, target)
	case int64:
		return d.integer(path, value, target)
	case string, bool, float64:
		if source := reflect.ValueOf(value); source.Kind() == target.Kind() {
			target.Set(source.Convert(target.Type()))
			return true
		}
	}
	return false
}

func (d *decoder) text(path string, value any, parser encoding.TextUnmarshaler) bool {
	switch value.(type) {
	case string, int64:
		if err := parser.UnmarshalText(fmt.Append(nil, value)); err != nil {
			d.reportf(As("syntax"), path, "%v", err)
		}
		return true
	default:
		return false
	}
}

func (d *decoder) integer(path string, n int64, target reflect.Value) bool {
	switch {
	case target.CanUint() && n < 0:
		d.reportf(As("number_size"), path, "the number cannot be negative")
	case target.CanUint() && target.OverflowUint(uint64(n)), target.CanInt() && target.OverflowInt(n):
		d.reportf(As("number_size"), path, "the number is too large")
	case target.CanUint(), target.CanInt(), target.CanFloat():
		target.Set(reflect.ValueOf(n).Convert(target.Type()))
	default:
		return false
	}
	return true
}

func (d *decoder) list(path string, items []any, target reflect.Value) bool {
	switch {
	case target.Kind() == reflect.Slice:
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	case target.Kind() != reflect.Array || target.Len() != len(items):
		return false
	}
	for i, item := range items {
		d.decode(itemPath(path, i), item, target.Index(i))
	}
	return true
}

func (d *decoder) table(path string, table map[string]any, target reflect.Value) bool {
	if target.Kind() != reflect.Struct && target.Kind() != reflect.Map {
		return false
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if target.Kind() == reflect.Map {
			d.entry(keyPath(path, key), key, table[key], target)
		} else {
			d.field(keyPath(path, key), key, table[key], target)
		}
	}
	return true
}

func (d *decoder) entry(path, name string, value any, target reflect.Value) {
	if target.IsNil() {
		target.Set(reflect.MakeMap(target.Type()))
	}
	key, element := reflect.New(target.Type().Key()).Elem(), reflect.New(target.Type().Elem()).Elem()
	d.decode(path, name, key)
	d.decode(path, value, element)
	target.SetMapIndex(key, element)
}

func (d *decoder) field(path, key string, value any, target reflect.Value) {
	known := fields(target.Type())
	if field, found := known[key]; found {
		d.decode(path, value, target.FieldByIndex(field.Index))
	} else {
		d.advise(path, key, known)
	}
}

// fields maps a struct's keys to its fields, those of embedded structs included.
func fields(table reflect.Type) map[string]reflect.StructField {
	known := map[string]reflect.StructField{}
	if table.Kind() != reflect.Struct {
		return known
	}
	for field := range table.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		switch {
		case key == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			for key, inner := range fields(field.Type) {
				inner.Index = slices.Concat(field.Index, inner.Index)
				known[key] = inner
			}
		case key == "-" || !field.IsExported():
		case key == "":
			known[strings.ToLower(field.Name)] = field
		default:
			known[key] = field
		}
	}
	return known
}
