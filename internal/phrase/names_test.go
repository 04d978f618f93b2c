package phrase_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"golang.org/x/text/language"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/phrase"
	"troubadour/internal/phrase/phrasetest"
	"troubadour/internal/war"
	"troubadour/internal/war/march"
)

// inCatalogue wants each text translated, whole.
type inCatalogue struct{ *testing.T }

func (c inCatalogue) name(kind phrase.Kind, english string) {
	if got := phrasetest.Marked().Name(kind, english); got != phrasetest.Mark(english) {
		c.Fatalf("named.toml lacks %q under %s, and gives %q", english, kind, got)
	}
}

func (c inCatalogue) prose(english string) {
	if got := phrasetest.Marked().Prose(english); got != phrasetest.Mark(english) {
		c.Errorf("lore.toml lacks %q", english)
	}
}

func (c inCatalogue) stage(s game.Stage) {
	c.name(phrase.Stage, s.Name)
	c.prose(s.Intro)
	for _, kind := range s.Kinds {
		c.name(phrase.Mob, kind.Name)
		c.name(phrase.Verb, kind.Verb)
	}
	for _, x := range s.Fixtures {
		c.name(phrase.Fixture, x.Name)
	}
	for _, omen := range append(s.Omens, s.Heroic.Omens...) {
		c.name(phrase.Omen, omen.Name)
	}
	for _, lesson := range s.Teaching {
		c.prose(lesson.Text)
	}
}

func TestAllThatIsBuiltInIsInTheCatalogue(t *testing.T) {
	c, library, dice := inCatalogue{t}, content.Builtin(), game.NewDice(1)
	for _, stage := range append(append(library.Raids(), library.Arenas()...), library.Tutorial()) {
		c.stage(stage)
	}
	for n := range 100 {
		c.stage(library.Stage(content.CampaignLength + 1 + n))
	}
	for seed := range uint64(6) {
		season, err := war.New(seed, war.MaxBanners)
		if err != nil {
			t.Fatal(err)
		}
		for id := range war.RegionID(len(season.Regions)) {
			c.stage(march.Setup(library, march.At(seed, season, id), "knight").Stage)
		}
	}
	abilities := []game.Ability{*library.Setup(library.Arenas()[0]).Guess}
	for _, class := range library.Classes() {
		c.name(phrase.Class, class.Name)
		c.prose(class.About)
		for _, spell := range class.Spells {
			c.name(phrase.Skill, spell.Name)
		}
		for _, talent := range class.Talents {
			c.name(phrase.Skill, talent.Name)
			abilities = append(abilities, talent.Ability)
		}
		abilities = append(abilities, class.Abilities...)
	}
	for _, ability := range abilities {
		c.name(phrase.Skill, ability.Name)
		c.prose(ability.About)
	}
	for _, trophy := range library.Trophies() {
		c.name(phrase.Gear, trophy.Name)
		c.prose(trophy.Story)
	}
	for range 5000 {
		drop := library.Drop(&dice, 1+dice.Below(80), "")
		if c.name(phrase.Gear, drop.Item.Name); drop.Object != nil {
			c.name(phrase.Gear, drop.Object.Name)
		}
	}
}

