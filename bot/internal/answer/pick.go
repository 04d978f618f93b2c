package answer

import (
	"errors"

	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
)

// Pick finds what was typed: a key, a name, the start of a name or of one of its words, or an
// autocomplete label. It forgives spelling only if nothing fits as typed, and never guesses between equals.
func Pick[T any](thing Thing, typed string, candidates []spelling.Candidate[T]) (T, error) {
	for _, found := range spelling.Matches(typed, candidates) {
		return settle(thing, typed, found, candidates)
	}
	return settle(thing, typed, nil, candidates)
}

// settle gives the one that was found, or asks.
func settle[T any](thing Thing, typed string, found, all []spelling.Candidate[T]) (value T, err error) {
	switch found = sift.Prefer(found, spelling.Candidate[T].Plain); len(found) {
	case 0:
		return value, &Refusal{Reason: Unknown, Thing: thing, Text: typed, Names: labels(sift.Keep(all, spelling.Candidate[T].Plain))}
	case 1:
		return found[0].Value, nil
	}
	return value, &Refusal{Reason: Ambiguous, Thing: thing, Text: typed, Names: labels(found)}
}

func labels[T any](candidates []spelling.Candidate[T]) (names []string) {
	for _, c := range candidates {
		if c.Label == "" {
			c.Label = c.Name
		}
		names = append(names, c.Label)
	}
	return names
}

// RefusalIn finds the refusal that an error is.
func RefusalIn(err error) (*Refusal, bool) { return errors.AsType[*Refusal](err) }
