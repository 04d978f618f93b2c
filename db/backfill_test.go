package db

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"troubadour/db/dbtest"
	"troubadour/game"
)

// upgraded is a database that had the first schema when the statements ran.
func upgraded(t *testing.T, statements ...string) *DB {
	t.Helper()
	const first = "00001_schema.sql"
	schema, err := fs.ReadFile(migrations(), first)
	succeeds(t, err)
	location := dbtest.Location(t)
	old, err := open(t.Context(), location, Options{Kind: Sandbox}, fstest.MapFS{first: {Data: schema}})
	succeeds(t, err)
	for _, statement := range statements {
		execute(t, old, statement)
	}
	succeeds(t, old.Close())
	return openAs(t, location, Sandbox)
}

func TestAnUpgradeWorksOutWhoMadeEachFactionAndWhoInvited(t *testing.T) {
	t.Parallel()
	d := upgraded(t, `INSERT INTO servers (id) VALUES (1)`,
		// All but 5 have founded a faction.
		`WITH h (id, founded) AS (VALUES (1, 1), (2, 1), (3, 1), (4, 1), (5, 0))
		INSERT INTO heroes SELECT 1, id, id, 'name', id || '', 'knight', 1, 0, 'null', 0, 0, 0, 0, 'off', 'fight', 0, founded, 0, 0, 0 FROM h`,
		`INSERT INTO factions VALUES (1, 10, 'handed over', 'a', 2, 0, 0, '', ''), (1, 20, 'left', 'b', 1, 0, 1, '', ''),
			(1, 30, 'left by two', 'c', 0, 0, 0, '', ''), (1, 40, 'built in', 'd', 0, 1, 1, '', '')`,
		`INSERT INTO memberships VALUES (1, 1, 10, 'member', 11), (1, 2, 10, 'member', 12), (1, 5, 10, 'invited', 0),
			(1, 1, 20, 'member', 22), (1, 2, 20, 'former', 23), (1, 5, 20, 'former', 24), (1, 3, 20, 'invited', 0),
			(1, 3, 30, 'former', 33), (1, 4, 30, 'former', 34),
			(1, 1, 40, 'member', 41), (1, 2, 40, 'member', 42), (1, 4, 40, 'invited', 0)`)
	in(t, d, 1, func(tx *Tx) {
		same(t, each(tx.Factions(), func(f Faction) game.HeroID { return f.Maker }), []game.HeroID{1, 2, UnknownHero, 0})
		same(t, each(tx.Factions(), func(f Faction) game.HeroID { return f.Namer }), []game.HeroID{UnknownHero, UnknownHero, UnknownHero, 0})
		same(t, tx.InvitationsTo(5), []Invitation{{Hero: 5, Faction: 10, From: 2}})
		same(t, tx.InvitationsTo(3), []Invitation{{Hero: 3, Faction: 20, From: 1}})
		same(t, tx.InvitationsTo(4), nil)
	})
}
