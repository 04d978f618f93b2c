package thumbs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

const scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"

// suggested is the name of the first suggestion, or nothing.
func suggested(g *bottest.Game, option, typed string) string {
	choices := g.Do("ann: complete %s:%q", option, typed).Outputs[0].Choices
	if len(choices) == 0 {
		return ""
	}
	name, _, _ := strings.Cut(choices[0].Name, " ·")
	return strings.TrimSuffix(name, "\u200e")
}

func TestAHeroOrFactionIsFoundWithoutItsAccentsOrDecoration(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob")
	g.Do("bob: /faction create name:Owls")
	for name, typed := range map[string]string{
		"José": "jose", "Jose": "JOSÉ", "[EU]Rex": "rex", "xX_Rex_Xx": "rex", "xXRexXx": "rex", "🔥Rex🔥": "rex", "Rex🔥": "🔥", "Rex™": "rex!",
		"O'Neil": "O’Neil", "O’Hara": "ohara", "Jean-Luc": "jean–luc", "Işık": "ISIK", "İpek": "ipek", "Søren": "soren", "Łukasz": "luk",
		"Nguyễn Đức": "duc", "Æsa": "aesa", "שָׁלוֹם": "שלום", "مُحَمَّد": "محمد", "Алёна": "алена", "Νίκος": "ΝΙΚΟΣ", "Rex42": "ｒｅｘ٤٢",
	} {
		g.Do("bob: /hero rename name:%[1]q\nbob: /faction manage name:%[1]q", name)
		for _, option := range []string{"/inspect target", "/faction info faction"} {
			if text := unescaped.Replace(g.Do("ann: %s:%q", option, typed).Text()); !strings.Contains(text, name) || strings.Contains(text, "cannot find") {
				t.Errorf("%s:%s does not find %s: %s", option, typed, name, text)
			}
			if got := suggested(g, option, typed); got != name {
				t.Errorf("%s:%s suggests %q, not %s", option, typed, got, name)
			}
		}
	}
}

func TestEveryKindOfThingIsFoundHoweverItIsSpelt(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob")
	g.Grant("ann", gear("King's Rod"), bottest.Potion("Rosé Tonic", 5))
	for _, c := range []struct{ option, typed, name, says string }{
		{"/battle raid stage", "The Pale King’s Tomb", "", "opens when you have cleared"},
		{"/battle raid stage", "the-mill-road", "The Mill Road", ""},
		{"/battle raid stage", "٢.", "", "Stage 2 opens"},
		{"/battle raid stage", "Stage #3", "", "Stage 3 opens"},
		{"/item equip item", "king’s rod", "King's Rod", "King's Rod"},
		{"/use object", "rose", "Rosé Tonic", "full health"},
		{"/board battle", "(١)", "Battle 1", "Yard"},
		{"/help topic", "“Factıons”", "Factions", "faction"},
		{"/inspect target", "Hexer #3", "Hexer 3", "**Hexer 3**"},
		{"/inspect target", "٣", "Hexer 3", "**Hexer 3**"},
		{"/inspect target", "#३", "Hexer 3", "**Hexer 3**"},
		{"/inspect target", "3️⃣", "Hexer 3", "**Hexer 3**"},
		{"/inspect target", "(E1)", "", "**Hexer 3**"},
		{"/move to", "B4.", "B4", "move to B4"},
		{"/move to", "(c–٤)", "C4", "move to C4"},
		{"/move to", "“4d”", "D4", "move to D4"},
		{"/cast target:1 spell", "FİREBALL", "Fireball", "Fireball"},
	} {
		if got := suggested(g, c.option, c.typed); !strings.HasPrefix(got, c.name) {
			t.Errorf("%s:%s suggests %q, not %s", c.option, c.typed, got, c.name)
		}
		if c.says != "" {
			if text := g.Do("ann: %s:%q", c.option, c.typed).Text(); !strings.Contains(text, c.says) || strings.Contains(text, "cannot find") || strings.Contains(text, "no topic") {
				t.Errorf("%s:%s gives %s", c.option, c.typed, text)
			}
		}
	}
	g.Do("cy: /hero create class:KNİGHT.").Says("Knight")
}

