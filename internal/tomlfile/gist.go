package tomlfile

import (
	"fmt"
	"strings"
)

// Kind is a sort of problem. The catalogue's mistake.toml has a sentence under each.
type Kind string

// Gist is a cause as data.
type Gist struct {
	Kind  Kind
	Facts []Fact
	// Missing is set if the key has been left out.
	Missing bool
}

// Fact is a number, or else one text or a choice of several, which may be anything that the file held.
type Fact struct {
	Name   string
	Number int
	Texts  []string
}

// Choices is a list of words as an argument of a cause.
type Choices []string

func (c Choices) String() string { return strings.Join(c, ", ") }

// As is a gist whose facts are named, and have yet to be filled in.
func As(kind Kind, names ...string) Gist {
	g := Gist{Kind: kind}
	for _, name := range names {
		g.Facts = append(g.Facts, Fact{Name: name})
	}
	return g
}

// Of fills in the facts from the arguments of the cause's format, in order.
func (g Gist) Of(args ...any) Gist {
	facts := make([]Fact, len(g.Facts))
	for i := range facts {
		facts[i].Name = g.Facts[i].Name
		switch arg := args[i].(type) {
		case int:
			facts[i].Number = arg
		case rune:
			facts[i].Texts = []string{string(arg)}
		case Choices:
			facts[i].Texts = arg
		default:
			facts[i].Texts = []string{fmt.Sprint(arg)}
		}
	}
	g.Facts = facts
	return g
}

// Reportf is [File.Problemf] with a gist, whose facts are the format's arguments.
func (f *File) Reportf(gist Gist, path, format string, args ...any) Problem {
	problem := f.Problemf(path, format, args...)
	problem.Gist = gist.Of(args...)
	return problem
}
