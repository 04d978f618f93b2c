package deeds

import (
	"context"
	"maps"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

func init() { battles.OnEnd(award) }

// award gives a battle's winners their new deeds. It puts them in the reward too, which is how they are told once.
func award(w *work.Work, lb *battles.Loaded) {
	for _, id := range slices.Sorted(maps.Keys(lb.Players)) {
		player := lb.Players[id]
		if won, did := winOf(lb.Battle, lb.State, player.Entry); did {
			awardTo(w, player, won)
		}
	}
}

func awardTo(w *work.Work, player *answer.Player, won win) {
	for _, deed := range Roll {
		done := db.Deed{ID: deed.ID}
		switch {
		case isStored(player.Hero, deed.ID):
			continue
		case deed.doneIn(won):
			done.Battle = won.battle.ID
		case !deed.provedBy(player.Hero):
			continue
		}
		player.Deeds, player.Entry.Reward.Deeds = append(player.Deeds, done), append(player.Entry.Reward.Deeds, deed.ID)
	}
	if len(player.Entry.Reward.Deeds) == 0 {
		return
	}
	w.Tx.PutHero(&player.Hero)
	w.Tx.PutEntry(&player.Entry)
}

func isStored(hero db.Hero, id ID) bool {
	return slices.ContainsFunc(hero.Deeds, func(d db.Deed) bool { return d.ID == id })
}

// catchUp gives a hero, once, the deeds of the battles that they won before there were any.
// It searches outside the write lock, as those may be many.
func (a Area) catchUp(ctx context.Context, c work.Caller, user db.UserID) error {
	var found []db.Deed
	old, err := work.Read(ctx, a.Core, c, func(sc *work.Scope) (db.Hero, error) {
		hero, err := sc.NeedHero(user)
		if err == nil && hero.Unsung {
			found = pastDeeds(sc, hero)
		}
		return hero, err
	})
	if err != nil || !old.Unsung {
		return err
	}
	return a.Core.Transact(ctx, work.Caller{Server: c.Server}, func(w *work.Work) error {
		if hero, exists := w.Hero(old.ID); exists && hero.Unsung {
			found = slices.DeleteFunc(found, func(d db.Deed) bool { return isStored(hero, d.ID) })
			hero.Deeds, hero.Unsung = append(found, hero.Deeds...), false
			w.Tx.PutHero(&hero)
		}
		return nil
	})
}

func pastDeeds(sc *work.Scope, hero db.Hero) (found []db.Deed) {
	add := func(deed Deed, battle db.BattleID) {
		if !slices.ContainsFunc(found, func(d db.Deed) bool { return d.ID == deed.ID }) {
			found = append(found, db.Deed{ID: deed.ID, Battle: battle})
		}
	}
	for _, deed := range Roll {
		if deed.provedBy(hero) {
			add(deed, 0)
		}
	}
	for _, entry := range sc.EntriesOf(hero.ID) {
		b, _ := sc.Battle(entry.Battle)
		if b.Result != game.Won {
			continue
		}
		done, _ := deedsIn(sc.Reader, b, entry)
		for _, deed := range done {
			add(deed, b.ID)
		}
	}
	return found
}

// deedsIn lists what a hero did in a stored battle. Whole is false if its turns are gone, and only its row could be asked.
func deedsIn(r *db.Reader, b db.Battle, entry db.Entry) (done []Deed, whole bool) {
	last, err := r.Position(b.ID, b.Turn)
	whole = err == nil && last.State.Phase == game.Over
	for _, deed := range Roll {
		proved := deed.shownBy(b, entry.Reward)
		if whole && !proved {
			won, did := winOf(b, last.State, entry)
			proved = did && deed.doneIn(won)
		}
		if proved {
			done = append(done, deed)
		}
	}
	return done, whole
}
