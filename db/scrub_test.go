package db

import (
	"context"
	"encoding/binary"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"troubadour/db/dbtest"
)

func filesHolding(t *testing.T, path, text string) (names []string) {
	t.Helper()
	for name, data := range filesBeside(t, path) {
		if strings.Contains(data, text) {
			names = append(names, name)
		}
	}
	return names
}

// Rows that grow and shrink make SQLite move their neighbours between pages,
// which can leave stale copies that deleting the row does not reach.
func TestErasedTextLeavesTheFilesHoweverItsRowsHadMoved(t *testing.T) {
	path := dbtest.SQLite(t)
	d := openNotes(t, path)
	execute(t, d, `CREATE INDEX notes_by_body ON notes (body)`)
	random := rand.New(rand.NewPCG(8, 2)) // a seed that leaves such a copy
	const notes = 600
	succeeds(t, d.InServer(t.Context(), 1, func(tx *Tx) error {
		for range 4 * notes {
			id := random.IntN(notes)
			body := fmt.Sprint(random.Uint32(), strings.Repeat(".", random.IntN(200)), " stays")
			if id%10 == 0 {
				body = strings.Replace(body, "stays", "Ann the Bold", 1)
			}
			_, err := tx.exec(`INSERT INTO notes VALUES (1, $1, $2) ON CONFLICT DO UPDATE SET body = excluded.body`, id, body)
			succeeds(t, err)
		}
		return nil
	}))
	execute(t, d, `DELETE FROM notes WHERE id % 10 = 0`)
	if len(filesHolding(t, path, "Ann the Bold")) == 0 {
		t.Fatal("there was nothing to scrub")
	}
	succeeds(t, d.Scrub(t.Context()))
	if names := filesHolding(t, path, "Ann the Bold"); len(names) > 0 {
		t.Errorf("the name is still in %q", names)
	}
	if len(readNotes(t, d)) < notes/2 {
		t.Error("other notes were lost")
	}
}

func TestScrubDoesNotClaimSuccessWhileAReaderHoldsTheOldText(t *testing.T) {
	path := dbtest.SQLite(t)
	d := openNotes(t, path)
	succeeds(t, writeNote(t, d, "Ann the Bold"))
	succeeds(t, d.Read(t.Context(), 1, func(r *Reader) error {
		_, err := r.notes()
		execute(t, d, `DELETE FROM notes`)
		impatient, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		failsWith(t, d.Scrub(impatient), context.DeadlineExceeded)
		return err
	}))
	succeeds(t, d.Scrub(t.Context()))
	if names := filesHolding(t, path, "Ann the Bold"); len(names) > 0 {
		t.Errorf("the name is still in %q", names)
	}
}

// sparedColumns have been judged to hold no typed text and no user's id. Only
// those of channelTables may hold a channel's id.
var sparedColumns = map[string]string{
	versionTable:    "id version_id is_applied tstamp",
	"meta":          "name value",
	"uptime":        "id last_alive total_down",
	"logins":        "at",
	"request_pace":  "id next_at",
	"receipts":      "id at",
	"interactions":  "server_id id at",
	"belongings":    "server_id id hero_id worn item object provenance",
	"memberships":   "server_id hero_id faction_id status seniority",
	"openings":      "server_id battle_id format setup dice heroes",
	"turns":         "server_id battle_id number format rules actions events state at",
	"entries":       "server_id battle_id hero_id status seniority last_turn reward gear_fixed",
	"duels":         "server_id low_id high_id at",
	"weekly_scores": "server_id week faction_id rounds health",
	"notices":       "server_id id hero_id kind from_id battle_id faction_id belonging_id thing post_id status at amount",
	"gifts":         "server_id id from_id to_id belonging_id thing is_object was_worn status at",
	"ledger":        "server_id number account holder_id amount thing_id item object cause at provenance",
	"held":          "server_id id account holder_id item object provenance",
	"purses":        "server_id hero_id coins",
	"purchases":     "server_id hero_id day wares",
	"drop_choices":  "server_id hero_id battle_id belonging_id options taken",
	"balances":      "server_id account holder_id amount checksum",
	"offers":        "server_id id seller_id belonging_id price fee shelf item_type name_key expires_at",
	"trades":        "server_id id kind from_id to_id faction_id offer_id thing price fee at",
	"deposits":      "server_id belonging_id hero_id faction_id",
	"stash_rights":  "server_id faction_id hero_id may_take",
	"timers":        "server_id player_id battle_id kind about due_at",
	"puzzles":       "day salt setup solution",
	"seasons":       "server_id number secret muster banners opened_at ended_at",
	"dusks":         "server_id season day furled report state at",
	"marches":       "server_id battle_id season hero_id banner region set_out day stars",
	"honours":       "server_id season title hero_id banner stars",
	"ranks":         "server_id hero_id depth level survived rating arenas arena_wins stars hidden",
	"tallies":       "server_id faction_id members ranked levels depth pledged filed",
	"totals":        "server_id name amount",
	"servers":       "id salt settings last_id last_battle removed_at language",
	"battles":       "server_id id mode stage title week host_id who pace channel_id thread_parent own_thread spare_place phase round turn result paused stall time_left deadline remind_at due_at sequel_id created_at ended_at pruned secluded stale_after difficulty guest_id",
	"outbox":        "server_id id battle_id kind turn hero_id guest_id faction_id channel_id failures not_before slot lease_ends player_id lane",
}

