package sim

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/game"
	"troubadour/game/content"
)

var mixed = []game.ClassID{"knight", "ranger", "mage", "cleric"}

var six = []game.ClassID{"knight", "ranger", "mage", "cleric", "ranger", "cleric"}

func measure(t *testing.T, trial Trial, stage int) Report {
	t.Helper()
	return measureOn(t, trial, content.Builtin().Stage(stage))
}

// measureOn runs a trial with the mixed party, unless it names another.
func measureOn(t *testing.T, trial Trial, stage game.Stage) Report {
	t.Helper()
	if trial.Party == nil {
		trial.Party = mixed
	}
	report, err := trial.Run(t.Context(), content.Builtin(), stage)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestFiguresDependOnTheSeedAndNotOnHowManyPlayAtOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, policy := range []Policy{Tactical, AttackOnly, Random, Planner} {
		on := func(cores int, seed uint64) Report {
			runtime.GOMAXPROCS(cores)
			return measure(t, Trial{Policy: policy, Battles: 3, Seed: seed}, 2)
		}
		if diff := cmp.Diff(on(1, 1), on(4, 1)); diff != "" {
			t.Errorf("%s differs on four cores:\n%s", policy, diff)
		}
		if cmp.Equal(on(1, 1), on(1, 2)) {
			t.Errorf("%s ignores the seed", policy)
		}
	}
}

func TestAttackOnlyNeverHealsGuardsOrUsesAnAbility(t *testing.T) {
	for class, shares := range measure(t, Trial{Policy: AttackOnly, Battles: 10}, 9).ActionShare {
		if shares[game.Heal]+shares[game.Defend]+shares[game.Use]+shares[game.Invoke] > 0 || shares[game.Attack]+shares[game.Cast] < 0.9 {
			t.Errorf("%s: %v", class, shares)
		}
	}
}

func TestCompanionsFillASmallPartyAndPlayTactically(t *testing.T) {
	report := measure(t, Trial{Party: []game.ClassID{"mage"}, Policy: AttackOnly, Battles: 10}, 5)
	if len(report.ActionShare) != game.PartySize || report.ActionShare["cleric"][game.Heal] == 0 {
		t.Errorf("got %v", report.ActionShare)
	}
}

func TestATrialHasTheTalentsThatItPicksOrNoAbilitiesAtAll(t *testing.T) {
	mage := content.Builtin().Class("mage")
	usual, other := mage.Talents[0], mage.Talents[1]
	got := measure(t, Trial{Battles: 1, Talents: []game.TalentID{other.ID}}, 8).AbilityShare["mage"]
	_, hasUsual := got[usual.Ability.ID]
	if _, hasOther := got[other.Ability.ID]; hasUsual || !hasOther {
		t.Errorf("with %s the Mage has %v", other.ID, got)
	}
	for class, shares := range measure(t, Trial{Party: mixed[:1], Battles: 2, NoAbilities: true}, 8).ActionShare {
		if shares[game.Invoke] > 0 {
			t.Errorf("%s: %v", class, shares)
		}
	}
	if len(content.Builtin().Class("mage").Abilities) == 0 {
		t.Error("the library has lost its abilities")
	}
}

func TestHeroicMobsGrowToMatchADeeperParty(t *testing.T) {
	library, dice := content.Builtin(), game.NewDice(1)
	trial := Trial{Party: mixed, Difficulty: game.Heroic, Depth: 30}
	s, _, err := game.NewRaid(trial.setup(library, library.Stage(5)), dice, trial.newParty(library, trial.Depth, &dice)...)
	if err != nil || s.Growth.Health < 20 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestProgressIsCalledOnceForEachBattle(t *testing.T) {
	calls := 0
	if measure(t, Trial{Policy: Random, Battles: 9, Progress: func() { calls++ }}, 1); calls != 9 {
		t.Errorf("called %d times", calls)
	}
}

func TestCancellingStopsATrialEarly(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	trial := Trial{Party: mixed, Battles: 10_000, Progress: func() { calls++; cancel() }}
	if _, err := trial.Run(ctx, content.Builtin(), content.Builtin().Stage(1)); !errors.Is(err, context.Canceled) || calls > 2*runtime.GOMAXPROCS(0)+1 {
		t.Errorf("got %v after %d battles", err, calls)
	}
}

func TestATrialThatCannotBePlayedIsRefused(t *testing.T) {
	library := content.Builtin()
	for want, bad := range map[string]struct {
		Trial
		stage game.Stage
	}{
		"at least one battle": {Trial{Party: mixed}, library.Stage(1)},
		`no class "bard"`:     {Trial{Party: []game.ClassID{"bard"}, Battles: 1}, library.Stage(1)},
		"is not a raid":       {Trial{Party: mixed, Battles: 1}, library.Arenas()[0]},
		"battle_full":         {Trial{Party: mixed, Battles: 1}, library.Tutorial()},
	} {
		if _, err := bad.Run(t.Context(), library, bad.stage); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
