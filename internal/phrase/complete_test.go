package phrase

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

// rooms are the most letters that a sentence may have, not counting its facts, by a pattern for its key.
var rooms = []struct {
	keys *regexp.Regexp
	most int
}{
	{regexp.MustCompile(`^command\.|^lore\.text\.(ability|class)\.|\.(detail|hint|placeholder)$|^help\.topic\..*\.about$`), 100},
	{regexp.MustCompile(`^choice\.`), 60},
	{regexp.MustCompile(`\bbutton\b`), 45},
	{regexp.MustCompile(`\bform\b.*\.(title|label)$`), 45},
	{regexp.MustCompile(`^named\.stage\.`), 28},
	{regexp.MustCompile(`^named\.(mob|skill|fixture|omen|faction)\.`), 20},
	{regexp.MustCompile(`^named\.gear\.`), 24},
	{regexp.MustCompile(`^named\.class\.`), 12},
	{regexp.MustCompile(`^named\.region\.`), 10},
	{regexp.MustCompile(`^picture\.object\.`), 6},
}

// commands finds the command, or the option, that starts a span of code.
var commands = regexp.MustCompile("`(/[a-z]+(?: [a-z-]+(?::|\\b))?)")

func commandsIn(wordings []string) (found []string) {
	for _, match := range commands.FindAllStringSubmatch(strings.Join(wordings, " "), -1) {
		found = append(found, match[1])
	}
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func lengthOf(wordings []string) (longest int) {
	for _, wording := range wordings {
		longest = max(longest, utf8.RuneCountInString(blanks.ReplaceAllString(wording, "")))
	}
	return longest
}

// blemishes are what is wrong with a sound translation.
func blemishes(key Key, wordings, english []string) (found []string) {
	for _, room := range rooms {
		if most := max(room.most, lengthOf(english)); room.keys.MatchString(string(key)) && lengthOf(wordings) > most {
			found = append(found, fmt.Sprintf("%s has %d letters, and room for %d", key, lengthOf(wordings), most))
		}
	}
	if got, want := commandsIn(wordings), commandsIn(english); !slices.Equal(got, want) {
		found = append(found, fmt.Sprintf("%s quotes the commands %q, and the English %q", key, got, want))
	}
	if slices.ContainsFunc(wordings, func(wording string) bool { return strings.Count(wording, "**")%2+strings.Count(wording, "`")%2 > 0 }) {
		found = append(found, fmt.Sprintf("%s has a ** or a ` that is not closed", key))
	}
	return found
}

// twins are the names of one kind that have become the same, so that neither could be typed.
func twins(l *Language) (found []string) {
	for _, kind := range []Kind{Class, Mob, Skill, Region, Faction, Stage, Gear} {
		first := map[string]Key{}
		for key := range l.Under(Key(kind)) {
			name := strings.ToLower(l.Say(key))
			if other, taken := first[name]; taken {
				found = append(found, fmt.Sprintf("%s and %s are both %q", other, key, name))
			}
			first[name] = key
		}
	}
	return found
}

func TestEachLanguageIsComplete(t *testing.T) {
	for _, l := range Builtin().Languages()[1:] {
		t.Run(string(l.Locale()), func(t *testing.T) {
			folder, _ := fs.Sub(files, string(l.Locale()))
			sound, err := Load(l.tag, folder)
			var faults []string
			if err != nil {
				faults = append(faults, err.Error())
			}
			own := maps.Collect(sound.Sentences())
			for key, english := range English().Sentences() {
				switch {
				case own[key] != nil:
					faults = append(faults, blemishes(key, own[key], english)...)
				case l.pages[key.area()] == nil:
					faults = append(faults, "missing file: "+key.area()+".toml")
				default:
					faults = append(faults, fmt.Sprintf("missing: %s = %q", key, english))
				}
			}
			if l.ForPictures() != l {
				faults = append(faults, "the pictures' font lacks one of its letters")
			}
			if faults = slices.Concat(slices.Compact(faults), twins(l)); len(faults) > 0 {
				t.Errorf("%d faults:\n%s", len(faults), strings.Join(faults, "\n"))
			}
		})
	}
}

func TestABlemishIsNoticed(t *testing.T) {
	for _, wording := range []string{strings.Repeat("a", 46) + " `/play`", "`/spielen`", "**`/play`"} {
		if found := blemishes("hub.button.play", []string{wording}, []string{"`/play`"}); len(found) != 1 {
			t.Errorf("%q gives %q", wording, found)
		}
	}
}

// A key such as "other" or "one" would be taken for a plural form of the table that holds it.
func TestOnlyPluralFormsAreNamedAsSuch(t *testing.T) {
	var walk func(key string, table tree)
	walk = func(key string, table tree) {
		var forms []string
		for _, name := range slices.Sorted(maps.Keys(table)) {
			switch value := table[name].(type) {
			case tree:
				walk(key+"."+name, value)
			case string:
				if slices.Contains(pluralClasses, form(name)) {
					forms = append(forms, name)
				}
			default:
				t.Errorf("%s.%s is no text", key, name)
			}
		}
		if forms != nil && !slices.Equal(forms, []string{"one", "other"}) {
			t.Errorf("%s has the plural forms %v, and English has one and other", key, forms)
		}
	}
	names, _ := fs.Glob(files, sourceFolder+"/*.toml")
	for _, name := range names {
		var table tree
		text, _ := files.ReadFile(name)
		if err := toml.Unmarshal(text, &table); err != nil {
			t.Fatal(name, err)
		}
		walk(areaOf(name), table)
	}
}

func TestATranslationIsReadOnlyWhenItIsNeeded(t *testing.T) {
	var read []string
	de := embedded("de", func(file string, _ []byte) page {
		read = append(read, file)
		return nil
	})
	words := New(English(), de).with(English().tag, page{"format.no_time": {usual: "never"}})
	words.For("de")
	words.For("en-US").Name(Mob, "Wolf")
	de.Say("command.play.about")
	de.Say("command.help.about")
	if !slices.Equal(read, []string{"de/command.toml"}) {
		t.Errorf("read %q", read)
	}
}
