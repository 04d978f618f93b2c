package realm

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // a host need have no zone database
	"unicode"

	"golang.org/x/text/unicode/norm"

	"troubadour/bot/internal/answer"
	"troubadour/db"
)

var (
	clockShape  = regexp.MustCompile(`(?i)^(?:at )?(?:(noon|midday|midnight)|(\d{1,2})(?:[:.h]?(\d\d))?(?:h\b)?(?: ?([ap])\.?m\b\.?)?)(?:,? +(?:in )?(.+)|((?:utc|gmt|z|[+-]\d).*))?$`)
	offsetShape = regexp.MustCompile(`(?i)^(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?::?([0-5]\d))?$`)
	zoneShape   = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9 _/+-]*$`)
	accent      = regexp.MustCompile(`\p{Mn}`)
)

// rewordings bring other ways of writing an hour to clockShape's, in this order.
var rewordings = []struct {
	from *regexp.Regexp
	to   string
}{
	{regexp.MustCompile(`^(\pL+/\S+) (\d.*)$`), "$2 $1"},
	{regexp.MustCompile(`\((.+)\)$`), "$1"},
	{regexp.MustCompile(`(?i)(?: standard| daylight| summer)? time$`), ""},
	{regexp.MustCompile(`^(\d{1,2}:\d\d):00\b`), "$1"},
	{regexp.MustCompile(`(?i)^12(?:[:.]00)? ?(noon|midday|midnight)`), "$1"},
	{regexp.MustCompile(`(?i) us/`), " "},
	{regexp.MustCompile(`[−–]`), "-"},
}

// everydayZones are the short names that people use for a place's clocks, in summer and winter alike.
var everydayZones = map[string]string{
	"utc": "UTC", "gmt": "UTC", "z": "UTC", "bst": "Europe/London", "cet": "Europe/Berlin", "cest": "Europe/Berlin",
	"eet": "Europe/Athens", "eest": "Europe/Athens", "msk": "Europe/Moscow", "jst": "Asia/Tokyo", "kst": "Asia/Seoul",
	"aest": "Australia/Sydney", "aedt": "Australia/Sydney", "awst": "Australia/Perth", "nzst": "Pacific/Auckland", "nzdt": "Pacific/Auckland",
	"wet": "Europe/Lisbon", "brt": "America/Sao_Paulo", "sgt": "Asia/Singapore", "hkt": "Asia/Hong_Kong",
	"et": "America/New_York", "est": "America/New_York", "edt": "America/New_York", "eastern": "America/New_York",
	"ct": "America/Chicago", "cst": "America/Chicago", "cdt": "America/Chicago", "central": "America/Chicago",
	"mt": "America/Denver", "mst": "America/Denver", "mdt": "America/Denver", "mountain": "America/Denver",
	"pt": "America/Los_Angeles", "pst": "America/Los_Angeles", "pdt": "America/Los_Angeles", "pacific": "America/Los_Angeles",
}

// continents are where a city's zone is looked for.
var continents = []string{"", "Europe/", "America/", "Asia/", "Australia/", "Africa/", "Pacific/", "Atlantic/", "Indian/", "US/"}

// readHour reads "20:00 Europe/Berlin", "8pm" or "20.30 utc+2". A time with no zone is in the given one.
func readHour(typed, zone string) (db.Hour, error) {
	text := strings.Join(strings.Fields(typed), " ")
	for _, r := range rewordings {
		text = r.from.ReplaceAllString(text, r.to)
	}
	parts := clockShape.FindStringSubmatch(text)
	if parts == nil {
		return db.Hour{}, &answer.Refusal{Reason: BadHour, Text: typed}
	}
	word, half := strings.ToLower(parts[1]), strings.ToLower(parts[4])
	hour, minute := digits(parts[2]), digits(parts[3])
	switch {
	case minute > 59, hour*60+minute > 24*60, half != "" && (hour < 1 || hour > 12):
		return db.Hour{}, &answer.Refusal{Reason: BadHour, Text: typed}
	case word == "noon", word == "midday", half == "p":
		hour = hour%12 + 12
	case half == "a":
		hour %= 12
	}
	if place := parts[5] + parts[6]; place != "" {
		if zone = findZone(place); zone == "" {
			return db.Hour{}, &answer.Refusal{Reason: BadZone, Text: place}
		}
	}
	return db.Hour{Minute: hour%24*60 + minute, Zone: zone}, nil
}

// digits is 0 for a part that was left out.
func digits(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// findZone gives a zone's name as it is stored, or nothing.
func findZone(typed string) string {
	if parts := offsetShape.FindStringSubmatch(typed); parts != nil {
		if digits(parts[2]) > 14 {
			return ""
		}
		return "UTC" + parts[1] + strconv.Itoa(digits(parts[2])) + strings.TrimSuffix(":"+parts[3], ":")
	}
	typed = accent.ReplaceAllString(norm.NFD.String(typed), "")
	if zone, known := everydayZones[strings.ToLower(typed)]; known || !zoneShape.MatchString(typed) {
		return zone
	}
	typed = strings.ReplaceAll(typed, " ", "_")
	for _, continent := range continents {
		for _, name := range []string{continent + titled(typed), continent + typed} {
			// Without a slash, a name could be that of the host's own zone.
			if _, err := time.LoadLocation(name); err == nil && strings.Contains(name, "/") {
				return name
			}
		}
	}
	return ""
}

// titled writes "america/new_york" as the zone database does.
func titled(name string) string {
	letters := []rune(strings.ToLower(name))
	for i := range letters {
		if i == 0 || !unicode.IsLetter(letters[i-1]) {
			letters[i] = unicode.ToUpper(letters[i])
		}
	}
	return string(letters)
}

// locationOf is UTC for a zone that this program does not know, so that the war goes on.
func locationOf(zone string) *time.Location {
	if parts := offsetShape.FindStringSubmatch(zone); parts != nil {
		return time.FixedZone(zone, digits(parts[1]+"1")*(digits(parts[2])*60+digits(parts[3]))*60)
	}
	location, _ := time.LoadLocation(zone)
	return cmp.Or(location, time.UTC)
}

// firstFrom is the first time, from the given one on, at which the clocks show the hour.
// On a day when they skip it or show it twice, it still comes once.
func firstFrom(hour db.Hour, from time.Time) time.Time {
	location := locationOf(hour.Zone)
	year, month, day := from.In(location).Date()
	for ; ; day++ {
		if at := time.Date(year, month, day, 0, hour.Minute, 0, 0, location); !at.Before(from) {
			return at.UTC()
		}
	}
}
