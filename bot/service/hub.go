package service

import (
	"context"
	"slices"

	"troubadour/game"
)

// replayChoices is how far back a replay can be asked for by name.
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
	open, err := sc.joinable(hero, sc.OpenBattles())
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
	return read(ctx, s, c, func(sc *scope) (Battles, error) {
		hero, _ := sc.HeroOf(c.User)
		return Battles{sc.BattlesOf(hero.ID), sc.OpenBattles(), sc.FinishedBattles(hero.ID, replayChoices)}, nil
	})
}

// Replay lists the turns of a finished battle: the one named, else the one whose
// thread the caller is in, else their latest.
func (s *Service) Replay(ctx context.Context, c Caller, which Which) ([]*Table, error) {
	return read(ctx, s, c, func(sc *scope) ([]*Table, error) {
		hero, _ := sc.HeroOf(c.User)
		finished := sc.FinishedBattles(hero.ID, replayChoices)
		if which.unnamed() {
			if which.ID = sc.latest(hero, finished); which.ID == 0 {
				return nil, &Refusal{Reason: NoneFinished}
			}
		}
		m, err := sc.named(which, hero.ID, append(finished, sc.OpenBattles()...))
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

func (sc *scope) latest(hero Hero, finished []Battle) BattleID {
	if battle, found := sc.here(finished); found {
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
