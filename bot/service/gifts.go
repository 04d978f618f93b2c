package service

import (
	"context"
	"time"

	"troubadour/db"
	"troubadour/game"
)

// GiftID names a gift.
type GiftID = db.GiftID

// GiftGrace is how long a gift can be taken back.
const GiftGrace = 2 * time.Minute

// The reasons about gifts.
const (
	GiftToBanned  Reason = "gift_to_banned" // Name of the hero
	GiftLapsed    Reason = "gift_lapsed"
	GiftTouched   Reason = "gift_touched"   // Name of the receiver, Text of the thing
	GiftTraded    Reason = "gift_traded"    // Name of the receiver, Text of the thing
	GiftIsBack    Reason = "gift_is_back"   // Text of the thing
	GiftNoRoom    Reason = "gift_no_room"   // Text of the thing; Until
	ReceiverGone  Reason = "receiver_gone"  //
	GiverReplaced Reason = "giver_replaced" //
)

// Give moves a belonging to another player's pack.
func (s *Service) Give(ctx context.Context, c Caller, typed string, to UserID) (*Handled, error) {
	return s.handle(ctx, c, typed, (*Pack).partable, func(w *work, pack *Pack, h *Handled) (err error) {
		switch h.To, err = w.heroOf(to); {
		case err != nil:
			return err
		case to == c.User:
			return &Refusal{Reason: ToSelf}
		case w.Banned(w.banHash(to)):
			return &Refusal{Reason: GiftToBanned, Name: h.To.Name}
		case len(w.Pack(h.To.ID)) >= PackSize:
			return &Refusal{Reason: PackFull, Name: h.To.Name}
		}
		if class := w.classOf(h.To); h.Thing.Item != nil && !class.CanWear(*h.Thing.Item) {
			h.UnfitFor = class.Name
		}
		h.WasWorn, h.Thing.Hero, h.Thing.Worn = h.Thing.Worn, h.To.ID, false
		w.tx.PutBelonging(&h.Thing)
		w.recordGift(pack.Owner, h)
		return nil
	})
}

func (w *work) recordGift(giver Hero, h *Handled) {
	w.forgetGifts()
	gift := db.Gift{
		ID: GiftID(w.tx.NextID()), From: giver.ID, To: h.To.ID, Belonging: h.Thing.ID, Thing: h.Thing.Name(),
		IsObject: h.Thing.Object != nil, WasWorn: h.WasWorn, Status: db.Untouched, At: w.now,
	}
	// Both halves of a trade are final, or whoever gave last could keep both.
	for _, other := range w.GiftsOf(giver.ID) {
		if other.From != gift.To || other.Status == db.TakenBack {
			continue
		}
		if gift.Status = db.Traded; other.Status == db.Untouched {
			other.Status = db.Traded
			w.tx.PutGift(&other)
		}
	}
	w.tx.PutGift(&gift)
	w.tell(giftNotice(db.GiftNotice, gift))
	if gift.Status == db.Untouched {
		h.Gift = gift.ID
	}
}

// forgetGifts deletes the records of gifts that have lapsed.
func (w *work) forgetGifts() { w.tx.ForgetGifts(w.now.Add(-GiftGrace)) }

func giftNotice(kind db.NoticeKind, gift db.Gift) Notice {
	return Notice{Hero: gift.To, Kind: kind, From: gift.From, Belonging: gift.Belonging, Thing: gift.Thing}
}

// TakeBack undoes the caller's gift to a hero. The thing goes back on if it was worn and its slot is still empty.
func (s *Service) TakeBack(ctx context.Context, c Caller, id GiftID, from game.HeroID) (*Handled, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Handled, error) {
		gift, receiver, err := w.revocableGift(hero, id, from)
		if err != nil {
			return nil, err
		}
		thing, held := w.packOf(receiver).find(func(b Belonging) bool { return b.ID == gift.Belonging })
		pack := w.packOf(hero)
		switch {
		case !held || gift.Status == db.Touched:
			return nil, &Refusal{Reason: GiftTouched, Name: receiver.Name, Text: gift.Thing}
		case len(pack.Things) >= PackSize:
			return nil, &Refusal{Reason: GiftNoRoom, Text: gift.Thing, Until: gift.At.Add(GiftGrace)}
		}
		if thing.Hero = hero.ID; gift.WasWorn {
			_, filled := pack.WornIn(thing.Item.Type.Slot)
			thing.Worn = !filled
		}
		gift.Status = db.TakenBack
		w.tx.PutBelonging(&thing)
		w.tx.PutGift(&gift)
		if unheard := w.retract(giftNotice(db.GiftNotice, gift)); !unheard {
			w.tell(giftNotice(db.TakenBackNotice, gift))
		}
		return &Handled{Thing: thing, To: receiver, WasWorn: gift.WasWorn, Fighting: w.gearIsFixed(hero)}, nil
	})
}

func (sc *scope) revocableGift(giver Hero, id GiftID, to game.HeroID) (gift db.Gift, receiver Hero, err error) {
	gift, kept := sc.Gift(id)
	receiver, exists := sc.Hero(to)
	switch {
	case kept && gift.From != giver.ID:
		err = &Refusal{Reason: GiverReplaced}
	case gift.Status == db.TakenBack:
		err = &Refusal{Reason: GiftIsBack, Text: gift.Thing}
	case !exists || !receiver.RetiredAt.IsZero():
		err = &Refusal{Reason: ReceiverGone}
	case !kept || sc.now.Sub(gift.At).Abs() > GiftGrace:
		err = &Refusal{Reason: GiftLapsed}
	case gift.Status == db.Traded:
		err = &Refusal{Reason: GiftTraded, Name: receiver.Name, Text: gift.Thing}
	}
	return gift, receiver, err
}
