package moderation

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/stash"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// RenameFaction renames any faction. The name is then the server's, and stays whoever is deleted.
func (mod Moderator) RenameFaction(ctx context.Context, typed, name string) (db.Faction, error) {
	return mod.inFaction(ctx, typed, func(w *work.Work, f *db.Faction) error {
		old := f.Name
		if err := factions.Name(w.Scope, f, name, 0); err != nil {
			return err
		}
		w.Tx.PutFaction(f)
		if f.Name != old {
			w.TellUnlessCaller(db.Notice{Hero: f.Founder, Kind: db.RenamedNotice, Faction: f.ID})
		}
		return nil
	})
}

// DeleteFaction deletes any faction. Its members keep the levels that it brought them.
func (mod Moderator) DeleteFaction(ctx context.Context, typed string) (db.Faction, error) {
	faction, _, err := mod.DissolveFaction(ctx, typed)
	return faction, err
}

// DissolveFaction is DeleteFaction, and tells what became of its stash.
func (mod Moderator) DissolveFaction(ctx context.Context, typed string) (faction db.Faction, emptied stash.Dissolution, err error) {
	faction, err = mod.inFaction(ctx, typed, func(w *work.Work, f *db.Faction) error {
		// As it cannot be undone, the start of a name is not enough.
		if spelling.Look(spelling.WithoutDetails(typed)) != spelling.Look(f.Name) && spelling.Head(typed) != factions.Key(f.ID) {
			return &answer.Refusal{Reason: answer.Unknown, Thing: answer.AFaction, Text: typed, Names: []string{f.Name}}
		}
		emptied = stash.Dissolve(w, *f)
		w.Tx.DeleteFaction(f.ID)
		w.Tx.ExpireLimits(db.FoundedLimit, int64(f.ID), w.Now.Add(factions.FoundingRest))
		w.TellUnlessCaller(db.Notice{Hero: f.Founder, Kind: db.FactionGoneNotice})
		return nil
	})
	return faction, emptied, err
}

func (mod Moderator) inFaction(ctx context.Context, typed string, change func(*work.Work, *db.Faction) error) (db.Faction, error) {
	return work.Write(ctx, mod.core, mod.caller, func(w *work.Work) (db.Faction, error) {
		faction, err := factions.Pick(w.Scope, typed)
		if err == nil {
			err = change(w, &faction)
		}
		return faction, err
	})
}
