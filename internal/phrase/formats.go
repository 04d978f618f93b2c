package phrase

import (
	"slices"
	"strings"
	"time"
)

// List sets items one after another, with no word between them.
func (l *Language) List(items []string) string { return l.series(items, "format.list") }

// And lists items that all hold.
func (l *Language) And(items []string) string { return l.series(items, "format.and") }

// Or lists items to choose from.
func (l *Language) Or(items []string) string { return l.series(items, "format.or") }

// Clauses sets apart items that have commas of their own.
func (l *Language) Clauses(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items, l.Say("format.clauses", With("list", ""), With("item", "")))
}

func (l *Language) series(items []string, last Key) (list string) {
	for i, item := range items {
		switch i {
		case 0:
			list = item
		case len(items) - 1:
			list = l.Say(last, With("list", list), With("item", item))
		default:
			list = l.Say("format.list", With("list", list), With("item", item))
		}
	}
	return list
}

// AtMost shortens a long list, and says by how much.
func (l *Language) AtMost(n int, items []string) []string {
	if len(items) <= n {
		return items
	}
	return append(slices.Clone(items[:n-1]), l.Say("format.more", With("count", len(items)-n+1)))
}

// Span is a range of numbers, or the one number that it holds.
func (l *Language) Span(least, most int) string {
	if least == most {
		return l.orEnglish().word(blank{}, With("least", least))
	}
	return l.Say("format.span", With("least", least), With("most", most))
}

// Duration is a length of time, in the largest unit that counts it whole.
func (l *Language) Duration(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d == 0:
		return l.Say("format.no_time")
	case d%day == 0:
		return l.Say("format.days", With("count", int(d/day)))
	case d%time.Hour == 0:
		return l.Say("format.hours", With("count", int(d/time.Hour)))
	case d%time.Minute == 0:
		return l.Say("format.minutes", With("count", int(d/time.Minute)))
	}
	return l.Say("format.seconds", With("count", int(d/time.Second)))
}
