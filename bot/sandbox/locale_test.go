package sandbox_test

import (
	"testing"

	"troubadour/bot/sandbox"
)

func TestALocaleIsReadInAnyCaseAndOnlyIfDiscordHasIt(t *testing.T) {
	for typed, want := range map[string]sandbox.Locale{"de": "de", "PT-br": "pt-BR", "es-419": "es-419", "": "", "en": "", "de-DE": "", "de fr": ""} {
		if got, err := sandbox.ParseLocale(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}
