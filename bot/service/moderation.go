package service

import (
	"context"
	"crypto/sha256"
	"fmt"

	"troubadour/db"
)

// banHash lets a ban outlive the deletion of the player's id.
func (sc *scope) banHash(user UserID) db.BanHash {
	return db.BanHash(fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s:%d", sc.server.Salt, user))))
}

// Ban keeps a player from playing, and takes them out of their battles. Their hero is
// kept, but a faction that they lead passes to a member who can still run it.
func (mod Moderator) Ban(ctx context.Context, user UserID) error {
	_, err := write(ctx, mod.service, mod.caller, func(w *work) (Hero, error) {
		w.tx.Ban(w.banHash(user))
		hero, _ := w.HeroOf(user)
		for _, tie := range w.MembershipsOf(hero.ID) {
			w.findFounder(tie.Faction, hero.ID)
		}
		return hero, w.departAll(hero, everyBattle)
	})
	return err
}

// Unban lets a player play again.
func (mod Moderator) Unban(ctx context.Context, user UserID) error {
	lifted, err := write(ctx, mod.service, mod.caller, func(w *work) (bool, error) { return w.tx.Unban(w.banHash(user)), nil })
	if err == nil && !lifted {
		return &Refusal{Reason: NotBanned, User: user}
	}
	return err
}

// RenameHero renames a player's hero.
func (mod Moderator) RenameHero(ctx context.Context, user UserID, name string) (Hero, error) {
	return write(ctx, mod.service, mod.caller, func(w *work) (Hero, error) {
		hero, err := w.heroOf(user)
		if err != nil {
			return hero, err
		}
		return w.rename(hero, name)
	})
}

// RenameFaction renames any faction.
func (mod Moderator) RenameFaction(ctx context.Context, typed, name string) (Faction, error) {
	return mod.inFaction(ctx, typed, func(w *work, f *Faction) error {
		if err := w.nameFaction(f, name); err != nil {
			return err
		}
		w.tx.PutFaction(f)
		return nil
	})
}

// DeleteFaction deletes any faction. Its members keep the levels that it brought them.
func (mod Moderator) DeleteFaction(ctx context.Context, typed string) (Faction, error) {
	return mod.inFaction(ctx, typed, func(w *work, f *Faction) error {
		// As it cannot be undone, the start of a name is not enough.
		if head(typed) != f.NameKey && head(typed) != FactionKey(f.ID) {
			return &Refusal{Reason: Unknown, Thing: AFaction, Text: typed, Names: []string{f.Name}}
		}
		w.tx.DeleteFaction(f.ID)
		return nil
	})
}

func (mod Moderator) inFaction(ctx context.Context, typed string, change func(*work, *Faction) error) (Faction, error) {
	return write(ctx, mod.service, mod.caller, func(w *work) (Faction, error) {
		faction, err := w.pickFaction(typed)
		if err == nil {
			err = change(w, &faction)
		}
		return faction, err
	})
}
