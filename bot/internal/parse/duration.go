package parse

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/spelling"
)

// The time allowed for a round, and between new factions.
const (
	MinPace        = time.Minute
	MaxPace        = 3 * calendar.Day
	MaxFactionWait = 30 * calendar.Day
)

const aDuration answer.Thing = "length of time"

var (
	// durationPart is an amount, its unit, and what parts it from the next. The amount is a
	// fraction, a whole number with spaces between its thousands, or a decimal.
	durationPart = regexp.MustCompile(`^((?:\d{1,9} )?\d{1,3}/[1-9]\d{0,2}|[1-9]\d{0,2}(?: \d{3}){1,2}\b|\d{0,9}[.,]\d{1,9}|\d{1,9})(?: ?-? ?([a-z]+)\.?)? ?[,+&]? ?`)
	clockTime    = regexp.MustCompile(`^(\d{1,3}):([0-5]\d)(?::([0-5]\d))? ?([a-z]*)$`)
	thousands    = regexp.MustCompile(`^([1-9]\d{0,2})([.,])(\d{3})$`)

	timeUnits = map[string]time.Duration{
		"s": time.Second, "sec": time.Second, "second": time.Second,
		"m": time.Minute, "min": time.Minute, "minute": time.Minute,
		"h": time.Hour, "hr": time.Hour, "hour": time.Hour,
		"d": calendar.Day, "day": calendar.Day, "w": 7 * calendar.Day, "week": 7 * calendar.Day,
	}
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	smallWord   = regexp.MustCompile(`[a-z]+`)

	// timePhrases put the ways that people say a length of time into amounts and units, in this order.
	timePhrases = []struct {
		said  *regexp.Regexp
		means string
	}{
		{regexp.MustCompile(`^(?:every |about )?(.*?)(?: (?:a|per|each) (?:round|turn))?$`), "$1"},
		{regexp.MustCompile(`^hourly$`), "1h"},
		{regexp.MustCompile(`^daily$`), "1d"},
		{regexp.MustCompile(`^weekly$`), "1w"},
		{regexp.MustCompile(`(\d) and (?:a )?half ([a-z])`), "$1 1/2 $2"},
		{regexp.MustCompile(`([a-z]+) and (?:a )?half$`), "$1 1/2 $1"},
		{regexp.MustCompile(`^(?:a )?half(?: an?)?[ -]`), "1/2 "},
		{regexp.MustCompile(`^an? `), "1 "},
		{regexp.MustCompile(` ?and ?`), ","},
		{regexp.MustCompile(`,,`), ","},
		{regexp.MustCompile(`^(\d+h|\d+ h ?)([0-5]\d)$`), "$1,${2}m"},
		{regexp.MustCompile(`^(\d+(?:m|min))([0-5]\d)$`), "$1,${2}s"},
		{regexp.MustCompile(`(\d \d{3})([a-z])`), "$1 $2"},
	}
)

// Duration reads "12h", "12 hours", "1,5d", "1h 30m", "1h30", "½h" and "an hour". It asks about "1:30" and "1,500m".
func Duration(typed string) (time.Duration, error) {
	rest, err := withoutClock(durationText(typed), typed)
	if err != nil || rest == "0" {
		return 0, err
	}
	total := 0.0
	for {
		part := durationPart.FindStringSubmatch(rest)
		if part == nil {
			return 0, &answer.Refusal{Reason: answer.BadDuration, Text: typed}
		}
		rest = rest[len(part[0]):]
		unit, known := unitOf(part[2])
		switch {
		case part[2] == "" && rest == "":
			return 0, &answer.Refusal{Reason: answer.NeedsUnit, Text: part[1]}
		case !known:
			return 0, &answer.Refusal{Reason: answer.BadDuration, Text: typed}
		}
		// A point before three digits is a decimal one where thousands would be longer than any setting allows.
		if n := thousands.FindStringSubmatch(part[1]); n != nil && (n[2] == "," || 1000*unit <= MaxFactionWait) {
			decimal := strconv.FormatFloat(amountOf(part[1]), 'f', 4, 64)
			if short := strings.TrimRight(strings.TrimRight(decimal, "0"), "."); !thousands.MatchString(short) {
				decimal = short
			}
			return 0, &answer.Refusal{Reason: answer.Ambiguous, Thing: aDuration, Text: part[1] + part[2], Names: []string{n[1] + n[3] + part[2], decimal + part[2]}}
		}
		if total += amountOf(part[1]) * float64(unit); rest == "" {
			return time.Duration(min(total, float64(1000*calendar.Day))).Round(time.Second), nil
		}
	}
}

