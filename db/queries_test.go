package db

import (
	"context"
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"troubadour/db/dbtest"
	"troubadour/game"
)

var noon = time.Date(2030, time.January, 7, 12, 0, 0, 0, time.UTC)

func openGames(t *testing.T) *DB {
	t.Helper()
	t.Parallel()
	return openAs(t, dbtest.Location(t), Sandbox)
}

func within(ctx context.Context, d *DB, server ServerID, use func(*Tx)) error {
	return d.InServer(ctx, server, func(tx *Tx) error {
		use(tx)
		return nil
	})
}

func in(t *testing.T, d *DB, server ServerID, use func(*Tx)) {
	t.Helper()
	succeeds(t, within(t.Context(), d, server, use))
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func each[T, U any](list []T, pick func(T) U) (picked []U) {
	for _, item := range list {
		picked = append(picked, pick(item))
	}
	return picked
}

func battleIDs(list []Battle) []BattleID { return each(list, func(b Battle) BattleID { return b.ID }) }
func heroIDs(list []Hero) []game.HeroID  { return each(list, func(h Hero) game.HeroID { return h.ID }) }

func putHero(tx *Tx, h Hero) {
	h.User, h.NameKey = UserID(h.ID), string(rune('a'+h.ID))
	tx.PutHero(&h)
}

// furnish puts a row in every table of a server.
func furnish(tx *Tx) {
	tx.PutServer(Server{Salt: "salt"})
	tx.Ban("hash")
	putHero(tx, Hero{ID: 1, Arenas: 1})
	tx.PutBelonging(&Belonging{ID: 1, Hero: 1, Object: &game.Object{Name: "potion"}})
	tx.PutFaction(&Faction{ID: 1})
	tx.PutMembership(Membership{Hero: 1, Faction: 1, Status: Member})
	tx.OfferWeeklyScore(WeeklyScore{Week: 1, Faction: 1})
	tx.PutDuel(1, 2, noon)
	tx.PutBattle(&Battle{ID: 1, Who: Anyone})
	tx.PutBattle(&Battle{ID: 2, Who: Anyone, Round: 1, EndedAt: noon})
	tx.PutOpening(&Opening{Battle: 1, Setup: &game.Setup{}})
	tx.AddTurn(&Turn{Battle: 1, Number: 1})
	tx.PutEntry(&Entry{Battle: 1, Hero: 1, Status: Alive})
	tx.AddPost(Post{Battle: 1, NotBefore: noon})
}

func found[T any](_ T, found bool) bool { return found }

// sightings says, for each query, whether it sees what furnish stored.
func sightings(r *Reader) map[string]bool {
	return map[string]bool{
		"Server": r.Server().Salt != "", "Banned": r.Banned("hash"), "LastDuel": r.LastDuel(2, 1).Equal(noon),
		"Hero": found(r.Hero(1)), "HeroOf": found(r.HeroOf(1)), "HeroNamed": found(r.HeroNamed("b")),
		"Faction": found(r.Faction(1)), "Battle": found(r.Battle(1)), "Opening": found(r.Opening(1)),
		"Position": readable(r.Position(1, 1)), "Post": found(r.Post(1)),
		"AllHeroesOf": r.AllHeroesOf(1) != nil, "HeroesIn": r.HeroesIn(1) != nil,
		"HeroesByDepth": r.HeroesByDepth(0, 9) != nil, "HeroesByRating": r.HeroesByRating(0, 9) != nil,
		"Pack": r.Pack(1) != nil, "ObjectsIn": r.ObjectsIn(1) != nil,
		"Factions": r.Factions() != nil, "FactionsIn": r.FactionsIn(1) != nil, "Members": r.Members(1) != nil, "Tallies": r.Tallies() != nil,
		"MembershipsOf": r.MembershipsOf(1) != nil, "MembershipsIn": r.MembershipsIn(1) != nil, "WeeklyScores": r.WeeklyScores(1) != nil,
		"BattlesAfter": r.BattlesAfter(0, 9) != nil, "OpenBattles": r.OpenBattles() != nil, "BattlesOf": r.BattlesOf(1) != nil,
		"FinishedBattles": r.FinishedBattles(1, 9) != nil, "TurnsAfter": r.TurnsAfter(1, 0) != nil, "Posts": r.Posts(1) != nil,
		"Entries": r.Entries(1) != nil, "EntriesOf": r.EntriesOf(1) != nil, "LivingEntriesOf": r.LivingEntriesOf(1) != nil,
	}
}

func sees(t *testing.T, d *DB, server ServerID, want bool) {
	t.Helper()
	in(t, d, server, func(tx *Tx) {
		for query, saw := range sightings(tx.Reader) {
			if saw != want {
				t.Errorf("in server %d, %s found something: %t", server, query, saw)
			}
		}
	})
}

func TestEveryQueryKeepsToItsServer(t *testing.T) {
	d := openGames(t)
	in(t, d, 1, furnish)
	sees(t, d, 1, true)
	sees(t, d, 2, false)

	in(t, d, 2, furnish)
	in(t, d, 2, func(tx *Tx) {
		tx.Unban("hash")
		tx.DeletePost(Post{ID: 1, Battle: 1})
		tx.PutBattle(&Battle{ID: 1, EndedAt: noon})
		tx.PruneLogs(noon.Add(time.Hour), 9)
		tx.DeleteBelonging(1)
		tx.DeleteFaction(1)
		tx.DeleteHero(1)
	})
	sees(t, d, 1, true)
	in(t, d, 3, furnish)
	in(t, d, 3, (*Tx).DeleteServer)
	sees(t, d, 3, false)
	sees(t, d, 1, true)
}

// fill gives every number, text, flag and time in a row a value of its own.
func fill(v reflect.Value, next *int64) {
	*next++
	switch {
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(noon.Add(time.Duration(*next) * time.Millisecond)))
	case v.CanInt():
		v.SetInt(*next * int64(time.Millisecond))
	case v.Kind() == reflect.String:
		v.SetString("勇者 '\\%" + string(rune('a'+*next)))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), next)
		}
	}
}

