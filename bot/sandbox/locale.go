package sandbox

import (
	"cmp"
	"fmt"
	"strings"
)

// A Locale is a language as Discord names it, such as "pt-BR".
type Locale string

const defaultLocale Locale = "en-US"

// locales are the languages of Discord's client.
const locales = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW"

// ParseLocale finds one of Discord's locales, in any letter case.
func ParseLocale(text string) (Locale, error) {
	for locale := range strings.FieldsSeq(locales) {
		if strings.EqualFold(locale, text) {
			return Locale(locale), nil
		}
	}
	return "", fmt.Errorf("%.40q is not a locale; Discord has %s", text, strings.ReplaceAll(locales, " ", ", "))
}

// SetLocale changes the language that the player's interactions report, which is "en-US" at first.
func (p Player) SetLocale(locale Locale) {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	p.d.users[p.id].Locale = locale
}

// Locale returns the player's language.
func (p Player) Locale() Locale {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	return p.locale()
}

func (p Player) locale() Locale { return cmp.Or(p.d.users[p.id].Locale, defaultLocale) }

// SetLocale changes the language that interactions report for the server, which is "en-US" at first.
func (s *Server) SetLocale(locale Locale) {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.locale = locale
}
