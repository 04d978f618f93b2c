package sandbox

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"
)

// A form gathers what is wrong with a request's body.
type form struct{ problems []string }

func (f *form) require(ok bool, field, problem string) {
	if !ok {
		f.problems = append(f.problems, field+" "+problem)
	}
}

// text measures in characters. Blank text does not meet a minimum.
func (f *form) text(field, value string, least, most int) {
	if n := utf8.RuneCountInString(value); n > most {
		f.require(false, field, fmt.Sprintf("has %d characters; the limit is %d", n, most))
	}
	f.require(least == 0 || strings.TrimSpace(value) != "", field, "is required")
}

func (f *form) count(field string, n, least, most int) {
	if n < least || n > most {
		f.require(false, field, fmt.Sprintf("is %d; it must be %d to %d", n, least, most))
	}
}

// unique records value in seen, where it must not be already.
func (f *form) unique(field, value string, seen map[string]bool) {
	if seen[value] {
		f.require(false, field, fmt.Sprintf("repeats %q", value))
	}
	seen[value] = true
}

func (f *form) failure() *failure {
	if len(f.problems) == 0 {
		return nil
	}
	return breach(InvalidFormBody, "%s", strings.Join(f.problems, "; "))
}

// optional tells an absent key from a null one, which an edit treats differently.
type optional[T any] struct {
	present, null bool
	value         T
}

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.present, o.null = true, string(data) == "null"
	return json.Unmarshal(data, &o.value)
}

func (o optional[T]) given() bool { return o.present && !o.null }
