package unattended_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/sqltest"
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
		data = sqltest.Legible(data)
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
	posts = append(posts, playOut(t, g, raid, "ann: go #general\nann: /guard")...)
	posts = append(posts, playOut(t, g, arena, "bob: go #general\ncat: go #general\nbob: /guard\ncat: /guard")...)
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

func TestADeletionTouchesWhatThePlayerMadeOrNamedAndNothingElse(t *testing.T) {
	t.Parallel()
	const bobs = "bob: /faction create name:\"Ann's Own\"\nbob: /faction manage open:true\nann: /faction join Own\n"
	const anns = "ann: /faction create name:\"Ann's Own\"\nann: /faction manage open:true\nbob: /faction join Own\n"
	for name, c := range map[string]struct{ lines, left string }{
		"another's, named after them":     {bobs, "Ann's Own"},
		"another's, which they inherited": {bobs + "bob: /faction leave Own", "Ann's Own"},
		"another's, empty":                {bobs + "ann: /faction leave Own\nbob: /faction leave Own", "Ann's Own"},
		"another's, which they renamed":   {bobs + "bob: /faction manage founder:@ann\nann: /faction manage name:Mine", "Faction "},
		"theirs, from before a rename":    {anns + "ann: /hero rename Zoe", "Faction "},
		"theirs, from an earlier hero":    {anns + "ann: /hero retire\nann: click Retire\nann: /hero create class:mage name:Zoe", "Faction "},
		"theirs, which another renamed":   {anns + "ann: /faction leave Own\nbob: /faction manage name:\"Not Ann\"", "Not Ann"},
		"theirs, which a moderator named": {anns + "ann: /admin rename-faction faction:Own name:Polite", "Polite"},
		"theirs, empty":                   {anns + "ann: /faction leave Own\nbob: /faction leave Own", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, local.Options{}, "ann", "bob")
			g.Do("%s", c.lines)
			forget(g, "ann")
			if left := strings.TrimRight(strings.Join(factionNames(g), ", "), "0123456789"); left != c.left {
				t.Errorf("left %q, want %q", left, c.left)
			}
		})
	}
}

func TestAnExportShowsABanAndALimitThatOutlastedTheHero(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "ann", "zed")
	g.Do("zed: /faction create name:Nightjars\nann: /admin ban player:@zed")
	forget(g, "zed")
	data := string(exported(t, g, "zed"))
	for _, fact := range []string{sandbox.HomeID.String(), `"banned_in_server": true`, `"kind": "founded"`} {
		if !strings.Contains(data, fact) {
			t.Errorf("%s is not in:\n%s", fact, data)
		}
	}
	if data := string(exported(t, g, "ann")); strings.Contains(data, `"banned_in_server": true`) || strings.Contains(data, `"kind": "founded"`) {
		t.Errorf("another player's are in:\n%s", data)
	}
}

func TestAnExportTooLargeForDiscordArrivesZipped(t *testing.T) {
	t.Parallel()
	const battles = 3000
	g := newGame(t, local.Options{}, "zed")
	g.Do("zed: /battle raid stage:vigil\nzed: /battle leave")
	g.InDB(func(tx *db.Tx) {
		first, _ := tx.Battle(1)
		entry := tx.Entries(1)[0]
		entry.Reward.Replaced = []string{strings.Repeat("sword ", 700)}
		for range battles - 1 {
			first.ID++
			entry.Battle = first.ID
			tx.PutBattle(&first)
			tx.PutEntry(&entry)
		}
		tx.PruneLogs(first.EndedAt.Add(time.Hour), battles)
	})
	data := exported(t, g, "zed")
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	data, err = fs.ReadFile(archive, "troubadour-export.json")
	must(t, err)
	var dossier service.Dossier
	must(t, json.Unmarshal(data, &dossier))
	if got := len(dossier.Heroes[0].Battles); got != battles {
		t.Errorf("%d battles, want %d", got, battles)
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
		"Unsung": "says only that Deeds has yet to be worked out from Battles",
	}
	for stored := range reflect.TypeFor[db.Hero]().Fields() {
		if _, exported := reflect.TypeFor[service.HeroDossier]().FieldByName(stored.Name); !exported && elsewhere[stored.Name] == "" {
			t.Errorf("HeroDossier lacks %s", stored.Name)
		}
	}
}

func TestANameFromBeforeTypistsWereRecordedCountsAsItsMakers(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		faction, maker, deleted string
		kept                    bool
	}{
		"the maker":                        {"Owls", "bob", "bob", false},
		"a member whom it is named after":  {"Ann's Own", "bob", "ann", true},
		"a likely maker, named in it":      {"Bob's Own", "", "bob", false},
		"a likely maker, not named in it":  {"Bobbins", "", "bob", true},
		"one who has never founded at all": {"Ann's Own", "", "ann", true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, local.Options{}, "ann", "bob")
			g.Do("bob: /faction create name:%q\nbob: /faction manage open:true\nann: /faction join faction:%[1]q", c.faction)
			g.InDB(func(tx *db.Tx) {
				f := tx.FactionsLedBy(bottest.HeroOf(tx, "bob").ID)[0]
				if f.Namer = db.UnknownHero; c.maker == "" {
					f.Maker = db.UnknownHero
				}
				tx.PutFaction(&f)
			})
			forget(g, c.deleted)
			if names := factionNames(g); len(names) != 1 || (names[0] == c.faction) != c.kept {
				t.Errorf("%q became %q", c.faction, names)
			}
		})
	}
}

func TestAnExportHasNoticesGiftsAndInvitationsButNotWhoTheyWereFrom(t *testing.T) {
	t.Parallel()
	g := newGame(t, local.Options{}, "annabel", "zed")
	g.Do("annabel: /faction create name:Nightjars\nannabel: /faction invite faction:Nightjars player:@zed")
	g.Do("annabel: /item give item:%q player:@zed", g.Pack("annabel")[0].Name())
	giver, guest := export(t, g, "annabel").Heroes[0], export(t, g, "zed").Heroes[0]
	if f := giver.Factions[0]; !f.Made || !f.Named || f.Sent != 1 || len(giver.Gifts) != 1 || !giver.Gifts[0].Given || giver.SeenAt.IsZero() {
		t.Errorf("the giver's: %+v", giver)
	}
	if f := guest.Factions[0]; f.Made || f.Received != 1 || len(guest.Gifts) != 1 || guest.Gifts[0].Given || len(guest.Notices) != 2 {
		t.Errorf("the guest's: %+v", guest)
	}
	if data := string(exported(t, g, "zed")); strings.Contains(data, "annabel") {
		t.Errorf("another player is in the export:\n%s", data)
	}
}