func TestEveryColumnThatAScrubSparesHasBeenJudged(t *testing.T) {
	d := openAs(t, dbtest.SQLite(t), Sandbox)
	for _, table := range slices.Concat(anonymousTables, channelTables) {
		columns, err := readAll(t.Context(), d, func(r *Reader) []string { return column[string](r, `SELECT name FROM pragma_table_info($1)`, table) })
		succeeds(t, err)
		if got := strings.Join(columns, " "); got == "" || got != sparedColumns[table] {
			t.Errorf("%s has the columns %q. If none holds a player's data, put them in sparedColumns. If one does, stop sparing the table.", table, got)
		}
	}
}

// churn has rows grow and shrink at random, in one transaction.
func churn(t *testing.T, d *DB, server ServerID, seed uint64, put func(tx *Tx, id int, padding string)) {
	random := rand.New(rand.NewPCG(seed, 2))
	in(t, d, server, func(tx *Tx) {
		for range 2400 {
			put(tx, 1+random.IntN(600), fmt.Sprint(random.Uint32(), strings.Repeat(".", random.IntN(200))))
		}
	})
}

// openReleased has the first schema, which the next Open brings up to date.
func openReleased(t *testing.T, location string) *DB {
	t.Helper()
	const name = "00001_schema.sql"
	schema, err := fs.ReadFile(migrations(), name)
	succeeds(t, err)
	d, err := open(t.Context(), location, Options{Kind: Sandbox}, fstest.MapFS{name: {Data: schema}})
	succeeds(t, err)
	return d
}

func asStored(id int64) string { return string(binary.BigEndian.AppendUint64(nil, uint64(id))) }

func TestAnErasedPlayerIsInNoFileOfADatabaseWithAHistory(t *testing.T) {
	t.Parallel()
	const user, oldName, name, faction = 0x1122334455667700, "Quillfeather", "Ann the Bold", "Nightjars"
	secrets := []string{oldName, name, faction, asStored(user)[:7]}
	leftBehind := map[string]bool{}
	for seed := uint64(1); len(leftBehind) < len(secrets); seed++ {
		if seed > 40 {
			t.Fatalf("without a rebuild only these were left, so the test shows too little: %v", leftBehind)
		}
		path := dbtest.SQLite(t)
		old, writes := openReleased(t, path), 0
		churn(t, old, 1, seed, func(tx *Tx, id int, padding string) {
			who, called, founded := int64(id), "stays", "stays"
			if writes++; id%3 == 0 {
				who, called, founded = user+int64(id/3), name, faction
				if writes < 2000 {
					called = oldName
				}
			}
			tx.change(`INSERT INTO heroes VALUES ($1, $2, $3, $4, $4, 'knight', 1, 0, 'null', 0, 0, 0, 0, 'off', 'fight', 0, 0, 0, 0, 0)
				ON CONFLICT (server_id, id) DO UPDATE SET name = $4, name_key = $4`, id, who, padding+called)
			tx.change(`INSERT INTO factions VALUES ($1, $2, $3, $3, $2, 0, 0, '', '') ON CONFLICT (server_id, id) DO UPDATE SET name = $3, name_key = $3`, id, padding+founded)
			tx.change(`INSERT INTO memberships VALUES ($1, $2, $2, 'member', 1) ON CONFLICT DO NOTHING`, id)
			tx.change(`INSERT INTO weekly_scores VALUES ($1, 1, $2, 1, 1) ON CONFLICT DO NOTHING`, id)
		})
		succeeds(t, old.Close())
		d, err := Open(t.Context(), path, Options{BackupDir: t.TempDir()})
		succeeds(t, err)
		in(t, d, 1, func(tx *Tx) {
			tx.change(`DELETE FROM heroes WHERE server_id = $1 AND id % 3 = 0`)
			tx.change(`DELETE FROM factions WHERE server_id = $1 AND id % 3 = 0`)
			tx.RequestScrub()
		})
		succeeds(t, d.emptyLog(t.Context()))
		for _, secret := range secrets {
			if len(filesHolding(t, path, secret)) > 0 {
				leftBehind[secret] = true
			}
		}
		scrubsClean(t, d, secrets...)
		succeeds(t, d.Close())
	}
}

