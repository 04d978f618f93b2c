package replicas_test

import (
	"sync"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/e2e/crowd"
	"troubadour/game/content"
)

var noon = time.Date(2030, time.January, 7, 12, 0, 0, 0, time.UTC)

func newCrowd(t *testing.T) *crowd.Crowd {
	t.Parallel()
	return crowd.New(t, sandboxtest.New(t, sandbox.Options{}), dbtest.Location(t), 2)
}

// pulseAt is a replica whose clock stands at a time, and which was never down.
func pulseAt(t *testing.T, c *crowd.Crowd, now time.Time) *service.Service {
	s := service.New(c.DB, content.Builtin(), service.Options{Now: func() time.Time { return now }})
	must(t, s.Pulse(t.Context(), 365*service.Day))
	return s
}

func roundAt(t *testing.T, c *crowd.Crowd, raid *crowd.Raid, now time.Time) int {
	_, err := pulseAt(t, c, now).FireDue(t.Context())
	must(t, err)
	state, err := raid.State(t.Context())
	must(t, err)
	return state.Round
}

func TestASlowClockTakesNoTimeFromARound(t *testing.T) {
	c := newCrowd(t)
	pulseAt(t, c, noon)
	raid := c.Open(1, noon.Add(-50*time.Second))[0]
	if roundAt(t, c, raid, noon.Add(service.Day-time.Second)) != 1 || roundAt(t, c, raid, noon.Add(service.Day)) != 2 {
		t.Error("the round did not last a day by the clock that deadlines fire by")
	}
}

func TestARoundPostedBeforeTheFirstPulseIsNotGivenTheTimeDown(t *testing.T) {
	c, back := newCrowd(t), noon.Add(3*service.Day)
	pulseAt(t, c, noon)
	raid := c.Open(1, back)[0]
	must(t, c.DB.Pulse(t.Context(), back, service.LongGap))
	if roundAt(t, c, raid, back.Add(service.Day-time.Second)) != 1 || roundAt(t, c, raid, back.Add(service.Day+service.LongGap)) != 2 {
		t.Error("the round did not last a day")
	}
}

func TestADeadlineThatEveryReplicaSeesFiresOnce(t *testing.T) {
	c := newCrowd(t)
	raids := c.Open(8, noon)
	var replicas sync.WaitGroup
	for range 3 {
		s := pulseAt(t, c, noon.Add(service.Day))
		replicas.Go(func() {
			if _, err := s.FireDue(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	replicas.Wait()
	for _, raid := range raids {
		must(t, c.DB.Read(t.Context(), raid.Server, func(r *db.Reader) error {
			if turns, posts := r.TurnsAfter(raid.ID, 1), r.Posts(raid.ID); len(turns) != 1 || len(posts) != 1 {
				t.Errorf("one deadline made %d turns and %d posts", len(turns), len(posts))
			}
			return nil
		}))
	}
}

func TestARoundKeepsItsTimeLeftWhenTheClockJumpsEitherWay(t *testing.T) {
	c, now := newCrowd(t), noon
	pulseAt(t, c, now)
	for _, jump := range []time.Duration{400 * service.Day, -400 * service.Day, -time.Hour} {
		raid := c.Open(1, now)[0]
		now = now.Add(time.Hour)
		pulseAt(t, c, now)
		now = now.Add(jump)
		must(t, c.DB.Pulse(t.Context(), now, service.LongGap))
		if now = now.Add(23 * time.Hour); roundAt(t, c, raid, now.Add(-time.Second)) != 1 || roundAt(t, c, raid, now) != 2 {
			t.Errorf("the round did not last a day across a jump of %v", jump)
		}
	}
}
