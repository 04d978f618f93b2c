package db

import (
	"testing"
	"time"

	"troubadour/db/dbtest"
)

const year = 365 * 24 * time.Hour

func netTime(t *testing.T, d *DB) time.Time {
	uptime, err := d.Uptime(t.Context())
	succeeds(t, err)
	return uptime.LastAlive.Add(-uptime.TotalDown)
}

func pulse(t *testing.T, d *DB, now time.Time) {
	t.Helper()
	succeeds(t, d.Pulse(t.Context(), now, 15*time.Second))
}

func TestTheBattlesTimeKeepsItsPaceThroughAnyJumpOfTheClock(t *testing.T) {
	t.Parallel()
	for _, restarts := range []bool{false, true} {
		location := dbtest.Location(t)
		d, now := openAs(t, location, Sandbox), noon
		pulse(t, d, now)
		for _, jump := range []time.Duration{year, -year, -time.Hour, -5 * time.Minute, -40 * time.Second, time.Minute, -10 * year} {
			if now = now.Add(jump); restarts {
				d = openAs(t, location, Sandbox)
			}
			before := netTime(t, d)
			pulse(t, d, now)
			for range 6 {
				now = now.Add(5 * time.Second)
				pulse(t, d, now)
			}
			if passed := netTime(t, d).Sub(before); passed != 30*time.Second {
				t.Errorf("after a jump of %v (restarts: %v), 30s counted as %v", jump, restarts, passed)
			}
		}
	}
}

func TestReplicasWhoseClocksDifferKeepOnePaceAndOutliveTheFastest(t *testing.T) {
	t.Parallel()
	for _, skew := range []time.Duration{3 * time.Second, 40 * time.Second, 5 * time.Minute, 3 * time.Hour} {
		location := dbtest.Location(t)
		replicas := []*DB{openAs(t, location, Sandbox), openAs(t, location, Sandbox), openAs(t, location, Sandbox)}
		now := noon
		minute := func(replicas []*DB) time.Duration {
			before := netTime(t, replicas[0])
			for range 12 {
				now = now.Add(5 * time.Second)
				for i, d := range replicas {
					pulse(t, d, now.Add(time.Duration(i)*skew))
				}
			}
			return netTime(t, replicas[0]).Sub(before)
		}
		minute(replicas)
		if together := minute(replicas); together != time.Minute {
			t.Errorf("%v apart, a minute counted as %v", skew, together)
		}
		if without := minute(replicas[:2]); (without - time.Minute).Abs() > mostSilence {
			t.Errorf("%v apart and without the fastest, a minute counted as %v", skew, without)
		}
	}
}

func readyAt(t *testing.T, d *DB, now time.Time) []BattleID {
	posts, err := d.ReadyPosts(t.Context(), now, 10)
	succeeds(t, err)
	return each(posts, func(p Post) BattleID { return p.Battle })
}

func TestWhatWasDatedByAClockThatWasAheadIsBroughtBack(t *testing.T) {
	d, future := openGames(t), noon.Add(year)
	pulse(t, d, future)
	_, err := d.Receive(t.Context(), 7, future)
	succeeds(t, err)
	in(t, d, 1, func(tx *Tx) {
		tx.AddPost(Post{Battle: 1, NotBefore: future})
		tx.AddPost(Post{Battle: 1, NotBefore: future})
		tx.ClaimInteraction(7, future)
		tx.PutHero(&Hero{ID: 1, NewFactionAt: future})
	})
	pulse(t, d, noon)
	for range 2 {
		same(t, readyAt(t, d, noon), []BattleID{1})
		in(t, d, 1, func(tx *Tx) { tx.DeletePost(tx.Posts(1)[0]) })
	}
	in(t, d, 1, func(tx *Tx) {
		hero, _ := tx.Hero(1)
		same(t, hero.NewFactionAt, noon)
		tx.ForgetInteractions(noon.Add(time.Second))
		same(t, tx.ClaimInteraction(7, noon), true)
	})
	pulse(t, d, noon.Add(2*receiptLife))
	fresh, err := d.Receive(t.Context(), 7, noon)
	succeeds(t, err)
	same(t, fresh, true)
}

func TestPostsGoThoughTheClockWasAheadOnlyBetweenTwoPulses(t *testing.T) {
	d, next := openGames(t), noon.Add(5*time.Second)
	pulse(t, d, noon)
	in(t, d, 1, func(tx *Tx) {
		tx.AddPost(Post{Battle: 1, NotBefore: noon.Add(year)})
		tx.AddPost(Post{Battle: 2, NotBefore: noon.Add(time.Minute), Failures: 1})
		tx.AddPost(Post{Battle: 3, NotBefore: noon.Add(year), Failures: 1})
	})
	pulse(t, d, next)
	same(t, readyAt(t, d, next), []BattleID{1})
	same(t, readyAt(t, d, next.Add(longestPostponement)), []BattleID{1, 2, 3})
}

func TestAStalledBattlesPostsStayBackWhateverTheClockDoes(t *testing.T) {
	d := openGames(t)
	in(t, d, 1, func(tx *Tx) {
		tx.PutBattle(&Battle{ID: 1, Stall: ChannelGone})
		tx.AddPost(Post{Battle: 1, NotBefore: noon.Add(14 * 24 * time.Hour)})
	})
	for _, now := range []time.Time{noon, noon.Add(-year)} {
		pulse(t, d, now)
		same(t, readyAt(t, d, noon.Add(24*time.Hour)), nil)
	}
}

func TestLoginsDatedInTheFutureCountForADay(t *testing.T) {
	d := openGames(t)
	for _, at := range []time.Time{noon.Add(year), noon.Add(year + time.Minute), noon} {
		succeeds(t, d.RecordLogin(t.Context(), at))
	}
	for since, want := range map[time.Time]int{noon.Add(-time.Hour): 3, noon.Add(time.Second): 0} {
		logins, err := d.Logins(t.Context(), since)
		succeeds(t, err)
		same(t, len(logins), want)
	}
}