// scrubsClean also checks that the scrub changes no row of any table.
func scrubsClean(t *testing.T, d *DB, secrets ...string) {
	t.Helper()
	before := digests(t, d)
	for _, want := range []bool{true, false} {
		requested, err := d.ScrubIfRequested(t.Context())
		succeeds(t, err)
		same(t, requested, want)
	}
	for _, secret := range secrets {
		if names := filesHolding(t, d.path, secret); len(names) > 0 {
			t.Errorf("%q is still in %q", secret, names)
		}
	}
	if !maps.Equal(before, digests(t, d)) {
		t.Error("the scrub changed rows")
	}
	succeeds(t, d.CheckIntegrity(t.Context()))
}

func digests(t *testing.T, d *DB) map[string]digest {
	sums := map[string]digest{}
	succeeds(t, d.readGlobal(t.Context(), func(r *Reader) error {
		for _, table := range column[string](r, sqliteTables) {
			columns, sum := column[string](r, `SELECT 'quote("' || name || '")' FROM pragma_table_info($1)`, table), digest{}
			for _, row := range column[string](r, `SELECT `+strings.Join(columns, ` || ',' || `)+` FROM `+table) {
				sum.add([]any{row})
			}
			sums[table] = sum
		}
		return nil
	}))
	delete(sums, "meta") // It holds the request.
	return sums
}

func TestTheChannelsOfADeletedServerAreInNoFile(t *testing.T) {
	t.Parallel()
	const channel = 0x1122334455667788
	for seed, leftBehind := uint64(1), false; !leftBehind; seed++ {
		if seed > 40 {
			t.Fatal("a player's scrub left nothing, so the test shows nothing")
		}
		d := openAs(t, dbtest.SQLite(t), Sandbox)
		in(t, d, 2, func(*Tx) {})
		churn(t, d, 1, seed, func(tx *Tx, id int, padding string) {
			scoped, battle := *tx.Reader, Battle{ID: BattleID(id), Title: padding}
			if id%3 == 0 {
				scoped.server, battle.Place.Channel = 2, channel
			}
			(&Tx{&scoped}).PutBattle(&battle)
		})
		in(t, d, 2, func(tx *Tx) { tx.DeleteServer(); tx.RequestScrub() })
		succeeds(t, d.Scrub(t.Context()))
		leftBehind = len(filesHolding(t, d.path, asStored(channel))) > 0
		scrubsClean(t, d, asStored(channel))
	}
}

func TestAScrubWritesWhatThePersonalDataWeighs(t *testing.T) {
	d := openAs(t, dbtest.SQLite(t), Sandbox)
	in(t, d, 1, func(tx *Tx) {
		tx.PutBattle(&Battle{ID: 1})
		tx.change(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
			INSERT INTO turns (server_id, battle_id, number, format, rules, actions, events, state, at) SELECT $1, 1, i, 1, 1, '', '', hex(randomblob(2000)), 0 FROM n`)
	})
	succeeds(t, d.emptyLog(t.Context()))
	// A reader keeps all that is written in the log, where it can be weighed.
	succeeds(t, d.Read(t.Context(), 1, func(r *Reader) error {
		r.Server()
		impatient, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		failsWith(t, d.Scrub(impatient), context.DeadlineExceeded)
		files := filesBeside(t, d.path)
		if written, whole := len(files["troubadour.db-wal"]), len(files["troubadour.db"]); written > whole/20 {
			t.Errorf("it wrote %d bytes, for a file of %d", written, whole)
		}
		return nil
	}))
}
