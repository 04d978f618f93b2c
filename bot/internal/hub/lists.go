package hub

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// BattlePageSize is how many battles a page lists.
const BattlePageSize = 10

// BattlePage is a page of the unfinished battles that a player can see, their own first.
type BattlePage struct {
	Battles       []db.Battle
	Own           []db.Battle
	Number, Pages int  // Pages counts no further than can be seen from this one
	Countless     bool // there may be more than Pages
}

// PageOf cuts a page out of the unfinished battles. One past the end gives the last.
func PageOf(b Battles, number int) BattlePage {
	all := b.Unfinished()
	page := BattlePage{Own: b.Own, Pages: max(1, (len(all)+BattlePageSize-1)/BattlePageSize)}
	page.Number = min(max(number, 0), page.Pages-1)
	page.Battles = all[page.Number*BattlePageSize : min(len(all), (page.Number+1)*BattlePageSize)]
	return page
}

// BattlePage reads a page.
func (a Area) BattlePage(ctx context.Context, c work.Caller, number int) (BattlePage, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (BattlePage, error) {
		hero, _ := sc.HeroOf(c.User)
		most := battles.MostListed + max(0, number)*BattlePageSize
		open := sc.OutlineOpenBattles(most + 1)
		page := PageOf(Battles{Own: sc.BattlesOf(hero.ID), Open: battles.Shown(sc, open, hero.ID)}, number)
		page.Battles, page.Countless = battles.InFull(sc, page.Battles), len(open) > most
		return page, nil
	})
}

// Lists is a set of the lists in Battles.
type Lists int

// The lists.
const (
	OwnBattles Lists = 1 << iota
	OpenBattles
	FinishedBattles
)

// BattleChoices fills in some of the lists, with as many as can be suggested of the battles whose number starts as typed.
func (a Area) BattleChoices(ctx context.Context, c work.Caller, typed string, wanted Lists) (Battles, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (choices Battles, _ error) {
		hero, _ := sc.HeroOf(c.User)
		if wanted&OwnBattles != 0 {
			choices.Own = sc.BattlesOf(hero.ID)
		}
		if wanted&OpenBattles != 0 {
			choices.Open = numbered(sc, openChoices(sc, hero, typed), typed)
		}
		if wanted&FinishedBattles != 0 {
			choices.Finished = numbered(sc, finishedBattles(sc, hero, typed), typed)
		}
		return choices, nil
	})
}

const mostSuggested = 25

// openChoices outlines the oldest open battles that a hero may know of, and the one whose number has been typed.
// It reads past the first few only if they are too few to suggest.
func openChoices(sc *work.Scope, hero db.Hero, typed string) []db.Battle {
	oldest := sc.OutlineOpenBattles(mostSuggested)
	open := battles.Shown(sc, oldest, hero.ID)
	if len(oldest) == mostSuggested && len(startingAs(open, typed)) < mostSuggested {
		open = battles.Shown(sc, sc.OutlineOpenBattles(battles.MostListed), hero.ID)
	}
	if b, found := sc.Battle(battles.BattleNumber(typed)); found && !b.Private() && b.EndedAt.IsZero() {
		return battles.OrNumbered(sc, open, typed, hero.ID)
	}
	return open
}

func startingAs(outlines []db.Battle, typed string) []db.Battle {
	start := strings.TrimPrefix(strconv.FormatInt(int64(battles.BattleNumber(typed)), 10), "0")
	return sift.Keep(outlines, func(b db.Battle) bool { return strings.HasPrefix(strconv.FormatInt(int64(b.ID), 10), start) })
}

// numbered reads in full the first few outlines whose number starts as typed, and the one that has that very number.
func numbered(sc *work.Scope, outlines []db.Battle, typed string) []db.Battle {
	id, fitting := battles.BattleNumber(typed), startingAs(outlines, typed)
	if i := slices.IndexFunc(fitting, func(b db.Battle) bool { return b.ID == id }); i >= mostSuggested {
		fitting[mostSuggested-1] = fitting[i]
	}
	return battles.InFull(sc, fitting[:min(len(fitting), mostSuggested)])
}
