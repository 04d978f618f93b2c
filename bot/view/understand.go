package view

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/realm"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// Understand gives the English for the text that a refusal could make nothing of, or none if it is no word of the
// Voice's language. If it names several things, doubt asks which. A battle's own names need none: its table knows both.
func (v Voice) Understand(r *answer.Refusal) (english string, doubt *answer.Refusal) {
	switch {
	case r.Reason == answer.BadDuration:
		return bareUnit.ReplaceAllString(v.inEnglish(spelling.WithoutDetails(r.Text), "typed.time."), "a $1"), nil
	case r.Reason == realm.NoSuchRegion:
		return understood(r, v.regionName, r.Names, phrase.Names(phrase.Region))
	case r.Reason != answer.Unknown || r.Table != nil:
		return "", nil
	case numbered.MatchString(spelling.Head(r.Text)):
		if english := v.inEnglish(spelling.WithoutDetails(r.Text), "typed.numbered."); english != "" {
			return english, nil
		}
	}
	translate := func(name string) string { return v.nameOf(r.Thing, name) }
	if r.Thing == answer.ABattle {
		var titles []string
		for _, b := range r.Battles {
			titles = append(titles, b.Title)
		}
		return understood(r, v.stageName, slices.Compact(slices.Sorted(slices.Values(titles))))
	}
	// What the refusal does not offer may still exist, and deserve a better reason.
	kinds := map[answer.Thing]phrase.Kind{answer.AFaction: phrase.Faction, answer.AStage: phrase.Stage, answer.AnItem: phrase.Gear}
	return understood(r, translate, r.Names, phrase.Names(kinds[r.Thing]))
}

// understood looks among each list of English names in turn.
func understood(r *answer.Refusal, translate func(string) string, lists ...[]string) (english string, doubt *answer.Refusal) {
	for i, names := range lists {
		candidates := each(names, func(name string) spelling.Candidate[string] {
			own := translate(name)
			return spelling.Candidate[string]{Value: name, Name: strings.TrimSuffix(own, keyOf(own)), Label: when(keyOf(own) != "", own)}
		})
		if found := closest(r.Text, candidates); len(found) > 0 {
			if len(found) == 1 {
				return found[0].Value, nil
			} else if i > 0 || r.Thing == answer.ABattle {
				return "", nil
			}
			doubt = &answer.Refusal{Reason: answer.Ambiguous, Thing: r.Thing, Text: r.Text, Names: each(found, func(c spelling.Candidate[string]) string { return c.Value })}
			if r.Reason == realm.NoSuchRegion {
				doubt.Reason = realm.WhichRegion
			}
			return "", doubt
		}
	}
	return "", nil
}

// closest is the candidates that fit best. As a last resort that is by any part of a word, since "Schwert" ends "Langschwert".
func closest(typed string, candidates []spelling.Candidate[string]) []spelling.Candidate[string] {
	for _, found := range spelling.Matches(typed, candidates) {
		return found
	}
	const shortestPart = 3
	part := spelling.Gist(spelling.WithoutDetails(typed))
	return sift.Keep(candidates, func(c spelling.Candidate[string]) bool {
		return utf8.RuneCountInString(part) >= shortestPart && c.Name != c.Value && strings.Contains(spelling.Gist(c.Name), part)
	})
}

var (
	numbered = regexp.MustCompile(`^\pL+ ?#?\d+$`)
	letters  = regexp.MustCompile(`[\pL\pM]+`)
	// bareUnit is how some languages say one of it: "hora y media".
	bareUnit = regexp.MustCompile(`^\s*(minute|hour|day|week)\b`)
)

// inEnglish replaces the words that the catalogue lists under a prefix. It gives nothing if there are none.
func (v Voice) inEnglish(typed string, prefix phrase.Key) string {
	meanings := map[string]string{}
	for key, lists := range v.language.Under(prefix) {
		for word := range strings.FieldsSeq(lists[0]) {
			meanings[spelling.Gist(word)] = strings.TrimPrefix(string(key), string(prefix))
		}
	}
	english := letters.ReplaceAllStringFunc(typed, func(word string) string {
		gist := spelling.Gist(word)
		if meaning, known := meanings[gist]; known {
			return meaning
		}
		for i := range gist { // "полчаса"
			if unit := meanings[gist[i:]]; unit != "" && meanings[gist[:i]] == "half" {
				return "half " + unit
			}
		}
		return word
	})
	return when(english != typed, english)
}

// isNamed reports whether a suggestion's value is a word, and no number, key or cell.
func isNamed(s Suggestion) bool {
	_, err := grid.ParseCell(s.Value)
	return err != nil && !strings.ContainsAny(s.Value, "#0123456789")
}

// HasNames reports whether suggestions could gain from their English.
func HasNames(all []Suggestion, typed string) bool {
	_, err := grid.ParseCell(typed)
	return slices.ContainsFunc(all, isNamed) || err != nil && letters.MatchString(typed)
}

// Bilingual is Fitting for suggestions in two languages. A label gives its English name too, where that is what
// was typed or what a friend would quote.
func Bilingual(own, english []Suggestion, typed string) []Suggestion {
	find := func(all []Suggestion, s Suggestion) int {
		return slices.IndexFunc(all, func(other Suggestion) bool { return other.Value == s.Value })
	}
	fitting := Fitting(slices.Clone(own), typed)
	fitAsTheyAre := len(fitting)
	for _, s := range Fitting(slices.Clone(english), typed) {
		if i := find(own, s); i < 0 {
			fitting = append(fitting, s)
		} else if find(fitting, s) < 0 {
			fitting = append(fitting, own[i])
		}
	}
	for i, s := range fitting {
		j := find(english, s)
		if j < 0 || i < fitAsTheyAre && !isNamed(s) || spelling.Head(english[j].Label) == spelling.Head(s.Label) {
			continue
		}
		// A cell stays beside its name, as the two are read together.
		parts, place := strings.Split(s.Label, dot), 1
		if _, err := grid.ParseCell(parts[min(1, len(parts)-1)]); err == nil && len(parts) > 1 {
			place++
		}
		fitting[i].Label = details(slices.Insert(parts, place, labelName(english[j].Label))...)
	}
	return fitting
}
