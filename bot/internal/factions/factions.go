package factions

import (
	"cmp"
	"context"
	"fmt"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Key is a way to type one faction that no name can be mistaken for.
func Key(id game.FactionID) string { return fmt.Sprintf("#%d", id) }

// Add stores a new faction, and gives it with its id.
func Add(w *work.Work, f db.Faction) db.Faction {
	f.ID, f.NameKey = game.FactionID(w.Tx.NextID()), spelling.Fold(f.Name)
	w.Tx.PutFaction(&f)
	return f
}

// Name credits a name to whoever typed it, unless they only changed its case or spacing.
func Name(sc *work.Scope, f *db.Faction, typed string, by game.HeroID) error {
	name, err := parse.Name(typed)
	if err != nil {
		return err
	}
	key := spelling.Fold(name)
	if factionNameTaken(sc, *f, name) {
		return &answer.Refusal{Reason: answer.NameTaken}
	}
	if key != f.NameKey {
		f.Namer = by
	}
	f.Name, f.NameKey = name, key
	return nil
}

// Charter is a founder's changes to a faction. What is left empty stays as it is.
type Charter struct {
	Faction string // as typed; empty for the one that the caller leads
	Name    string
	Open    *bool
	Badge   Badge
	Founder db.UserID // a member to hand it to
}

// AmendCharter changes a faction, for its founder. The roll has the first page of its members.
func (a Area) AmendCharter(ctx context.Context, c work.Caller, charter Charter, palette Palette) (*Roll, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Roll, error) {
		f, err := ledFaction(w, hero, charter.Faction)
		if err != nil {
			return nil, err
		}
		if charter.Name != "" {
			if err := Name(w.Scope, &f, charter.Name, hero.ID); err != nil {
				return nil, err
			}
		}
		if charter.Founder != 0 {
			if f, err = handOver(w, f, charter.Founder); err != nil {
				return nil, err
			}
		}
		if err := changeBadge(w.Scope, &f, charter.Badge, palette); err != nil {
			return nil, err
		}
		f.Open = *cmp.Or(charter.Open, &f.Open)
		w.Tx.PutFaction(&f)
		return RollOf(w.Scope, hero, f), nil
	})
}

func ledFaction(w *work.Work, hero db.Hero, typed string) (db.Faction, error) {
	if spelling.Fold(typed) != "" {
		f, err := Pick(w.Scope, typed)
		if err != nil {
			return f, err
		}
		if f = SettleFounder(w, f); f.Founder != hero.ID {
			return f, ForFounder(w.Scope, answer.NotFounder, f)
		}
		return f, nil
	}
	var led []db.Faction
	refusal := &answer.Refusal{Reason: answer.NotFounder}
	for _, f := range Of(w.Scope, hero) {
		if founder := rightfulFounder(w.Scope, f); founder.ID == hero.ID {
			led, refusal.Names = append(led, SettleFounder(w, f)), append(refusal.Names, f.Name)
		} else {
			refusal.User = cmp.Or(refusal.User, founder.User)
		}
	}
	switch {
	case len(led) == 1:
		return led[0], nil
	case len(led) > 1:
		return db.Faction{}, &answer.Refusal{Reason: answer.Ambiguous, Thing: answer.AFaction, Names: refusal.Names}
	case HasFounded(w.Scope, hero):
		refusal.Number = 1
	}
	return db.Faction{}, refusal
}
