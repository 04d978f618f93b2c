package languages_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/phrase"
	"troubadour/internal/phrase/phrasetest"
)

// speaking starts a game that has the built-in languages whatever the environment asks for.
func speaking(t *testing.T) *bottest.Game {
	t.Helper()
	t.Parallel()
	return bottest.New(t, local.Options{Words: phrase.Builtin()})
}

// hosting starts a game with a host's files, by their names in the folder of languages.
func hosting(t *testing.T, files map[string]string) *bottest.Game {
	t.Helper()
	t.Parallel()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "languages"), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, "languages", name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	words, problems := phrase.Hosted(dir)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return bottest.New(t, local.Options{Words: words})
}

func in(locale phrase.Locale) *phrase.Language { return phrase.Builtin().For(locale) }

func millRoad(locale phrase.Locale) string {
	return in(locale).Name(phrase.Stage, "The Mill Road")
}

func has(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func posts(seen bottest.Seen) []script.Output {
	return slices.DeleteFunc(slices.Clone(seen.Outputs), func(o script.Output) bool { return o.To != "" || o.Text == "" })
}

func TestThreePlayersInThreeLanguagesPlayOneRaid(t *testing.T) {
	g := speaking(t)
	players := map[string]phrase.Locale{"ann": "de", "bob": "es", "cyd": "ru"}
	g.Do(`locale fr
		ann: locale de
		bob: locale es-419
		ann: /hero create class:knight
		bob: /hero create class:ranger
		cyd: /hero create class:cleric
		cyd: /settings language:Русский
		ann: /battle raid stage:1
		bob: /battle join
		cyd: /battle join`)
	names := map[string]bool{millRoad("fr"): true, millRoad("en"): true}
	for player, locale := range players {
		names[millRoad(locale)] = true
		board := g.Do("%s: /board", player).Reply()
		has(t, board.Text, millRoad(locale))
		has(t, board.Alt, millRoad(locale))
		seen := g.Do("%s: /guard", player)
		if len(posts(seen)) != 1 {
			t.Fatalf("%s's turn is told by %v", player, posts(seen))
		}
		has(t, posts(seen)[0].Text, millRoad("fr"))
		has(t, posts(seen)[0].Alt, millRoad("fr"))
	}
	if len(names) != 5 {
		t.Errorf("five languages call the stage %v", names)
	}
	g.Do("wait 30d")
	g.InDB(func(tx *db.Tx) {
		if b, _ := tx.Battle(1); b.Phase != game.Over || b.Title != "The Mill Road" {
			t.Errorf("the battle is stored as %+v", b)
		}
	})
}

// marked has made-up German and French, so that these tests do not depend on any translation.
func marked(t *testing.T, options local.Options) *bottest.Game {
	t.Helper()
	t.Parallel()
	french := func(text string) string { return strings.ReplaceAll(text, "Mill", "Moulin") }
	options.Words = phrase.New(phrase.English(), phrase.English().Reworded(language.German, phrasetest.Mark), phrase.English().Reworded(language.French, french))
	return bottest.New(t, options)
}

func isMarked(text string) bool { return strings.ContainsFunc(text, phrasetest.IsMarked) }

func TestAPlayersChoiceBeatsDiscordsUntilTheyTakeItBack(t *testing.T) {
	g := marked(t, local.Options{})
	for _, step := range []struct {
		lines  string
		marked bool
	}{
		{"ann: locale en-GB", false}, {"ann: locale ja", false}, {"ann: /settings language:German", true}, {"restart", true},
		{"ann: /settings language:klingon", true}, {"ann: /settings language:automatic", false}, {"ann: locale de", true},
		{"ann: /settings language:en-US", false}, {"ann: /hero create class:mage\nann: /settings language:auto pings:off", true},
		{"ann: locale en-US\nann: /settings\nann: click 🌐\nann: select Language " + phrasetest.Mark("English"), true},
	} {
		g.Do("%s", step.lines)
		if text := g.Do("ann: /help").Reply().Text; isMarked(text) != step.marked {
			t.Fatalf("after %s:\n%s", step.lines, text)
		}
	}
	g.InDB(func(tx *db.Tx) {
		if pings := bottest.HeroOf(tx, "ann").Pings; pings != db.PingNever {
			t.Errorf("the setting that came with the language is %s", pings)
		}
	})
}

func TestANewServerStartsInItsOwnLanguageOrElseItsFirstPlayers(t *testing.T) {
	g := marked(t, local.Options{})
	for i, c := range []struct{ server, first, want string }{
		{"fr", "de", "Moulin Road"}, {"en-US", "fr", "Moulin Road"}, {"ja", "fr", "Moulin Road"}, {"en-GB", "ja", "Mill Road"},
	} {
		g.Do("server S%d\nlocale %s\nann: locale %s\nann: /hero create class:knight\nlocale de\nbob: locale de\nbob: /hero create class:mage", i, c.server, c.first)
		has(t, posts(g.Do("bob: /battle raid stage:1"))[0].Text, c.want)
	}
	has(t, g.Do("ann: /admin settings language:fr").Reply().Text, "Language of public posts")
	g.Do("ann: /admin settings language:de pace:never")
	has(t, posts(g.Do("bob: /guard"))[0].Text, "Moulin Road")
}

func TestADirectMessageIsInItsReadersLanguageWhichIsExportedAndErased(t *testing.T) {
	g := marked(t, local.Options{})
	g.Do("ann: /hero create class:knight\nbob: locale de\nbob: /hero create class:mage\nbob: /settings pings:dm\ncyd: /settings language:fr")
	seen := g.Do("ann: /battle raid stage:1\nbob: /battle join\nann: /guard\nbob: /guard")
	if !slices.ContainsFunc(seen.Outputs, func(o script.Output) bool { return o.To == "bob" && isMarked(o.Text) }) || isMarked(posts(seen)[0].Text) {
		t.Errorf("the start is told by %v", seen.Outputs)
	}
	has(t, string(g.Do("bob: /privacy export").Download().Data), `"reported_by_discord": "de"`)
	has(t, string(g.Do("cyd: /privacy export").Download().Data), `"chosen": "fr"`)
	asked := g.Do("cyd: /privacy delete").Reply()
	g.Do("cyd: click %q\nbob: /settings pings:channel", asked.Buttons[0])
	g.InDB(func(tx *db.Tx) {
		for _, player := range []string{"bob", "cyd"} {
			if kept := tx.LanguagesOf(db.UserID(g.Discord.Player(player).ID())); kept.Chosen != "" || kept.Reported != "" {
				t.Errorf("of %s is kept %+v", player, kept)
			}
		}
	})
}

const italian = `
language.name = "Italiano"
typed.self = "io"
typed.numbered.battle = "battaglia"
typed.time = { hour = "ora ore", minute = "minuti", and = "e" }
command.play.about = "Gioca"
choice.heroic = "eroico"
[named]
class.mage = "Stregone"
mob.rat = "Topo"
skill.spark = "Scintilla"
faction.emberguard = "Guardia di Brace"
stage.the_mill_road = "La via del mulino"
gear.robe = "Veste"
`

func TestNamesCanBeTypedAndSuggestedInEitherLanguage(t *testing.T) {
	g := hosting(t, map[string]string{"it.toml": italian})
	g.Do("ann: locale it")
	for _, typed := range []string{"streg", "mag"} {
		if choices := g.Do("ann: complete /hero create class:%s", typed).Outputs[0].Choices; len(choices) != 1 || !strings.HasPrefix(choices[0].Name, "Stregone · Mage") {
			t.Errorf("%s suggests %v", typed, choices)
		}
	}
	for _, step := range [][2]string{
		{"/hero create class:stregone", "Stregone"},
		{"/item unequip item:veste", "Veste"},
		{"/item equip item:robe", "Veste"},
		{"/faction join faction:guardia", "Guardia di Brace"},
		{"/faction join faction:zzz", "Guardia di Brace"},
		{"/admin settings pace:1 ora e 30 minuti", "90 minutes"},
		{"/admin settings pace:tre ore", "tre ore"},
		{"/battle raid stage:mulino who:me", "La via del mulino"},
		{"/board battle:battaglia 1", "La via del mulino"},
		{"/inspect target:io", "Stregone"},
		{"/inspect target:topo", "Topo"},
		{"/inspect target:rat", "Topo"},
		{"/cast spell:scint target:1", "Scintilla"},
		{"/cast spell:spar target:2", "Scintilla"},
	} {
		has(t, g.Do("ann: %s", step[0]).Reply().Text, step[1])
	}
}

func TestCommandsAreDescribedInEachLanguageUnderTheirEnglishNames(t *testing.T) {
	g := hosting(t, map[string]string{"it.toml": italian, "es.toml": "command.play.about = '" + strings.Repeat("ñ", 150) + "'"})
	play := g.Discord.Definitions(0)[slices.IndexFunc(g.Discord.Definitions(0), func(d sandbox.Definition) bool { return d.Name == "play" })]
	if got := play.Descriptions; got["it"] != "Gioca" || got["es-419"] != strings.Repeat("ñ", 99)+"…" || got["es-ES"] != got["es-419"] || got["ja"] != "" {
		t.Errorf("/play is described as %v", got)
	}
	registered := play.Version
	g.Do("restart")
	if again := g.Discord.Definitions(0); !slices.ContainsFunc(again, func(d sandbox.Definition) bool { return d.Version == registered }) {
		t.Error("the commands were registered again")
	}
}

func TestAPictureIsInEnglishIfItsFontCannotDrawTheLanguage(t *testing.T) {
	g := hosting(t, map[string]string{"ja.toml": "named.stage.the_mill_road = '水車の道'\nnamed.class.mage = '魔法使い'"})
	board := g.Do("ann: locale ja\nann: /hero create class:mage\nann: /battle raid stage:1 who:me\nann: /board").Reply()
	has(t, board.Text, "水車の道")
	has(t, board.Alt, "The Mill Road")
	has(t, g.Do("ann: /hero card").Reply().Alt, "Mage")
}

func TestTheLongestOverridesThatCheckAllowsBreakNoScreen(t *testing.T) {
	var overrides strings.Builder
	for key, wordings := range phrase.English().Sentences() {
		if area, _, _ := strings.Cut(string(key), "."); len(wordings) == 1 && area != "help" && !strings.ContainsAny(wordings[0], "'\n") {
			overrides.WriteString(`"` + strings.ReplaceAll(string(key), ".", `"."`) + `" = '` + wordings[0] + strings.Repeat(" more", 39) + "'\n")
		}
	}
	g := hosting(t, map[string]string{"en-US.toml": overrides.String()})
	for _, line := range []string{"/play", "/hero create class:mage", "/play", "/settings", "/help", "/item list", "/battle raid stage:1", "/cast spell:spark target:1", "/board text:true"} {
		if reply := g.Do("ann: %s", line).Reply(); !strings.Contains(reply.Text+strings.Join(reply.Buttons, ""), "more more") {
			t.Errorf("%s gives %v", line, reply)
		}
	}
}
