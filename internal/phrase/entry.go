package phrase

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
)

// entry is a translated sentence that has yet to be checked.
type entry struct {
	tag     language.Tag
	plurals []form // those of its language
	key     Key
	forms   forms
	isTable bool
}

var blanks = regexp.MustCompile(`\{([^{}]*)\}`)

// factsOf lists the facts that a wording shows.
func factsOf(wording string) (facts []string) {
	for _, match := range blanks.FindAllStringSubmatch(wording, -1) {
		if b := blankOf(match[1]); b.words == nil {
			facts = append(facts, b.fact)
		}
	}
	return facts
}

// fault says why the entry cannot be used, or nothing if it can.
func (e entry) fault() string {
	source := English().own(e.key)
	known := factsOf(strings.Join(source.wordings(), ""))
	if len(source) > 1 {
		known = append(known, countFact)
	}
	if fault := e.faultOfForms(len(source) > 1, slices.Contains(known, countFact)); fault != "" {
		return fault
	}
	for _, name := range slices.Sorted(maps.Keys(e.forms)) {
		// Where "one" is also for 21, it must say all that the English plural does.
		model := source[usual]
		if name == "one" && pluralOf(e.tag, 21) != name || name == zero {
			model = source.pick("one")
		}
		if name == zero && !slices.Contains(e.plurals, zero) { // it may say "none"
			model = strings.ReplaceAll(model, "{"+countFact+"}", "")
		}
		if fault := e.faultOfWording(e.forms[name], model, known); fault != "" && name != gender {
			if len(e.forms) > 1 && name != usual {
				return "in " + string(name) + ", " + fault
			}
			return fault
		}
	}
	return ""
}

func (e entry) faultOfForms(isPlural, counts bool) string {
	allowed, needed := []form{}, []form{usual}
	switch {
	case e.key.area() == namesArea:
		allowed = slices.Concat([]form{base, gender}, cases, genders)
		if strings.HasPrefix(string(e.key), string(Class)) {
			allowed = append(allowed, short)
		}
		if value, given := e.forms[gender]; given && !slices.Contains(genders, form(value)) {
			return "the gender must be one of " + spelt(genders)
		}
		if _, given := e.forms[usual]; !given {
			return "it lacks the form base"
		}
	case isPlural || counts && e.isTable:
		allowed, needed = e.plurals, e.plurals
	case e.isTable:
		return "it counts nothing, so it has no forms; write it as one text"
	}
	for _, name := range slices.Sorted(maps.Keys(e.forms)) {
		if name != usual && !slices.Contains(allowed, name) && (name != zero || e.key.area() == namesArea) {
			return fmt.Sprintf("it cannot have the form %q; the forms here are %s", name, spelt(allowed))
		}
	}
	for _, name := range needed {
		if _, given := e.forms[name]; !given {
			return fmt.Sprintf("it lacks the plural form %q; this language needs %s", name, spelt(needed))
		}
	}
	return ""
}

func (e entry) faultOfWording(wording, model string, known []string) string {
	// Any sentence within this fits a message, beside what it is shown with.
	longest := min(3*utf8.RuneCountInString(model)+200, 3000)
	switch rest := blanks.ReplaceAllString(wording, "x"); {
	case !strings.ContainsFunc(wording, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }):
		return "it is empty"
	case utf8.RuneCountInString(wording) > longest:
		return fmt.Sprintf("it is too long; it can have %d characters", longest)
	case strings.ContainsAny(rest, "{}"):
		return "it has a brace that is not closed, or not opened"
	case strings.Contains(wording, "\n") && !strings.Contains(model, "\n"):
		return "it must be one line"
	}
	for _, match := range blanks.FindAllStringSubmatch(wording, -1) {
		switch b := blankOf(match[1]); {
		case !slices.Contains(known, b.fact) && len(known) == 0:
			return fmt.Sprintf("there is no fact {%s}; this sentence has none", b.fact)
		case !slices.Contains(known, b.fact):
			return fmt.Sprintf("there is no fact {%s}; this sentence has {%s}", b.fact, strings.Join(slices.Compact(slices.Sorted(slices.Values(known))), "}, {"))
		case b.as != "" && !slices.Contains(cases, b.as):
			return fmt.Sprintf("%s asks for no known case; those are %s", match[0], spelt(cases))
		case b.words != nil && len(b.words) != len(e.plurals):
			return fmt.Sprintf("%s needs a word for each of %s", match[0], spelt(e.plurals))
		}
	}
	shown := factsOf(wording)
	for _, fact := range factsOf(model) {
		if !slices.Contains(shown, fact) {
			return fmt.Sprintf("it leaves out the fact {%s}", fact)
		}
	}
	return ""
}

func spelt(names []form) string {
	var words []string
	for _, name := range names {
		words = append(words, string(name))
	}
	return strings.Join(words, ", ")
}
