package workshop

import (
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
)

// A simulation is bounded by its work, not by time, so that the same file always gets the same answer.
const (
	mostTrials = 30
	mostEffort = 5000 // after which no further battle is begun
)

// partyFor is the stand-ins of a usual party: the first classes, or one pupil.
func partyFor(library *content.Library, stage *game.Stage) (party []game.Hero) {
	size := game.PartySize
	if len(stage.Escort) > 0 {
		size = 1
	}
	classes := library.Classes()
	for i := range size {
		party = append(party, *battles.StandIn(library, stage, db.Hero{Class: classes[i%len(classes)].ID}))
	}
	return party
}

// boardOf is the stage as a battle on it would begin. An arena is empty.
func boardOf(library *content.Library, stage game.Stage) (*answer.Table, error) {
	var party []game.Hero
	if !stage.Mode.Traits().Lobby {
		party = partyFor(library, &stage)
	}
	state, _, err := game.Begin(library.Setup(stage), game.NewDice(0), party...)
	if err != nil {
		return nil, err
	}
	return &answer.Table{Battle: db.Battle{Mode: stage.Mode, Stage: string(stage.ID), Title: stage.Name, Who: db.Me, Phase: state.Phase}, State: state.SeenBy(0)}, nil
}

// simulate plays a raid as companions would, and notes how it went.
func simulate(ctx context.Context, library *content.Library, added *Added) error {
	if !added.Mode.Traits().Mobs {
		return nil
	}
	setup, party := library.Setup(added.Stage), partyFor(library, &added.Stage)
	for i := range party {
		party[i].ID = game.HeroID(i + 1)
	}
	var wins []int
	for effort, luck := 0, game.NewDice(1); added.Trials < mostTrials && effort < mostEffort; added.Trials++ {
		s, _, err := game.Begin(setup, game.NewDice(luck.Uint64()), party...)
		for err == nil && s.Phase == game.Playing {
			if ctx.Err() != nil {
				return &answer.Refusal{Reason: BenchesBusy}
			}
			seat := s.Pending()[0]
			effort += 1 + s.MobsLeft() + len(s.Marks) + len(s.Fixtures)/2 // which an order's cost grows with
			s, _, err = game.Apply(s, game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)})
		}
		if err != nil {
			return err
		}
		if s.Outcome.Result == game.Won {
			wins = append(wins, s.Round)
		}
	}
	if added.Wins = len(wins); added.Wins > 0 {
		slices.Sort(wins)
		added.Rounds = wins[len(wins)/2]
	}
	return nil
}

// Sound reports whether a stored stage still passes the checks of an upload.
func Sound(stage game.Stage) bool {
	if stage.Board == nil {
		return false
	}
	stage.Escort, stage.Wounds, stage.Lessons, stage.Teaching = nil, 0, nil, nil // which may name a host's classes and abilities
	_, err := content.Builtin().ReadStage(content.WriteStage(stage, func(string) string { return "" }))
	return err == nil
}
