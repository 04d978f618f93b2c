package hub

import (
	"cmp"
	"context"
	"math"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Replays is a page of the battles that can be watched again, newest first.
type Replays struct {
	Battles []db.Battle
	Before  db.BattleID // that the page was asked for; 0 for the newest
	Older   db.BattleID // what to ask for the next page, or 0 if there is none
}

// Battles is the battles that a player can see.
type Battles struct {
	Own      []db.Battle // unfinished, private ones too
	Open     []db.Battle // unfinished and public
	Finished []db.Battle // newest first
}

// replayChoices is how far back a replay is suggested, or found by its title. Any is found by its number.
const replayChoices = 100

// Unfinished lists the player's own battles, and then the other open ones.
func (b Battles) Unfinished() []db.Battle {
	return slices.Concat(b.Own, sift.Keep(b.Open, func(battle db.Battle) bool { return !b.Has(battle) }))
}

// Has reports whether the player is in a battle.
func (b Battles) Has(battle db.Battle) bool {
	return slices.ContainsFunc(b.Own, func(own db.Battle) bool { return own.ID == battle.ID })
}

// Battles lists the server's battles, with all that are open.
func (a Area) Battles(ctx context.Context, c work.Caller) (Battles, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (Battles, error) {
		hero, _ := sc.HeroOf(c.User)
		finished := battles.InFull(sc, finishedBattles(sc, hero, ""))
		return Battles{sc.BattlesOf(hero.ID), battles.Shown(sc, sc.OpenBattles(), hero.ID), finished}, nil
	})
}

// Replay lists the turns of a finished battle: the one named, else the one whose
// thread the caller is in, else their latest.
func (a Area) Replay(ctx context.Context, c work.Caller, which battles.Which) ([]*answer.Table, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]*answer.Table, error) {
		hero, _ := sc.HeroOf(c.User)
		var finished []db.Battle
		if which.ID == 0 {
			finished = finishedBattles(sc, hero, which.Typed)
		}
		if battles.Unnamed(which) {
			if which.ID = latest(sc, hero, finished); which.ID == 0 {
				return nil, &answer.Refusal{Reason: answer.NoneFinished}
			}
		}
		lb, err := battles.Named(sc, which, hero.ID, append(finished, battles.Shown(sc, battles.OpenFor(sc, which), hero.ID)...))
		switch {
		case err != nil:
			return nil, err
		case lb.Phase != game.Over:
			return nil, &answer.Refusal{Reason: answer.NotOver}
		case lb.Round == 0:
			return nil, &answer.Refusal{Reason: answer.NoReplay}
		}
		return battles.Story(sc, lb, 0, hero.ID), nil
	})
}

// finishedBattles outlines the newest, and the one whose number has been typed, however old.
func finishedBattles(sc *work.Scope, hero db.Hero, typed string) []db.Battle {
	newest := battles.Shown(sc, sc.OutlineFinishedBattles(hero.ID, replayChoices), hero.ID)
	if b, _ := sc.Battle(battles.BattleNumber(typed)); b.Phase != game.Over {
		return newest
	}
	return battles.OrNumbered(sc, newest, typed, hero.ID)
}

// Replays lists the battles whose turns are still kept, from before the given one.
func (a Area) Replays(ctx context.Context, c work.Caller, before db.BattleID) (Replays, error) {
	const pageSize = 10
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (Replays, error) {
		hero, _ := sc.HeroOf(c.User)
		page := Replays{Before: before, Battles: sc.ReplaysBefore(cmp.Or(before, math.MaxInt64), hero.ID, pageSize+1)}
		if len(page.Battles) > pageSize {
			page.Battles = page.Battles[:pageSize]
			page.Older = page.Battles[pageSize-1].ID
		}
		page.Battles = battles.Shown(sc, page.Battles, hero.ID)
		return page, nil
	})
}

func latest(sc *work.Scope, hero db.Hero, finished []db.Battle) db.BattleID {
	if battle, found := battles.ThreadsBattle(sc); found && battle.Phase == game.Over {
		return battle.ID
	}
	if len(finished) == 0 {
		return 0
	}
	entered := sc.EnteredSince(hero.ID, finished[len(finished)-1].ID)
	for _, b := range finished {
		if slices.Contains(entered, b.ID) {
			return b.ID
		}
	}
	return finished[0].ID
}
