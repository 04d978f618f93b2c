package tomlfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/unicode/norm"

	"troubadour/internal/textfile"
)

// Limits on a stranger's file. Decoding costs the square of each.
const (
	MaxDepth  = 8    // of keys and lists inside one another
	MaxValues = 2000 // counting tables and the items of lists
	MaxKey    = 64   // bytes in one part of a key
)

// Admit gives the text of a stranger's file, as it would be had no phone or word processor
// touched it, if that is within the limits. The caller caps its size. The error is a [Problems].
func Admit(name string, raw []byte) ([]byte, error) {
	text, err := textfile.Decode(raw)
	if unreadable, is := errors.AsType[*textfile.EncodingError](err); is {
		return nil, Problems{{File: name, Line: unreadable.Line, Cause: err.Error(), Gist: As("not_text")}}
	} else if err != nil {
		return nil, err
	}
	text = norm.NFC.Bytes(text)
	m := measure(text)
	if m.excess == nil && m.parser.Error() != nil {
		text = []byte(retype(string(text)))
		m = measure(text)
	}
	if m.excess != nil {
		m.excess.File = name
		return nil, Problems{*m.excess}
	}
	return text, nil
}

// meter walks a file one line's syntax at a time, and stops at the first limit or syntax error.
type meter struct {
	parser unstable.Parser
	values int
	last   unstable.Range // the newest key
	excess *Problem
}

func measure(text []byte) *meter {
	m, table := &meter{}, 0
	for m.parser.Reset(text); m.excess == nil && m.parser.NextExpression(); {
		if node := m.parser.Expression(); node.Kind == unstable.KeyValue {
			m.value(node.Value(), m.key(node, table))
		} else {
			table = m.key(node, 0)
			m.count(table)
		}
	}
	if failure, is := errors.AsType[*unstable.ParserError](m.parser.Error()); is && strings.Contains(failure.Message, "nested") {
		m.last = m.parser.Range(failure.Highlight)
		m.count(MaxDepth + 1)
	}
	return m
}

func (m *meter) key(node *unstable.Node, depth int) int {
	for parts := node.Key(); parts.Next(); depth++ {
		if m.last = parts.Node().Raw; len(parts.Node().Data) > MaxKey {
			m.failf(As("key_long", "most"), "a key is over %d bytes long", MaxKey)
		}
	}
	return depth
}

func (m *meter) value(node *unstable.Node, depth int) {
	m.count(depth)
	for children := node.Children(); m.excess == nil && children.Next(); {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			m.value(child.Value(), m.key(child, depth))
		} else {
			m.value(child, depth+1)
		}
	}
}

func (m *meter) count(depth int) {
	if m.values++; m.values > MaxValues {
		m.failf(As("too_many_values", "most"), "the file has over %d values", MaxValues)
	}
	if depth > MaxDepth {
		m.failf(As("too_deep", "most"), "keys and lists are nested over %d deep", MaxDepth)
	}
}

func (m *meter) failf(gist Gist, format string, args ...any) {
	if m.excess == nil {
		m.excess = &Problem{Line: m.parser.Shape(m.last).Start.Line, Cause: fmt.Sprintf(format, args...), Gist: gist.Of(args...)}
	}
}
