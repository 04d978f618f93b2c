package game_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/gametest"
)

// applied is what one of a hero's own events did, in the terms of a forecast.
func applied(s step, e game.Event) (effect game.Effect, isEffect bool) {
	switch {
	case e.Kind == game.Struck && !e.Blow.Counter:
		effect = game.Effect{Kind: game.DamageEffect, Target: e.Target, Amount: gametest.Exactly(e.Blow.Damage - e.Absorbed)}
	case e.Kind == game.Healed:
		effect = game.Effect{Kind: game.HealingEffect, Target: e.Target, Amount: gametest.Exactly(e.Amount)}
	case e.Kind == game.Guarded:
		effect = game.Effect{Kind: game.GuardEffect, Target: e.Target, Amount: gametest.Exactly(e.Amount)}
	case e.Kind == game.JoinedFaction:
		gained := s.after.Hero(e.Actor.Seat()).Level - s.before.Hero(e.Actor.Seat()).Level
		effect = game.Effect{Kind: game.JoinEffect, Target: e.Actor, Faction: e.Faction, Amount: gametest.Exactly(gained)}
	case e.Kind == game.LeftFaction:
		effect = game.Effect{Kind: game.LeaveEffect, Target: e.Actor, Faction: e.Faction}
	}
	return effect, effect.Kind != ""
}

// shown is how much the state itself shows an effect to have done, and how much its event says.
func shown(s step, e game.Effect) (inState, inEvent int) {
	was, _ := s.before.Piece(e.Target)
	is, _ := s.after.Piece(e.Target)
	switch e.Kind {
	case game.DamageEffect:
		return was.Health - is.Health, min(was.Health, e.Amount.Min)
	case game.HealingEffect:
		return is.Health - was.Health, e.Amount.Min
	case game.GuardEffect:
		if s.after.Round > s.before.Round { // a sealed guard is down again by now
			return 0, 0
		}
		probe, actor := game.Strike{Reach: game.Melee, Attack: 10_000}, s.action.Seat.Ref()
		return probe.Against(s.before.DefenceOf(actor), false).Min - probe.Against(s.after.DefenceOf(actor), false).Min, e.Amount.Min
	case game.JoinEffect:
		return len(s.after.Hero(e.Target.Seat()).Factions) - len(s.before.Hero(e.Target.Seat()).Factions), 1
	case game.LeaveEffect:
		return slices.Index(s.after.Hero(e.Target.Seat()).Factions, e.Faction), -1
	case game.ExposeEffect, game.StunEffect, game.RootEffect, game.PushEffect, game.PullEffect, game.TauntEffect, game.WallEffect, game.WardEffect:
	}
	return 0, -1
}

func within(t *rapid.T, got, forecast game.Effect) {
	t.Helper()
	if got.Kind != forecast.Kind || got.Target != forecast.Target || got.Faction != forecast.Faction ||
		got.Amount.Min < forecast.Amount.Min || got.Amount.Max > forecast.Amount.Max {
		t.Fatalf("%+v is outside %+v", got, forecast)
	}
}

// alone plays an order with nothing else happening. It reports false for a sealed one that does not work as things stand.
func alone(s *game.State, seat game.Seat, o game.Order) (step, bool) {
	if !s.Traits().Sealed {
		return apply(s, held(game.Action{Kind: game.DoOrder, Seat: seat, Order: o})), true
	}
	if s.Held() || len(o.Factions) == 0 && !worksNow(s, seat, o) {
		return step{}, false
	}
	return amongBystanders(s, seat, o), true
}

