package flat_test

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/war"
)

const home = db.ServerID(sandbox.HomeID)

// size is a server's crowd, besides the four heroes of the tour. All else in it grows with its heroes.
type size struct{ heroes, factions, offers, openBattles int }

func (s size) times(n int) size {
	return size{s.heroes * n, s.factions * n, s.offers * n, s.openBattles * n}
}

// grow runs the statements of a file in testdata, which can count with the table n. The facts take the place of its {words}.
func (s size) grow(t testing.TB, database, file string, facts ...string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file))
	must(t, err)
	fill := strings.NewReplacer(append(facts, "{server}", fmt.Sprint(home), "{heroes}", fmt.Sprint(s.heroes),
		"{factions}", fmt.Sprint(s.factions), "{offers}", fmt.Sprint(s.offers), "{open}", fmt.Sprint(s.openBattles))...)
	pool := connect(t, database)
	defer pool.Close()
	_, err = pool.ExecContext(t.Context(), fill.Replace(`CREATE TEMP TABLE n (i INTEGER PRIMARY KEY);
		WITH RECURSIVE count (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM count WHERE i < MAX(5 * {heroes}, {offers}, {open})) INSERT INTO n SELECT i FROM count;
		BEGIN IMMEDIATE; `+string(text)+` COMMIT`))
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
}

func connect(t testing.TB, database string) *sql.DB {
	pool, err := sql.Open("sqlite", database+"?_pragma=synchronous(OFF)&_pragma=busy_timeout(30000)&_pragma=cache_size(-200000)")
	must(t, err)
	pool.SetMaxOpenConns(1)
	return pool
}

// copyTo leaves nothing unwritten, or the copy's first checkpoint would pay for the whole file.
func copyTo(t testing.TB, location, database string) string {
	from, err := os.Open(database)
	must(t, err)
	defer from.Close()
	to, err := os.Create(location)
	must(t, err)
	_, err = io.Copy(to, from)
	must(t, errors.Join(err, to.Sync(), to.Close()))
	return location
}

func inServer(t testing.TB, database string, use func(*db.Tx)) {
	t.Helper()
	d, err := db.Open(t.Context(), database, db.Options{})
	must(t, err)
	defer d.Close()
	must(t, d.InServer(t.Context(), home, func(tx *db.Tx) error {
		use(tx)
		return nil
	}))
}

// released makes a database of the first format, with as much of the crowd as that can hold.
func (s size) released(t testing.TB) (database string) {
	database = dbtest.SQLite(t)
	pool := connect(t, database)
	defer pool.Close()
	migrator, err := goose.NewProvider(goose.DialectSQLite3, pool, os.DirFS("../../db/migrations"), goose.WithTableName("troubadour_migrations"))
	must(t, err)
	_, err = migrator.UpTo(t.Context(), 1)
	must(t, err)
	bans := []string{"('')"}
	for hero := 50; hero <= s.heroes; hero += 50 {
		bans = append(bans, fmt.Sprintf("('%x')", sha256.Sum256(fmt.Appendf(nil, "salt:%d", 5000+hero))))
	}
	s.grow(t, database, "released.sql", "{now}", fmt.Sprint(local.Epoch.UnixMilli()), "{bans}", strings.Join(bans, ", "))
	return database
}

// build upgrades such a database, and has its crowd fight a season of the war and a day of the next, open battles and trade.
func (s size) build(t testing.TB) (database string) {
	database = s.released(t)
	st := newStage(t, database)
	st.do(`revoke "Attach Files"`, "ann: /hero create class:knight", "dee: /hero create class:knight", "dee: /faction join faction:Emberguard", "dee: /war pledge faction:Emberguard")
	inServer(t, database, func(tx *db.Tx) {
		if faults := tx.CheckCounts(); len(faults) > 0 || len(tx.UnfiledFactions()) > db.MostFound {
			t.Errorf("the upgrade left %d factions unfiled, and: %v", len(tx.UnfiledFactions()), faults)
		}
	})
	st.do("wait 2d", fmt.Sprintf("wait %dd", war.Days-1))
	s.march(t, database)
	st.do("wait 1d", "dee: /war pledge faction:Emberguard", "wait 2d")
	s.march(t, database)
	st.do("wait 1d")
	s.march(t, database)

	st.do("dee: /battle raid stage:millpond pace:3d")
	now := st.Now()
	s.grow(t, database, "later.sql", "{on offer}", string(db.OnOffer),
		"{now}", fmt.Sprint(now.UnixMilli()), "{day}", fmt.Sprint(db.DayOf(now)),
		"{week}", fmt.Sprint(int(now.Sub(time.Date(1969, time.December, 29, 0, 0, 0, 0, time.UTC)).Hours()/24/7)))
	s.grow(t, database, "expiring.sql", "{now}", fmt.Sprint(now.UnixMilli()))
	inServer(t, database, (*db.Tx).Recount)
	inServer(t, database, func(tx *db.Tx) { endow(tx, now) })
	st.do("wait 1m")
	st.close()
	return database
}

// endow gives the tour's first hero the same pack and purse in every server.
func endow(tx *db.Tx, now time.Time) {
	ann := bottest.HeroOf(tx, "ann")
	tx.MoveCoins(db.Mint, ann.ID, 5000, "outside", now)
	kit := content.Builtin().Class(ann.Class).Kit
	weapon := kit[slices.IndexFunc(kit, func(i game.Item) bool { return i.Type.Slot == game.WeaponSlot })]
	for i, name := range strings.Fields("Alder Birch Cedar Damson Elm Fir Gorse Hazel Ivy Juniper Larch Maple Twig Splinter") {
		item := weapon
		if item.Name = name; i < 12 {
			item.Rarity, item.Bonus.ATT = game.Rare, item.Bonus.ATT+30
		}
		tx.PutBelonging(&db.Belonging{ID: db.BelongingID(tx.NextID()), Hero: ann.ID, Item: &item, Provenance: db.Provenance{Origin: db.FromDrop, Depth: 5}})
	}
	for range 4 {
		wand := bottest.Wand("Spark", 3)
		wand.ID, wand.Hero = db.BelongingID(tx.NextID()), ann.ID
		tx.PutBelonging(&wand)
	}
}

// march has each hero of the crowd win stars for the coming dusk.
func (s size) march(t testing.TB, database string) {
	var dusk db.Dusk
	inServer(t, database, func(tx *db.Tx) { dusk, _ = tx.LastDusk(tx.LastSeason().Number) })
	reach := dusk.Map.Reach(1)
	if len(reach) == 0 {
		t.Fatalf("there is nowhere to march on day %d of season %d", dusk.Day+1, dusk.Season)
	}
	s.grow(t, database, "marches.sql", "{season}", fmt.Sprint(dusk.Season), "{day}", fmt.Sprint(dusk.Day+1),
		"{near}", fmt.Sprint(int(reach[0])), "{far}", fmt.Sprint(int(reach[len(reach)-1])))
}
