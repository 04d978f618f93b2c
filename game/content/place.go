package content

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"troubadour/game"
	"troubadour/internal/tomlfile"
)

// place is a key in a file. Its checks report problems there and give back a
// value to carry on with, so that one run finds every mistake.
type place struct {
	file     *tomlfile.File
	text     string // of the whole file
	path     string
	within   int // a line of the value, if it is not its first
	problems *tomlfile.Problems
	uploaded bool
	partial  bool          // some of the stage could not be read, so what it seems to lack may be there
	gist     tomlfile.Gist // of the problem that is about to be reported
}

// as says what kind of problem is reported next, and names its format's arguments. All that a stage can get wrong has one.
func (p place) as(kind tomlfile.Kind, facts ...string) place {
	p.gist = tomlfile.As(kind, facts...)
	return p
}

func (p place) key(name string) place {
	p.path = strings.TrimPrefix(p.path+"."+name, ".")
	return p
}

func (p place) item(i int) place {
	p.path = fmt.Sprintf("%s[%d]", p.path, i)
	return p
}

func (p place) written() bool { return p.file.Has(p.path) }

// line is the first line of the file for a key that is missing from its top.
func (p place) line() int { return cmp.Or(p.within, p.file.Line(p.path), 1) }

// onLine narrows a value of several lines to one.
func (p place) onLine(line int) place {
	p.within = line
	return p
}

func (p place) failf(format string, args ...any) {
	problem := p.file.Reportf(p.gist, p.path, format, args...)
	problem.Line = p.line()
	*p.problems = append(*p.problems, problem)
}

// wantf reports a wrong or missing value by saying what a right one is.
func (p place) wantf(format string, args ...any) {
	if p.written() {
		p.failf("must be "+format, args...)
	} else {
		p.gist.Missing = true
		p.failf("is missing; it must be "+format, args...)
	}
}

// forbid reports those of the keys that are written, as they would do nothing.
func (p place) forbid(why string, keys ...string) {
	for _, key := range keys {
		if p.key(key).written() {
			p.key(key).failf("%s; remove this key", why)
		}
	}
}

func (p place) number(n, least, most int) int {
	if n < least || n > most {
		p.as("range", "least", "most").wantf("a number from %d to %d", least, most)
	}
	return min(max(n, least), most)
}

// numberOr is number for a key that may be left out.
func (p place) numberOr(usual, n, least, most int) int {
	if !p.written() {
		return usual
	}
	return p.number(n, least, most)
}

func (p place) damage(pair [2]int) game.Range {
	if pair[0] < 1 || pair[0] > pair[1] || pair[1] > maxDamage {
		p.as("damage", "most").wantf("[least, most], such as [40, 60], from 1 to %d", maxDamage)
		return game.Range{Min: 1, Max: 1}
	}
	return game.Range{Min: pair[0], Max: pair[1]}
}

// prose is text with its line breaks and runs of spaces closed up.
func (p place) prose(text string, limit int) string {
	text = strings.Join(strings.Fields(p.tidy(text)), " ")
	if text == "" || utf8.RuneCountInString(text) > limit || strings.ContainsFunc(text, unicode.IsControl) {
		p.as("prose", "most").wantf("text of 1 to %d characters", limit)
	}
	return text
}

var notInNames = regexp.MustCompile(`[^\pL\pM\pN '’,!?&-]`)

// name is text that can stand inside any sentence, link nowhere and format nothing.
func (p place) name(text string, limit int) string {
	text = strings.Join(strings.Fields(norm.NFC.String(p.tidy(text))), " ")
	first, _ := utf8.DecodeRuneInString(text)
	switch odd := notInNames.FindString(text); {
	case odd != "":
		p.as("name_sign", "typed").failf("%q cannot be in a name; use letters, digits, spaces and ' , ! ? & -", odd)
	case !unicode.IsLetter(first) || utf8.RuneCountInString(text) > limit:
		p.as("name_length", "most").wantf("1 to %d characters, starting with a letter", limit)
	}
	return text
}

var idPattern = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)

func (p place) checkID(id string) {
	if len(id) > maxID || !idPattern.MatchString(id) {
		p.as("id", "typed", "most").failf("%q cannot be an id; use a small letter and then small letters, digits, - or _, at most %d in all", id, maxID)
	}
}

// oneOf reports whether the value is a known one, and suggests the nearest if not.
func oneOf[T ~string](p place, value T, known ...T) bool {
	if slices.Contains(known, value) {
		return true
	}
	names := make(tomlfile.Choices, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	switch nearest, found := tomlfile.Nearest(string(value), names); {
	case value == "":
		p.as("one_of", "choices").wantf("one of %s", names)
	case found:
		p.as("near", "typed", "nearest").failf("%.40q is unknown; did you mean %q?", value, nearest)
	default:
		p.as("unknown", "typed", "choices").failf("%.40q is unknown; choose from %s", value, names)
	}
	return false
}

// distinctNames refuses two entries that a player could not tell apart.
func distinctNames[T any](entries []draft[T], nameOf func(T) string) {
	first := map[string]place{}
	for _, entry := range entries {
		name := strings.ToLower(strings.Join(strings.Fields(nameOf(entry.value)), " "))
		if rival, taken := first[name]; taken && name != "" {
			entry.place.key("name").failf("%v has this name too; choose another", rival.where())
		} else {
			first[name] = entry.place.key("name")
		}
	}
}

func (p place) where() string { return fmt.Sprintf("%s:%d", p.file.Problemf("", "").File, p.line()) }

// atMost gives the entries of a list that are within its limit, so that the rest cost nothing.
func atMost[T any](p place, entries []T, most int) []T {
	if len(entries) > most {
		p.item(most).as("one_too_many", "most").failf("this is one too many; there can be %d", most)
	}
	return entries[:min(len(entries), most)]
}
