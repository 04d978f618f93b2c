package service

import (
	"slices"
	"strings"
)

// candidate is something that a player might be naming.
type candidate[T any] struct {
	value T
	name  string
	// label is how to name it beyond doubt, if its name may not be enough.
	label string
	// keys name it only when typed whole.
	keys []string
	// faint is set for one that is meant only if nothing else fits as well.
	faint bool
}

// pick finds what was typed: a key, a name, the start of a name or of one of
// its words, or an autocomplete label. It never guesses between equals.
func pick[T any](thing Thing, typed string, candidates []candidate[T]) (value T, err error) {
	parts := strings.Split(typed, Separator)
	name, nameAndDetail := head(typed), fold(strings.Join(parts[:min(2, len(parts))], Separator))
	for _, fits := range []func(candidate[T]) bool{
		func(c candidate[T]) bool { return c.hasKey(nameAndDetail) },
		func(c candidate[T]) bool { return c.hasKey(name) },
		func(c candidate[T]) bool { return fold(c.name) == name },
		func(c candidate[T]) bool { return strings.HasPrefix(fold(c.name), name) },
		func(c candidate[T]) bool { return startsWord(c.name, name) },
	} {
		found := keep(candidates, func(c candidate[T]) bool { return name != "" && fits(c) })
		if plain := keep(found, candidate[T].plain); len(plain) > 0 {
			found = plain
		}
		if len(found) == 1 {
			return found[0].value, nil
		}
		if len(found) > 1 {
			return value, &Refusal{Reason: Ambiguous, Thing: thing, Text: typed, Names: labels(found)}
		}
	}
	return value, &Refusal{Reason: Unknown, Thing: thing, Text: typed, Names: labels(keep(candidates, candidate[T].plain))}
}

func (c candidate[T]) plain() bool { return !c.faint }

func (c candidate[T]) hasKey(key string) bool {
	return fold(c.label) == key || slices.ContainsFunc(c.keys, func(k string) bool { return fold(k) == key })
}

func labels[T any](candidates []candidate[T]) (names []string) {
	for _, c := range candidates {
		if c.label == "" {
			c.label = c.name
		}
		names = append(names, c.label)
	}
	return names
}

// Fits reports whether autocomplete should offer a label for what has been typed so far.
func Fits(label, typed string) bool { return startsWord(label, fold(typed)) || fold(typed) == "" }

func startsWord(name, key string) bool {
	words := strings.Fields(name)
	for i := range words {
		if strings.HasPrefix(fold(strings.Join(words[i:], " ")), key) {
			return true
		}
	}
	return false
}

func keep[T any](list []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(element T) bool { return !wanted(element) })
}

// head is what was typed, folded, less the details of a label.
func head(typed string) string {
	name, _, _ := strings.Cut(typed, Separator)
	return fold(name)
}