func readsBack[T any](t *testing.T, put func(*T), get func(*T) (T, bool)) {
	t.Helper()
	var row T
	fill(reflect.ValueOf(&row).Elem(), new(int64))
	put(&row)
	got, _ := get(&row)
	same(t, got, row)
}

func TestEveryFieldOfARowIsStored(t *testing.T) {
	in(t, openGames(t), 1<<62, func(tx *Tx) {
		readsBack(t, tx.PutHero, func(h *Hero) (Hero, bool) { return tx.Hero(h.ID) })
		readsBack(t, tx.PutBattle, func(b *Battle) (Battle, bool) { return tx.Battle(b.ID) })
		readsBack(t, tx.PutFaction, func(f *Faction) (Faction, bool) { return tx.Faction(f.ID) })
		readsBack(t, func(s *Server) { tx.PutServer(*s) }, func(*Server) (Server, bool) { return tx.Server(), true })
	})
}

func TestBattlesAreListedByWhoMaySeeThem(t *testing.T) {
	in(t, openGames(t), 1, func(tx *Tx) {
		for _, b := range []Battle{
			{ID: 1, Who: Anyone}, {ID: 2, Who: Me, Host: 1}, {ID: 3, Who: Allies}, {ID: 4, Who: Anyone},
			{ID: 5, Who: Me, Host: 1, Round: 1, EndedAt: noon}, {ID: 6, Who: Allies, Round: 1, EndedAt: noon},
			{ID: 7, Who: Me, Host: 1, Round: 1, EndedAt: noon}, {ID: 8, Who: Me, Host: 2, Round: 1, EndedAt: noon},
			{ID: 9, Who: Anyone, EndedAt: noon}, // a lobby that never began
		} {
			tx.PutBattle(&b)
		}
		same(t, battleIDs(tx.OpenBattles()), []BattleID{1, 3, 4})
		same(t, battleIDs(tx.FinishedBattles(1, 9)), []BattleID{7, 6, 5})
		same(t, battleIDs(tx.FinishedBattles(1, 2)), []BattleID{7, 6})

		putHero(tx, Hero{ID: 1})
		for battle, status := range map[BattleID]EntryStatus{1: Dead, 2: Alive, 3: Left, 4: Kicked, 5: Finished} {
			tx.PutEntry(&Entry{Battle: battle, Hero: 1, Status: status})
		}
		same(t, battleIDs(tx.BattlesOf(1)), []BattleID{1, 2})
	})
}

