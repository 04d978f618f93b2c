package config

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

const variablePrefix = "TROUBADOUR_"

// Setting is one line of the listing that [Config.Settings] returns.
type Setting struct {
	Key    string // such as "discord.token"
	Value  string // with secrets masked; empty when not set
	Source string // "default", "config.toml:12", a variable's name, or "--db"
}

// Settings lists every setting in force, and where it came from.
func (c *Config) Settings() []Setting {
	var settings []Setting
	for _, f := range c.fields() {
		settings = append(settings, Setting{f.key, fmt.Sprint(f.value.Interface()), c.origins[f.key].String()})
	}
	return settings
}

// origin is a file and line, or a variable or flag with no line.
type origin struct {
	name string
	line int
}

func (o origin) String() string {
	if o.line > 0 {
		return fmt.Sprintf("%s:%d", o.name, o.line)
	}
	return cmp.Or(o.name, "default")
}

// field is one setting inside a [Config].
type field struct {
	key   string
	value reflect.Value
}

func (c *Config) fields() []field { return fieldsOf("", reflect.ValueOf(c).Elem()) }

func fieldsOf(prefix string, section reflect.Value) []field {
	var fields []field
	for declared, value := range section.Fields() {
		switch key := declared.Tag.Get("toml"); {
		case key == "" || key == "-":
		case value.Kind() == reflect.Struct && !value.Addr().Type().Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
			fields = append(fields, fieldsOf(key+".", value)...)
		default:
			fields = append(fields, field{prefix + key, value})
		}
	}
	return fields
}

func (f field) variable() string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(f.key, ".", "_"))
}

func (f field) set(text string) error {
	switch target := f.value.Addr().Interface().(type) {
	case encoding.TextUnmarshaler:
		return target.UnmarshalText([]byte(text))
	case *int:
		n, err := strconv.Atoi(text)
		if err != nil {
			return errors.New("expected a whole number")
		}
		*target = n
	default:
		f.value.SetString(text)
	}
	return nil
}
