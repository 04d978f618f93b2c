package stash

import (
	"context"
	"errors"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Stash is a faction's stash as one member sees it.
type Stash struct {
	Faction db.Faction
	Pack    *inventory.Pack // the viewer's
	Things  []db.Belonging  // the most lately made first
	// MayTake is whether the viewer may, and AllMay whether those may of whom the founder has said nothing.
	MayTake, AllMay bool
	Leads           bool
}

func stashOf(sc *work.Scope, hero db.Hero, f db.Faction) *Stash {
	things := sc.HeldIn(holdingOf(f.ID))
	slices.Reverse(things)
	return &Stash{f, inventory.PackOf(sc, hero), things, mayTake(sc, f, hero), sc.MayTake(f.ID, 0), f.Founder == hero.ID}
}

// ownFaction finds a typed faction that the hero is in or leads, under whoever should lead it by now.
func ownFaction(sc *work.Scope, hero db.Hero, typed string) (db.Faction, error) {
	f, err := factions.Pick(sc, typed)
	if err != nil {
		return f, err
	}
	founder, _ := sc.HeroOf(factions.ForFounder(sc, answer.NotFounder, f).User)
	if f.Founder = founder.ID; f.Founder != hero.ID && !isMember(sc, hero, f) {
		return f, &answer.Refusal{Reason: answer.NotMember, Name: f.Name}
	}
	return f, nil
}

func isMember(sc *work.Scope, hero db.Hero, f db.Faction) bool {
	return factions.StatusIn(sc.MembershipsOf(hero.ID), f.ID) == db.Member
}

// read answers a member of the typed faction.
func read[T any](ctx context.Context, a Area, c work.Caller, typed string, look func(*work.Scope, db.Hero, db.Faction) T) (T, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (result T, err error) {
		f, err := ownFaction(sc, hero, typed)
		if err != nil {
			return result, err
		}
		return look(sc, hero, f), nil
	})
}

// Stashes lists the factions whose stashes the caller can open.
func (a Area) Stashes(ctx context.Context, c work.Caller) ([]db.Faction, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) ([]db.Faction, error) { return factions.Of(sc, hero), nil })
}

// Stash shows the typed faction's stash to a member.
func (a Area) Stash(ctx context.Context, c work.Caller, faction string) (*Stash, error) {
	return read(ctx, a, c, faction, stashOf)
}

// Stowage is what a member could put in a stash.
type Stowage struct {
	*Stash
	Spares []db.Belonging
}

// Stowable lists what the caller could put in the typed faction's stash.
func (a Area) Stowable(ctx context.Context, c work.Caller, faction string) (Stowage, error) {
	return read(ctx, a, c, faction, func(sc *work.Scope, hero db.Hero, f db.Faction) Stowage {
		return Stowage{stashOf(sc, hero, f), market.SparesOf(sc, hero).Things}
	})
}

// Log is a page of what has gone into a stash and come out.
type Log struct {
	market.Log
	Faction db.Faction
}

// StashLog shows a member the moves before one or, for 0, the latest.
func (a Area) StashLog(ctx context.Context, c work.Caller, faction string, before db.TradeID) (Log, error) {
	return read(ctx, a, c, faction, func(sc *work.Scope, _ db.Hero, f db.Faction) Log {
		return Log{market.LogOf(sc, before, func(before db.TradeID, limit int) []db.Trade { return sc.TradesIn(f.ID, before, limit) }), f}
	})
}

// Swap is a stash after a member has put a thing in, taken one, or both.
type Swap struct {
	*Stash
	Put, Taken *db.Belonging
}

// UseStash puts in one typed thing and takes another, wholly or not at all. Either may be empty.
func (a Area) UseStash(ctx context.Context, c work.Caller, faction, put, take string) (Swap, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (swap Swap, err error) {
		f, err := ownFaction(w.Scope, hero, faction)
		if err != nil {
			return swap, err
		}
		before := stashOf(w.Scope, hero, f)
		if take != "" {
			if swap.Taken, err = before.toTake(w.Scope, take); err != nil {
				return swap, err
			}
		}
		if put != "" {
			if swap.Put, err = before.put(w, put, take != ""); err != nil {
				return swap, err
			}
		}
		if thing := swap.Taken; thing != nil {
			if err := market.MustHaveRoom(w.Scope, hero, *thing); err != nil {
				return swap, err
			}
			inventory.Move(w, unstashed, thing, hero.ID)
			w.Tx.DeleteDeposit(thing.ID)
			w.Tx.RecordTrade(db.Trade{Kind: db.TakeTrade, To: hero.ID, Faction: f.ID, Thing: thing.Name(), At: w.Now})
		}
		swap.Stash = stashOf(w.Scope, hero, f)
		return swap, nil
	})
}

func (s *Stash) toTake(sc *work.Scope, typed string) (*db.Belonging, error) {
	if !s.MayTake {
		return nil, factions.ForFounder(sc, MayNotTake, s.Faction)
	}
	thing, err := inventory.PickToMove(&inventory.Pack{Class: s.Pack.Class, Things: s.Things}, typed)
	if refusal, refused := errors.AsType[*answer.Refusal](err); refused {
		if refusal.Thing = AStashedThing; refusal.Reason == answer.Gone {
			refusal.Reason, refusal.Name = Taken, s.Faction.Name
		}
	}
	return &thing, err
}

func (s *Stash) put(w *work.Work, typed string, swapping bool) (*db.Belonging, error) {
	hero := s.Pack.Owner
	thing, err := inventory.PickToMove(s.Pack, typed)
	if err != nil {
		return nil, err
	}
	if len(s.Things) >= Size && !swapping {
		return nil, &answer.Refusal{Reason: Full, Name: s.Faction.Name}
	}
	if err := battles.MayPart(w.Scope, hero, thing); err != nil {
		return nil, err
	}
	inventory.Deposit(w, stashed, thing, holdingOf(s.Faction.ID))
	w.Tx.PutDeposit(db.Deposit{Belonging: thing.ID, Hero: hero.ID, Faction: s.Faction.ID})
	w.Tx.RecordTrade(db.Trade{Kind: db.PutTrade, From: hero.ID, Faction: s.Faction.ID, Thing: thing.Name(), At: w.Now})
	return &thing, nil
}
