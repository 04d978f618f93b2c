package unattended_test

import (
	"database/sql"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
)

// onEachDatabase gives check a fixture as a host would have it before an
// upgrade, and as one who has since moved to PostgreSQL would.
func onEachDatabase(t *testing.T, file string, check func(t *testing.T, location string)) {
	t.Run("on SQLite", func(t *testing.T) { check(t, copyOf(t, file)) })
	t.Run("on PostgreSQL", func(t *testing.T) { check(t, unmigratedPostgres(t, file)) })
	t.Run("transferred", func(t *testing.T) {
		location := dbtest.Postgres(t)
		_, err := db.Transfer(t.Context(), copyOf(t, file), location)
		must(t, err)
		check(t, location)
	})
}

// unmigratedPostgres holds a fixture's rows in the schema of the version that wrote it.
func unmigratedPostgres(t *testing.T, file string) string {
	const versions = "troubadour_migrations"
	location := dbtest.Postgres(t)
	source, err := sql.Open("sqlite", copyOf(t, file))
	must(t, err)
	defer source.Close()
	target, err := sql.Open("pgx", location)
	must(t, err)
	defer target.Close()

	migrator, err := goose.NewProvider(goose.DialectPostgres, target, os.DirFS("../../db/migrations"), goose.WithTableName(versions))
	must(t, err)
	_, err = migrator.UpTo(t.Context(), rowsOf(t, source, `SELECT MAX(version_id) FROM `+versions)[0][0].(int64))
	must(t, err)
	// A table is created after those that it refers to.
	for _, table := range rowsOf(t, source, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('sqlite_sequence', '`+versions+`') ORDER BY rowid`) {
		for _, row := range rowsOf(t, source, fmt.Sprint(`SELECT * FROM `, table[0])) {
			var places []string
			for i := range row {
				places = append(places, fmt.Sprint("$", i+1))
			}
			_, err := target.ExecContext(t.Context(), fmt.Sprintf(`INSERT INTO %s VALUES (%s)`, table[0], strings.Join(places, ", ")), row...)
			must(t, err)
		}
	}
	return location
}

func rowsOf(t *testing.T, pool *sql.DB, query string) (all [][]any) {
	rows, err := pool.QueryContext(t.Context(), query)
	must(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	must(t, err)
	for rows.Next() {
		row, pointers := make([]any, len(columns)), make([]any, len(columns))
		for i := range row {
			pointers[i] = &row[i]
		}
		must(t, rows.Scan(pointers...))
		all = append(all, row)
	}
	must(t, rows.Err())
	return all
}

// The first release wrote society/1.db by playing society/1.txt. Never change it.
func TestAServersStandingsAndSanctionsOutlastAnUpgrade(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, "testdata/society/1.db", func(t *testing.T, location string) {
		const paused = 4
		if audit := verify(t, location); len(audit.Faults) > 0 || audit.Battles != 4 {
			t.Fatalf("%+v", audit)
		}
		g := bottest.New(t, local.Options{Database: location})
		g.InDB(func(tx *db.Tx) {
			ann, bob, cat, dan := bottest.HeroOf(tx, "ann"), bottest.HeroOf(tx, "bob"), bottest.HeroOf(tx, "cat"), bottest.HeroOf(tx, "dan")
			same(t, [][]int{{1, 2}, {2}}, [][]int{ann.Cleared, bob.Cleared})
			same(t, []int{1016, 984}, []int{cat.Rating, dan.Rating})
		})
		g.Do("eve: /play").Refused("moderator")
		g.Do("ann: /faction create name:Larks\nfay: /faction join faction:Nightjars")
		g.InDB(func(tx *db.Tx) {
			joined := slices.ContainsFunc(tx.MembershipsOf(bottest.HeroOf(tx, "fay").ID), func(m db.Membership) bool { return m.Status == db.Member })
			second := slices.ContainsFunc(tx.Factions(), func(f db.Faction) bool { return f.Name == "Larks" })
			if !joined || second {
				t.Errorf("the invited joined: %v; the founder founded again: %v", joined, second)
			}
		})

		g.Do("wait 2h\nann: /guard").Refused("paused")
		g.Do("promote ann\nann: /admin resume battle:%d", paused)
		g.Do("dan: /battle join battle:%d", paused).Refused("removed")
		if playOut(t, g, paused, "ann: /guard"); battle(g, paused).Result != game.Won {
			t.Errorf("the paused raid ended as %q", battle(g, paused).Result)
		}
	})
}