func TestPruningTakesEachOldLogOnceAndKeepsTheResult(t *testing.T) {
	in(t, openGames(t), 1, func(tx *Tx) {
		for id, ended := range map[BattleID]time.Time{1: noon.Add(-time.Hour), 2: noon.Add(-time.Minute), 3: noon, 4: {}} {
			tx.PutBattle(&Battle{ID: id, EndedAt: ended})
			tx.PutOpening(&Opening{Battle: id})
			tx.AddTurn(&Turn{Battle: id, Number: 1})
		}
		same(t, []int{tx.PruneLogs(noon, 1), tx.PruneLogs(noon, 9), tx.PruneLogs(noon, 9)}, []int{1, 1, 0})
		same(t, each(tx.BattlesAfter(0, 9), func(b Battle) bool { return readable(tx.Position(b.ID, 1)) }), []bool{false, false, true, true})
	})
}

func TestRankingsBreakTiesAlikeAndLeaveOutTheRetired(t *testing.T) {
	in(t, openGames(t), 1, func(tx *Tx) {
		for _, h := range []Hero{
			{ID: 1, Depth: 2, Level: 1}, {ID: 2, Depth: 2, Level: 3, Arenas: 1, Rating: 900}, {ID: 3, Depth: 2, Level: 1, Arenas: 1, Rating: 1100},
			{ID: 4, Depth: 9, Arenas: 1, Rating: 2000, RetiredAt: noon},
		} {
			putHero(tx, h)
		}
		same(t, heroIDs(tx.HeroesByDepth(0, 9)), []game.HeroID{2, 1, 3})
		same(t, heroIDs(tx.HeroesByDepth(1, 1)), []game.HeroID{1})
		same(t, heroIDs(tx.HeroesByRating(0, 9)), []game.HeroID{3, 2})
	})
}

func TestAWeeklyScoreGivesWayOnlyToABetterOne(t *testing.T) {
	in(t, openGames(t), 1, func(tx *Tx) {
		tx.PutFaction(&Faction{ID: 1})
		for _, score := range [][2]int{{6, 90}, {5, 10}, {5, 40}, {5, 30}, {7, 100}} {
			tx.OfferWeeklyScore(WeeklyScore{Week: 1, Faction: 1, Rounds: score[0], Health: score[1]})
		}
		same(t, tx.WeeklyScores(1), []WeeklyScore{{Week: 1, Faction: 1, Rounds: 5, Health: 40}})
	})
}

func TestATurnsNumberIsTakenOnce(t *testing.T) {
	d := openGames(t)
	in(t, d, 1, furnish)
	if within(t.Context(), d, 1, func(tx *Tx) { tx.AddTurn(&Turn{Battle: 1, Number: 1}) }) == nil {
		t.Error("a turn was stored twice")
	}
}

func TestBattlesShareASetupOnlyWhileItsTextIsTheSame(t *testing.T) {
	in(t, openGames(t), 1, func(tx *Tx) {
		turn := 0
		stored := func(id BattleID, rounds int) *game.Setup {
			tx.PutBattle(&Battle{ID: id})
			tx.PutOpening(&Opening{Battle: id, Setup: &game.Setup{Stage: game.Stage{Rounds: rounds}}})
			turn++
			tx.AddTurn(&Turn{Battle: id, Number: turn})
			position, err := tx.Position(id, turn)
			succeeds(t, err)
			return position.State.Setup
		}
		same(t, stored(1, 5) == stored(2, 5), true)
		for rounds := range mostSetups + 9 {
			same(t, stored(1, rounds).Stage.Rounds, rounds)
		}
		same(t, len(tx.db.setups.decoded) <= mostSetups, true)
	})
}

func TestOnlyALongGapBetweenPulsesIsTimeDownAndASlowClockIsIgnored(t *testing.T) {
	d := openGames(t)
	for _, seconds := range []int{0, 10, -60, 15, 75} {
		succeeds(t, d.Pulse(t.Context(), noon.Add(time.Duration(seconds)*time.Second), 15*time.Second))
	}
	uptime, err := d.Uptime(t.Context())
	succeeds(t, err)
	same(t, uptime, Uptime{LastAlive: noon.Add(75 * time.Second), TotalDown: time.Minute})
}

func readable(_ Position, err error) bool { return err == nil }
