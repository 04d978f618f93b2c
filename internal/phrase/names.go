package phrase

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// The game stores its names and stories in English. They are translated by their words, not by their ids,
// so that a running battle needs nothing more, and whatever a host has written otherwise stays as it is.

// Kind is a kind of the game's own names, by the start of their keys.
type Kind Key

// The kinds.
const (
	Class   Kind = "named.class."
	Mob     Kind = "named.mob."
	Verb    Kind = "named.verb."  // what a mob does
	Skill   Kind = "named.skill." // a spell, an ability or a talent
	Fixture Kind = "named.fixture."
	Omen    Kind = "named.omen."
	Region  Kind = "named.region."
	Faction Kind = "named.faction."
	Stage   Kind = "named.stage." // with generated stages, and marches
	Gear    Kind = "named.gear."  // an item or an object

	adjective Kind = "named.adjective."
	emblem    Kind = "named.emblem."
	mood      Kind = "named.mood."
	place     Kind = "named.place."
	epithet   Kind = "named.epithet."
	story     Kind = "lore.text."

	namesArea = "named"
)

// The most letters of a name that is put together, past which it loses its least part, as it does in English.
const (
	longestGear  = 40
	longestStage = 32
)

type sourceText struct {
	kind Kind
	text string
}

// sourceKeys finds a name's or a story's key by its English.
var sourceKeys = sync.OnceValue(func() map[sourceText]Key {
	keys := map[sourceText]Key{}
	for _, area := range []Key{namesArea, Key(story)} {
		for key, wordings := range English().Under(area) {
			parts := strings.SplitAfterN(string(key), ".", 3)
			keys[sourceText{Kind(parts[0] + parts[1]), wordings[0]}] = key
		}
	}
	return keys
})

func keyOf(kind Kind, english string) Key { return sourceKeys()[sourceText{kind, english}] }

// Names lists the English names of a kind, but for those that are put together.
func Names(kind Kind) (names []string) {
	for _, wordings := range English().Under(Key(kind)) {
		names = append(names, wordings[0])
	}
	return names
}

// Name translates one of the game's own names. Any other stays as it is.
func (l *Language) Name(kind Kind, english string) string {
	if l.IsSource() {
		return english
	}
	switch key := keyOf(kind, english); {
	case key != "":
		return l.Say(key)
	case kind == Gear:
		return l.gear(english)
	case kind == Stage && keyOf(Region, english) != "":
		return l.Name(Region, english)
	case kind == Stage:
		return l.generatedStage(english)
	}
	return english
}

// Abbreviated is a companion's name, such as "Рыцарь II", with its class in the short form that the language has for a token.
func (l *Language) Abbreviated(name string) string {
	if l.IsSource() {
		return name
	}
	for _, key := range classKeys() {
		if class := l.own(key); class[short] != "" && strings.HasPrefix(name, class[usual]) {
			return class[short] + name[len(class[usual]):]
		}
	}
	return name
}

var classKeys = sync.OnceValue(func() (keys []Key) {
	for key := range English().Under(Key(Class)) {
		keys = append(keys, key)
	}
	return keys
})

// compound is a noun with a word before it and a phrase after it, either of which may be missing.
type compound struct{ before, noun, after Key }

// readCompound takes "Fierce Longsword of the Wolf" apart.
func readCompound(english string, before, noun, after Kind) (c compound, known bool) {
	if i := strings.Index(english, " of "); i >= 0 {
		if english, c.after = english[:i], keyOf(after, english[i+1:]); c.after == "" {
			return c, false
		}
	}
	if c.noun = keyOf(noun, english); c.noun != "" {
		return c, true
	}
	first, rest, _ := strings.Cut(english, " ")
	c.before, c.noun = keyOf(before, first), keyOf(noun, rest)
	return c, c.before != "" && c.noun != ""
}

// has reports whether the language has every part, as a name in two languages is worse than one in English.
func (l *Language) has(c compound) bool {
	return l.own(c.noun) != nil && (c.before == "" || l.own(c.before) != nil) && (c.after == "" || l.own(c.after) != nil)
}

// compose words a pattern, whose other parts agree with the noun.
func (l *Language) compose(pattern Key, c compound) string {
	agreeing := form(l.own(c.noun)[gender])
	return l.sayAs(pattern, agreeing, With("adjective", l.sayAs(c.before, agreeing)), With("noun", l.Say(c.noun)), With("of", l.sayAs(c.after, agreeing)))
}

var plusShape = regexp.MustCompile(`^\+(\d+) (.*)$`)

func (l *Language) gear(english string) string {
	rest, withPlus := english, func(name string) string { return name }
	if parts := plusShape.FindStringSubmatch(english); parts != nil {
		plus, _ := strconv.Atoi(parts[1])
		rest, withPlus = parts[2], func(name string) string { return l.Say("named.pattern.plus", With("number", plus), With("item", name)) }
	}
	c, known := readCompound(rest, adjective, Gear, emblem)
	if key := keyOf(Gear, rest); key != "" { // a trophy, whatever its words
		c, known = compound{noun: key}, true
	}
	switch {
	case !known || !l.has(c) || c.before != "" && c.after == "":
		return english
	case c.after == "":
		return withPlus(l.Say(c.noun))
	}
	if full := withPlus(l.compose("named.pattern.grand_item", c)); c.before != "" && utf8.RuneCountInString(full) <= longestGear {
		return full
	}
	return withPlus(l.compose("named.pattern.item", c))
}

func (l *Language) generatedStage(english string) string {
	rest, isPlain := strings.CutPrefix(english, "The ")
	c, known := readCompound(rest, mood, place, epithet)
	if !known || !l.has(c) || c.before == "" || isPlain == (c.after != "") {
		return english
	}
	if grand := l.compose("named.pattern.grand_stage", c); !isPlain && utf8.RuneCountInString(grand) <= longestStage {
		return grand
	}
	return l.compose("named.pattern.stage", c)
}

// template is a part of a generated stage's intro.
type template struct {
	key   Key
	start *regexp.Regexp
}

var templates = sync.OnceValue(func() (all []template) {
	for key, wordings := range English().Under("lore.generated.") {
		quoted := strings.NewReplacer(`\{`, "(?P<", `\}`, ">[^.]+?)").Replace(regexp.QuoteMeta(wordings[0]))
		all = append(all, template{key, regexp.MustCompile("^" + quoted + "(?: |$)")})
	}
	return all
})

// Prose translates one of the game's own intros, lessons or descriptions, and fills in its facts. Any other keeps its words.
func (l *Language) Prose(english string, facts ...Fact) string {
	if !l.IsSource() && english != "" {
		if key := keyOf(story, english); key != "" {
			return l.Say(key, facts...)
		}
		if told, known := l.generatedIntro(english); known {
			return told
		}
	}
	return English().fill(english, facts)
}

func (l *Language) generatedIntro(rest string) (_ string, known bool) {
	var told []string
	for before := ""; rest != before; {
		before = rest
		for _, t := range templates() {
			match := t.start.FindStringSubmatch(rest)
			if match == nil {
				continue
			}
			var facts []Fact
			for i, name := range t.start.SubexpNames() {
				facts = append(facts, With(name, l.Name(map[string]Kind{"mob": Mob, "omen": Omen}[name], match[i])))
			}
			told, rest = append(told, l.Say(t.key, facts...)), rest[len(match[0]):]
		}
	}
	return strings.Join(told, " "), rest == ""
}
