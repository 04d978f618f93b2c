package unattended_test

import (
	"os"
	"path/filepath"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db/dbtest"
)

// realms are the fixtures with what lies between battles: the war, coins, trade, a server's own stage and languages.
const realms = "testdata/realms"

func TestWriteFixtureOfARealm(t *testing.T) {
	if *newFixture == "" {
		t.Skip("no -new-fixture")
	}
	g := newGame(t, local.Options{Database: dbtest.SQLite(t)}, "ann", "bob")
	g.Grant("ann", bottest.Potion("Tonic", 50), bottest.Wand("Rod", 3))
	g.GrantCoins("bob", 100)
	vigil, err := filepath.Abs("testdata/stages/vigil.toml")
	must(t, err)
	g.Do(`revoke "Create Public Threads"
		ann: /admin herald channel:#general
		ann: /admin add-stage file:%q
		ann: /faction create name:Nightjars
		ann: /war pledge faction:Nightjars
		bob: /settings language:de
		ann: /battle raid stage:vigil who:me`, vigil)
	playOut(t, g, 1, "ann: /attack 1")
	g.Do("wait 2d\nann: /war march\nann: click Attack")
	playOut(t, g, 2, "ann: /guard")
	g.Do(`wait 1d
		ann: /market sell item:Tonic price:40
		ann: /faction stash faction:Nightjars put:Rod
		ann: /puzzle`)
	must(t, os.MkdirAll(realms, 0o750))
	must(t, open(t, g.Database).Backup(t.Context(), filepath.Join(realms, *newFixture+".db")))
}

func TestEveryRealmOpensWholeAndGoesOn(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(filepath.Join(realms, "*.db"))
	if err != nil || len(files) == 0 {
		t.Fatalf("there is no fixture: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) { onEachDatabase(t, file, goOn) })
	}
}

func goOn(t *testing.T, location string) {
	t.Helper()
	if audit := verify(t, location); len(audit.Faults) > 0 || audit.Battles != 3 {
		t.Fatalf("%+v", audit)
	}
	g := bottest.New(t, local.Options{Database: location})
	g.Do("ann: /battle log battle:1").Says("Victory")
	g.Do("ann: /stage list").Says("Vigil")
	g.Do("ann: /puzzle").Says("Battle 4")
	g.Do("ann: /faction stash faction:Nightjars take:Rod\nann: /item list").Says("Rod")
	g.Do("bob: /market buy offer:Tonic").Says("40 Münzen")
	earlier := g.Coins("ann")
	if g.Do("bob: click Für"); g.Coins("bob") != 60 || g.Coins("ann") != earlier+36 {
		t.Errorf("the sale left %d and %d coins", g.Coins("bob"), g.Coins("ann"))
	}
	g.Do("ann: /war history").Says("dusk 1")
	g.Do("wait 1d\nann: /war history").Says("dusk 2")
}
