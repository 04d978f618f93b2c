package items

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game/loot"
	"troubadour/internal/economy"
)

// QuoteChanged refuses a tempering whose step or price is not the one that was shown. Name is the item's.
const QuoteChanged answer.Reason = "quote_changed"

// Examined is one of a hero's things, with what can be done with it.
type Examined struct {
	Pack  *inventory.Pack
	Thing db.Belonging
	Story string        // a trophy's
	Next  *db.Belonging // after one more tempering, if it can take one
	Drop  db.BattleID   // set while it can be swapped for another of that battle's drops

	Was      *db.Belonging // before the tempering that it has just had
	Fighting bool          // it is worn, in a battle that will not take up that change
}

// Quote is one tempering of one item, at a price.
type Quote struct {
	Item        db.BelongingID
	Step, Price int
}

// Quote is for the thing's next tempering.
func (e *Examined) Quote() Quote {
	return Quote{e.Thing.ID, e.Thing.Tempered + 1, inventory.TemperPrice(e.Thing)}
}

func examine(sc *work.Scope, pack *inventory.Pack, id db.BelongingID) (*Examined, error) {
	thing, err := pack.Thing(id)
	if err != nil {
		return nil, err
	}
	trophy, _ := economy.FindTrophy(sc.Core.Content, loot.TrophyID(thing.Trophy))
	e := &Examined{Pack: pack, Thing: thing, Story: trophy.Story}
	if next, err := inventory.Tempered(sc, thing); err == nil {
		e.Next = &next
	}
	if choice, _ := sc.DropChoiceOf(pack.Owner.ID); choice.Belonging == id {
		e.Drop = choice.Battle
	}
	return e, nil
}

// Examine describes one of the caller's things.
func (a Area) Examine(ctx context.Context, c work.Caller, id db.BelongingID) (*Examined, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Examined, error) {
		return examine(sc, inventory.PackOf(sc, hero), id)
	})
}

// QuoteTemper finds what tempering the typed item would do and cost. It changes nothing.
func (a Area) QuoteTemper(ctx context.Context, c work.Caller, typed string) (*Examined, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Examined, error) {
		pack := inventory.PackOf(sc, hero)
		thing, err := inventory.Pick(pack, typed, inventory.IsTemperable)
		if err != nil {
			return nil, err
		}
		if _, err := inventory.Tempered(sc, thing); err != nil {
			return nil, err
		}
		if err := inventory.Afford(sc, hero.ID, inventory.TemperPrice(thing)); err != nil {
			return nil, err
		}
		return examine(sc, pack, thing.ID)
	})
}

// Temper does the step that the caller was shown, at that price, or nothing.
func (a Area) Temper(ctx context.Context, c work.Caller, q Quote) (*Examined, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Examined, error) {
		before, err := examine(w.Scope, inventory.PackOf(w.Scope, hero), q.Item)
		if err != nil {
			return nil, err
		}
		if before.Thing.Item == nil || before.Quote() != q {
			return nil, &answer.Refusal{Reason: QuoteChanged, Name: before.Thing.Name()}
		}
		if _, err := inventory.Temper(w, before.Thing); err != nil {
			return nil, err
		}
		after, err := examine(w.Scope, inventory.PackOf(w.Scope, hero), q.Item)
		if err == nil {
			after.Was, after.Fighting = &before.Thing, after.Thing.Worn && battles.GearIsFixed(w.Scope, hero)
		}
		return after, err
	})
}
