package phrase

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// form names one wording of a sentence: a plural class, or for a name a case or a gender.
type form string

const (
	usual  form = "other"  // the only one of most sentences
	base   form = "base"   // how a name's file spells usual
	gender form = "gender" // no wording: the form that words take beside this name
	short  form = "short"  // a class's name on a token
	zero   form = "zero"   // for exactly 0, in any language that wants it

	countFact = "count"
)

var (
	// pluralClasses are in the order in which {fact|a|b} lists its words.
	pluralClasses = []form{zero, "one", "two", "few", "many", usual}
	cases         = []form{"acc", "dat", "gen", "ins", "loc", "the"}
	genders       = []form{"m", "f", "n", "p", "fp"}

	classOf = map[plural.Form]form{plural.Zero: zero, plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: usual}
)

// forms are a sentence's wordings.
type forms map[form]string

// pick falls back on "many" for the languages in which no whole number is "other".
func (f forms) pick(wanted form) string { return cmp.Or(f[wanted], f[usual], f["many"]) }

func (f forms) wordings() (texts []string) {
	for name, text := range f {
		if name != gender {
			texts = append(texts, text)
		}
	}
	slices.Sort(texts)
	return texts
}

func pluralOf(tag language.Tag, n int) form {
	if n == 0 && tag == language.BrazilianPortuguese {
		return usual // Brazilians write "0 moedas", though the CLDR has the singular.
	}
	return classOf[plural.Cardinal.MatchPlural(tag, max(n, -n), 0, 0, 0, 0)]
}

// pluralsOf lists the classes that a language's whole numbers fall into.
func pluralsOf(tag language.Tag) []form {
	const cycle = 120 // past which every rule repeats
	met := map[form]bool{}
	for n := range cycle {
		met[pluralOf(tag, n)] = true
	}
	return slices.DeleteFunc(slices.Clone(pluralClasses), func(class form) bool { return !met[class] })
}

// blank is what a pair of braces asks for: {fact}, {fact:case}, or {fact|word|words} for a word that agrees with a number.
type blank struct {
	fact  string
	as    form
	words []string
}

func blankOf(inside string) blank {
	end := strings.IndexAny(inside, ":|")
	switch {
	case end < 0:
		return blank{fact: inside}
	case inside[end] == ':':
		return blank{fact: inside[:end], as: form(inside[end+1:])}
	}
	return blank{fact: inside[:end], words: strings.Split(inside[end+1:], "|")}
}

// identifiers are the facts whose numbers name something, and so are never grouped.
var identifiers = []string{"number", "id", "stage", "next", "battle", "offer", "season", "year", "line"}

// lastNumber may have its thousands set off.
var (
	lastNumber = regexp.MustCompile(`\d+(?:[.,\x{a0}\x{202f}]\d{3})*\D*$`)
	nonDigits  = regexp.MustCompile(`\D`)
)

func (l *Language) word(b blank, f Fact) string {
	switch {
	case b.words != nil:
		n := f.number
		if digits := lastNumber.FindString(f.text); !f.isNumber && digits != "" {
			n, _ = strconv.Atoi(nonDigits.ReplaceAllString(digits, ""))
		}
		return b.words[min(max(0, slices.Index(l.plurals(), pluralOf(l.tag, n))), len(b.words)-1)]
	case b.as != "":
		return l.declined().put(f.text, b.as)
	case f.isNumber && l.groups(f.number) && !slices.Contains(identifiers, f.name):
		return l.printer().Sprint(f.number)
	}
	return f.text
}

// groups reports whether a number has its thousands set off. English and Spanish leave four digits together.
func (l *Language) groups(n int) bool {
	n = max(n, -n)
	return n >= 10_000 || n >= 1000 && l.tag != language.English && l.tag != language.Spanish
}

// declensions are the forms of a language's names, by the usual one.
type declensions struct {
	of map[string]forms
	// gaps finds what stands between the items of a list.
	gaps *regexp.Regexp
}

func (l *Language) declensions() declensions {
	d, names := declensions{of: map[string]forms{}}, l.page(namesArea)
	for _, key := range slices.Sorted(maps.Keys(names)) {
		if name := names[key]; slices.ContainsFunc(cases, func(c form) bool { return name[c] != "" }) && d.of[name[usual]] == nil {
			d.of[name[usual]] = name
		}
	}
	gaps, nothing := []string{`\*\*`}, []string{"", ""}
	for _, gap := range []string{l.And(nothing), l.Or(nothing), l.List(nothing)} {
		gaps = append(gaps, regexp.QuoteMeta(gap))
	}
	d.gaps = regexp.MustCompile(strings.Join(gaps, "|"))
	return d
}

// put gives a case to each of the game's names that a fact is or lists. Any other name stays as it is.
func (d declensions) put(text string, as form) string {
	if name := d.of[text]; name != nil || len(d.of) == 0 {
		return cmp.Or(name[as], text)
	}
	made, from := "", 0
	for _, gap := range d.gaps.FindAllStringIndex(text, -1) {
		made, from = made+d.putItem(text[from:gap[0]], as)+text[gap[0]:gap[1]], gap[1]
	}
	return made + d.putItem(text[from:], as)
}

// singled finds what tells a piece from others of its name: a number, a numeral or a cell.
var singled = regexp.MustCompile(` (?:\d|[IV]+\b|(?:\(|\p{Ll}{1,3} )[A-Z]\d)`)

func (d declensions) putItem(item string, as form) string {
	end := len(item)
	if found := singled.FindStringIndex(item); found != nil {
		end = found[0]
	}
	return cmp.Or(d.of[item[:end]][as], item[:end]) + item[end:]
}

// InSentence is a name as it is written where it is a plain noun: in small letters, but in German.
func (l *Language) InSentence(name string) string {
	if l.orEnglish().tag == language.German {
		return name
	}
	return strings.ToLower(name)
}
