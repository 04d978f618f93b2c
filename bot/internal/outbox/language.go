package outbox

import (
	"slices"

	"troubadour/internal/phrase"
)

// In is the letter with its tables in a language.
func (l *Letter) In(language *phrase.Language) *Letter {
	if language.IsSource() {
		return l
	}
	made := *l
	made.Table, made.Story, made.News = l.Table.In(language), slices.Clone(l.Story), slices.Clone(l.News)
	for i, t := range made.Story {
		made.Story[i] = t.In(language)
	}
	for i, n := range made.News {
		made.News[i].Result = n.Result.In(language)
	}
	return &made
}
