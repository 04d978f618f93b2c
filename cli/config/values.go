package config

import (
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// No error in this file quotes its input, which may be a token in the wrong place.

func folded(text []byte) string { return strings.ToLower(strings.TrimSpace(string(text))) }

// ID is a Discord id. Zero, and the empty string, stand for none.
type ID int64

func (id ID) String() string {
	if id == 0 {
		return ""
	}
	return strconv.FormatInt(int64(id), 10)
}

// UnmarshalText reads decimal digits.
func (id *ID) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint("0"+folded(text), 10, 63)
	if err != nil {
		return errors.New("expected an id made of digits; turn on Developer Mode in Discord, right-click the server and choose Copy Server ID")
	}
	*id = ID(n)
	return nil
}

// PublicKey is an application's Ed25519 key, or empty.
type PublicKey ed25519.PublicKey

func (k PublicKey) String() string { return hex.EncodeToString(k) }

// UnmarshalText reads hexadecimal.
func (k *PublicKey) UnmarshalText(text []byte) error {
	key, err := hex.DecodeString(folded(text))
	if err != nil || len(key) != 0 && len(key) != ed25519.PublicKeySize {
		return errors.New("expected the 64 hexadecimal digits on the General Information page of Discord's developer portal")
	}
	*k = key
	return nil
}

// Duration is a positive span of hours or more. It has no "m", which could
// mean minutes or months.
type Duration time.Duration

const (
	hour = Duration(time.Hour)
	day  = 24 * hour
	year = 365 * day
	// forever is a real span, so that nothing has to treat it specially.
	forever = 100 * year
)

var (
	durationForm  = regexp.MustCompile(`^(\d+)\s*(h|hours?|d|days?|w|weeks?|y|years?)$`)
	durationUnits = map[byte]Duration{'h': hour, 'd': day, 'w': 7 * day, 'y': year}
)

func (d Duration) String() string {
	switch {
	case d >= forever:
		return "forever"
	case d%day == 0:
		return fmt.Sprintf("%dd", d/day)
	default:
		return fmt.Sprintf("%dh", d/hour)
	}
}

// UnmarshalText reads forms such as "12h", "30 days" and "forever".
func (d *Duration) UnmarshalText(text []byte) error {
	if folded(text) == "forever" {
		*d = forever
		return nil
	}
	match := durationForm.FindStringSubmatch(folded(text))
	if match == nil || strings.Trim(match[1], "0") == "" {
		return errors.New(`expected a whole number above 0 with a unit, such as "12h", "30d", "8w" or "1y", or else "forever"`)
	}
	count, _ := strconv.ParseInt(match[1], 10, 64) // On overflow it is the largest int64.
	unit := durationUnits[match[2][0]]
	*d = forever
	if count < int64(forever/unit) {
		*d = Duration(count) * unit
	}
	return nil
}

// Transport is the way that interactions arrive.
type Transport string

// The gateway serves one process. Replicas need the HTTP endpoint.
const (
	Gateway Transport = "gateway"
	HTTP    Transport = "http"
)

// UnmarshalText reads a transport's name.
func (t *Transport) UnmarshalText(text []byte) error { return choose(t, text, Gateway, HTTP) }

// Format is the shape of a log line.
type Format string

// Text is for people, and JSON for log collectors.
const (
	Text Format = "text"
	JSON Format = "json"
)

// UnmarshalText reads a format's name.
func (f *Format) UnmarshalText(text []byte) error { return choose(f, text, Text, JSON) }

// Level is the least severe kind of record to log. It is a [slog.Leveler].
type Level slog.Level

// Level returns the level as slog has it.
func (l Level) Level() slog.Level { return slog.Level(l) }

func (l Level) String() string { return strings.ToLower(l.Level().String()) }

// UnmarshalText reads a level's name.
func (l *Level) UnmarshalText(text []byte) error {
	if folded(text) == "warning" {
		text = []byte("warn")
	}
	return choose(l, text, Level(slog.LevelDebug), Level(slog.LevelInfo), Level(slog.LevelWarn), Level(slog.LevelError))
}

func choose[T Transport | Format | Level](target *T, text []byte, choices ...T) error {
	var names []string
	for _, choice := range choices {
		if fmt.Sprint(choice) == folded(text) {
			*target = choice
			return nil
		}
		names = append(names, strconv.Quote(fmt.Sprint(choice)))
	}
	return fmt.Errorf("expected %s", strings.Join(names, " or "))
}
