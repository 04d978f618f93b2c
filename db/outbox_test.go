package db

import (
	"slices"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"troubadour/db/dbtest"
)

func postIDs(list []Post) []int64 {
	return slices.Sorted(slices.Values(each(list, func(p Post) int64 { return p.ID })))
}

func ready(t *testing.T, d *DB, now time.Time, limit int) []Post {
	t.Helper()
	posts, err := d.ReadyPosts(t.Context(), now, limit)
	succeeds(t, err)
	return posts
}

func TestTheReadyPostsAreEachBattlesOldestOnceItsTimeHasCome(t *testing.T) {
	d := openGames(t)
	rapid.Check(t, func(r *rapid.T) {
		var want []Post
		succeeds(t, d.InServerUnflushed(t.Context(), 1, func(tx *Tx) error {
			tx.change(`DELETE FROM outbox WHERE server_id = $1`)
			for range 8 {
				battle, at := BattleID(rapid.IntRange(0, 1).Draw(r, "battle")), noon.Add(time.Duration(rapid.IntRange(-1, 1).Draw(r, "at")*1000)*time.Millisecond)
				oldest, _ := first(tx.Posts(battle))
				rapid.SampledFrom([]func(){
					func() { tx.AddPost(Post{Battle: battle, NotBefore: at}) },
					func() {
						tx.AddPost(Post{Battle: battle, NotBefore: at})
						tx.AddPost(Post{Battle: battle, NotBefore: noon})
					},
					func() { tx.DeletePost(oldest) }, func() { tx.PostponePost(oldest, at) },
					func() { tx.ReleasePosts(battle, at) }, func() { tx.DropPosts(battle) },
				}).Draw(r, "change")()
			}
			for battle := range BattleID(2) {
				if oldest, found := first(tx.Posts(battle)); found && !oldest.NotBefore.After(noon) {
					want = append(want, oldest)
				}
			}
			return nil
		}))
		if got := postIDs(ready(t, d, noon, 9)); !slices.Equal(got, postIDs(want)) {
			r.Fatalf("ready: %v, want %v", got, postIDs(want))
		}
	})
}

func TestABusyServerDoesNotCrowdOutAQuietOne(t *testing.T) {
	d := openGames(t)
	in(t, d, 1, func(tx *Tx) {
		for battle := range BattleID(2 * mostSteps) {
			tx.AddPost(Post{Battle: battle + 1, NotBefore: noon})
		}
	})
	later := noon.Add(slotStep / 2)
	in(t, d, 2, func(tx *Tx) { tx.AddPost(Post{Battle: 1, NotBefore: later}) })
	same(t, each(ready(t, d, later, 3), func(p Post) ServerID { return p.Server }), []ServerID{1, 2, 1})
	same(t, len(ready(t, d, noon, 999)), 2*mostSteps)
}

func TestAFailureIsCountedOnceThoughTwoPublishersReportIt(t *testing.T) {
	in(t, openGames(t), 1, func(tx *Tx) {
		tx.AddPost(Post{NotBefore: noon})
		post := tx.Posts(0)[0]
		tx.PostponePost(post, noon.Add(time.Second))
		tx.PostponePost(post, noon.Add(time.Hour))
		post.Failures, post.NotBefore = 1, noon.Add(time.Second)
		same(t, tx.Posts(0), []Post{post})
	})
}

func replicas(t *testing.T, n int) (dbs []*DB) {
	t.Helper()
	t.Parallel()
	location := dbtest.Postgres(t)
	for range n {
		dbs = append(dbs, openAs(t, location, Sandbox))
	}
	return dbs
}

func lease(t *testing.T, d *DB, limit int, term time.Duration) []Post {
	t.Helper()
	posts, err := d.LeasePosts(t.Context(), noon, limit, term)
	if err != nil {
		t.Error(err)
	}
	return posts
}

func TestEachPostIsLeasedToOneReplica(t *testing.T) {
	dbs := replicas(t, 3)
	in(t, dbs[0], 1, func(tx *Tx) {
		for battle := range BattleID(60) {
			tx.AddPost(Post{Battle: battle, NotBefore: noon})
		}
	})
	taken := make([][]Post, len(dbs))
	var tasks sync.WaitGroup
	for i, d := range dbs {
		tasks.Go(func() {
			for posts := lease(t, d, 2, time.Hour); len(posts) > 0; posts = lease(t, d, 2, time.Hour) {
				taken[i] = append(taken[i], posts...)
			}
		})
	}
	tasks.Wait()
	same(t, postIDs(slices.Concat(taken...)), postIDs(ready(t, dbs[0], noon, 99)))
}

