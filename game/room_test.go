package game_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"troubadour/game"
)

func TestAUsedRoomForetellsWhatAFreshOneDoes(t *testing.T) {
	c, room := readCorpus(t, game.RulesVersion), new(game.Room)
	alike := func(what string, got, want any) {
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(game.State{}, "Setup"), cmpopts.IgnoreFields(game.Preview{}, "Hits", "Healing")); diff != "" {
			t.Fatalf("%s differs:\n%s", what, diff)
		}
	}
	for i := 0; i < len(c.Battles); i += len(c.Battles) / 12 {
		battle := c.Battles[i]
		s, _, err := game.Begin(c.Setups[battle.Setup], battle.Dice, battle.Heroes...)
		equal(t, "error", err, nil)
		for n, step := range battle.Steps[:min(20, len(battle.Steps))] {
			if options := s.Options(step.Action.Seat); len(options) > 0 {
				option := &options[n*7%len(options)]
				alike("a preview", room.Preview(option, option.Cells.First()), option.From(option.Cells.First()))
			}
			got, refused := room.Next(s, step.Action)
			want, _, err := game.Apply(s, step.Action)
			if alike("a refusal", refused, err); err == nil {
				alike("a course", room.Likeliest(got), want.Likeliest())
				alike("a state", got, want)
				s = want
			}
		}
	}
}
