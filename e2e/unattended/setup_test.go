// Package unattended_test plays what a bot meets in a year alone: Discord's
// faults, erasure and expiry, backups, damage, and upgrades.
package unattended_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	_ "github.com/jackc/pgx/v5/stdlib"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t testing.TB, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func stages(t testing.TB) *content.Library {
	t.Helper()
	library, err := content.Load("testdata")
	must(t, err)
	return library
}

// newGame has the stages in testdata, and a Ranger for each player.
func newGame(t *testing.T, options local.Options, players ...string) *bottest.Game {
	t.Helper()
	options.Content = stages(t)
	g := bottest.New(t, options)
	for _, player := range players {
		g.Do("%s: /hero create class:ranger", player)
	}
	return g
}

// newRaid is battle 1, a long one, in which ann and bob have yet to act.
func newRaid(t *testing.T, options local.Options) *bottest.Game {
	t.Helper()
	g := newGame(t, options, "ann", "bob")
	g.Do("ann: /battle raid stage:siege pace:3d\nbob: /battle join")
	return g
}

func battle(g *bottest.Game, id db.BattleID) (b db.Battle) {
	g.InDB(func(tx *db.Tx) { b, _ = tx.Battle(id) })
	return b
}

// unsent lists the posts of battle 1 that are waiting.
func unsent(g *bottest.Game) (posts []db.Post) {
	g.InDB(func(tx *db.Tx) { posts = tx.Posts(1) })
	return posts
}

// playOut repeats a round of script until the battle is over.
func playOut(t *testing.T, g *bottest.Game, id db.BattleID, round string) (posts []script.Output) {
	t.Helper()
	for range 40 {
		for line := range strings.Lines(round) {
			if battle(g, id).Phase == game.Over {
				return posts
			}
			posts = append(posts, g.Do("%s", line).Posts()...)
		}
	}
	t.Fatalf("battle %d does not end: %+v", id, battle(g, id))
	return nil
}

func publicPosts(d *sandbox.Discord) []sandbox.Message {
	return slices.DeleteFunc(d.Messages(), func(m sandbox.Message) bool { return m.Private })
}

func open(t testing.TB, location string) *db.DB {
	t.Helper()
	d, err := db.Open(t.Context(), location, db.Options{})
	must(t, err)
	t.Cleanup(func() { d.Close() })
	return d
}

func verify(t testing.TB, location string) *service.Audit {
	t.Helper()
	audit, err := service.Verify(t.Context(), open(t, location))
	must(t, err)
	return audit
}
