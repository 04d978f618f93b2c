package game_test

import (
	"testing"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/gametest"
)

func TestAMobAttacksItsQuarryOrElseTheHeaviestInReach(t *testing.T) {
	for quarry, victim := range map[string]string{"K": "K", "M": "C"} {
		b := tactical(t, "K g C # . M")
		b.Mobs[0].Quarry = b.Ref(quarry)
		course := b.SeenBy(1).Likeliest()
		equal(t, "the target foreseen", course.Steps[0].Target, b.Ref(victim))
		b.FinishRound()
		equal(t, "the target", b.EventsOf(game.Struck)[0].Target, b.Ref(victim))
	}
}

func TestAQuarryIsDrawnAmongThoseWhoCanBeHurtInReachOrNot(t *testing.T) {
	b := tactical(t, "t K # . M")
	equal(t, "quarry", b.Mobs[0].Quarry, b.Ref("M"))
}

func TestAForecastNamesWhatFollowsEachWayThatARollCanGo(t *testing.T) {
	b := tactical(t, "a M a K", retune("archer", func(k *game.MobKind) { k.Damage = game.Range{Min: 100, Max: 199} }))
	b.Mobs[0].Quarry, b.Mobs[1].Quarry, b.Fighter("M").Health = b.Ref("M"), b.Ref("M"), 125
	o := b.Forecast()
	equal(t, "doubts", o.Doubts, []game.Doubt{{Target: b.Ref("M"), Chance: 75, Falls: true}})
	equal(t, "the second target in each course", []game.Ref{o.Steps[1].Target, o.Others[0].Steps[1].Target}, []game.Ref{b.Ref("K"), b.Ref("M")})
	equal(t, "who can change the first blow", o.Steps[0].Hinges, []game.Seat{1})
	_, must := o.Peril(b.Ref("M"))
	equal(t, "the Mage must fall", must, true)
}

func TestAForecastAfterADraftShowsWhatItChanges(t *testing.T) {
	b := tactical(t, "C g K")
	o, err := b.ForecastAfter(1, b.Invoke(gametest.Dazzle, "g"))
	equal(t, "error", err, nil)
	equal(t, "steps", []game.StepKind{b.Forecast().Steps[0].Kind, o.Steps[0].Kind}, []game.StepKind{game.AttackStep, game.StunnedStep})
	equal(t, "pending", o.Pending, []game.Seat{2})
}

func TestAWaveIsKnownARoundAhead(t *testing.T) {
	spawn := gametest.Spawn('g', cell("E1"))
	b := tactical(t, "K d . . .", wave(3, spawn))
	equal(t, "in round 1", b.Arriving(), nil)
	b.FinishRound()
	equal(t, "in round 2", b.Arriving(), []game.Spawn{spawn})
}

func BenchmarkForecast(b *testing.B) {
	library := content.Builtin()
	s, _, err := game.NewRaid(library.Setup(library.Stage(8)), game.NewDice(1))
	equal(b, "error", err, nil)
	for b.Loop() {
		s.Likeliest()
	}
}
