package spelling

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"troubadour/game/grid"
)

// Candidate is something that a player might be naming.
type Candidate[T any] struct {
	Value T
	Name  string
	// English is its name in English, if Name is in another language. It fits in each way that Name does, just after it.
	English string
	// Label is how to name it beyond doubt, if its name may not be enough.
	Label string
	// Keys name it only when typed whole, and then before any name does.
	Keys []string
	// Aliases name it only when typed whole, and then as well as a name does.
	Aliases []string
	// Faint is set for one that is meant only if nothing else fits as well.
	Faint bool
}

// closeness is how well what was typed fits a candidate.
type closeness int

// The ways to fit, the closest first.
const (
	ByKey  closeness = iota // no name can be mistaken for it
	ByName                  // the whole of a name or an alias
	byPart                  // the start of a name, or of one of its words
)

// Matches yields the candidates that fit in each way that any does, the closest way first.
func Matches[T any](typed string, candidates []Candidate[T]) iter.Seq2[closeness, []Candidate[T]] {
	q := queryOf(typed)
	ways := []struct {
		closeness closeness
		fits      func(Candidate[T]) bool
	}{
		{ByKey, func(c Candidate[T]) bool { return q.labelled != q.folded && c.hasKey(Fold, q.labelled) }},
		{ByKey, func(c Candidate[T]) bool { return c.hasKey(Fold, q.folded) }},
		{ByName, func(c Candidate[T]) bool { return c.isCalled(Fold, q.folded) }},
		{ByName, func(c Candidate[T]) bool { return c.isCalled(Look, q.look) }},
		{ByKey, func(c Candidate[T]) bool { return c.hasKey(KeyGist, q.key) }},
		{ByName, func(c Candidate[T]) bool { return c.isCalled(Gist, q.gist) }},
		{byPart, func(c Candidate[T]) bool { return q.particular() && strings.HasPrefix(Fold(c.Name), q.folded) }},
		{byPart, func(c Candidate[T]) bool { return q.starts(c.Name) }},
		{byPart, func(c Candidate[T]) bool { return q.particular() && startsWord(c.Name, q.folded) }},
		{byPart, func(c Candidate[T]) bool { return q.isIn(c.Name) }},
	}
	return func(yield func(closeness, []Candidate[T]) bool) {
		if q.folded == "" {
			return
		}
		for _, way := range ways {
			if found := fitting(candidates, way.fits); len(found) > 0 && !yield(way.closeness, found) {
				return
			}
			inEnglish := func(c Candidate[T]) bool {
				return c.English != "" && c.English != c.Name && way.fits(Candidate[T]{Name: c.English})
			}
			if found := fitting(candidates, inEnglish); len(found) > 0 && !yield(way.closeness, found) {
				return
			}
		}
	}
}

// fitting copies only those that fit, which in most ways is none of many.
func fitting[T any](candidates []Candidate[T], fits func(Candidate[T]) bool) (found []Candidate[T]) {
	for _, c := range candidates {
		if fits(c) {
			found = append(found, c)
		}
	}
	return found
}

// query is what was typed, in each form that it is compared in.
type query struct {
	labelled          string // with the first of a label's details
	folded, look, key string
	gist              string // empty if it was meant as a key, or has no letter or digit
}

func queryOf(typed string) query {
	parts := strings.Split(typed, Separator)
	q := query{labelled: Fold(strings.Join(parts[:min(2, len(parts))], Separator)), folded: Fold(parts[0]), look: Look(parts[0]), key: KeyGist(parts[0])}
	if sign := SignOf(parts[0]); sign == "" || sign == "@" {
		q.gist = Gist(parts[0])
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
		return !strings.ContainsFunc(q.folded, inWord) && strings.ContainsFunc(q.folded, isPicture) && strings.Contains(Fold(name), q.folded)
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

// SignOf is the sign before a text that is no mere punctuation: that of a key, a mention or a negative number.
func SignOf(text string) string {
	text = Look(text)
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

// KeyGist is equal for the ways to write one key: "(C8)" and "8c", or "#12." and "#١٢". A label with details has none.
func KeyGist(text string) string {
	if strings.Contains(text, Separator) {
		return ""
	}
	key := Gist(text)
	if key == "" {
		return ""
	}
	key = SignOf(text) + key
	if cell, err := grid.ParseCell(key); err == nil {
		return cell.String()
	}
	return key
}

// Plain reports whether the candidate is not faint.
func (c Candidate[T]) Plain() bool { return !c.Faint }

func (c Candidate[T]) hasKey(form func(string) string, typed string) bool {
	return among(form, typed, c.Label) || among(form, typed, c.Keys...)
}

func (c Candidate[T]) isCalled(form func(string) string, typed string) bool {
	return among(form, typed, c.Name) || among(form, typed, c.Aliases...)
}

func among(form func(string) string, typed string, texts ...string) bool {
	return typed != "" && slices.ContainsFunc(texts, func(text string) bool { return text != "" && form(text) == typed })
}

// Fits reports whether autocomplete should offer a label for what has been typed so far.
func Fits(label, typed string) bool {
	q := query{folded: Fold(typed)}
	if q.folded == "" || startsWord(label, q.folded) {
		return true
	}
	q.gist = Gist(typed)
	cell, err := grid.ParseCell(q.gist)
	return q.isIn(label) || err == nil && cell.String() == strings.TrimSpace(label)
}

func startsWord(name, key string) bool {
	words := strings.Fields(name)
	for i := range words {
		if strings.HasPrefix(Fold(strings.Join(words[i:], " ")), key) {
			return true
		}
	}
	return false
}

// Head is what was typed, folded, less the details of a label.
func Head(typed string) string { return Fold(WithoutDetails(typed)) }

// WithoutDetails is the name that a label starts with.
func WithoutDetails(typed string) string {
	name, _, _ := strings.Cut(typed, Separator)
	return name
}
