package cli

import "troubadour/internal/phrase"

// words are the languages, with the host's own sentences. One that is wrong is left out, as it need not stop the game.
func (a *app) words() *phrase.Catalogue {
	words, problems := phrase.Hosted(a.config.ContentDir)
	for _, problem := range problems {
		a.log.Warn("left out a translation", "problem", problem.Error())
	}
	return words
}
