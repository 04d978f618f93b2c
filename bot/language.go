package bot

import (
	"context"
	"maps"
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/internal/answer"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/internal/phrase"
)

// languagePatience leaves time to open a form, which cannot be deferred.
const languagePatience = 500 * time.Millisecond

// reader is a player in a server.
type reader struct{ server, user discord.ID }

func (r *request) reader() reader { return reader{r.in.Guild, r.in.User.ID} }

func (r *request) speak(language *phrase.Language) {
	r.voice, r.caller.Language = view.In(language), language
}

// follow words the request in a chosen language or, with none, in the one that Discord reports.
func (r *request) follow(chosen service.Locale) {
	r.speak(r.bot.words.For(phrase.Locale(chosen), phrase.Locale(r.in.Locale)))
}

// greet sets the language from what is known without the database, for a request that is turned away before it.
func (r *request) greet() {
	r.follow(r.bot.chosen.Get(r.reader()))
	// Discord reports English for every server that has not said otherwise.
	words := r.bot.words
	opening := words.For(phrase.Locale(r.in.GuildLocale))
	if opening == words.For() {
		opening = words.For(phrase.Locale(r.in.Locale))
	}
	r.caller.ServerLanguage = service.Locale(opening.Locale())
}

// listen reads the player's choice. If it cannot, the request goes on as it was greeted, and its own work reports the fault.
func (r *request) listen() {
	ctx, cancel := context.WithTimeout(r.ctx, languagePatience)
	defer cancel()
	if kept, err := r.service.Languages(ctx, r.caller.Server, r.caller.User); err == nil {
		r.languages = kept
		r.remember(kept.Chosen)
	}
}

func (r *request) remember(chosen service.Locale) {
	if r.follow(chosen); chosen == "" {
		r.bot.chosen.Forget(r.reader())
	} else {
		r.bot.chosen.Set(r.reader(), chosen)
	}
}

// noteLocale keeps a direct message's language up to date.
func (r *request) noteLocale() {
	var wanted service.Locale
	if r.languages.TakesMessages {
		wanted = service.Locale(r.in.Locale)
	}
	if r.languages.Reported != wanted {
		r.bot.log.Report(r.ctx, "note a player's language", r.service.NoteLocale(r.ctx, r.caller, wanted))
	}
}

// inEnglish is the same request as one who reads English would have made it.
func (r *request) inEnglish() *request {
	english := *r
	english.speak(phrase.English())
	return &english
}

// understanding runs a route, and again for each name or unit that it refuses and that is the player's word for an English one.
func (r *request) understanding(run handler) (view.Screen, error) {
	screen, err := run(r)
	if r.caller.Language.IsSource() {
		return screen, err
	}
	untried := maps.Clone(r.in.Options)
	for refusal, refused := answer.RefusalIn(err); refused; refusal, refused = answer.RefusalIn(err) {
		english, doubt := r.voice.Understand(refusal)
		option := optionWith(untried, refusal.Text)
		if doubt != nil {
			return view.Screen{}, doubt
		} else if english == "" || option == "" {
			break
		}
		delete(untried, option)
		r.in.Options[option] = english
		if screen, err = run(r); err != nil {
			// What is quoted back must be what was typed.
			if again, refused := answer.RefusalIn(err); refused && again.Text == english {
				again.Text = refusal.Text
			}
		}
	}
	return screen, err
}

// optionWith names the first option that has a value.
func optionWith(options map[string]string, value string) (name string) {
	for option, typed := range options {
		if typed == value && (name == "" || option < name) {
			name = option
		}
	}
	return name
}

// suggestions are those that fit what has been typed, in the player's language or in English.
func (r *request) suggestions(suggest suggester) ([]view.Suggestion, error) {
	typed := r.text(r.in.Focused)
	own, err := suggest(r)
	if err != nil || r.caller.Language.IsSource() || !view.HasNames(own, typed) {
		return view.Fitting(own, typed), err
	}
	english, err := suggest(r.inEnglish())
	return view.Bilingual(own, english, typed), err
}
