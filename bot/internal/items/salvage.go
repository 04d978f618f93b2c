package items

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Scrap is what has been salvaged or, until it is Done, what would be.
type Scrap struct {
	Pack   *inventory.Pack // as it was
	Things []db.Belonging
	Spared []db.Belonging // worse gear that a battle is using
	Coins  int
	Done   bool
	Disposal
}

func scrapIn(sc *work.Scope, pack *inventory.Pack, only db.BelongingID) (*Scrap, error) {
	s, engaged := &Scrap{Pack: pack}, battles.Engaged(sc, pack.Owner)
	for _, b := range rubbishIn(pack, only) {
		if engaged.Refuse(b) != nil {
			s.Spared = append(s.Spared, b)
		} else {
			s.Things, s.Coins = append(s.Things, b), s.Coins+inventory.Value(b)
		}
	}
	switch s.Disposal = (Disposal{only, fingerprintOf(s.Things)}); {
	case len(s.Things) > 0:
		return s, nil
	case len(s.Spared) > 0:
		return nil, engaged.Refuse(s.Spared[0])
	case only == 0:
		return nil, &answer.Refusal{Reason: answer.NothingWorse}
	}
	return nil, &answer.Refusal{Reason: answer.Gone, Thing: answer.AnItem}
}

func (s *Scrap) salvage(w *work.Work) {
	s.Coins, s.Done = inventory.Salvage(w, inventory.Salvaged, s.Pack.Owner.ID, s.Things...), true
}

// Salvage turns the typed thing, or all worse gear, into coins. It only asks about a thing that would be missed.
func (a Area) Salvage(ctx context.Context, c work.Caller, typed string) (*Scrap, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Scrap, error) {
		pack := inventory.PackOf(w.Scope, hero)
		only, err := pickRubbish(pack, typed)
		if err != nil {
			return nil, err
		}
		s, err := scrapIn(w.Scope, pack, only)
		if err == nil && !pack.WouldMiss(s.Things[0]) {
			s.salvage(w)
		}
		return s, err
	})
}

// WorseGear finds what salvaging all worse gear would bring. It changes nothing.
func (a Area) WorseGear(ctx context.Context, c work.Caller) (*Scrap, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Scrap, error) {
		return scrapIn(sc, inventory.PackOf(sc, hero), 0)
	})
}

// ConfirmSalvage takes nothing that the caller was not shown.
func (a Area) ConfirmSalvage(ctx context.Context, c work.Caller, d Disposal) (*Scrap, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Scrap, error) {
		s, err := scrapIn(w.Scope, inventory.PackOf(w.Scope, hero), d.Only)
		if err != nil {
			return nil, err
		}
		// One who was asked about discarding was shown the spared things too.
		if s.Disposal != d && fingerprintOf(rubbishIn(s.Pack, d.Only)) != d.Fingerprint {
			return nil, &answer.Refusal{Reason: answer.Gone, Thing: answer.AnItem}
		}
		s.salvage(w)
		return s, nil
	})
}
