package heroes

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

func nameHero(sc *work.Scope, hero *db.Hero, typed string) error {
	name, err := parse.Name(typed)
	if err != nil {
		return err
	}
	if heroNameTaken(sc, *hero, name) {
		return &answer.Refusal{Reason: answer.NameTaken}
	}
	hero.Name, hero.NameKey = name, spelling.Fold(name)
	return nil
}

// nameAfter always finds a name, so that a player who typed none is never refused.
func nameAfter(sc *work.Scope, hero *db.Hero, base string) {
	if nameHero(sc, hero, base) == nil {
		return
	}
	const mostInTurn = 10
	for n := game.HeroID(2); ; n++ {
		if n == mostInTurn { // so many namesakes are not tried one by one
			n = max(n, hero.ID)
		}
		for _, stem := range []string{cmp.Or(base, "Hero"), "Hero"} {
			if nameHero(sc, hero, fmt.Sprintf("%s %d", stem, n)) == nil {
				return
			}
		}
	}
}

// RenameHero renames the caller's hero, in old battles too.
func (a Area) RenameHero(ctx context.Context, c work.Caller, name string) (db.Hero, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (db.Hero, error) { return Rename(w, hero, name) })
}

// Rename gives a hero a typed name, and stores them.
func Rename(w *work.Work, hero db.Hero, name string) (db.Hero, error) {
	if err := nameHero(w.Scope, &hero, name); err != nil {
		return hero, err
	}
	w.Tx.PutHero(&hero)
	return hero, nil
}

// heroNameTaken reports whether another hero has a name that looks the same.
// A hero who already shares a look with another may keep it.
func heroNameTaken(sc *work.Scope, hero db.Hero, name string) bool {
	key, wanted := spelling.Fold(name), spelling.Look(name)
	if !strings.ContainsAny(wanted, spelling.Straightened) || key == hero.NameKey {
		other, taken := sc.HeroNamed(key)
		return taken && other.ID != hero.ID
	}
	return slices.ContainsFunc(sc.HeroesLookingLike(wanted), func(other db.Hero) bool { return other.ID != hero.ID })
}
