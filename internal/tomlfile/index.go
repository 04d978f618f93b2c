package tomlfile

import (
	"regexp"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// accidentalEscape matches a double-quoted string that is valid TOML but was
// meant as a path, such as "C:\temp\new.db". An escaped line end is let
// through as the string's last character, where a paste can leave one.
var accidentalEscape = regexp.MustCompile(`^"(?:[A-Za-z]:\\[^\\]|(?:[^"\\]|\\.)*\\(?:[btfe]|[nr][^"\\]))`)

type indexer struct {
	file     *File
	parser   unstable.Parser
	newlines []uint32
	lengths  map[string]int // of each [[list]] so far
	problems Problems
}

// index records the line of every key in text, which must be valid TOML, and
// returns the problems that show only in how a value is spelt.
func (f *File) index(text []byte) Problems {
	x := indexer{file: f, lengths: map[string]int{}}
	for offset, c := range text {
		if c == '\n' {
			x.newlines = append(x.newlines, uint32(offset))
		}
	}
	table := ""
	for x.parser.Reset(text); x.parser.NextExpression(); {
		if node := x.parser.Expression(); node.Kind == unstable.KeyValue {
			x.value(x.key(table, node), node.Value())
		} else {
			table = x.key("", node)
		}
	}
	return x.problems
}

// key records each part of a dotted key, and returns the path it leads to.
func (x *indexer) key(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next(); {
		part := parts.Node()
		path = keyPath(path, string(part.Data))
		x.record(path, part)
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			x.lengths[path]++
		}
		if length := x.lengths[path]; length > 0 {
			path = itemPath(path, length-1)
			x.record(path, part)
		}
	}
	return path
}

func (x *indexer) value(path string, node *unstable.Node) {
	x.record(path, node)
	switch node.Kind {
	case unstable.Array:
		for i, items := 0, node.Children(); items.Next(); i++ {
			x.value(itemPath(path, i), items.Node())
		}
	case unstable.InlineTable:
		for pairs := node.Children(); pairs.Next(); {
			x.value(x.key(path, pairs.Node()), pairs.Node().Value())
		}
	case unstable.String:
		if accidentalEscape.Match(x.parser.Raw(node.Raw)) {
			x.problems = append(x.problems, x.file.Reportf(As("backslash"), path, "%s", backslashAdvice))
		}
	default:
	}
}

func (x *indexer) record(path string, node *unstable.Node) {
	// The parser gives a list no position; its first item stands in.
	for node != nil && node.Kind == unstable.Array {
		node = node.Child()
	}
	if node != nil && !x.file.Has(path) {
		before, _ := slices.BinarySearch(x.newlines, node.Raw.Offset)
		x.file.lines[path] = before + 1
	}
}
