package unattended_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
)

// traces lists which of zed's id, as text or as an integer, and the names are in a SQLite database's files.
func traces(t *testing.T, location string, names ...string) (found []string) {
	t.Helper()
	id := sandbox.UserID("zed")
	files, err := filepath.Glob(filepath.Join(filepath.Dir(location), "*"))
	must(t, err)
	for _, file := range files {
		data, err := os.ReadFile(file)
		must(t, err)
		if bytes.Contains(data, binary.BigEndian.AppendUint64(nil, uint64(id))) {
			found = append(found, "id")
		}
		for _, text := range append(names, id.String()) {
			if bytes.Contains(bytes.ToLower(data), bytes.ToLower([]byte(text))) {
				found = append(found, text)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func forget(g *bottest.Game, player string) {
	g.Do("%s: /privacy delete\n%[1]s: click \"Delete\"", player).Says("deleted")
}

func factionNames(g *bottest.Game) (names []string) {
	g.InDB(func(tx *db.Tx) {
		for _, faction := range tx.Factions() {
			if !faction.Builtin {
				names = append(names, faction.Name)
			}
		}
	})
	return names
}

func TestADeletedPlayerLeavesNoTraceAndTheirBattlesGoOn(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann", "bob")
	g.Do(`zed: /hero create class:mage name:Quillfeather
		zed: /battle raid stage:vigil`)
	playOut(t, g, 1, "zed: /guard")
	g.Do(`zed: /hero retire
		zed: click "Retire"
		zed: /hero create class:ranger name:Oddsbodkin
		zed: /hero rename name:Xerxesine
		zed: /settings pings:dm
		zed: /faction create name:"Xerxesine's Own"
		zed: /faction invite faction:Xerx player:@ann
		ann: click "Accept"
		zed: go #general
		zed: /battle raid stage:vigil who:me
		zed: /battle raid stage:vigil
		ann: /battle join
		zed: go back
		zed: /attack 1
		zed: /battle arena stage:ring
		bob: /battle join
		cat: /hero create class:ranger
		cat: /battle join
		zed: /battle start
		zed: /guard
		server "Other"
		ann: /help
		zed: /hero create class:knight name:Yggdrasilla
		zed: /faction create name:Lonesome
		zed: /battle arena stage:ring
		ann: /admin ban player:@zed
		server "Sandbox"`)
	const private, raid, arena = 2, 3, 4
	g.Discord.FaultNext(always, sandbox.ServerError, sandbox.CreateMessage)
	g.Do("zed: /faction invite faction:Xerx player:@bob\nann: go #Battle 3\nann: /attack 1\nann: go back")
	names := []string{"Quillfeather", "Xerxesine", "Yggdrasilla", "Lonesome", "Oddsbodkin"}
	onDisk := !db.IsPostgres(g.Database)
	if onDisk && len(traces(t, g.Database, names...)) < len(names) {
		t.Fatalf("the search finds only %q before the deletion", traces(t, g.Database, names...))
	}

	forget(g, "zed")
	if onDisk && len(traces(t, g.Database, names...)) > 0 {
		t.Errorf("the files still hold %q", traces(t, g.Database, names...))
	}
	if dossier := export(t, g, "zed"); len(dossier.Heroes) > 0 {
		t.Errorf("still stored: %+v", dossier.Heroes)
	}
	if left := factionNames(g); len(left) != 1 {
		t.Errorf("ann's faction should go on, under another name: %q", left)
	}
	if b := battle(g, private); b.Phase != game.Over {
		t.Errorf("their private raid is left open: %+v", b)
	}

	g.Discord.Heal()
	posts := g.Do("wait 5m").Posts()
	posts = append(posts, playOut(t, g, raid, "ann: /guard")...)
	posts = append(posts, playOut(t, g, arena, "bob: /guard\ncat: /guard")...)
	for _, post := range append(posts, g.Do("ann: /battle replay battle:1").Outputs...) {
		if text := post.Text + post.Alt; strings.Contains(text, "@zed") || strings.Contains(text, "invites") || strings.Contains(text, "Xerx") || strings.Contains(text, "Quill") {
			t.Errorf("sent after the deletion:\n%s", text)
		}
	}
	if b := battle(g, raid); b.Result != game.Won {
		t.Errorf("the raid ended as %q", b.Result)
	}
	g.Do("zed: /hero create class:mage name:Xerxesine").Says("Xerxesine")
	g.Do("server \"Other\"\nzed: /hero create class:mage").Refused("moderator")
}

func TestAPlayerCanBeDeletedInAnyStateOfABattle(t *testing.T) {
	t.Parallel()
	for name, lines := range map[string]string{
		"hosting a lobby":     "zed: /battle arena stage:ring\nann: /battle join",
		"alone in a raid":     "zed: /battle raid stage:siege",
		"in a paused raid":    "ann: /battle raid stage:siege\nzed: /battle join\nann: /admin pause",
		"in a stalled raid":   "zed: /battle raid stage:siege\nann: /battle join\ndelete\nwait 20h",
		"kicked from a raid":  "ann: /battle raid stage:siege\nzed: /battle join\nann: /battle kick player:@zed",
		"the last opponent":   "ann: /battle arena stage:ring\nzed: /battle join\nann: /battle start\nzed: /guard",
		"in the tutorial":     "zed: /play",
		"away, and timed out": "ann: /battle raid stage:siege pace:1m\nzed: /battle join\nwait 3m",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, local.Options{}, "ann", "zed")
			g.Do("%s", lines)
			forget(g, "zed")
			g.InDB(func(tx *db.Tx) {
				b, _ := tx.Battle(1)
				if _, hosted := tx.Hero(b.Host); bottest.HeroOf(tx, "zed").ID != 0 || b.Phase != game.Over && !hosted {
					t.Errorf("the hero is still stored, or the battle has no host: %+v", b)
				}
			})
			g.Do("ann: /play\nann: /battle list\nann: /leaderboard")
		})
	}
}

func TestOnlyAFactionThatIsNamedAfterADeletedHeroIsRenamed(t *testing.T) {
	t.Parallel()
	for faction, kept := range map[string]bool{"Red Banner": true, "Ann's Own": false, "Team ANN": false} {
		g := newGame(t, local.Options{}, "ann", "bob")
		g.Do("bob: /faction create name:%q\nbob: /faction manage open:true\nann: /faction join faction:%[1]q", faction)
		forget(g, "ann")
		if names := factionNames(g); len(names) != 1 || (names[0] == faction) != kept {
			t.Errorf("%q became %q", faction, names)
		}
	}
}

func exported(t *testing.T, g *bottest.Game, player string) []byte {
	t.Helper()
	files := g.Do("%s: /privacy export", player).Reply().Message.Files
	if len(files) != 1 {
		t.Fatalf("the export has %d files", len(files))
	}
	return files[0].Data
}

func export(t *testing.T, g *bottest.Game, player string) (dossier service.Dossier) {
	t.Helper()
	must(t, json.Unmarshal(exported(t, g, player), &dossier))
	return dossier
}

func TestAnExportHasEveryHeroOfABannedPlayerAndNobodyElses(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "annabel", "zed")
	g.Do("zed: /faction create name:Nightjars\nzed: /battle raid stage:vigil\nannabel: /battle join")
	playOut(t, g, 1, "zed: /attack 1\nannabel: /attack 1")
	var pack []db.Belonging
	g.InDB(func(tx *db.Tx) { pack = tx.Pack(bottest.HeroOf(tx, "zed").ID) })
	g.Do(`annabel: /admin ban player:@zed
		server "Other"
		zed: /hero create class:mage name:"Say \"hi\" 勇者"
		zed: /hero retire
		zed: click "Retire"
		server "Sandbox"`)

	dossier := export(t, g, "zed")
	if len(dossier.Heroes) != 2 || dossier.User != db.UserID(sandbox.UserID("zed")) {
		t.Fatalf("%+v", dossier)
	}
	here, there := dossier.Heroes[0], dossier.Heroes[1]
	if here.Server != db.ServerID(sandbox.HomeID) {
		here, there = there, here
	}
	if !here.Banned || len(here.Pack) != len(pack) || len(here.Factions) != 1 || here.Factions[0].Name != "Nightjars" ||
		len(here.Battles) != 1 || here.Battles[0].Result != game.Won {
		t.Errorf("at home: %+v", here)
	}
	if there.Banned || there.Name != `Say "hi" 勇者` || there.RetiredAt.IsZero() {
		t.Errorf("in the other server: %+v", there)
	}
	if data := string(exported(t, g, "zed")); strings.Contains(data, "annabel") || strings.Contains(data, sandbox.UserID("annabel").String()) {
		t.Errorf("another player is in the export:\n%s", data)
	}
	forget(g, "zed")
}

func TestEachFactStoredAboutAHeroHasAPlaceInTheExport(t *testing.T) {
	t.Parallel()
	elsewhere := map[string]string{
		"ID": "our own number", "User": "Dossier.User", "NameKey": "follows from Name", "Depth": "follows from Cleared", "NewFactionAt": "JoinedAt",
	}
	for stored := range reflect.TypeFor[db.Hero]().Fields() {
		if _, exported := reflect.TypeFor[service.HeroDossier]().FieldByName(stored.Name); !exported && elsewhere[stored.Name] == "" {
			t.Errorf("HeroDossier lacks %s", stored.Name)
		}
	}
}
