package realm

import (
	"context"
	"time"

	"troubadour/bot/internal/work"
	"troubadour/db"
)

const (
	duskTimer db.TimerKind = "dusk"
	// shortestDay keeps a dusk that came late, as the bot had been down, from having the next at its heels.
	shortestDay = 12 * time.Hour
)

func realmOf(sc *work.Scope) db.Realm {
	if realm, found := sc.Realm(); found {
		return realm
	}
	return db.Realm{Hour: db.Hour{Minute: 20 * 60, Zone: "UTC"}}
}

// Clock is when a server's dusk falls.
type Clock struct {
	Hour db.Hour
	// Next is zero while the realm is at rest. Time for which the bot was down puts it off, as it does any deadline.
	Next time.Time
}

// ClockOf reads the server's.
func ClockOf(sc *work.Scope) Clock {
	clock := Clock{Hour: realmOf(sc).Hour}
	if at := duskAt(sc.Reader); !at.IsZero() {
		clock.Next = at.Add(sc.Uptime().TotalDown)
	}
	return clock
}

func duskAt(r *db.Reader) time.Time {
	for _, timer := range r.TimersOf(db.Subject{}) {
		if timer.Kind == duskTimer {
			return timer.At
		}
	}
	return time.Time{}
}

// DuskIsSet reports whether a dusk is to come.
func DuskIsSet(r *db.Reader) bool { return !duskAt(r).IsZero() }

// after is the dusk that follows one.
func (c Clock) after(dusk time.Time) time.Time { return firstFrom(c.Hour, dusk.Add(shortestDay)) }

func setDusk(w *work.Work, at time.Time) { w.SetTimer(db.Timer{Kind: duskTimer}, at.Sub(w.Now)) }

// wind sets the next dusk, and the earliest that it can be moved to.
func wind(w *work.Work, at, earliest time.Time) {
	realm := realmOf(w.Scope)
	realm.NotBefore = w.NetNow().Add(earliest.Sub(w.Now))
	w.Tx.PutRealm(realm)
	setDusk(w, at)
}

// MoveDusk sets the hour from what a moderator typed; with no zone, it keeps the one that it had.
// The coming dusk never falls sooner than it first would have, so no day is cut short and none is added.
func MoveDusk(w *work.Work, typed string) (Clock, error) {
	realm := realmOf(w.Scope)
	hour, err := readHour(typed, realm.Hour.Zone)
	if err != nil || hour == realm.Hour {
		return ClockOf(w.Scope), err
	}
	realm.Hour = hour
	w.Tx.PutRealm(realm)
	if DuskIsSet(w.Reader) {
		setDusk(w, firstFrom(hour, w.Now.Add(max(realm.NotBefore.Sub(w.NetNow()), time.Second))))
	}
	return ClockOf(w.Scope), nil
}

// MoveDusk is the function of that name, for a caller who is known to be a moderator.
func (a Area) MoveDusk(ctx context.Context, c work.Caller, typed string) (Clock, error) {
	return work.Write(ctx, a.Core, c, func(w *work.Work) (Clock, error) { return MoveDusk(w, typed) })
}
