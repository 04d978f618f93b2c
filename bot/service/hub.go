package service

import (
	"cmp"
	"context"
	"math"
	"slices"

	"troubadour/game"
)

// replayChoices is how far back a replay is suggested, or found by its title. Any is found by its number.
const replayChoices = 100

// Hub is where a hero stands, and what they could do next.
type Hub struct {
	Hero     Hero
	Battles  []*Table // theirs
	Joinable []*Table
	Next     Offer
	HasRoom  bool
	// Turn is the battle that most needs their order, or 0.
	Turn BattleID
	// Party is the raid that their party has just played out, if they have yet to go on from it.
	Party *Table
	// Weekly is the week's stage.
	Weekly game.Stage
}

// Hub looks over the caller's battles and those that they could join.
func (s *Service) Hub(ctx context.Context, c Caller) (*Hub, error) {
	return readAs(ctx, s, c, (*scope).hub)
}

func (sc *scope) hub(hero Hero) (*Hub, error) {
	hub := &Hub{Hero: hero, Next: offerOf(sc.service.content.Stage(nextStage(hero)), hero), HasRoom: sc.hasRoom(hero, game.Raid) == nil}
	own, err := sc.loadAll(sc.BattlesOf(hero.ID))
	if err != nil {
		return nil, err
	}
	for _, m := range own {
		hub.Battles = append(hub.Battles, m.table(hero.ID))
	}
	if waiting := keep(hub.Battles, (*Table).Awaits); len(waiting) > 0 {
		hub.Turn = slices.MinFunc(waiting, func(a, b *Table) int { return sc.urgency(a) - sc.urgency(b) }).Battle.ID
	}
	if last, sequel := sc.party(hero); last != nil && (sequel == nil || sequel.state.SeatOf(hero.ID) == 0) {
		hub.Party = last.table(hero.ID)
	}
	if hub.Turn == 0 {
		hub.Weekly = sc.weekly()
	}
	open, err := sc.joinable(hero, sc.shown(sc.OpenBattles(), hero.ID))
	for _, m := range open {
		if sc.hasRoom(hero, m.Mode) == nil {
			hub.Joinable = append(hub.Joinable, m.table(hero.ID))
		}
	}
	return hub, err
}

// urgency is lowest for the battle whose thread the caller is in, then by deadline.
func (sc *scope) urgency(t *Table) int {
	switch _, inThread := sc.here([]Battle{t.Battle}); {
	case inThread:
		return -1
	case t.Deadline.IsZero():
		return int(MaxPace.Seconds()) + 1
	}
	return max(0, int(t.Deadline.Sub(sc.now).Seconds()))
}

// Battles is the battles that a player can see.
type Battles struct {
	Own      []Battle // unfinished, private ones too
	Open     []Battle // unfinished and public
	Finished []Battle // newest first
}

// Unfinished lists the player's own battles, and then the other open ones.
func (b Battles) Unfinished() []Battle {
	return slices.Concat(b.Own, keep(b.Open, func(battle Battle) bool { return !b.Has(battle) }))
}

// Has reports whether the player is in a battle.
func (b Battles) Has(battle Battle) bool {
	return slices.ContainsFunc(b.Own, func(own Battle) bool { return own.ID == battle.ID })
}

// Battles lists the server's battles.
func (s *Service) Battles(ctx context.Context, c Caller) (Battles, error) {
	return s.BattlesFor(ctx, c, "")
}

// BattlesFor is Battles with the finished one whose number has been typed, however old.
func (s *Service) BattlesFor(ctx context.Context, c Caller, typed string) (Battles, error) {
	return read(ctx, s, c, func(sc *scope) (Battles, error) {
		hero, _ := sc.HeroOf(c.User)
		return Battles{sc.BattlesOf(hero.ID), sc.shown(sc.OpenBattles(), hero.ID), sc.finished(hero, typed)}, nil
	})
}

// Replay lists the turns of a finished battle: the one named, else the one whose
// thread the caller is in, else their latest.
func (s *Service) Replay(ctx context.Context, c Caller, which Which) ([]*Table, error) {
	return read(ctx, s, c, func(sc *scope) ([]*Table, error) {
		hero, _ := sc.HeroOf(c.User)
		finished := sc.finished(hero, which.Typed)
		if which.unnamed() {
			if which.ID = sc.latest(hero, finished); which.ID == 0 {
				return nil, &Refusal{Reason: NoneFinished}
			}
		}
		m, err := sc.named(which, hero.ID, append(finished, sc.shown(sc.OpenBattles(), hero.ID)...))
		switch {
		case err != nil:
			return nil, err
		case m.Phase != game.Over:
			return nil, &Refusal{Reason: NotOver}
		case m.Round == 0:
			return nil, &Refusal{Reason: NoReplay}
		}
		return sc.story(m, 0, hero.ID), nil
	})
}

func (sc *scope) finished(hero Hero, typed string) []Battle {
	battles := sc.orNumbered(sc.shown(sc.FinishedBattles(hero.ID, replayChoices), hero.ID), typed, hero.ID)
	return keep(battles, func(b Battle) bool { return b.Phase == game.Over })
}

// Replays is a page of the battles that can be watched again, newest first.
type Replays struct {
	Battles []Battle
	Before  BattleID // that the page was asked for; 0 for the newest
	Older   BattleID // what to ask for the next page, or 0 if there is none
}

// Replays lists the battles whose turns are still kept, from before the given one.
func (s *Service) Replays(ctx context.Context, c Caller, before BattleID) (Replays, error) {
	const pageSize = 10
	return read(ctx, s, c, func(sc *scope) (Replays, error) {
		hero, _ := sc.HeroOf(c.User)
		page := Replays{Before: before, Battles: sc.ReplaysBefore(cmp.Or(before, math.MaxInt64), hero.ID, pageSize+1)}
		if len(page.Battles) > pageSize {
			page.Battles = page.Battles[:pageSize]
			page.Older = page.Battles[pageSize-1].ID
		}
		page.Battles = sc.shown(page.Battles, hero.ID)
		return page, nil
	})
}

func (sc *scope) latest(hero Hero, finished []Battle) BattleID {
	if battle, found := sc.threadsBattle(); found && battle.Phase == game.Over {
		return battle.ID
	}
	for _, entry := range slices.Backward(sc.EntriesOf(hero.ID)) {
		if slices.ContainsFunc(finished, func(b Battle) bool { return b.ID == entry.Battle }) {
			return entry.Battle
		}
	}
	if len(finished) == 0 {
		return 0
	}
	return finished[0].ID
}
