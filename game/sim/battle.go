package sim

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"troubadour/game"
)

// fight plays one raid to its end.
func fight(setup *game.Setup, heroes []game.Hero, policy Policy, dice *game.Dice) (record, error) {
	var r record
	s, _, err := game.NewRaid(setup, game.NewDice(dice.Uint64()), heroes...)
	if err != nil {
		return r, fmt.Errorf("begin a raid on %s: %w", setup.Stage.Name, err)
	}
	for play := policy.player(dice); s.Phase == game.Playing; {
		turn := play(s)
		next, events, err := game.Apply(s, turn)
		if err != nil {
			return r, fmt.Errorf("round %d of %s: %w", s.Round, setup.Stage.Name, err)
		}
		r.note(s, next, turn, events)
		s = next
	}
	r.won, r.rounds, r.stars = s.Outcome.Result == game.Won, s.Round, s.Outcome.Stars
	for seat, f := range s.Seats() {
		r.party = append(r.party, f.Class)
		for _, a := range s.Abilities(seat) {
			r.known = append(r.known, classAbility{f.Class, a.ID})
		}
	}
	return r, nil
}

// inParallel runs n jobs on all cores. Each job has dice of its own and a place
// of its own in the results, which therefore do not depend on the number of cores.
func inParallel[T any](ctx context.Context, n int, seed uint64, job func(*game.Dice) (T, error)) ([]T, error) {
	results, dice := make([]T, n), game.NewDice(seed)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && running.Err() == nil; i++ {
		own := game.NewDice(dice.Uint64())
		group.Go(func() (err error) {
			results[i], err = job(&own)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return results, ctx.Err()
}
