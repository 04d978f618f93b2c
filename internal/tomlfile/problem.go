package tomlfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// mostShown keeps a file of the wrong kind from flooding the terminal.
const mostShown = 20

// Problem is one fault in a file. File, Line and Key are left out of its text
// when they are unknown.
type Problem struct {
	File  string
	Line  int
	Key   string
	Cause string
	// Gist is the cause for whoever has to put it in other words.
	Gist Gist
}

func (p Problem) Error() string {
	place := p.File
	if p.Line > 0 {
		place = fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	parts := slices.DeleteFunc([]string{place, p.Key, p.Cause}, func(part string) bool { return part == "" })
	return strings.Join(parts, ": ")
}

// Problems is an error that prints one problem to a line.
type Problems []Problem

// Err returns the problems in order of file and line, or nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	return Problems(slices.SortedStableFunc(slices.Values(ps), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	}))
}

func (ps Problems) Error() string {
	var lines []string
	for _, p := range ps[:min(len(ps), mostShown)] {
		lines = append(lines, p.Error())
	}
	if hidden := len(ps) - mostShown; hidden > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", hidden))
	}
	return strings.Join(lines, "\n")
}
