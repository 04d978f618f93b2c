package service

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"troubadour/game/grid"
)

// candidate is something that a player might be naming.
type candidate[T any] struct {
	value T
	name  string
	// label is how to name it beyond doubt, if its name may not be enough.
	label string
	// keys name it only when typed whole, and then before any name does.
	keys []string
	// aliases name it only when typed whole, and then as well as a name does.
	aliases []string
	// faint is set for one that is meant only if nothing else fits as well.
	faint bool
}

// closeness is how well what was typed fits a candidate.
type closeness int

const (
	byKey  closeness = iota // no name can be mistaken for it
	byName                  // the whole of a name or an alias
	byPart                  // the start of a name, or of one of its words
)

// pick finds what was typed: a key, a name, the start of a name or of one of its words, or an
// autocomplete label. It forgives spelling only if nothing fits as typed, and never guesses between equals.
func pick[T any](thing Thing, typed string, candidates []candidate[T]) (T, error) {
	for _, found := range matches(typed, candidates) {
		return settle(thing, typed, found, candidates)
	}
	return settle(thing, typed, nil, candidates)
}

// settle gives the one that was found, or asks.
func settle[T any](thing Thing, typed string, found, all []candidate[T]) (value T, err error) {
	switch found = prefer(found, candidate[T].plain); len(found) {
	case 0:
		return value, &Refusal{Reason: Unknown, Thing: thing, Text: typed, Names: labels(keep(all, candidate[T].plain))}
	case 1:
		return found[0].value, nil
	}
	return value, &Refusal{Reason: Ambiguous, Thing: thing, Text: typed, Names: labels(found)}
}

// matches yields the candidates that fit in each way that any does, the closest way first.
func matches[T any](typed string, candidates []candidate[T]) iter.Seq2[closeness, []candidate[T]] {
	q := queryOf(typed)
	ways := []struct {
		closeness closeness
		fits      func(candidate[T]) bool
	}{
		{byKey, func(c candidate[T]) bool { return c.hasKey(fold, q.labelled) }},
		{byKey, func(c candidate[T]) bool { return c.hasKey(fold, q.folded) }},
		{byName, func(c candidate[T]) bool { return c.isCalled(fold, q.folded) }},
		{byName, func(c candidate[T]) bool { return c.isCalled(look, q.look) }},
		{byKey, func(c candidate[T]) bool { return c.hasKey(keyGist, q.key) }},
		{byName, func(c candidate[T]) bool { return c.isCalled(gist, q.gist) }},
		{byPart, func(c candidate[T]) bool { return q.particular() && strings.HasPrefix(fold(c.name), q.folded) }},
		{byPart, func(c candidate[T]) bool { return q.starts(c.name) }},
		{byPart, func(c candidate[T]) bool { return q.particular() && startsWord(c.name, q.folded) }},
		{byPart, func(c candidate[T]) bool { return q.isIn(c.name) }},
	}
	return func(yield func(closeness, []candidate[T]) bool) {
		if q.folded == "" {
			return
		}
		for _, way := range ways {
			if found := keep(candidates, way.fits); len(found) > 0 && !yield(way.closeness, found) {
				return
			}
		}
	}
}

// query is what was typed, in each form that it is compared in.
type query struct {
	labelled          string // with the first of a label's details
	folded, look, key string
	gist              string // empty if it was meant as a key, or has no letter or digit
}

func queryOf(typed string) query {
	parts := strings.Split(typed, Separator)
	q := query{labelled: fold(strings.Join(parts[:min(2, len(parts))], Separator)), folded: fold(parts[0]), look: look(parts[0]), key: keyGist(parts[0])}
	if sign := signOf(parts[0]); sign == "" || sign == "@" {
		q.gist = gist(parts[0])
	}
	return q
}

// particular reports whether the player took the trouble to type an accent or a sign.
func (q query) particular() bool { return q.gist != q.folded }

// starts reports whether a name starts with it. The Rex of "[EU]Rex" has as good a claim as that of "Rexford".
func (q query) starts(name string) bool {
	words := gistWords(name)
	return q.gist != "" && (strings.HasPrefix(strings.Join(words, ""), q.gist) || slices.Contains(words, q.gist) && !startsWord(name, q.folded))
}

// isIn reports whether it starts any word of a name, or is a symbol anywhere in it.
func (q query) isIn(name string) bool {
	if q.gist == "" {
		return !strings.ContainsFunc(q.folded, inWord) && strings.ContainsFunc(q.folded, isPicture) && strings.Contains(fold(name), q.folded)
	}
	words := gistWords(name)
	for i := range words {
		if strings.HasPrefix(strings.Join(words[i:], ""), q.gist) {
			return true
		}
	}
	return startsWord(name, q.folded)
}

func isPicture(r rune) bool { return unicode.Is(unicode.So, r) }

// signOf is the sign before a text that is no mere punctuation: that of a key, a mention or a negative number.
func signOf(text string) string {
	text = look(text)
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return !inWord(r) })
	before := text[:len(text)-len(rest)]
	if i := strings.IndexAny(before, "#<@"); i >= 0 {
		return before[i : i+1]
	}
	if strings.HasSuffix(before, "-") && strings.IndexFunc(rest, unicode.IsDigit) == 0 {
		return "-"
	}
	return ""
}

// keyGist is equal for the ways to write one key: "(C8)" and "8c", or "#12." and "#١٢". A label with details has none.
func keyGist(text string) string {
	key := gist(text)
	if key == "" || strings.Contains(text, Separator) {
		return ""
	}
	key = signOf(text) + key
	if cell, err := grid.ParseCell(key); err == nil {
		return cell.String()
	}
	return key
}

func (c candidate[T]) plain() bool { return !c.faint }

func (c candidate[T]) hasKey(form func(string) string, typed string) bool {
	return among(form, typed, c.label) || among(form, typed, c.keys...)
}

func (c candidate[T]) isCalled(form func(string) string, typed string) bool {
	return among(form, typed, c.name) || among(form, typed, c.aliases...)
}

func among(form func(string) string, typed string, texts ...string) bool {
	return typed != "" && slices.ContainsFunc(texts, func(text string) bool { return text != "" && form(text) == typed })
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
func Fits(label, typed string) bool {
	q := query{folded: fold(typed)}
	if q.folded == "" || startsWord(label, q.folded) {
		return true
	}
	q.gist = gist(typed)
	cell, err := grid.ParseCell(q.gist)
	return q.isIn(label) || err == nil && cell.String() == strings.TrimSpace(label)
}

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

// prefer keeps what is wanted, or all if nothing is.
func prefer[T any](list []T, wanted func(T) bool) []T {
	if kept := keep(list, wanted); len(kept) > 0 {
		return kept
	}
	return list
}

// head is what was typed, folded, less the details of a label.
func head(typed string) string { return fold(withoutDetails(typed)) }

func withoutDetails(typed string) string {
	name, _, _ := strings.Cut(typed, Separator)
	return name
}
