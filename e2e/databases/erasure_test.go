package databases_test

import (
	"context"
	"database/sql"
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/e2e/crowd"
	"troubadour/game/content"
)

var (
	megabytes = flag.Int("megabytes", 50, "the size of the database in BenchmarkErasure")
	heroes    = flag.Int("heroes", 5000, "the heroes in that database")
)

// growth fills server 1, given the numbers of heroes and of turns of 3 KB. Each hero has
// 20 belongings, 5 factions and 5 battles, and two in five have founded a faction.
var growth = []string{
	`INSERT INTO servers (id, salt, last_id) VALUES (1, 'salt', 100000000)`,
	`INSERT INTO heroes (server_id, id, user_id, name, name_key, class, level, survived, cleared, depth, rating, arenas, arena_wins, pings, standing, tutored, founded, new_faction_at, created_at, retired_at)
		SELECT 1, i, 800000000000000000 + i * 7919 % 1000003, 'Hero ' || hex(randomblob(5)), 'hero' || hex(randomblob(5)), 'knight', 5, 300, '[1,2,3,4,5]', 5, 1000, 3, 1, 'channel', 'fight', 1, 1, 1894017600000, 1894017600000, 0 FROM n WHERE i <= heroes`,
	`INSERT INTO factions (server_id, id, name, name_key, founder_id, builtin, is_open, colour, emblem)
		SELECT 1, i, 'The Order of ' || i, 'theorderof' || i, i, 0, 1, '', '' FROM n WHERE i <= heroes * 2 / 5`,
	`INSERT INTO memberships (server_id, hero_id, faction_id, status, seniority) SELECT 1, 1 + (i - 1) / 5, 1 + (i - 1) % (heroes * 2 / 5), 'member', i FROM n WHERE i <= heroes * 5`,
	`INSERT INTO belongings (server_id, id, hero_id, worn, item, object) SELECT 1, i, 1 + (i - 1) / 20, 0, 'null', '{"name":"' || hex(zeroblob(70)) || '"}' FROM n WHERE i <= heroes * 20`,
	`INSERT INTO battles (server_id, id, mode, stage, title, week, host_id, who, pace, channel_id, thread_parent, own_thread, spare_place, phase, round, turn, result, paused, stall, time_left, deadline, remind_at, due_at, sequel_id, created_at, ended_at)
		SELECT 1, i, 'raid', '1', 'The Mill Road', 0, 1 + i % heroes, 'anyone', 86400000, 900000000000000000 + i, 0, 1, '{}', 'over', 6, 6, 'won', 0, '', 0, 0, 0, 0, 0, 1894017600000, 1894017600000 + i FROM n WHERE i <= heroes * 5`,
	`INSERT INTO entries (server_id, battle_id, hero_id, status, seniority, last_turn, reward) SELECT 1, i, 1 + i % heroes, 'finished', 1, 6, '{}' FROM n WHERE i <= heroes * 5`,
	`INSERT INTO turns (server_id, battle_id, number, format, rules, actions, events, state, at) SELECT 1, 1 + i / 1000, i, 1, 1, '[]', '[]', hex(zeroblob(1500)), 0 FROM n WHERE i <= turns`,
}

func grow(b *testing.B, location string) {
	pool, err := sql.Open("sqlite", location+"?_pragma=synchronous(OFF)&_pragma=journal_mode(OFF)")
	succeed(b, err)
	defer pool.Close()
	const bytesOfHero, bytesOfTurn = 6500, 4096
	turns := max(0, *megabytes<<20-*heroes*bytesOfHero) / bytesOfTurn
	for _, statement := range growth {
		_, err := pool.ExecContext(b.Context(), fmt.Sprintf(`WITH RECURSIVE n (i, heroes, turns) AS
			(SELECT 1, %d, %d UNION ALL SELECT i + 1, heroes, turns FROM n WHERE i < max(heroes * 20, turns)) %s`, *heroes, turns, statement))
		succeed(b, err)
	}
}

func succeed(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkErasure reports the longest that a write in another server takes while
// a player is deleted and the files are cleared, and the same for a small server.
func BenchmarkErasure(b *testing.B) {
	location := dbtest.SQLite(b)
	discord := sandboxtest.New(b, sandbox.Options{})
	small := crowd.New(b, discord, location, 1)
	other := small.Open(1, time.Now())[0].Server
	succeed(b, small.DB.Close())
	grow(b, location)
	file, err := os.OpenFile(location, os.O_RDWR, 0)
	succeed(b, err)
	succeed(b, file.Sync()) // or the first checkpoint would wait for all of it
	size, err := file.Stat()
	succeed(b, err)
	succeed(b, file.Close())

	database, err := db.Open(b.Context(), location, db.Options{Kind: db.Sandbox})
	succeed(b, err)
	defer database.Close()
	game := service.New(database, content.Builtin(), service.Options{})
	longestWrite := func(erase func() error) float64 {
		var longest time.Duration
		erasing, done := context.WithCancel(b.Context())
		var writer errgroup.Group
		writer.Go(func() (err error) {
			for ; err == nil && erasing.Err() == nil; time.Sleep(2 * time.Millisecond) {
				started := time.Now()
				err = database.InServer(b.Context(), other, func(tx *db.Tx) error { tx.NextID(); return nil })
				longest = max(longest, time.Since(started))
			}
			return err
		})
		succeed(b, erase())
		scrubbed, err := game.Scrub(b.Context())
		done()
		if succeed(b, writer.Wait()); err != nil || !scrubbed {
			b.Fatalf("scrubbed: %v, %v", scrubbed, err)
		}
		return longest.Seconds() * 1000
	}
	var player, server float64
	for hero := 1; b.Loop(); hero++ {
		player = max(player, longestWrite(func() error { return game.Forget(b.Context(), db.UserID(800000000000000000+hero*7919%1000003)) }))
		server = max(server, longestWrite(func() error {
			return database.InServer(b.Context(), 2, func(tx *db.Tx) error { tx.DeleteServer(); tx.RequestScrub(); return nil })
		}))
	}
	b.ReportMetric(float64(size.Size()>>20), "MB")
	b.ReportMetric(player, "ms-held/player")
	b.ReportMetric(server, "ms-held/server")
}
