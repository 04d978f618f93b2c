package db

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/db/dbtest"
)

// crowded is how many rows of each sort stand in a query's way, in its own server and in others.
const crowded = 1000

// crowd fills server 1 with battles that are public and pruned, private and finished, and
// private and open. Each has a hero of its own and a post. As many other servers have one each.
var crowd = []string{
	`INSERT INTO servers (id, last_id) SELECT DISTINCT server, 99999 FROM n`,
	`INSERT INTO heroes (server_id, id, user_id, name, name_key, class, level, survived, cleared, depth, rating, arenas, arena_wins,
		pings, standing, tutored, founded, new_faction_at, created_at, retired_at) SELECT server, i, i, 'name', i || '', 'knight', 1, 0, 'null', 0, 0, 0, 0, 'off', 'fight', 0, 0, 0, 0, 0 FROM n`,
	`INSERT INTO belongings (server_id, id, hero_id, worn, item, object) SELECT server, i, i, 0, 'null', '{}' FROM n`,
	`INSERT INTO factions (server_id, id, name, name_key, founder_id, builtin, is_open, colour, emblem) SELECT server, i, 'name', i || '', i, 0, 0, '', '' FROM n`,
	`INSERT INTO memberships (server_id, hero_id, faction_id, status, seniority) SELECT server, i, i, 'member', i FROM n`,
	`INSERT INTO bans (server_id, hash) SELECT server, i || '' FROM n`,
	`INSERT INTO interactions SELECT server, i, i FROM n`,
	`INSERT INTO receipts SELECT i, 4000000000000 FROM n`,
	`INSERT INTO battles SELECT server, i, 'raid', '', '', 0, i, CASE WHEN sort IN (1, 2) THEN 'me' ELSE 'anyone' END, 0, 0, 0, 0, '{}', '', 1, 1, '', 0, '',
		0, 0, 0, CASE WHEN sort = 3 THEN 5 ELSE 0 END, 0, 0, CASE WHEN sort < 2 THEN i ELSE 0 END, CASE WHEN sort = 0 THEN 1 ELSE 0 END, 0, 0, '', 0 FROM n`,
	`INSERT INTO openings SELECT server, i, 1, '{}', '{}', 'null' FROM n`,
	`INSERT INTO turns SELECT server, i, 1, 1, 1, 'null', 'null', 'null', 0 FROM n`,
	`INSERT INTO entries (server_id, battle_id, hero_id, status, seniority, last_turn, reward) SELECT server, i, i, 'alive', 1, 0, '{}' FROM n`,
	`INSERT INTO entries (server_id, battle_id, hero_id, status, seniority, last_turn, reward) SELECT server, i, 7, 'finished', 1, 0, '{}' FROM n WHERE sort = 0 AND i <> 7`,
	`INSERT INTO outbox SELECT server, i, i, 'turn', 1, 0, 0, 0, 0, 0, 5, 5, 0, 0, 0 FROM n`,
	`INSERT INTO outbox SELECT server, i + 50000, i, 'notice', 1, 0, 0, 0, 0, 0, 5, 5, 0, i, 1 FROM n`,
	`INSERT INTO notices SELECT server, i, i, 'end', 0, i, 0, 0, '', i, 'untold', 0, 0 FROM n`,
	`INSERT INTO timers SELECT server, i, 0, 'gift', 0, i FROM n`,
	`INSERT INTO ledger SELECT server, i, 'pack', i, 1, i, 'null', '{}', 'kit', 0, '{}' FROM n`,
	`INSERT INTO limits SELECT server, i || '', 'kicked', i, 0 FROM n`,
}

// openCrowded has one connection, whose statements and statistics can then be asked for.
func openCrowded(t *testing.T, location string) *DB {
	t.Helper()
	d := openAs(t, location, Sandbox)
	succeeds(t, d.readPool.Close())
	d.readPool = d.writePool
	d.writePool.SetMaxOpenConns(1)
	for _, statement := range crowd {
		execute(t, d, fmt.Sprintf(`WITH RECURSIVE count (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM count WHERE i < 4 * %[1]d),
			n (i, sort, server) AS (SELECT i, (i - 1) / %[1]d, CASE WHEN i > 3 * %[1]d THEN i ELSE 1 END FROM count) %s`, crowded, statement))
	}
	return d
}

