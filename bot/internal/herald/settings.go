package herald

import (
	"context"

	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/realm"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Instructions are what a moderator typed. Whatever is left out stays as it is.
type Instructions struct {
	Channel db.ChannelID
	Dusk    string
	Off     *bool
}

// Status is how a server's herald stands.
type Status struct {
	db.Herald
	Asleep bool
	Clock  realm.Clock
}

func statusOf(sc *work.Scope) Status {
	h := sc.Herald()
	return Status{Herald: h, Asleep: !awake(&h, sc.Now), Clock: realm.ClockOf(sc)}
}

// HeraldStatus is for a caller who is known to be a moderator.
func (a Area) HeraldStatus(ctx context.Context, c work.Caller) (Status, error) {
	c.User = 0 // a ban stops a player from playing, not from moderating
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (Status, error) { return statusOf(sc), nil })
}

// InstructHerald is for a caller who is known to be a moderator. Choosing a channel turns the herald on.
func (a Area) InstructHerald(ctx context.Context, c work.Caller, typed Instructions) (Status, error) {
	c.User = 0
	return work.Write(ctx, a.Core, c, func(w *work.Work) (Status, error) {
		if spelling.Fold(typed.Dusk) != "" {
			if _, err := realm.MoveDusk(w, typed.Dusk); err != nil {
				return Status{}, err
			}
		}
		h := w.Herald()
		was := h
		if typed.Channel != 0 {
			h.Channel, h.Off, h.Fault = typed.Channel, false, ""
		}
		if typed.Off != nil {
			h.Off = *typed.Off
		}
		switch {
		case h.Channel == 0:
			return statusOf(w.Scope), nil
		case !appointed(w.Scope, &h):
			w.Tx.PutTimer(db.Timer{Kind: morningTimer})
		case h.Channel != was.Channel || h.Off != was.Off || h.Fault != was.Fault:
			arrive(w, &h, !appointed(w.Scope, &was))
		}
		w.Tx.PutHerald(&h)
		return statusOf(w.Scope), nil
	})
}

// arrive greets the channel, if the day has room. A herald who has been away brings no old news.
func arrive(w *work.Work, h *db.Herald, afresh bool) {
	if afresh {
		h.ToldDay, h.ToldWeek = db.DayOf(w.Now), calendar.WeekOf(w.Now)-1
	}
	if wake(w, h); hasRoom(spent(w.Scope)) {
		post(w, note(w, h, db.Tiding{Kind: Arrival}))
	}
}

// Calls is a player's choice about the herald's pings.
type Calls struct {
	Wanted bool
	// Heard is set if the server has a herald to make them.
	Heard bool
}

// Listen reads the caller's choice, having made it first if one is given.
func (a Area) Listen(ctx context.Context, c work.Caller, wanted *bool) (Calls, error) {
	read := func(sc *work.Scope, hero db.Hero) (Calls, error) {
		return Calls{Wanted: sc.Listens(hero.User), Heard: appointed(sc, new(sc.Herald()))}, nil
	}
	if wanted == nil {
		return work.ReadAs(ctx, a.Core, c, read)
	}
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (Calls, error) {
		if *wanted {
			w.Tx.AddListener(hero.User)
		} else {
			w.Tx.DeleteListener(hero.User)
		}
		return read(w.Scope, hero)
	})
}
