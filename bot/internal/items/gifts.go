package items

import (
	"context"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// GiftGrace is how long a gift can be taken back.
const GiftGrace = 2 * time.Minute

// giftLife is how long after a hero's last gift its record is kept at most, so that its button can say what became of it.
const giftLife = time.Hour

const giftTimer db.TimerKind = "gift"

func init() {
	work.OnTimer(giftTimer, func(w *work.Work, _ db.Timer) error {
		forgetGifts(w)
		return nil
	})
}

// Give moves a belonging to another player's pack.
func (a Area) Give(ctx context.Context, c work.Caller, typed string, to db.UserID) (*Handled, error) {
	return a.handle(ctx, c, typed, inventory.IsPartable, func(w *work.Work, pack *inventory.Pack, h *Handled) (err error) {
		switch h.To, err = w.NeedHero(to); {
		case err != nil:
			return err
		case to == c.User:
			return &answer.Refusal{Reason: answer.ToSelf}
		case w.Banned(w.BanHash(to)):
			return &answer.Refusal{Reason: answer.GiftToBanned, Name: h.To.Name}
		case !inventory.HasRoom(w.Scope, h.To.ID):
			return &answer.Refusal{Reason: answer.PackFull, Name: h.To.Name}
		}
		if class := inventory.ClassOf(w.Scope, h.To); h.Thing.Item != nil && !class.CanWear(*h.Thing.Item) {
			h.UnfitFor = class.Name
		}
		h.WasWorn = h.Thing.Worn
		inventory.Move(w, inventory.Given, &h.Thing, h.To.ID)
		recordGift(w, pack.Owner, h)
		return nil
	})
}

func recordGift(w *work.Work, giver db.Hero, h *Handled) {
	forgetGifts(w)
	gift := db.Gift{
		ID: db.GiftID(w.Tx.NextID()), From: giver.ID, To: h.To.ID, Belonging: h.Thing.ID, Thing: h.Thing.Name(),
		IsObject: h.Thing.Object != nil, WasWorn: h.WasWorn, Status: db.Untouched, At: w.Now,
	}
	// Both halves of a trade are final, or whoever gave last could keep both.
	for _, other := range w.GiftsOf(giver.ID) {
		if other.From != gift.To || other.Status == db.TakenBack {
			continue
		}
		if gift.Status = db.Traded; other.Status == db.Untouched {
			other.Status = db.Traded
			w.Tx.PutGift(&other)
		}
	}
	w.Tx.PutGift(&gift)
	w.Tx.RecordTrade(db.Trade{Kind: db.GiftTrade, From: gift.From, To: gift.To, Thing: gift.Thing, At: w.Now})
	w.SetTimer(db.Timer{Subject: db.Subject{Player: giver.ID}, Kind: giftTimer}, giftLife)
	w.Tell(giftNotice(db.GiftNotice, gift))
	if gift.Status == db.Untouched {
		h.Gift = gift.ID
	}
}

// forgetGifts deletes the records of gifts that have lapsed.
func forgetGifts(w *work.Work) { w.Tx.ForgetGifts(w.Now.Add(-GiftGrace)) }

func giftNotice(kind db.NoticeKind, gift db.Gift) db.Notice {
	return db.Notice{Hero: gift.To, Kind: kind, From: gift.From, Belonging: gift.Belonging, Thing: gift.Thing}
}

// TakeBack undoes the caller's gift to a hero. The thing goes back on if it was worn and its slot is still empty.
func (a Area) TakeBack(ctx context.Context, c work.Caller, id db.GiftID, from game.HeroID) (*Handled, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Handled, error) {
		gift, receiver, err := revocableGift(w.Scope, hero, id, from)
		if err != nil {
			return nil, err
		}
		thing, held := inventory.Find(inventory.PackOf(w.Scope, receiver), func(b db.Belonging) bool { return b.ID == gift.Belonging })
		pack := inventory.PackOf(w.Scope, hero)
		switch {
		case !held || gift.Status == db.Touched:
			return nil, &answer.Refusal{Reason: answer.GiftTouched, Name: receiver.Name, Text: gift.Thing}
		case !inventory.HasRoom(w.Scope, hero.ID):
			return nil, &answer.Refusal{Reason: answer.GiftNoRoom, Text: gift.Thing, Until: gift.At.Add(GiftGrace)}
		}
		if inventory.Move(w, inventory.TakenBack, &thing, hero.ID); gift.WasWorn {
			_, filled := pack.WornIn(thing.Item.Type.Slot)
			inventory.Wear(w, &thing, !filled)
		}
		gift.Status = db.TakenBack
		w.Tx.PutGift(&gift)
		w.Tx.RecordTrade(db.Trade{Kind: db.TakenBackTrade, From: gift.To, To: gift.From, Thing: gift.Thing, At: w.Now})
		if unheard := w.Retract(giftNotice(db.GiftNotice, gift)); !unheard {
			w.Tell(giftNotice(db.TakenBackNotice, gift))
		}
		return &Handled{Thing: thing, To: receiver, WasWorn: gift.WasWorn, Fighting: battles.GearIsFixed(w.Scope, hero)}, nil
	})
}

func revocableGift(sc *work.Scope, giver db.Hero, id db.GiftID, to game.HeroID) (gift db.Gift, receiver db.Hero, err error) {
	gift, kept := sc.Gift(id)
	receiver, exists := sc.Hero(to)
	switch {
	case kept && gift.From != giver.ID:
		err = &answer.Refusal{Reason: answer.GiverReplaced}
	case gift.Status == db.TakenBack:
		err = &answer.Refusal{Reason: answer.GiftIsBack, Text: gift.Thing}
	case !exists || !receiver.RetiredAt.IsZero():
		err = &answer.Refusal{Reason: answer.ReceiverGone}
	case !kept || sc.Now.Sub(gift.At).Abs() > GiftGrace:
		err = &answer.Refusal{Reason: answer.GiftLapsed}
	case gift.Status == db.Traded:
		err = &answer.Refusal{Reason: answer.GiftTraded, Name: receiver.Name, Text: gift.Thing}
	}
	return gift, receiver, err
}