// hotQueries are those of a command, a post or a tick of the clock.
func hotQueries(d *DB) map[string]func(context.Context) error {
	now, post := time.UnixMilli(500), Post{Server: 1, ID: 7, Battle: 7, NotBefore: time.UnixMilli(5)}
	queries := map[string]func(context.Context) error{
		"ReadyPosts":     func(ctx context.Context) error { _, err := d.ReadyPosts(ctx, now, 10); return err },
		"NextTimers":     func(ctx context.Context) error { _, err := d.NextTimers(ctx, 10); return err },
		"NextDue":        func(ctx context.Context) error { _, err := d.NextDue(ctx, 10); return err },
		"StaleDeadlines": func(ctx context.Context) error { _, err := d.StaleDeadlines(ctx, 10); return err },
		"ServersOf":      func(ctx context.Context) error { _, err := d.ServersOf(ctx, 7); return err },
		"Receive":        func(ctx context.Context) error { _, err := d.Receive(ctx, 7, now); return err },
		"Pulse":          func(ctx context.Context) error { return d.Pulse(ctx, now, 0) },
	}
	if d.Shared() {
		queries["LeasePosts"] = func(ctx context.Context) error { _, err := d.LeasePosts(ctx, now, 10, time.Second); return err }
		queries["RenewLease"] = func(ctx context.Context) error { return d.RenewLease(ctx, post, time.Second) }
	}
	for name, query := range map[string]func(*Tx){
		"the caller": func(tx *Tx) {
			tx.Server()
			tx.Banned("7")
			tx.ClaimInteraction(7, now)
			tx.HeroOf(7)
			tx.HeroNamed("7")
		},
		"a hero":          func(tx *Tx) { tx.Hero(7); tx.AllHeroesOf(7); tx.Pack(7); tx.MembershipsOf(7); tx.LastDuel(7, 8) },
		"a battle":        func(tx *Tx) { tx.Battle(7); readable(tx.Position(7, 1)); tx.TurnsAfter(7, 0); tx.Entries(7) },
		"BattlesOf":       func(tx *Tx) { tx.BattlesOf(7) },
		"LivingEntriesOf": func(tx *Tx) { tx.LivingEntriesOf(7) },
		"KickedFrom":      func(tx *Tx) { tx.KickedFrom(7) },
		"OpenBattles":     func(tx *Tx) { tx.OpenBattles() },
		"FinishedBattles": func(tx *Tx) { tx.FinishedBattles(7, 10) },
		"HeroesIn":        func(tx *Tx) { tx.HeroesIn(7) },
		"MembershipsIn":   func(tx *Tx) { tx.MembershipsIn(7) },
		"ObjectsIn":       func(tx *Tx) { tx.ObjectsIn(7) },
		"FactionsIn":      func(tx *Tx) { tx.FactionsIn(7) },
		"Members":         func(tx *Tx) { tx.Members(7) },
		"PruneLogs":       func(tx *Tx) { tx.PruneLogs(time.UnixMilli(crowded+2), 5) },
		"AddPost":         func(tx *Tx) { tx.AddPost(post) },
		"PostponePost":    func(tx *Tx) { tx.Post(7); tx.PostponePost(post, now) },
		"ReleasePosts":    func(tx *Tx) { tx.Posts(7); tx.ReleasePosts(7, now) },
		"a player's post": func(tx *Tx) { tx.AddPost(Post{Player: 7}); tx.DropPostsFor(7) },
		"notices":         func(tx *Tx) { tx.NoticesOf(7); tx.NoticesIn(7); tx.NoteSeen(7, now) },
		"limits":          func(tx *Tx) { tx.LimitsOf("7"); tx.LimitsAbout(KickedLimit, 7); tx.ExpireLimits(KickedLimit, 7, now) },
		"a battle's story": func(tx *Tx) {
			tx.BattleIn(7)
			tx.FieldedByOthers(7, 7)
			tx.Field(7, 7)
			for _, err := range tx.Turns(7, 0) {
				if err != nil {
					break
				}
			}
		},
		"timers": func(tx *Tx) {
			tx.TimersOf(Subject{Battle: 7})
			tx.PutTimer(Timer{Subject: Subject{Player: 7}, Kind: "gift"})
		},
		"the ledger": func(tx *Tx) {
			tx.DeleteBelonging(9)
			tx.MovementsOf(9)
			tx.MoveCoins(Mint, 9, 5, outside, now)
			tx.PaymentsOf(9)
			tx.HeldIn(Holding{InStash, 9})
			tx.DropChoiceOf(9)
		},
		"DeletePost": func(tx *Tx) { tx.DeletePost(post) },
	} {
		queries[name] = func(ctx context.Context) error { return within(ctx, d, 1, query) }
	}
	return queries
}

