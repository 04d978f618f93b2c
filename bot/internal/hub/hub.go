package hub

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/party"
	"troubadour/bot/internal/realm"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Hub is where a hero stands, and what they could do next.
type Hub struct {
	Hero     db.Hero
	Battles  []*answer.Table // theirs, but for puzzles
	Joinable []*answer.Table
	Next     stages.Offer
	HasRoom  bool
	// Turn is the battle that most needs their order, or 0.
	Turn db.BattleID
	// Party is the raid that their party has just played out, if they have yet to go on from it.
	Party *answer.Table
	// Weekly is the week's stage.
	Weekly game.Stage
	// War is how they stand in it.
	War *realm.Standing
}

// Hub looks over the caller's battles and those that they could join.
func (a Area) Hub(ctx context.Context, c work.Caller) (*Hub, error) {
	return work.ReadAs(ctx, a.Core, c, hubOf)
}

func hubOf(sc *work.Scope, hero db.Hero) (*Hub, error) {
	hub := &Hub{Hero: hero, Next: stages.OfferOf(sc.Core.Content.Stage(stages.NextStage(hero)), hero), HasRoom: party.HasRoom(sc, hero, battles.Raid{}) == nil}
	own, err := battles.LoadAll(sc, sift.Keep(sc.BattlesOf(hero.ID), func(b db.Battle) bool { return !battles.IsPuzzle(b) }))
	if err != nil && !battles.UnknownRules(err) {
		return nil, err
	}
	for _, lb := range own {
		hub.Battles = append(hub.Battles, lb.SeenBy(hero.ID))
	}
	if waiting := sift.Keep(hub.Battles, (*answer.Table).Wanted); len(waiting) > 0 {
		hub.Turn = slices.MinFunc(waiting, func(a, b *answer.Table) int { return urgency(sc, a) - urgency(sc, b) }).Battle.ID
	}
	if last, next := party.LastRaid(sc, hero); last != nil && (next == nil || next.State.SeatOf(hero.ID) == 0) {
		hub.Party = last.SeenBy(hero.ID)
	}
	if hub.War = realm.StandingOf(sc, hero); hub.Turn == 0 {
		hub.Weekly = stages.Weekly(sc)
	}
	open, err := party.Joinable(sc, hero, battles.Shown(sc, battles.OpenFor(sc, battles.Which{}), hero.ID))
	for _, lb := range open {
		// Anyone may join a Heroic raid, but it is no place to send one who has yet to clear its stage.
		suits := lb.Difficulty != game.Heroic || stages.HeroicOpen(hero, lb.State.Setup.Stage.Number)
		if suits && party.HasRoom(sc, hero, battles.ModeOf(lb.Battle)) == nil {
			hub.Joinable = append(hub.Joinable, lb.SeenBy(hero.ID))
		}
	}
	return hub, err
}

// urgency is lowest for the battle whose thread the caller is in, then by deadline.
func urgency(sc *work.Scope, t *answer.Table) int {
	switch _, inThread := battles.Here(sc, []db.Battle{t.Battle}); {
	case inThread:
		return -1
	case battles.IsMarch(t.Battle): // it has no clock, but dusk will not wait for it
		return int(parse.MaxPace.Seconds()) + 1
	case t.Deadline.IsZero():
		return int(parse.MaxPace.Seconds()) + 2
	}
	return max(0, int(t.Deadline.Sub(sc.Now).Seconds()))
}

// SkipTutorial ends the caller's tutorial, and stops it being offered.
func (a Area) SkipTutorial(ctx context.Context, c work.Caller) (*Hub, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Hub, error) {
		if err := party.EndTutorial(w, &hero); err != nil {
			return nil, err
		}
		return hubOf(w.Scope, hero)
	})
}