func TestAnExactNameBeatsAForgivenOneAndEqualsAreAskedAbout(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob", "cy")
	rename := func(bob, cy string) { g.Do("bob: /hero rename name:%q\ncy: /hero rename name:%q", bob, cy) }
	rename("José", "Jose")
	for _, name := range []string{"José", "Jose"} {
		g.Do("ann: /inspect target:%s", name).Says("**" + name + "**")
		if got := suggested(g, "/inspect target", name); got != name {
			t.Errorf("%s suggests %s first", name, got)
		}
	}
	g.Do("ann: /inspect target:jöse").Refused("more than one", "José", "Jose")
	for _, other := range []string{"(NA)Rex", "Rexford"} {
		rename("[EU]Rex", other)
		g.Do("ann: /guard ally:rex").Refused("more than one", other)
	}
	rename("Team 59", "Rex 12")
	for _, typed := range []string{"-1", "1.2", "#59", "#h9", "<@12>", "...", "(F9)"} {
		g.Do("ann: /inspect target:%q", typed).Refused()
	}
}

func TestAnOrderGoesToTheOnlyNamesakeThatItIsLegalFor(t *testing.T) {
	for _, c := range []struct{ bob, order, says string }{
		{"Wolf", "/attack target:wolf", "Wolf 1"},
		{"Wolf 1", "/attack target:\"wolf 1\"", "Wolf 1"},
		{"Hex", "/cast spell:spark target:hex", "Hexer 3"},
		{"Wisp", "/use object:wand target:wisp", "Wisp 2"},
		{"Wolf 1", "/guard ally:\"wolf 1\"", "guard"},
		{"Fountain", "/guard ally:fountain", "guard"},
		{"Wolfgang", "/guard ally:wolf", "Wolfgang"},
		{"٣", "/attack target:٣", "Hexer 3"},
		{"٣", "/guard ally:٣", "guard"},
		{"E1.", "/attack target:E1.", "Hexer 3"},
		{"E1.", "/guard ally:E1.", "guard"},
	} {
		t.Run(c.bob+" "+c.order, func(t *testing.T) {
			t.Parallel()
			g := inYard(t, "ann", "bob")
			g.Grant("ann", bottest.Wand("Wand", 5))
			g.Do("bob: /hero rename name:%q", c.bob)
			before := turns(g)
			if text := g.Do("ann: %s", c.order).Text(); turns(g) == before || !strings.Contains(strings.ToLower(text), strings.ToLower(c.says)) {
				t.Errorf("it gives %s", text)
			}
		})
	}
}

func TestANameThatTwoLegalTargetsShareIsAskedAbout(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob", "cy")
	before := turns(g)
	for _, c := range []struct{ bob, option string }{
		{"me", "/guard ally"}, {"Self", "/guard ally"}, {"myself", "/inspect target"}, {"Wolf", "/inspect target"}, {"Fountain", "/inspect target"},
	} {
		g.Do("bob: /hero rename name:%q", c.bob)
		g.Do("ann: %s:%s", c.option, c.bob).Refused("more than one", c.bob+" · ")
	}
	g.Do("bob: /hero rename name:Maximilian\ncy: /hero rename name:Maxi") // the picture shows bob as Maxi
	g.Do("ann: /guard ally:maxi").Refused("more than one", "Maximilian", "Maxi ·")
	g.Do("ann: /inspect target:@cy").Says("**Maxi**")
	if turns(g) != before {
		t.Errorf("%d turns were spent", turns(g)-before)
	}
}

func TestAHeroNamedInFullNeverGivesWayToAnotherHero(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann", "anna", "mel")
	g.Do("ann: /battle arena\nanna: /battle join\nmel: /battle join\nann: /battle start")
	before := turns(g)
	g.Do("ann: /attack target:ann").Refused()
	g.Do("ann: /attack target:me").Refused()
	if turns(g) != before {
		t.Fatal("a turn was spent")
	}
	g.Do("mel: /hero rename name:Me")
	if g.Do("ann: /attack target:me").Says("Me"); turns(g) == before {
		t.Error("the rival called Me was not attacked")
	}
}

func TestAnItemNamedLikeAFixtureIsUsedWhenOnlyItCanBe(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob")
	g.Grant("ann", bottest.Wand("Fountain", 5))
	before := turns(g)
	if g.Do("ann: /use object:fountain target:3").Says("Hexer 3"); turns(g) == before {
		t.Error("the wand was not used")
	}
}

