package market

import (
	"sync"

	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/internal/phrase"
)

type keyIn struct {
	language *phrase.Language
	key      string
}

const mostRemembered = 10_000

// translations spare each keystroke of a search from reading and translating hundreds of things. They hold no typed text.
var translations = struct {
	sync.Mutex
	of map[keyIn]string
}{of: map[keyIn]string{}}

// translatedKey is an offer's NameKey in the caller's language.
func translatedKey(sc *work.Scope, o db.Offer) string {
	language := sc.Caller.Language
	if language == nil || language.IsSource() {
		return o.NameKey
	}
	wanted := keyIn{language, o.NameKey}
	translations.Lock()
	key, known := translations.of[wanted]
	translations.Unlock()
	if known {
		return key
	}
	if key = spelling.Gist(language.Name(phrase.Gear, thingOf(sc, o).Name())); sc.Err() != nil {
		return key
	}
	translations.Lock()
	defer translations.Unlock()
	if len(translations.of) >= mostRemembered {
		clear(translations.of)
	}
	translations.of[wanted] = key
	return key
}
