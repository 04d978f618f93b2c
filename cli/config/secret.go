package config

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
)

const mask = "****"

// hidden keeps text behind a pointer, where even %#v prints only an address.
type hidden struct{ text *string }

// Reveal returns the real value, to connect with and never to show.
func (h hidden) Reveal() string {
	if h.text == nil {
		return ""
	}
	return *h.text
}

// Secret is a bot token. Printed, logged or marshalled, it shows only a mask.
type Secret struct{ hidden }

func (s Secret) String() string {
	if s.Reveal() == "" {
		return ""
	}
	return mask
}

// MarshalText returns the mask.
func (s Secret) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

var botPrefix = regexp.MustCompile(`^(?i:bot)\s+`)

// UnmarshalText drops what a paste leaves around a token: spaces, quotes and "Bot ".
func (s *Secret) UnmarshalText(text []byte) error {
	token := strings.TrimFunc(string(text), isPasteDebris)
	token = strings.TrimFunc(botPrefix.ReplaceAllString(token, ""), isPasteDebris)
	if strings.ContainsFunc(token, func(c rune) bool { return c <= ' ' || c > '~' }) {
		return errors.New("a token has no spaces or special characters; copy it again from the Bot page of Discord's developer portal")
	}
	s.text = &token
	return nil
}

func isPasteDebris(c rune) bool {
	return unicode.IsSpace(c) || unicode.In(c, unicode.Quotation_Mark, unicode.Cf)
}

// Location is a path or a URL. Printed, logged or marshalled, it hides any password.
type Location struct{ hidden }

// NewLocation wraps a path or a URL.
func NewLocation(text string) Location { return Location{hidden{&text}} }

// These are looser than a URL parser, since a malformed URL has a password too.
var (
	passwordBeforeHost = regexp.MustCompile(`(?s)(:/+[^:/]*:).*@`)
	passwordSetting    = regexp.MustCompile(`(?i)((?:^|[?& ])(?:ssl)?password\s*=)[^&]*`)
)

func (l Location) String() string {
	masked := passwordSetting.ReplaceAllString(l.Reveal(), "${1}"+mask)
	return passwordBeforeHost.ReplaceAllString(masked, "${1}"+mask+"@")
}

// MarshalText returns the location with its password masked.
func (l Location) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText drops the spaces around a location.
func (l *Location) UnmarshalText(text []byte) error {
	*l = NewLocation(strings.TrimSpace(string(text)))
	return nil
}
