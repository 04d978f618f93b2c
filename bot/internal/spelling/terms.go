package spelling

import (
	"slices"
	"strings"
)

// Wholes are the forms in which a text is compared from its start. Whatever fits a
// name in [Matches] or [Fits] has one that starts one of the name's Wholes or [Inners].
func Wholes(text string) []string { return distinct([]string{Gist(text), Look(text)}) }

// Inners are the ends of a name, from each later word and each picture in it.
func Inners(name string) (ends []string) {
	for words := gistWords(name); len(words) > 1; {
		words = words[1:]
		ends = append(ends, strings.Join(words, ""))
	}
	for fields := strings.Fields(name); len(fields) > 1; {
		fields = fields[1:]
		ends = append(ends, Look(strings.Join(fields, " ")))
	}
	look := Look(name)
	for i, r := range look {
		if i > 0 && isPicture(r) {
			ends = append(ends, look[i:])
		}
	}
	return distinct(ends)
}

func distinct(texts []string) (kept []string) {
	for _, text := range texts {
		if text != "" && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}
