package moderation

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/heroes"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// Ban keeps a player from playing, and takes them out of their battles. Their hero is
// kept, but a faction that they lead passes to a member who can still run it.
func (mod Moderator) Ban(ctx context.Context, user db.UserID) error {
	_, err := mod.BanTrader(ctx, user)
	return err
}

// BanTrader is Ban, and gives how many of the player's offers it took off the market.
func (mod Moderator) BanTrader(ctx context.Context, user db.UserID) (int, error) {
	return work.Write(ctx, mod.core, mod.caller, func(w *work.Work) (int, error) {
		w.Tx.Ban(w.BanHash(user))
		hero, _ := w.HeroOf(user)
		w.Tx.Hide(hero.ID, true)
		battles.NoteBan(w, hero)
		err := battles.DepartAll(w, hero, battles.EveryBattle)
		for _, faction := range w.FactionsLedBy(hero.ID) {
			factions.SettleFounder(w, faction)
		}
		return market.Unlist(w, hero), err
	})
}

// Unban lets a player play again.
func (mod Moderator) Unban(ctx context.Context, user db.UserID) error {
	lifted, err := work.Write(ctx, mod.core, mod.caller, func(w *work.Work) (bool, error) {
		lifted := w.Tx.Unban(w.BanHash(user))
		hero, _ := w.HeroOf(user)
		w.Tx.Hide(hero.ID, false)
		for _, faction := range factions.Of(w.Scope, hero) {
			factions.SettleFounder(w, faction)
		}
		return lifted, nil
	})
	if err == nil && !lifted {
		return &answer.Refusal{Reason: answer.NotBanned, User: user}
	}
	return err
}

// RenameHero renames a player's hero.
func (mod Moderator) RenameHero(ctx context.Context, user db.UserID, name string) (db.Hero, error) {
	return work.Write(ctx, mod.core, mod.caller, func(w *work.Work) (db.Hero, error) {
		hero, err := w.NeedHero(user)
		if err != nil {
			return hero, err
		}
		renamed, err := heroes.Rename(w, hero, name)
		if renamed.Name != hero.Name {
			w.TellUnlessCaller(db.Notice{Hero: hero.ID, Kind: db.RenamedNotice})
		}
		return renamed, err
	})
}
