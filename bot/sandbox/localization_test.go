package sandbox_test

import (
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

func TestTranslationsOfCommandsFollowDiscordsRules(t *testing.T) {
	r := newRig(t, unlimited)
	text := func(keys string) string { return `{"type":3,"name":"o#","description":"d",` + keys + `}` }
	one := func(keys string) string { return repeated(1, text(keys)) }
	full := strings.Repeat("ж", 100)
	choices := func(locales string) string {
		return repeated(4, text(`"choices":[`+repeated(25, `{"name":"n","value":"#","name_localizations":{`+locales+`}}`)+`]`))
	}
	for options, why := range map[string]string{
		one(`"description_localizations":{"es":"a"}`):                                           "not in one of Discord's locales",
		one(`"description_localizations":{"de":""}`):                                            "in de is required",
		one(`"description_localizations":{"ru":"ж` + full + `"}`):                               "in ru has 101",
		one(`"name_localizations":{"de":"Ziel"}`):                                               "lower-case",
		one(`"choices":[{"name":"n","value":"v","name_localizations":{"ru":"ж` + full + `"}}]`): "name in ru has 101",
		repeated(2, text(`"name_localizations":{"de":"ziel"}`)):                                 "another option's name in de",
		choices(`"ru":"` + full + `"`):                                                          "must be 0 to 8000",
	} {
		r.call("PUT", commandsPath, commandWith(options))
		r.blamed(why)
	}
	// Only the longest translation counts.
	r.ok("PUT", commandsPath, commandWith(choices(`"de":"`+strings.Repeat("a", 70)+`","fr":"`+strings.Repeat("b", 70)+`"`)))
}

func TestTranslationsAreListedOnRequestAndShownInThePlayersLanguage(t *testing.T) {
	r := newRig(t, unlimited)
	r.ok("PUT", commandsPath, `[{"name":"c","description":"Play","description_localizations":{"es-ES":"Jugar","fr":"Play"},"options":[
		{"type":3,"name":"o","description":"d","choices":[{"name":"Slow","value":"slow","name_localizations":{"es-ES":"Lento"}}]}]}]`)
	if bare := string(r.ok("GET", commandsPath, "").body); strings.Contains(bare, "localizations") {
		t.Errorf("a plain listing is %s", bare)
	}
	whole := string(r.ok("GET", commandsPath+"?with_localizations=true", "").body)
	if !strings.Contains(whole, `"description_localizations":{"es-ES":"Jugar"}`) || !strings.Contains(whole, `"name_localizations":{"es-ES":"Lento"}`) {
		t.Errorf("a whole listing is %s", whole)
	}
	for locale, want := range map[sandbox.Locale]string{"es-ES": "Jugar Lento", "es-419": "Jugar Lento", "pl": "Play Slow"} {
		r.ann.SetLocale(locale)
		choices, err := r.ann.Complete(t.Context(), "/c o:")
		must(t, err)
		equal(t, r.ann.Commands()[0].Description+" "+choices[0].Name, want)
	}
}
