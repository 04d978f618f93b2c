package deeds

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// NoTitle is the choice to wear none.
const NoTitle ID = "none"

// Worn is the deed whose title goes with a hero's name, or nothing.
// Until they choose, it is the campaign's ending, or else the last that they were told of.
func Worn(hero db.Hero) ID {
	switch {
	case hero.Title == NoTitle:
		return ""
	case hero.Title != "":
		return hero.Title
	case stages.Finished(hero):
		return Finisher
	case len(hero.Deeds) > 0:
		return hero.Deeds[len(hero.Deeds)-1].ID
	}
	return ""
}

// Record is a hero with what they have done, in the order of the Roll.
type Record struct {
	Hero db.Hero
	Done []Deed
}

// Has reports whether the hero has done a deed.
func (r Record) Has(id ID) bool {
	return slices.ContainsFunc(r.Done, func(d Deed) bool { return d.ID == id })
}

func recordOf(r *db.Reader, hero db.Hero) Record {
	honours := r.HonoursOf(hero.ID)
	return Record{hero, sift.Keep(Roll, func(d Deed) bool {
		return isStored(hero, d.ID) || d.provedBy(hero) || slices.ContainsFunc(honours, func(h db.Honour) bool { return ID(h.Title) == d.ID })
	})}
}

// Deeds is a player's record.
func (a Area) Deeds(ctx context.Context, c work.Caller, user db.UserID) (Record, error) {
	if err := a.catchUp(ctx, c, user); err != nil {
		return Record{}, err
	}
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (Record, error) {
		hero, err := sc.NeedHero(user)
		return recordOf(sc.Reader, hero), err
	})
}

// WearTitle changes the caller's title, and reports false if they have not earned it.
func (a Area) WearTitle(ctx context.Context, c work.Caller, id ID) (record Record, worn bool, err error) {
	record, err = work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (Record, error) {
		record := recordOf(w.Reader, hero)
		if worn = id == NoTitle || record.Has(id); worn {
			record.Hero.Title = id
			w.Tx.PutHero(&record.Hero)
		}
		return record, nil
	})
	return record, worn, err
}

// Check says why play could not have given a hero their deeds and title, or gives nil.
func Check(r *db.Reader, hero db.Hero) error {
	for i, stored := range hero.Deeds {
		deed, known := Named(stored.ID)
		switch {
		case !known:
			return fmt.Errorf("they have the deed %q, which this program does not know", stored.ID)
		case slices.ContainsFunc(hero.Deeds[:i], func(d db.Deed) bool { return d.ID == stored.ID }):
			return fmt.Errorf("the deed %q is recorded twice", stored.ID)
		case !deed.provedBy(hero) && !mayBeDoneIn(r, hero, stored):
			return fmt.Errorf("nothing proves their deed %q", stored.ID)
		}
	}
	if hero.Title != "" && hero.Title != NoTitle && !recordOf(r, hero).Has(hero.Title) {
		return errors.New("they wear a title that they have not earned")
	}
	return nil
}

// mayBeDoneIn takes on trust a won battle whose turns are gone.
func mayBeDoneIn(r *db.Reader, hero db.Hero, stored db.Deed) bool {
	b, _ := r.Battle(stored.Battle)
	for _, entry := range r.Entries(stored.Battle) {
		if entry.Hero == hero.ID && b.Result == game.Won {
			done, whole := deedsIn(r, b, entry)
			return !whole || Record{Done: done}.Has(stored.ID)
		}
	}
	return false
}
