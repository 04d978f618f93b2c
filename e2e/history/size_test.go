package history_test

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"

	"troubadour/bot/service"
	"troubadour/db/dbtest"
)

var raids = flag.Int("raids", 8, "raids that each party finishes")

// grow has parties of one size play side by side, as they would in a real file, and gives the bytes that each turn added.
func grow(t *testing.T, location string, parties, players, raids int, size func() int64) int64 {
	s, database := open(t, location)
	var playing []*party
	for server := range parties {
		playing = append(playing, gather(t, s, server, players))
	}
	must(t, database.Close())
	before := size()

	s, database = open(t, location)
	finished, turns := make([]int, parties), 0
	for left := parties * raids; left > 0; {
		for i, p := range playing {
			if finished[i] == raids {
				continue
			}
			if played := p.step(s); played > 0 {
				finished[i], turns, left = finished[i]+1, turns+played, left-1
			}
		}
	}
	if audit, err := service.Verify(t.Context(), database); err != nil || len(audit.Faults) > 0 || audit.Turns != turns {
		t.Errorf("of %d turns, verify says %+v, %v", turns, audit, err)
	}
	must(t, database.Close())
	each := (size() - before) / int64(turns)
	t.Logf("%d raids of %d turns in all: %d bytes a turn", parties*raids, turns, each)
	return each
}

// A lone player is the worst case: each turn is a whole round, and a raid has few to share its setup and loot among.
func TestAFinishedRaidTakesAtMostAKilobyteATurn(t *testing.T) {
	t.Parallel()
	for players, parties := range map[int]int{1: 4, 4: 1} {
		t.Run(fmt.Sprint("parties of ", players), func(t *testing.T) {
			t.Parallel()
			file := dbtest.SQLite(t)
			if each := grow(t, file, parties, players, *raids, func() int64 {
				info, err := os.Stat(file)
				must(t, err)
				return info.Size()
			}); each > 1000 {
				t.Errorf("the file grew by %d bytes a turn", each)
			}
		})
	}
}

// PostgreSQL has no file to weigh, and reuses the room of a deleted row only once it has vacuumed.
func TestOnPostgresAFinishedRaidTakesAtMostAKilobyteATurn(t *testing.T) {
	t.Parallel()
	location := dbtest.Postgres(t)
	const enough = 40 // to outweigh the first page of each table and index
	if each := grow(t, location, 4, 1, max(*raids, enough), func() (size int64) {
		conn, err := pgx.Connect(t.Context(), location)
		must(t, err)
		defer conn.Close(t.Context())
		var tables string
		const ours = ` FROM pg_class WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'`
		must(t, conn.QueryRow(t.Context(), `SELECT string_agg(oid::regclass::text, ', ')`+ours).Scan(&tables))
		_, err = conn.Exec(t.Context(), `VACUUM FULL `+tables)
		must(t, err)
		must(t, conn.QueryRow(t.Context(), `SELECT sum(pg_total_relation_size(oid))::bigint`+ours).Scan(&size))
		return size
	}); each > 1000 {
		t.Errorf("the tables grew by %d bytes a turn", each)
	}
}
