package phrasetest

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"troubadour/internal/phrase"
)

// Vocabulary is the texts that belong to no language, such as names. Each is allowed
// only whole, so that a stage called "The Old Mill" does not excuse a stray "the".
type Vocabulary struct {
	texts map[string]bool
	// templates are the texts with blanks in braces, each of which stands for a short name.
	templates map[string]*regexp.Regexp
}

// NewVocabulary allows nothing yet.
func NewVocabulary() Vocabulary { return Vocabulary{map[string]bool{}, map[string]*regexp.Regexp{}} }

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(cells.ReplaceAllString(text, " ")), func(r rune) bool { return !unicode.IsLetter(r) })
}

var (
	cells  = regexp.MustCompile(`\b[A-Z][0-9]+\b`)
	blanks = regexp.MustCompile(`\{[a-z]+\}`)
)

// Add allows texts, whatever their case and punctuation.
func (v Vocabulary) Add(texts ...string) {
	for _, text := range texts {
		for line := range strings.Lines(text) {
			v.texts[strings.Join(wordsOf(line), " ")] = true
		}
		v.texts[strings.Join(wordsOf(text), " ")] = true
		if parts := blanks.Split(text, -1); len(parts) > 1 && len(wordsOf(parts[0])) > 0 && v.templates[text] == nil {
			for i, part := range parts {
				parts[i] = strings.Join(append(wordsOf(part), ""), " ")
			}
			v.templates[text] = regexp.MustCompile("^" + strings.Join(parts, `(?:\S+ ){0,3}`) + "$")
		}
	}
}

// Gather allows each plain string in a value, at any depth. Ids have types of their own, and are left out.
func (v Vocabulary) Gather(value any) {
	gather(reflect.ValueOf(value), func(text string) { v.Add(text) })
}

// GatherOwn is Gather but for the game's own names and stories, which the catalogue has.
func (v Vocabulary) GatherOwn(value any) {
	kinds := []phrase.Kind{phrase.Class, phrase.Mob, phrase.Verb, phrase.Skill, phrase.Fixture, phrase.Omen, phrase.Faction, phrase.Stage, phrase.Gear}
	gather(reflect.ValueOf(value), func(text string) {
		if Marked().Prose(text) == text && !slices.ContainsFunc(kinds, func(kind phrase.Kind) bool { return Marked().Name(kind, text) != text }) {
			v.Add(text)
		}
	})
}

func gather(value reflect.Value, add func(string)) {
	switch kind := value.Kind(); {
	case kind == reflect.String && value.Type() == reflect.TypeFor[string]():
		add(value.String())
	case kind == reflect.Pointer || kind == reflect.Interface:
		gather(value.Elem(), add)
	case kind == reflect.Struct && value.Type().PkgPath() != "time":
		for i := range value.NumField() {
			gather(value.Field(i), add)
		}
	case kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map:
		for _, element := range value.Seq2() {
			gather(element, add)
		}
	}
}

// Run is unmarked words with no marked one between them.
type Run struct {
	words string
	cut   bool // an ellipsis follows
}

// Runs finds the unmarked words of a text. Numbers and cells are no words.
func Runs(text string) (runs []Run) {
	for _, stretch := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || IsMarked(r) }) {
		for part := range strings.SplitAfterSeq(stretch, "…") {
			if words := wordsOf(part); len(words) > 0 {
				runs = append(runs, Run{strings.Join(words, " "), strings.HasSuffix(part, "…")})
			}
		}
	}
	return runs
}

// Strays gives the fewest words of a run that are left when allowed texts are taken out of it, or "".
func (v Vocabulary) Strays(run Run) string {
	words := strings.Fields(run.words)
	left := make([][]string, len(words)+1) // by where the rest of the run starts
	for from := len(words) - 1; from >= 0; from-- {
		left[from] = left[from+1]
		if strings.ContainsAny(words[from], plain) {
			left[from] = slices.Concat(words[from:from+1], left[from+1])
		}
		for to := from + 1; to <= len(words); to++ {
			text := strings.Join(words[from:to], " ")
			if len(left[to]) < len(left[from]) && (v.has(text) || run.cut && to == len(words) && v.hasStart(text)) {
				left[from] = left[to]
			}
		}
	}
	return strings.Join(left[0], " ")
}

func (v Vocabulary) has(text string) bool {
	for _, template := range v.templates {
		if template.MatchString(text + " ") {
			return true
		}
	}
	return v.texts[text]
}

func (v Vocabulary) hasStart(start string) bool {
	for text := range v.texts {
		if strings.HasPrefix(text, start) {
			return true
		}
	}
	return false
}
