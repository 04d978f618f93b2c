package items

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// AllWorse is what to type to salvage or discard all gear that is worse than what is worn.
const AllWorse = "all worse"

// Disposal is what a player has been asked to confirm salvaging or discarding.
type Disposal struct {
	Only        db.BelongingID // 0 for all that is worse than what is worn
	Fingerprint uint32
}

// Rubbish finds what discarding the typed thing would destroy. It changes nothing.
func (a Area) Rubbish(ctx context.Context, c work.Caller, typed string) (things []db.Belonging, d Disposal, err error) {
	pack, err := a.Pack(ctx, c)
	if err != nil {
		return nil, d, err
	}
	if d.Only, err = pickRubbish(pack, typed); err != nil {
		return nil, d, err
	}
	things = rubbishIn(pack, d.Only)
	if d.Fingerprint = fingerprintOf(things); len(things) == 0 {
		err = &answer.Refusal{Reason: answer.NothingWorse}
	}
	return things, d, err
}

// pickRubbish gives 0 for all that is worse than what is worn.
func pickRubbish(pack *inventory.Pack, typed string) (db.BelongingID, error) {
	_, namesake := inventory.Find(pack, func(b db.Belonging) bool { return spelling.Fold(b.Name()) == spelling.Head(typed) })
	if typed == AllWorse || !namesake && slices.Contains([]string{spelling.Fold(AllWorse), "worse"}, spelling.Head(typed)) {
		return 0, nil
	}
	thing, err := inventory.Pick(pack, typed, inventory.IsPartable)
	return thing.ID, err
}

func rubbishIn(p *inventory.Pack, only db.BelongingID) []db.Belonging {
	if only == 0 {
		return p.Worse()
	}
	return sift.Keep(p.Things, func(b db.Belonging) bool { return b.ID == only })
}

// fingerprintOf changes when a thing is put on or tempered. Released buttons carry that of untempered things.
func fingerprintOf(things []db.Belonging) (sum uint32) {
	for _, thing := range things {
		facts := fmt.Append(nil, thing.ID, thing.Worn)
		if thing.Tempered > 0 {
			facts = fmt.Append(facts, thing.Tempered)
		}
		sum = crc32.Update(sum, crc32.IEEETable, facts)
	}
	return sum
}

// Discard destroys exactly what the caller was shown, or nothing.
func (a Area) Discard(ctx context.Context, c work.Caller, d Disposal) ([]db.Belonging, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) ([]db.Belonging, error) {
		things := rubbishIn(inventory.PackOf(w.Scope, hero), d.Only)
		if len(things) == 0 || fingerprintOf(things) != d.Fingerprint {
			return nil, &answer.Refusal{Reason: answer.Gone, Thing: answer.AnItem}
		}
		inventory.Destroy(w, inventory.Discarded, things...)
		return things, nil
	})
}
