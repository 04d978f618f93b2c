package unattended_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
)

var newFixture = flag.String("new-fixture", "", "write each kind of fixture as `NAME`.db, which must not exist")

const fixtures = "testdata/fixtures"

// The battles in every fixture.
const finishedRaid, runningRaid, runningArena = 1, 2, 3

var heirloom = game.Object{Kind: game.Potion, Name: "Heirloom Tonic", Health: 37, MaxHealth: 41}

// TestWriteFixture adds a database as this version writes it. Do so for each
// release that changes what is stored, and never change an earlier one:
//
//	go test ./e2e/unattended -run TestWriteFixture -new-fixture NAME
func TestWriteFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("no -new-fixture")
	}
	g := newGame(t, local.Options{Database: dbtest.SQLite(t)}, "ann", "bob", "cat", "dan")
	g.InDB(func(tx *db.Tx) {
		tx.PutBelonging(&db.Belonging{ID: db.BelongingID(tx.NextID()), Hero: bottest.HeroOf(tx, "ann").ID, Object: new(heirloom)})
	})
	// A new sandbox has the same #general, and none of this one's threads.
	g.Do(`revoke "Create Public Threads"
		ann: /hero rename name:"Åsa 勇者"
		ann: /faction create name:Nightjars
		ann: /faction invite faction:Nightjars player:@bob
		bob: click "Accept"
		ann: /battle raid stage:vigil`)
	playOut(t, g, finishedRaid, "ann: /attack 1")
	g.Do(`ann: /battle raid stage:vigil
		bob: /battle join battle:2
		ann: /attack 1
		bob: /attack 1
		cat: /battle arena stage:ring
		dan: /battle join battle:3
		cat: /battle start
		cat: /attack dan`)
	g.Discord.FaultNext(always, sandbox.ServerError, sandbox.CreateMessage)
	g.Do("ann: /guard")
	checkWhole(t, g.Database)
	must(t, os.MkdirAll(fixtures, 0o750))
	must(t, open(t, g.Database).Backup(t.Context(), filepath.Join(fixtures, *newFixture+".db"))) // which replaces nothing
}

func TestEveryFixtureOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(filepath.Join(fixtures, "*.db"))
	if err != nil || len(files) == 0 {
		t.Fatalf("there is no fixture: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) { onEachDatabase(t, file, playOn) })
	}
}

func copyOf(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	must(t, err)
	location := dbtest.SQLite(t)
	must(t, os.WriteFile(location, data, 0o600))
	return location
}

// checkWhole looks for all that TestWriteFixture stored.
func checkWhole(t *testing.T, location string) {
	t.Helper()
	if audit := verify(t, location); len(audit.Faults) > 0 || audit.Battles != 3 {
		t.Fatalf("%+v", audit)
	}
	must(t, open(t, location).InServer(t.Context(), db.ServerID(sandbox.HomeID), func(tx *db.Tx) error {
		ann, bob, cat := bottest.HeroOf(tx, "ann"), bottest.HeroOf(tx, "bob"), bottest.HeroOf(tx, "cat")
		pack, ties := tx.Pack(ann.ID), tx.MembershipsOf(bob.ID)
		finished, _ := tx.Battle(finishedRaid)
		raid, _ := tx.Battle(runningRaid)
		arena, _ := tx.Battle(runningArena)
		turn, _ := tx.Position(runningArena, arena.Turn)
		for fact, holds := range map[string]bool{
			"ann's hero":    ann.Name == "Åsa 勇者" && ann.Class == "ranger" && ann.Founded,
			"ann's weapon":  slices.ContainsFunc(pack, func(b db.Belonging) bool { return b.Worn && b.Item.IsWeapon() }),
			"ann's potion":  slices.ContainsFunc(pack, func(b db.Belonging) bool { return b.Object != nil && *b.Object == heirloom }),
			"ann's reward":  len(tx.Entries(finishedRaid)) == 1 && len(tx.Entries(finishedRaid)[0].Reward.Drops) > 0,
			"ann's faction": slices.ContainsFunc(tx.Factions(), func(f db.Faction) bool { return f.Name == "Nightjars" && f.Founder == ann.ID }),
			"bob's faction": len(ties) == 1 && ties[0].Status == db.Member,
			"the result":    finished.Result == game.Won,
			"the raid":      raid.Phase == game.Playing && raid.Round == 2 && !raid.Deadline.IsZero(),
			"the post":      len(tx.Posts(runningRaid)) == 1,
			"cat's order":   turn.State.Hero(turn.State.SeatOf(cat.ID)).Sealed.Verb == game.Attack,
		} {
			if !holds {
				t.Errorf("%s is not as it was stored", fact)
			}
		}
		return nil
	}))
}

// playOn has only the built-in content, as a battle carries its own.
func playOn(t *testing.T, location string) {
	t.Helper()
	checkWhole(t, location)
	g := bottest.New(t, local.Options{Database: location})
	g.Do("wait 5m")
	if posts := publicPosts(g.Discord); len(posts) != 1 {
		t.Errorf("%d posts were waiting, want 1", len(posts))
	}
	g.Do("ann: /item list").Says(heirloom.Name)
	if g.Do("ann: /battle replay battle:%d", finishedRaid).Reply().Image == "" {
		t.Error("the finished raid has no replay")
	}
	playOut(t, g, runningRaid, "bob: /attack 1\nann: /attack 1")
	if result := battle(g, runningRaid).Result; result != game.Won {
		t.Errorf("the raid ended as %q", result)
	}
	if g.Do("dan: /guard"); battle(g, runningArena).Round != 2 {
		t.Error("the order that was sealed in the fixture did not complete the round")
	}
	playOut(t, g, runningArena, "cat: /attack dan\ndan: /guard")
}