func TestOnSQLiteNoHotQueryScansATableOrAServer(t *testing.T) {
	t.Parallel()
	d := openCrowded(t, dbtest.SQLite(t))
	// Only a partial index may be searched by the server alone.
	scans := regexp.MustCompile(`^SCAN (heroes|belongings|factions|memberships|bans|interactions|receipts|battles|openings|turns|entries|outbox|servers|notices|limits|ledger)|` +
		`(sqlite_autoindex_\w+|_of_\w+) \(server_id=\?\)`)
	const limitedCount = "(SELECT 1 FROM outbox WHERE server_id = $1 LIMIT"
	const lastOfKey = "MAX(number), 0) FROM ledger" // one step to the end of the index
	takeStatements(t, d)
	for name, run := range hotQueries(d) {
		succeeds(t, run(t.Context()))
		statements := takeStatements(t, d)
		if len(statements) == 0 {
			t.Errorf("%s ran no statement", name)
		}
		for _, statement := range statements {
			plan, err := readAll(t.Context(), d, func(r *Reader) []string {
				return collect(r, func(step *string) []any { return []any{new(int), new(int), new(int), step} },
					"EXPLAIN QUERY PLAN "+statement, make([]any, strings.Count(statement, "$"))...)
			})
			succeeds(t, err)
			if found := slices.DeleteFunc(plan, func(step string) bool { return !scans.MatchString(step) }); len(found) > strings.Count(statement, limitedCount)+strings.Count(statement, lastOfKey) {
				t.Errorf("%s: %q in\n%s", name, found, statement)
			}
		}
		takeStatements(t, d)
	}
}

func takeStatements(t *testing.T, d *DB) (statements []string) {
	t.Helper()
	conn, err := d.writePool.Conn(t.Context())
	succeeds(t, err)
	defer conn.Close()
	succeeds(t, conn.Raw(func(raw any) error {
		idle := raw.(*cachingConn).idle
		statements = slices.Collect(maps.Keys(idle))
		maps.DeleteFunc(idle, func(_ string, stmt statement) bool { return stmt.Close() == nil })
		return nil
	}))
	return statements
}

func TestOnPostgreSQLNoHotQueryReadsMoreRowsInACrowd(t *testing.T) {
	t.Parallel()
	d := openCrowded(t, dbtest.Postgres(t))
	tables, err := readAll(t.Context(), d, func(r *Reader) []string { return column[string](r, postgresTables) })
	succeeds(t, err)
	execute(t, d, `ANALYZE `+quotedList(tables))
	rowsRead := func() (n int) {
		execute(t, d, `SELECT pg_stat_force_next_flush()`)
		succeeds(t, d.writePool.QueryRowContext(t.Context(), `SELECT
			(SELECT SUM(seq_tup_read) FROM pg_stat_user_tables WHERE schemaname = current_schema()) +
			(SELECT SUM(idx_tup_read) FROM pg_stat_user_indexes WHERE schemaname = current_schema())`).Scan(&n))
		return n
	}
	for name, run := range hotQueries(d) {
		before := rowsRead()
		succeeds(t, run(t.Context()))
		if read := rowsRead() - before; read > crowded/2 {
			t.Errorf("%s read %d rows", name, read)
		}
	}
	if before := rowsRead(); within(t.Context(), d, 1, func(tx *Tx) { tx.Factions() }) != nil || rowsRead()-before < crowded {
		t.Error("the statistics missed a query that does read a whole server")
	}
}