func TestStoredNamesThatLookAlikeOrReadAsACellCanEachBeReached(t *testing.T) {
	t.Parallel()
	stored := map[string]string{"bob": "O'Neil", "cy": "O’Neil", "di": "C2.", "ed": "٣"}
	g := inYard(t, "ann", "bob", "cy", "di", "ed")
	g.InDB(func(tx *db.Tx) {
		for player, name := range stored {
			hero := bottest.HeroOf(tx, player)
			hero.Name, hero.NameKey = name, strings.ToLower(name)
			tx.PutHero(&hero)
			tx.PutFaction(&db.Faction{ID: game.FactionID(tx.NextID()), Name: name, NameKey: hero.NameKey, Open: true})
		}
	})
	for player, name := range stored {
		for _, option := range []string{"/inspect target", "/faction info faction"} {
			if text := unescaped.Replace(g.Do("ann: %s:%q", option, name).Text()); !strings.Contains(text, name) || strings.Contains(text, "more than one") {
				t.Errorf("%s:%s gives %s", option, name, text)
			}
		}
		g.Do("%s: /hero rename name:%q", player, strings.ToUpper(name)).Says(strings.ToUpper(name))
	}
	g.Do("ann: /inspect target:oneil").Refused("more than one")
}

func TestANameWithAFlagOrStackedMarksIsKeptWhole(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob")
	g.Do("bob: /faction create name:Owls")
	for _, name := range []string{
		scotland + " Mac", strings.Repeat("🇧🇷", 24), strings.Repeat("སྒྲུ", 24), "ཧྲཱིཿ", "ကျော်လျှော်", strings.Repeat("ស្ត្រី", 16),
		strings.Repeat("ที่", 24), strings.Repeat("क्षि", 24), "שָּֽׁלוֹם", strings.Repeat("e\u0323\u0302", 24),
	} {
		want := strings.ReplaceAll(name, "e\u0323\u0302", "ệ")
		g.Do("bob: /hero rename name:%q", name).Says(want)
		g.Do("bob: /faction manage name:%q", name).Says(want)
		g.Do("ann: /item equip item:%q", want).Refused(want)
		for _, option := range []string{"/inspect target", "/faction info faction"} {
			choices := g.Do("ann: complete %s:%q", option, name).Outputs[0].Choices
			if len(choices) != 1 {
				t.Fatalf("%s:%s suggests %v", option, name, choices)
			}
			for _, sent := range []string{choices[0].Name, choices[0].Value} {
				if text := g.Do("ann: %s:%q", option, sent).Says(want).Text(); strings.Contains(text, "cannot find") {
					t.Error(text)
				}
			}
		}
	}
}

func TestAStagesOwnIDOrNameBeatsReadingItAsANumber(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "stages"), 0o700); err != nil {
		t.Fatal(err)
	}
	const raid = "map = '''\nw . . . .\n. . . . .\n. . . . .\n. . . . .\n@ @ @ @ .\n'''\n[mobs]\nw = { kind = 'wolf' }\n"
	const arena = "mode = 'arena'\nmap = '''\n@ @ @ @ @ @\n. . . . . .\n. . ^ ^ . .\n. . . . . .\n@ @ @ @ @ @\n'''\n"
	for id, text := range map[string]string{
		"stage1": "name = 'Home Field'\n" + raid, "third": "name = 'Stage 3'\n" + raid, "stage2": "name = 'Home Pit'\n" + arena,
	} {
		if err := os.WriteFile(filepath.Join(dir, "stages", id+".toml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	stages, err := content.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	g := bottest.New(t, local.Options{Content: stages})
	g.Discord.Revoke(sandbox.GeneralID, sandbox.AttachFiles)
	g.Do("ann: /hero create class:mage")
	for _, c := range []struct{ line, opens string }{
		{"/battle raid stage:stage1", "Home Field"}, {"/battle raid stage:1", "The Mill Road"}, {`/battle raid stage:"stage 1"`, "The Mill Road"},
		{`/battle raid stage:"Stage 3"`, "Stage 3"}, {`/battle raid stage:"Stage 3 · defeat"`, "Stage 3"},
		{"/battle arena stage:stage2", "Home Pit"}, {"/battle arena stage:2", stages.Arenas()[1].Name},
		{"/play\nann: click \"Start stage 1\"", "The Mill Road"},
	} {
		g.Do("ann: %s", c.line)
		g.InDB(func(tx *db.Tx) {
			if open := tx.OpenBattles(); len(open) != 1 || open[0].Title != c.opens {
				t.Errorf("%s opens %v, not %s", c.line, open, c.opens)
			}
		})
		g.Do("ann: /battle leave")
	}
}
