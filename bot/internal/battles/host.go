package battles

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// idleRounds is how many rounds a host who is away can miss before another takes over.
const idleRounds = 3

// rightfulHost is the host, unless they have left or are long idle and there is someone to follow them.
func (lb *Loaded) rightfulHost() game.HeroID {
	host, heir := lb.State.Hero(lb.State.SeatOf(lb.Host)), lb.heir()
	switch {
	case heir == nil:
	case host == nil || host.Left:
		return heir.ID
	case host.Away && host.Missed >= idleRounds && lb.Phase == game.Playing && !lb.isAway(heir):
		return heir.ID
	}
	return lb.Host
}

// heir is the player of longest standing but the host. Those who are away come last.
func (lb *Loaded) heir() (heir *answer.Player) {
	for _, seat := range lb.State.Players() {
		switch p := lb.Players[lb.State.Hero(seat).ID]; {
		case p == nil || p.ID == lb.Host:
		case heir == nil, lb.isAway(heir) && !lb.isAway(p), lb.isAway(heir) == lb.isAway(p) && senior(p, heir):
			heir = p
		}
	}
	return heir
}

func (lb *Loaded) isAway(p *answer.Player) bool { return lb.State.Hero(lb.State.SeatOf(p.ID)).Away }

func senior(p *answer.Player, other *answer.Player) bool {
	return p.Entry.Seniority < other.Entry.Seniority || p.Entry.Seniority == other.Entry.Seniority && p.ID < other.ID
}

// tellOfHost tells both sides of a change of host. The one who has lost the role is away, and is not called for it.
func tellOfHost(w *work.Work, lb *Loaded, outgoing game.HeroID) {
	if lb.Host == outgoing || lb.Phase == game.Over {
		return
	}
	if lb.Players[lb.Host].User != w.Caller.User {
		w.TellAbout(lb.Battle, db.Notice{Hero: lb.Host, Kind: db.HostNotice, Battle: lb.ID})
	}
	if f := lb.State.Hero(lb.State.SeatOf(outgoing)); f != nil && !f.Left {
		w.TellIn(0, db.Notice{Hero: outgoing, Kind: db.HostLostNotice, Battle: lb.ID})
	}
}

// NoteGone passes on the roles of a player who has left the server. Their hero stays, in case they return.
func (a Area) NoteGone(ctx context.Context, c work.Caller, user db.UserID) error {
	c.Interaction = 0 // the command that found this out is yet to be acted on
	_, err := work.Write(ctx, a.Core, c, func(w *work.Work) (db.Hero, error) {
		hero, found := w.HeroOf(user)
		if !found {
			return hero, nil
		}
		factions.PassFactionsOn(w, hero)
		for _, battle := range sift.Keep(w.BattlesOf(hero.ID), func(b db.Battle) bool { return b.Host == hero.ID }) {
			if lb, err := Load(w.Scope, battle); err == nil && lb.heir() != nil {
				lb.Host = lb.heir().ID
				w.Tx.PutBattle(&lb.Battle)
				tellOfHost(w, lb, hero.ID)
			}
		}
		return hero, nil
	})
	return err
}
