package service

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The time allowed for a round, and between new factions.
const (
	Day = 24 * time.Hour

	MinPace        = time.Minute
	MaxPace        = 3 * Day
	MaxFactionWait = 30 * Day

	defaultPace        = Day
	defaultFactionWait = Day
)

var (
	durationPart = regexp.MustCompile(`^(\d{1,9}(?:\.\d{1,9})?)([a-z]*),?`)
	units        = map[string]time.Duration{
		"s": time.Second, "sec": time.Second, "second": time.Second,
		"m": time.Minute, "min": time.Minute, "minute": time.Minute,
		"h": time.Hour, "hr": time.Hour, "hour": time.Hour,
		"d": Day, "day": Day, "w": 7 * Day, "week": 7 * Day,
	}
)

// parseDuration reads "12h", "12 hours", "1.5d" and "1h 30m".
func parseDuration(typed string) (time.Duration, error) {
	rest := strings.ReplaceAll(head(typed), "and", "")
	if rest == "0" {
		return 0, nil
	}
	total := 0.0
	for {
		part := durationPart.FindStringSubmatch(rest)
		if part == nil {
			return 0, &Refusal{Reason: BadDuration, Text: typed}
		}
		unit, known := units[part[2]]
		if !known && len(part[2]) > len("ms") {
			unit, known = units[strings.TrimSuffix(part[2], "s")]
		}
		switch {
		case part[2] == "":
			return 0, &Refusal{Reason: NeedsUnit, Text: part[1]}
		case !known:
			return 0, &Refusal{Reason: BadDuration, Text: typed}
		}
		amount, _ := strconv.ParseFloat(part[1], 64)
		total += amount * float64(unit)
		if rest = rest[len(part[0]):]; rest == "" {
			return time.Duration(min(total, float64(1000*Day))).Round(time.Second), nil
		}
	}
}

func parsePace(typed string) (time.Duration, error) {
	pace, err := parseDuration(typed)
	if err == nil && (pace < MinPace || pace > MaxPace) {
		return 0, &Refusal{Reason: BadPace}
	}
	return pace, err
}
