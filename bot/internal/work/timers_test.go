package work

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"troubadour/db"
	"troubadour/db/dbtest"
)

// The chime adds its About to the server's list of channels, so that what fired is as lasting as its transaction.
// It fails while the server has a limit on battles that equals its About.
const chime db.TimerKind = "chime"

var errJammed = errors.New("jammed")

func init() {
	OnTimer(chime, func(w *Work, t db.Timer) error {
		w.Server.Settings.Channels = append(w.Server.Settings.Channels, db.ChannelID(t.About))
		if w.Tx.PutServer(w.Server); int64(w.Server.Settings.OpenBattles) == t.About {
			return errJammed
		}
		return nil
	})
}

// belfry is two replicas on one database, with one clock.
type belfry struct {
	*testing.T
	now      time.Time
	replicas [2]*Core
}

func newBelfry(t *testing.T) *belfry {
	b, location := &belfry{T: t, now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}, dbtest.Location(t)
	for i := range b.replicas {
		database, err := db.Open(t.Context(), location, db.Options{Kind: db.Sandbox})
		b.must(err)
		t.Cleanup(func() { database.Close() })
		b.replicas[i] = New(database, nil, Options{Now: func() time.Time { return b.now }})
	}
	b.pass(0, 0)
	return b
}

func (b *belfry) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *belfry) change(change func(*Work)) {
	b.must(b.replicas[0].Transact(b.Context(), Caller{Server: 1}, func(w *Work) error { change(w); return nil }))
}

func (b *belfry) set(subject db.Subject, about int64, after time.Duration) {
	b.change(func(w *Work) { w.SetTimer(db.Timer{Subject: subject, Kind: chime, About: about}, after) })
}

// pass moves the clock on, as time down if that is longer than tolerance, and has both replicas fire at once.
func (b *belfry) pass(span, tolerance time.Duration) (faults [2]error) {
	b.now = b.now.Add(span)
	b.must(b.replicas[0].DB.Pulse(b.Context(), b.now, tolerance))
	var firing sync.WaitGroup
	for i, replica := range b.replicas {
		firing.Go(func() { _, faults[i] = replica.FireTimers(b.Context()) })
	}
	firing.Wait()
	return faults
}

func (b *belfry) hasRung(want ...db.ChannelID) {
	b.Helper()
	var got []db.ChannelID
	if b.change(func(w *Work) { got = w.Server.Settings.Channels }); !slices.Equal(got, want) {
		b.Errorf("%v have fired, want %v", got, want)
	}
}

var subjects = map[string]db.Subject{"a server": {}, "a battle": {Battle: 1}, "a player": {Player: 1}}

func TestTimersFireOnceInOrderAndOnlyInGameTime(t *testing.T) {
	for name, subject := range subjects {
		t.Run(name, func(t *testing.T) {
			b := newBelfry(t)
			b.set(subject, 1, 3*time.Minute)
			b.set(subject, 2, time.Minute)
			b.set(subject, 3, time.Minute)
			b.set(subject, 3, 2*time.Minute)
			b.set(subject, 4, time.Hour)
			b.pass(24*time.Hour, LongGap)
			b.hasRung()
			b.pass(5*time.Minute, time.Hour)
			b.pass(5*time.Minute, time.Hour)
			b.hasRung(2, 3, 1)
		})
	}
}

func TestATimerThatFailsHoldsUpOnlyItsOwnSubject(t *testing.T) {
	for name, subject := range subjects {
		t.Run(name, func(t *testing.T) {
			b := newBelfry(t)
			jam := func(about int) {
				b.change(func(w *Work) { w.Server.Settings.OpenBattles = about; w.Tx.PutServer(w.Server) })
			}
			jam(2)
			b.set(subject, 2, time.Minute)
			b.set(subject, 1, 2*time.Minute)
			b.set(db.Subject{Player: 9}, 3, 3*time.Minute)
			if faults := b.pass(4*time.Minute, time.Hour); !errors.Is(errors.Join(faults[:]...), errJammed) {
				t.Errorf("the host was told %v", faults)
			}
			b.hasRung(3)
			jam(0)
			b.pass(faultDelay+time.Second, time.Hour)
			b.hasRung(3, 2, 1)
		})
	}
}