func TestWhatEachKindOfEffectAppliesLiesWithinItsForecast(t *testing.T) {
	checked := map[game.EffectKind]bool{}
	check := func(t *rapid.T, s *game.State, seat game.Seat, o game.Order) bool {
		preview, err := s.Preview(seat, o)
		chained := o.Verb == game.Invoke || slices.ContainsFunc(preview.Effects, func(e game.Effect) bool { return e.Source != "" })
		if err != nil || chained {
			return false
		}
		played, works := alone(s, seat, preview.Order)
		if !works {
			return false
		}
		var effects []game.Effect
		for _, e := range played.events {
			if effect, isEffect := applied(played, e); isEffect && e.Actor == seat.Ref() {
				effects = append(effects, effect)
			}
		}
		equal(t, "effects, mana", []int{len(effects), s.Hero(seat).Mana - played.after.Hero(seat).Mana}, []int{len(preview.Effects), preview.Mana})
		if !slices.ContainsFunc(played.events, func(e game.Event) bool { return e.Kind == game.Charged }) {
			equal(t, "cell", played.after.Hero(seat).Cell, preview.Order.From)
		}
		for i, forecast := range preview.Effects {
			within(t, effects[i], forecast)
			inState, inEvent := shown(played, effects[i])
			equal(t, "what the state shows of "+string(forecast.Kind), inState, inEvent)
			was, _ := s.Piece(forecast.Target)
			is, found := played.after.Piece(forecast.Target)
			equal(t, "health", forecast.Health, was.Health)
			if fell := found && is.Health == 0; forecast.Kills() && !fell || fell && !forecast.MayKill() {
				t.Fatalf("%+v left %d health", forecast, is.Health)
			}
			checked[forecast.Kind] = true
		}
		return len(effects) > 0
	}
	afterEachAction(t, bothModes, func(t *rapid.T, s step) bool {
		if s.action.Kind != game.DoOrder {
			return false
		}
		factions := []game.FactionID{game.FactionID(between(t, 1, 6))}
		check(t, s.before, s.action.Seat, game.Order{Verb: pick(t, game.JoinFaction, game.LeaveFactions), Factions: factions})
		return check(t, s.before, s.action.Seat, s.action.Order)
	})
	for _, kind := range []game.EffectKind{game.DamageEffect, game.HealingEffect, game.GuardEffect, game.JoinEffect, game.LeaveEffect} {
		equal(t, "checked "+string(kind), checked[kind], true)
	}
}

func TestAMobDecidesWithoutChangingAnythingAndThenDoesJustThat(t *testing.T) {
	afterEachAction(t, []game.Mode{game.Raid}, func(t *rapid.T, s step) bool {
		paused := apply(s.before, held(s.action)).after
		first := slices.IndexFunc(paused.Mobs, func(m game.Mob) bool { return m.Alive() })
		if !paused.Held() || first < 0 || len(paused.Omens()) > 0 || paused.Mobs[first].Status.Stunned {
			return false
		}
		mob, before := game.MobAt(first), saved(t, paused)
		to, blow := paused.Decide(mob)
		equal(t, "state", saved(t, paused), before)

		resumed := apply(paused, resume)
		if resumed.events[0].Kind == game.Ended && resumed.after.Outcome.Cause != game.RoundLimit {
			return false // it may have been decided before any mob's turn
		}
		equal(t, "cell", resumed.after.Mob(mob).Cell, to)
		i := slices.IndexFunc(resumed.events, func(e game.Event) bool { return e.Kind == game.Struck && e.Actor == mob })
		if equal(t, "attacks", i >= 0, blow.Kind != ""); i < 0 {
			return false
		}
		if e := resumed.events[i]; e.Blow.Meant != 0 {
			equal(t, "target", e.Blow.Meant.Ref(), blow.Target)
		} else {
			effect, _ := applied(resumed, e)
			within(t, effect, blow)
		}
		return true
	})
}

func TestAStrikeAgainstADefenceIsWhatGetsThrough(t *testing.T) {
	b := raid(t, `K a`)
	knight := b.DefenceOf(b.Ref("K"))
	guarded := knight
	guarded.Guarding = true
	for reach, want := range map[game.Reach][]int{game.Melee: {100, 100, 20}, game.Ranged: {100, 60, 20}, game.Magic: {150, 150, 150}} {
		strike := game.MobKind{Type: reach, Damage: game.Range{Min: 10, Max: 150}}.Strike()
		got := []int{strike.Against(knight, false).Max, strike.Against(knight, true).Max, strike.Against(guarded, true).Max}
		equal(t, string(reach)+" in the open, past cover and on guard", got, want)
	}
}

func TestTheDangerAfterAnOrderLeavesOutOnlyWhomItIsSureToKill(t *testing.T) {
	attackers := func(b *gametest.Battle, target string, health int) int {
		if mob := b.Mob(b.Ref(target)); mob != nil {
			mob.Health = health
		} else {
			b.Fighter(target).Health = health
		}
		preview, _ := b.Preview(1, attack(b.Ref(target)))
		return b.DangerAfter(1, preview).At(cell("A1")).Attackers
	}
	equal(t, "after a kill", attackers(raid(t, `R . a a`), "a", 100), 1)
	equal(t, "after a wound", attackers(raid(t, `R . a a`), "a", 101), 2)
	equal(t, "after a sealed order", attackers(arena(t, `R . R`), "R2", 1), 1)
}