func TestNamesAgreeAndAHostsOwnStayAsWritten(t *testing.T) {
	ru, err := phrase.Load(language.Russian, fstest.MapFS{
		"named.toml": {Data: []byte(`
			class.knight = { base = "Рыцарь", acc = "Рыцаря", short = "Рыц" }
			mob.wolf = { base = "Волк", acc = "Волка" }
			gear = { mace = { base = "Булава", gender = "f" }, helm = "Шлем" }
			adjective.fierce = { base = "Лютый", f = "Лютая" }
			emblem.owl = "Совы"
			mood.misty = { base = "Туманный", p = "Туманные" }
			place.ruins = { base = "Руины", gender = "p" }
			pattern = { plus = "{item} +{number}", stage = "{adjective} {noun}", grand_item = "{adjective} {noun} {of}" }`)},
		"effect.toml": {Data: []byte(`damage.mob.still = "{actor} {verb} {target:acc}: {damage} {damage|очко|очка|очков}"`)},
		"format.toml": {Data: []byte(`and = "{list} и {item}"`)},
		"status.toml": {Data: []byte(`battle = "Бой {number}"`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	blow := func(target string, damage int) string {
		return ru.Say("effect.damage.mob.still", phrase.With("actor", "Волк 1"), phrase.With("verb", "бьёт"), phrase.With("target", target), phrase.With("damage", damage))
	}
	for _, c := range [][2]string{
		{ru.Name(phrase.Gear, "+3 Fierce Mace of the Owl"), "Лютая Булава Совы +3"},
		{ru.Name(phrase.Gear, "Fierce Helm of the Owl"), "Лютый Шлем Совы"},
		{ru.Name(phrase.Gear, "+3 Fierce Katana of the Owl"), "+3 Fierce Katana of the Owl"},
		{ru.Name(phrase.Gear, "Mace of the Wolf"), "Mace of the Wolf"},
		{ru.Name(phrase.Stage, "The Misty Ruins"), "Туманные Руины"},
		{ru.Name(phrase.Mob, "Dire Wolf") + ru.Name(phrase.Stage, "Wolf"), "Dire WolfWolf"},
		{ru.Prose("Hit the {mob}.", phrase.With("mob", "Wolf")), "Hit the Wolf."},
		{blow("Волк 2 и Волк 3", 22), "Волк 1 бьёт Волка 2 и Волка 3: 22 очка"},
		{blow("**Рыцарь**, Рыцарь II, Рыцарь Боб, Волк (C3) и Волк", 5), "Волк 1 бьёт **Рыцаря**, Рыцаря II, Рыцарь Боб, Волка (C3) и Волка: 5 очков"},
		{ru.Abbreviated("Рыцарь II") + ru.Abbreviated("Маг"), "Рыц IIМаг"},
		{blow("Серый Волк", 1500), "Волк 1 бьёт Серый Волк: 1\u00a0500 очков"},
		{ru.Say("status.battle", phrase.With("number", 12345)), "Бой 12345"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func hosted(t *testing.T, name string, data []byte) (*phrase.Catalogue, string) {
	t.Helper()
	dir := t.TempDir()
	file := filepath.Join(dir, "languages", name)
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	words, problems := phrase.Hosted(dir)
	return words, strings.ReplaceAll(problems.Error(), file, "FILE")
}

func TestAHostsFileIsReadHoweverItWasSaved(t *testing.T) {
	const text = "[format]\r\nno_time = \"è nullo\"\r\n"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, c := range []struct {
		name string
		data []byte
	}{{"it.toml", []byte("\ufeff" + text)}, {"IT.toml", wide}, {"it/format.toml", []byte(`no_time = "è nullo"`)}} {
		words, problems := hosted(t, c.name, c.data)
		if it := words.For("it"); problems != "" || it.Duration(0) != "è nullo" || it.Or([]string{"a", "b"}) != "a or b" || words.For("en-US").Duration(0) != "none" {
			t.Errorf("%s gives %q, and %s", c.name, it.Duration(0), problems)
		}
	}
}

func TestZeroIsPluralInBrazilAndCanHaveAFormOfItsOwn(t *testing.T) {
	words, problems := hosted(t, "de.toml", []byte(`format.days = { zero = "kein Tag", one = "{count} Tag", other = "{count} Tage" }`))
	days := func(locale phrase.Locale, n int) string {
		return words.For(locale).Say("format.days", phrase.With("count", n))
	}
	got := strings.Join([]string{days("de", 0), days("de", 10), days("pt-BR", 0), days("pt-BR", 1), days("fr", 0)}, ", ")
	if got != "kein Tag, 10 Tage, 0 dias, 1 dia, 0 jour" || problems != "" {
		t.Errorf("got %q, and %s", got, problems)
	}
}

func TestAWordAgreesWithTheWholeOfARangesEnd(t *testing.T) {
	words, _ := hosted(t, "fr.toml", []byte(`format.list = "{list} {list|point|points}{item}"`))
	fr := words.For("fr")
	if got := fr.List([]string{fr.Span(900, 1000), "."}) + fr.List([]string{fr.Span(0, 1), "."}); strings.Count(got, "points.") != 1 || !strings.HasSuffix(got, "1 point.") {
		t.Errorf("got %q", got)
	}
}

func TestAWrongEntryIsNamedWithItsLineAndLeftOut(t *testing.T) {
	for entry, want := range map[string]string{
		`spam = "x"`:                                    `format.spam: there is no such sentence; did you mean "format.span"?`,
		`span = "{least}"`:                              "format.span: it leaves out the fact {most}",
		`span = "{least} {most} {more}"`:                "there is no fact {more}",
		`span = "{least} {most"`:                        "brace",
		`span = "{least:xyz} {most}"`:                   "no known case",
		`span = "{least} {most}{most|a}"`:               "a word for each of one, few, many",
		`span = 3`:                                      "expected a text",
		`span.one = "{least} {most}"`:                   "it has no forms",
		`list = " "`:                                    "it is empty",
		`days = "{count}"`:                              `lacks the plural form "one"`,
		`days = { one = "{count}", other = "{count}" }`: `lacks the plural form "few"`,
		`days = { one = "dzień", few = "{count}", many = "dni" }`: "in many, it leaves out the fact {count}",
		`span = "{least}{most}` + strings.Repeat("x", 300) + `"`:  "too long",
	} {
		words, problems := hosted(t, "pl.toml", []byte("[format]\nno_time = 'brak'\n"+entry))
		if pl := words.For("pl"); !strings.HasPrefix(problems, "FILE:3: ") || !strings.Contains(problems, want) || pl.Duration(0) != "brak" || pl.Span(1, 2) != "1–2" {
			t.Errorf("%s: %s", entry, problems)
		}
	}
	for name, want := range map[string]string{"german.toml": "no language's code", "de.toml.txt": "must end in .toml", "de.toml": "FILE:1"} {
		if _, problems := hosted(t, name, []byte("a = ")); !strings.Contains(problems, want) {
			t.Errorf("%s: %s", name, problems)
		}
	}
	if _, problems := hosted(t, "de.toml", nil); !strings.Contains(problems, "no sentence") {
		t.Errorf("an empty file gives %q", problems)
	}
}
