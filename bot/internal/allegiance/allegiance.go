package allegiance

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/stash"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Allegiance is what came of joining or leaving factions.
type Allegiance struct {
	Factions []db.Faction
	Joined   bool
	Progress game.Progress // afterwards
	Levelled bool
	Class    *game.Class
	Stashed  int // how many things stay in the stash of the one faction that was left

	// What became of the role of founder. Leaving a faction in an arena or its lobby does not cost it.
	StillLed  []db.Faction
	Resigned  bool
	Heir      db.Hero // who holds it since the caller resigned, if anyone
	Inherited bool    // joining brought it

	// In a running arena nothing has changed yet. Either the change is sealed as
	// the hero's order, or it waits for the consent of those Asked.
	Arena *answer.Table
	Asked []game.Seat
}

// JoinFaction adds the caller to the typed faction. If only is set, it is for that hero alone.
func (a Area) JoinFaction(ctx context.Context, c work.Caller, typed string, only game.HeroID) (*Allegiance, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Allegiance, error) {
		if invited, _ := w.Hero(only); only != 0 && invited.User != hero.User {
			return nil, &answer.Refusal{Reason: answer.NotYours}
		}
		faction, err := factions.Pick(w.Scope, typed)
		if err != nil {
			return nil, err
		}
		change, err := joinFaction(w, hero, faction)
		if now, _ := w.Faction(faction.ID); err == nil {
			change.Inherited = now.Founder == hero.ID && faction.Founder != hero.ID
		}
		return change, err
	})
}

func joinFaction(w *work.Work, hero db.Hero, faction db.Faction) (*Allegiance, error) {
	ties := w.MembershipsOf(hero.ID)
	was, status := answer.ProgressOf(hero, ties), factions.StatusIn(ties, faction.ID)
	wait := w.Server.Settings.FactionWait
	allowedAt := hero.NewFactionAt.Add(wait)
	switch {
	case status == db.Member:
		return nil, &answer.Refusal{Reason: answer.AlreadyMember, Name: faction.Name}
	case status == "" && !faction.Open:
		return nil, factions.ForFounder(w.Scope, answer.NotInvited, faction)
	case status != db.Former && len(was.Joined) >= game.FactionsPerLevel && w.Running(allowedAt, wait):
		return nil, &answer.Refusal{Reason: answer.TooSoon, Name: faction.Name, Until: allowedAt}
	}
	change := &Allegiance{Factions: []db.Faction{faction}, Joined: true, Progress: was, Class: inventory.ClassOf(w.Scope, hero)}
	return change, changeSides(w, hero, change, func() {
		change.Progress.Join(faction.ID)
		hero.Level, change.Levelled = change.Progress.Level, change.Progress.Level > was.Level
		factions.RecordJoin(w, &hero, was, faction)
		w.Tx.PutHero(&hero)
	})
}

// LeaveFaction takes the caller out of the typed faction. Outside an arena, its founder gives up the role too.
func (a Area) LeaveFaction(ctx context.Context, c work.Caller, typed string) (*Allegiance, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Allegiance, error) {
		faction, err := factions.Pick(w.Scope, typed)
		if err != nil {
			return nil, err
		}
		_, inArena := battles.ArenaOf(w.Scope, hero)
		switch member := factions.StatusIn(w.MembershipsOf(hero.ID), faction.ID) == db.Member; {
		case faction.Founder == hero.ID && !inArena:
			factions.RecordLeave(w, hero, faction)
			heir, _ := w.Hero(factions.Resign(w, faction).Founder)
			return &Allegiance{Factions: []db.Faction{faction}, Resigned: true, Heir: heir, Stashed: stash.Count(w.Scope, faction.ID)}, nil
		case !member:
			return nil, &answer.Refusal{Reason: answer.NotMember, Name: faction.Name}
		}
		change, err := leaveFactions(w, hero, faction)
		change.Stashed = stash.Count(w.Scope, faction.ID)
		return change, err
	})
}