// durationText is what was typed in small ASCII letters and digits, as far as it can be, with single spaces.
func durationText(typed string) string {
	var text strings.Builder
	for _, r := range spelling.WithoutDetails(typed) {
		switch {
		case unicode.IsSpace(r):
			text.WriteByte(' ')
		case unicode.Is(unicode.No, r): // 1½ is not 11/2
			text.WriteString(" " + norm.NFKC.String(string(r)))
		default:
			text.WriteString(spelling.Look(string(spelling.ASCIIDigit(r))))
		}
	}
	said := strings.NewReplacer("⁄", "/", "٫", ".", "،", ",", "ı", "i", "i̇", "i").Replace(strings.Join(strings.Fields(text.String()), " "))
	said = strings.TrimRight(strings.TrimLeft(said, "([\"'`*~ "), ")]\"'`*.,;!? ")
	said = smallWord.ReplaceAllStringFunc(said, func(w string) string {
		if n := slices.Index(numberWords, w); n >= 0 {
			return strconv.Itoa(n)
		}
		return w
	})
	for _, phrase := range timePhrases {
		said = phrase.said.ReplaceAllString(said, phrase.means)
	}
	return said
}

// withoutClock spells out "1:30h" and "1:30:00". "1:30" could be hours or minutes.
func withoutClock(text, typed string) (string, error) {
	clock := clockTime.FindStringSubmatch(text)
	if clock == nil {
		return text, nil
	}
	inHours, inMinutes := fmt.Sprintf("%sh %sm", clock[1], clock[2]), fmt.Sprintf("%sm %ss", clock[1], clock[2])
	switch unit, _ := unitOf(clock[4]); {
	case unit == time.Hour, clock[4] == "" && clock[3] != "":
		return inHours + " " + cmp.Or(clock[3], "0") + "s", nil
	case unit == time.Minute && clock[3] == "":
		return inMinutes, nil
	case clock[4] == "":
		return "", &answer.Refusal{Reason: answer.Ambiguous, Thing: aDuration, Text: typed, Names: []string{inHours, inMinutes}}
	}
	return "", &answer.Refusal{Reason: answer.BadDuration, Text: typed}
}

func unitOf(name string) (time.Duration, bool) {
	if len(name) > len("ms") {
		name = strings.TrimSuffix(name, "s")
	}
	unit, known := timeUnits[name]
	return unit, known
}

// amountOf reads an amount that durationPart has matched.
func amountOf(text string) float64 {
	if rest, denominator, isFraction := strings.Cut(text, "/"); isFraction {
		whole, numerator, mixed := strings.Cut(rest, " ")
		if !mixed {
			whole, numerator = "0", whole
		}
		return amountOf(whole) + amountOf(numerator)/amountOf(denominator)
	}
	amount, _ := strconv.ParseFloat(strings.NewReplacer(" ", "", ",", ".").Replace(text), 64)
	return amount
}

// Pace reads the time allowed for a round.
func Pace(typed string) (time.Duration, error) {
	pace, err := Duration(typed)
	if err == nil && (pace < MinPace || pace > MaxPace) {
		return 0, &answer.Refusal{Reason: answer.BadPace}
	}
	return pace, err
}
