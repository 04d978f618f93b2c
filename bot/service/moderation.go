package service

import (
	"context"
	"crypto/sha256"
	"fmt"

	"troubadour/db"
)

// banHash lets a ban outlive the deletion of the player's id.
func (sc *scope) banHash(user UserID) db.BanHash { return saltedHash(sc.server.Salt, user) }

func saltedHash(salt string, user UserID) db.BanHash {
	return db.BanHash(fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s:%d", salt, user))))
}

// Ban keeps a player from playing, and takes them out of their battles. Their hero is
// kept, but a faction that they lead passes to a member who can still run it.
func (mod Moderator) Ban(ctx context.Context, user UserID) error {
	_, err := write(ctx, mod.service, mod.caller, func(w *work) (Hero, error) {
		w.tx.Ban(w.banHash(user))
		hero, _ := w.HeroOf(user)
		err := w.departAll(hero, everyBattle)
		for _, faction := range w.FactionsLedBy(hero.ID) {
			w.settleFounder(faction)
		}
		return hero, err
	})
	return err
}

// Unban lets a player play again.
func (mod Moderator) Unban(ctx context.Context, user UserID) error {
	lifted, err := write(ctx, mod.service, mod.caller, func(w *work) (bool, error) {
		lifted := w.tx.Unban(w.banHash(user))
		hero, _ := w.HeroOf(user)
		for _, faction := range w.factionsOf(hero) {
			w.settleFounder(faction)
		}
		return lifted, nil
	})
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
		renamed, err := w.rename(hero, name)
		if renamed.Name != hero.Name {
			w.tellUnlessCaller(Notice{Hero: hero.ID, Kind: db.RenamedNotice})
		}
		return renamed, err
	})
}

// RenameFaction renames any faction. The name is then the server's, and stays whoever is deleted.
func (mod Moderator) RenameFaction(ctx context.Context, typed, name string) (Faction, error) {
	return mod.inFaction(ctx, typed, func(w *work, f *Faction) error {
		old := f.Name
		if err := w.nameFaction(f, name, 0); err != nil {
			return err
		}
		w.tx.PutFaction(f)
		if f.Name != old {
			w.tellUnlessCaller(Notice{Hero: f.Founder, Kind: db.RenamedNotice, Faction: f.ID})
		}
		return nil
	})
}

// DeleteFaction deletes any faction. Its members keep the levels that it brought them.
func (mod Moderator) DeleteFaction(ctx context.Context, typed string) (Faction, error) {
	return mod.inFaction(ctx, typed, func(w *work, f *Faction) error {
		// As it cannot be undone, the start of a name is not enough.
		if look(withoutDetails(typed)) != look(f.Name) && head(typed) != FactionKey(f.ID) {
			return &Refusal{Reason: Unknown, Thing: AFaction, Text: typed, Names: []string{f.Name}}
		}
		w.tx.DeleteFaction(f.ID)
		w.tx.ExpireLimits(db.FoundedLimit, int64(f.ID), w.now.Add(foundingRest))
		w.tellUnlessCaller(Notice{Hero: f.Founder, Kind: db.FactionGoneNotice})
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