func TestALeaseEndsUnlessItIsRenewedAndEndsWhenThePostIsPutBack(t *testing.T) {
	d := replicas(t, 1)[0]
	in(t, d, 1, func(tx *Tx) { tx.AddPost(Post{NotBefore: noon}) })
	post := lease(t, d, 1, 0)[0]
	same(t, len(lease(t, d, 1, 0)), 1)
	succeeds(t, d.RenewLease(t.Context(), post, time.Hour))
	same(t, len(lease(t, d, 1, 0)), 0)
	in(t, d, 1, func(tx *Tx) { tx.PostponePost(post, noon) })
	succeeds(t, d.RenewLease(t.Context(), post, time.Hour))
	same(t, len(lease(t, d, 1, 0)), 1)
}

func TestReplicasShareOnePaceOfRequestsAndItsPauses(t *testing.T) {
	dbs := replicas(t, 2)
	hoursToWait := func(d *DB) time.Duration {
		wait, err := d.ReserveRequest(t.Context(), time.Hour)
		succeeds(t, err)
		return wait.Round(time.Hour) / time.Hour
	}
	same(t, []time.Duration{hoursToWait(dbs[0]), hoursToWait(dbs[1]), hoursToWait(dbs[0])}, []time.Duration{0, 1, 2})
	succeeds(t, dbs[0].PauseRequests(t.Context(), 9*time.Hour))
	succeeds(t, dbs[0].PauseRequests(t.Context(), time.Hour))
	same(t, hoursToWait(dbs[1]), 9)
}

func TestAnInteractionIsNewOnceUntilItsSignatureHasLongExpired(t *testing.T) {
	d := openGames(t)
	newAfter := func(wait time.Duration) bool {
		succeeds(t, d.Pulse(t.Context(), noon.Add(wait), time.Hour))
		fresh, err := d.Receive(t.Context(), 7, noon.Add(wait))
		succeeds(t, err)
		return fresh
	}
	same(t, []bool{newAfter(0), newAfter(receiptLife), newAfter(2 * receiptLife)}, []bool{true, false, true})
}

func TestACommitAfterAnUnflushedOneWaitsForTheDiskAgain(t *testing.T) {
	d := openGames(t)
	setting, want := `PRAGMA synchronous`, []string{"2", "1", "2"}
	if d.Shared() {
		setting, want = `SHOW synchronous_commit`, []string{"on", "off", "on"}
	}
	var got []string
	note := func(tx *Tx) error {
		got = append(got, column[string](tx.Reader, setting)...)
		return nil
	}
	succeeds(t, d.InServer(t.Context(), 1, note))
	succeeds(t, d.InServerUnflushed(t.Context(), 1, note))
	succeeds(t, d.InServer(t.Context(), 1, note))
	same(t, got, want)
}

func TestRoundsGoBeforePlayersAndPlayersBeforeTheHerald(t *testing.T) {
	d := openGames(t)
	kinds := func(posts []Post) []PostKind { return each(posts, func(p Post) PostKind { return p.Kind }) }
	in(t, d, 1, func(tx *Tx) { tx.AddPost(Post{Kind: HeraldPost, NotBefore: noon.Add(-time.Hour)}) })
	in(t, d, 2, func(tx *Tx) {
		tx.AddPost(Post{Kind: NoticePost, Player: 1, NotBefore: noon.Add(-time.Minute)})
		tx.AddPost(Post{Kind: RoundPost, Battle: 1, NotBefore: noon})
	})
	same(t, kinds(ready(t, d, noon, 9)), []PostKind{RoundPost, NoticePost, HeraldPost})
	same(t, kinds(ready(t, d, noon, 1)), []PostKind{RoundPost})

	heralds := func() []PostKind {
		byLane, err := d.ReadyByLane(t.Context(), noon, PerLane[int]{HeraldLane: 9})
		succeeds(t, err)
		return kinds(slices.Concat(byLane[:]...))
	}
	same(t, heralds(), []PostKind{HeraldPost})
	in(t, d, 1, func(tx *Tx) { tx.AddPost(Post{Kind: InvitationPost, NotBefore: noon}) })
	same(t, len(heralds()), 0) // it stands before a player's post, so it goes as one
	same(t, kinds(ready(t, d, noon, 9)), []PostKind{RoundPost, HeraldPost, NoticePost})
}

func TestACrowdOfTimersOfOneKindHidesNoDeadline(t *testing.T) {
	d := openGames(t)
	in(t, d, 1, func(tx *Tx) {
		for about := range int64(5) {
			tx.PutTimer(Timer{Kind: "dusk", About: about, At: noon.Add(-time.Minute)})
		}
		tx.PutBattle(&Battle{ID: 1, DueAt: noon})
	})
	timers, err := d.NextTimers(t.Context(), 2)
	succeeds(t, err)
	same(t, each(timers, func(t Timer) TimerKind { return t.Kind }), []TimerKind{"dusk", "dusk", ClockTimer})
}
