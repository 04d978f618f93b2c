package bot

import (
	"cmp"

	"troubadour/bot/internal/spelling"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/internal/phrase"
)

var languageControls = map[view.Kind]route{
	view.ShowLanguages: {run: showLanguages, looks: true}, view.ChooseLanguage: {run: settings},
}

func ownLanguageOption() option {
	return textOption("language", func(r *request) ([]view.Suggestion, error) { return r.voice.Languages(r.bot.words, true), nil })
}

func serverLanguageOption() option {
	return textOption("language", func(r *request) ([]view.Suggestion, error) { return r.voice.Languages(r.bot.words, false), nil })
}

// serverLanguage is that of public posts.
func (r *request) serverLanguage() *phrase.Language {
	return r.bot.words.For(phrase.Locale(cmp.Or(r.languages.Server, r.caller.ServerLanguage)))
}

func showLanguages(r *request) (view.Screen, error) {
	_, chosen := r.bot.words.Find(phrase.Locale(r.languages.Chosen))
	return r.voice.LanguagePicker(r.bot.words, chosen, r.serverLanguage()), nil
}

// typedLanguage is empty for automatic.
func (r *request) typedLanguage(orAutomatic bool) (service.Locale, error) {
	locale, unknown := r.voice.ReadLanguage(r.bot.words, r.textOr("language"), orAutomatic)
	if unknown != nil {
		return "", stop{Refused, *unknown}
	}
	return service.Locale(locale), nil
}

// settings changes a player's language, which needs no hero, and their hero's settings.
func settings(r *request) (view.Screen, error) {
	if r.control.Kind != view.ChooseLanguage && spelling.Fold(r.text("language")) == "" {
		defer r.listen() // for whether they take direct messages
		return prefer(r)
	}
	chosen, err := r.typedLanguage(true)
	if err == nil {
		r.languages, err = r.service.ChooseLanguage(r.ctx, r.caller, chosen)
	}
	if err != nil {
		return view.Screen{}, err
	}
	if r.remember(chosen); len(r.in.Options) <= 1 {
		return showLanguages(r)
	}
	r.caller = r.again()
	delete(r.in.Options, "language")
	return settings(r)
}

// amendAll is amend with the server's language, which changes only if all else could.
func amendAll(r *request) (view.Screen, error) {
	var chosen service.Locale
	var err error
	if spelling.Fold(r.text("language")) != "" {
		if chosen, err = r.typedLanguage(false); err != nil {
			return view.Screen{}, err
		}
	}
	screen, err := amend(r)
	if err == nil && chosen != "" {
		r.languages.Server, err = chosen, r.service.ChooseServerLanguage(r.ctx, r.again(), chosen)
	}
	return r.voice.WithServerLanguage(screen, r.serverLanguage()), err
}
