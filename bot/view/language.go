package view

import (
	"slices"
	"strings"

	"troubadour/bot/internal/spelling"
	"troubadour/internal/phrase"
)

// The controls of a player's language.
const (
	ShowLanguages  Kind = "languages"
	ChooseLanguage Kind = "language" // Word: a locale, or automatic
)

const automatic = "auto"

// languageButton has a sign by which one who cannot read the screen can still find it.
func (v Voice) languageButton() Button {
	return Button{"🌐 " + v.say("language.button"), Quiet, Control{Kind: ShowLanguages}}
}

// LanguagePicker shows which language the viewer reads, and whether they have chosen it.
func (v Voice) LanguagePicker(words *phrase.Catalogue, chosen bool, public *phrase.Language) Screen {
	entries := []Entry{{Label: v.say("language.auto.label"), Detail: v.say("language.auto.detail"), Chosen: !chosen, Control: Control{Kind: ChooseLanguage, Word: automatic}}}
	for _, l := range words.Languages() {
		entries = append(entries, Entry{Label: l.OwnName(), Chosen: chosen && l == v.language, Control: Control{Kind: ChooseLanguage, Word: string(l.Locale())}})
	}
	return v.screen(v.say("language.heading"), v.say(either(chosen, "language.chosen", "language.automatic"), with("language", plain(v.language.OwnName()))),
		v.say("language.public", with("language", plain(public.OwnName()))), small(v.say("language.model_made"))).
		withMenu(v.say("language.menu"), entries).withButtons(v.playButton())
}

// WithServerLanguage adds the language of public posts to a server's settings, above their small print.
func (v Voice) WithServerLanguage(s Screen, public *phrase.Language) Screen {
	lines := strings.Split(s.Text, "\n")
	s.Text = joinLines(slices.Insert(lines, len(lines)-1, "- "+v.say("language.server", with("language", plain(public.OwnName()))))...)
	return s
}

// Languages suggests the catalogue's.
func (v Voice) Languages(words *phrase.Catalogue, orAutomatic bool) (suggestions []Suggestion) {
	if orAutomatic {
		suggestions = []Suggestion{{details(v.say("language.auto.label"), v.say("language.auto.detail")), automatic}}
	}
	for _, l := range words.Languages() {
		suggestions = append(suggestions, Suggestion{l.OwnName(), string(l.Locale())})
	}
	return suggestions
}

// ReadLanguage reads a code, or a language's name in itself or in English. Automatic is the empty locale.
func (v Voice) ReadLanguage(words *phrase.Catalogue, typed string, orAutomatic bool) (_ phrase.Locale, unknown *Screen) {
	var candidates []spelling.Candidate[phrase.Locale]
	var names []string
	if orAutomatic {
		candidates = append(candidates, spelling.Candidate[phrase.Locale]{
			Name: v.say("language.auto.label"), English: Voice{}.say("language.auto.label"), Keys: []string{automatic},
		})
		names = append(names, v.say("language.auto.label"))
	}
	coded, _ := words.Find(phrase.Locale(spelling.Fold(typed)))
	for _, l := range words.Languages() {
		c := spelling.Candidate[phrase.Locale]{Value: l.Locale(), Name: l.OwnName(), English: l.EnglishName()}
		if l == coded {
			c.Keys = []string{typed}
		}
		candidates, names = append(candidates, c), append(names, plain(c.Name))
	}
	for _, found := range spelling.Matches(typed, candidates) {
		if len(found) == 1 {
			return found[0].Value, nil
		}
		break
	}
	return "", new(v.screen(v.say("language.unknown", with("typed", v.quoted(typed)), with("names", v.or(names)))))
}