// LeaveShared takes the caller out of every faction that they share with another hero in their arena.
func (a Area) LeaveShared(ctx context.Context, c work.Caller, id db.BattleID) (*Allegiance, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Allegiance, error) {
		arena, in := battles.ArenaOf(w.Scope, hero)
		if !in || arena.ID != id {
			return nil, battles.NotIn(w.Scope, id)
		}
		lb, err := battles.Load(w.Scope, arena)
		if err != nil {
			return nil, err
		}
		shared := lb.SeenBy(hero.ID).Shared(lb.State.SeatOf(hero.ID))
		if len(shared) == 0 {
			return &Allegiance{}, nil
		}
		return leaveFactions(w, hero, shared...)
	})
}

func leaveFactions(w *work.Work, hero db.Hero, left ...db.Faction) (*Allegiance, error) {
	change := &Allegiance{Factions: left, StillLed: sift.Keep(left, func(f db.Faction) bool { return f.Founder == hero.ID })}
	return change, changeSides(w, hero, change, func() {
		for _, faction := range left {
			factions.RecordLeave(w, hero, faction)
		}
	})
}

// changeSides makes the change at once, unless the hero is fighting in an
// arena, where factions are the sides and changing them takes a turn.
func changeSides(w *work.Work, hero db.Hero, change *Allegiance, atOnce func()) error {
	arena, in := battles.ArenaOf(w.Scope, hero)
	if !in || arena.Phase == game.Lobby {
		atOnce()
	}
	if !in {
		return nil
	}
	lb, err := battles.Load(w.Scope, arena)
	switch {
	case err != nil:
		return err
	case arena.Phase == game.Lobby:
		_, err = battles.Commit(w, lb, hero.ID)
		return err
	case lb.Paused:
		return lb.MustNotBePaused()
	case battles.InOtherThread(w.Scope, []db.Battle{arena}):
		return &answer.Refusal{Reason: answer.ArenaElsewhere, Table: lb.SeenBy(hero.ID)}
	}
	seat := lb.State.SeatOf(hero.ID)
	order := game.Order{Verb: game.LeaveFactions}
	if change.Joined {
		order.Verb = game.JoinFaction
		if err := honourInvitations(w.Scope, lb, hero, change.Factions[0].ID); err != nil {
			return err
		}
		if change.Asked = lb.State.Objectors(seat, change.Factions[0].ID); len(change.Asked) > 0 {
			change.Arena, err = askConsent(w, lb, hero, change.Factions[0])
			return err
		}
	} else if sealed := lb.State.Hero(seat).Sealed; sealed.Verb == game.LeaveFactions {
		order.Factions = slices.Clone(sealed.Factions)
	}
	for _, faction := range change.Factions {
		if !slices.Contains(order.Factions, faction.ID) {
			order.Factions = append(order.Factions, faction.ID)
		}
		lb.Factions[faction.ID] = faction
	}
	change.Arena, err = battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoOrder, Seat: seat, Order: order})
	return err
}

// Found makes the caller's one faction, with them in it.
func (a Area) Found(ctx context.Context, c work.Caller, name string, palette factions.Palette) (*Allegiance, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Allegiance, error) {
		if factions.HasFounded(w.Scope, hero) {
			return nil, &answer.Refusal{Reason: answer.AlreadyFounded}
		}
		if arena, in := battles.ArenaOf(w.Scope, hero); in && arena.Phase == game.Playing {
			return nil, &answer.Refusal{Reason: answer.FoundInArena}
		}
		faction := db.Faction{Founder: hero.ID, Maker: hero.ID}
		if err := factions.Name(w.Scope, &faction, name, hero.ID); err != nil {
			return nil, err
		}
		hero.Founded = true
		factions.GiveBadge(w.Scope, &faction, palette)
		faction = factions.Add(w, faction)
		w.Tx.PutMembership(db.Membership{Hero: hero.ID, Faction: faction.ID, Status: db.Invited})
		return joinFaction(w, hero, faction)
	})
}
