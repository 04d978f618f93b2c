package ai_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/game/grid"
)

var adventurer = game.Class{
	ID: "adventurer", Base: game.Stats{ATT: 100, DEF: 100, STR: 100, ACC: 100, INT: 120},
	Spells: []game.Spell{
		{ID: "spark", Level: 1, Damage: game.Range{Min: 60, Max: 100}},
		{ID: "blast", Level: 2, Mana: 60, Radius: 1, Damage: game.Range{Min: 80, Max: 120}},
	},
}

// anyBattle draws a battle of any goal on any board, however lopsided.
func anyBattle(t *rapid.T, mode game.Mode, tweak func(*rapid.T, *game.Setup, []grid.Cell)) *game.State {
	row := rapid.StringOfN(rapid.RuneFrom([]rune("....^#~")), 6, 6, -1)
	board, err := grid.Parse(strings.Join(rapid.SliceOfN(row, 2, 6).Draw(t, "rows"), "\n") + "\n......\n......")
	if err != nil {
		t.Fatal(err)
	}
	cells := rapid.Permutation(board.Floor().Cells()).Draw(t, "cells")
	stage := game.Stage{Mode: mode, Rounds: 6, Board: board, Starts: cells[:4]}
	stage.Fixtures = []game.Fixture{{Cell: cells[4], Object: game.Object{Kind: game.Fountain, Health: 300, MaxHealth: 300}}}
	setup := &game.Setup{Stage: stage, Classes: []game.Class{adventurer}}
	heroes := make([]game.Hero, rapid.IntRange(2, 4).Draw(t, "heroes"))
	for i := range heroes {
		heroes[i] = anyHero(t, game.HeroID(i+1))
	}
	dice := game.NewDice(rapid.Uint64().Draw(t, "seed"))
	if mode == game.Arena {
		s := game.NewArena(setup, dice)
		for i := range heroes {
			s = apply(t, s, game.Action{Kind: game.DoJoin, Hero: &heroes[i]})
		}
		return apply(t, s, game.Action{Kind: game.DoStart})
	}
	populate(t, &setup.Stage, cells[5:])
	if tweak != nil {
		tweak(t, setup, cells[9:])
	}
	s, _, err := game.NewRaid(setup, dice, heroes...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

var anyReach = rapid.SampledFrom([]game.Reach{game.Melee, game.Ranged, game.Magic})

func anyHero(t *rapid.T, id game.HeroID) game.Hero {
	return game.Hero{
		ID: id, Class: adventurer.ID, Progress: game.Progress{Level: rapid.IntRange(1, 10).Draw(t, "level")},
		Standing: rapid.SampledFrom([]game.Standing{"", game.StandFight, game.StandGuard, game.StandIdle}).Draw(t, "standing"),
		Outfit: game.Outfit{
			AC:     rapid.IntRange(0, 400).Draw(t, "AC"),
			Reach:  rapid.SampledFrom([]game.Reach{game.Melee, game.Ranged}).Draw(t, "reach"),
			Damage: game.Damage{Range: game.Range{Min: 40, Max: 80}},
		},
		Objects: []game.Object{
			{ID: 1, Kind: game.Potion, Health: 900, MaxHealth: 900, Owner: id},
			{ID: 2, Kind: game.MagicalWeapon, Health: 3, MaxHealth: 3, Damage: 900, Owner: id},
		},
	}
}

func populate(t *rapid.T, stage *game.Stage, cells []grid.Cell) {
	stage.Goal = rapid.SampledFrom([]game.Goal{game.DefeatAll, game.SlayMarked, game.Protect, game.Destroy}).Draw(t, "goal")
	kind := rapid.SampledFrom([]game.ObjectKind{game.Shrine, game.Totem}).Draw(t, "object")
	stage.Fixtures = append(stage.Fixtures, game.Fixture{Cell: cells[0], Object: game.Object{Kind: kind, Health: 900, MaxHealth: 900}})
	stage.Kinds = map[game.MobKindID]game.MobKind{}
	for i, id := range []game.MobKindID{"a", "b", "c"} {
		low := rapid.IntRange(0, 600).Draw(t, "damage")
		stage.Kinds[id] = game.MobKind{Type: anyReach.Draw(t, "type"), AC: rapid.IntRange(0, 300).Draw(t, "AC"), Damage: game.Range{Min: low, Max: low + 50}}
		spawn := game.Spawn{Kind: id, Cell: cells[1+i], Health: rapid.IntRange(1, 600).Draw(t, "health"), Marked: i == 1}
		stage.Waves = append(stage.Waves, game.Wave{Round: 1 + i, Mobs: []game.Spawn{spawn, spawn}})
	}
}

func apply(t rapid.TB, s *game.State, a game.Action) *game.State {
	t.Helper()
	next, _, err := game.Apply(s, a)
	if err != nil {
		t.Fatalf("%+v: %v", a, err)
	}
	return next
}

// everyTurn plays a random battle of each mode to its end, and calls check before each turn.
func everyTurn(t *testing.T, check func(*rapid.T, *game.State, game.Seat)) {
	for name, begin := range map[string]func(*rapid.T) *game.State{
		"raid":          func(t *rapid.T) *game.State { return anyBattle(t, game.Raid, nil) },
		"arena":         func(t *rapid.T) *game.State { return anyBattle(t, game.Arena, nil) },
		"tactical raid": anyTacticalRaid,
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			for s := begin(t); s.Phase == game.Playing; {
				seat := s.Pending()[0]
				check(t, s, seat)
				s = apply(t, s, game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)})
			}
		}))
	}
}

// anyTacticalRaid has a few of the built-in abilities and talents, an omen, a keg and any feat.
func anyTacticalRaid(t *rapid.T) *game.State {
	var abilities []game.Ability
	for _, class := range content.Builtin().Classes() {
		abilities = append(abilities, class.Abilities...)
		for _, talent := range class.Talents {
			abilities = append(abilities, talent.Ability)
		}
	}
	return anyBattle(t, game.Raid, func(t *rapid.T, setup *game.Setup, free []grid.Cell) {
		setup.Rules = game.RulesVersion
		setup.Classes[0].Abilities = rapid.SliceOfNDistinct(rapid.SampledFrom(abilities), 1, 3, func(a game.Ability) game.AbilityID { return a.ID }).Draw(t, "abilities")
		stage := &setup.Stage
		stage.Rounds = 3
		stage.Fixtures = append(stage.Fixtures, game.Fixture{Cell: free[0], Object: game.Object{Kind: game.Keg, Health: 1, MaxHealth: 1, Damage: 250}})
		stage.Omens = []game.Omen{{Shape: rapid.SampledFrom([]game.Shape{game.LineShape, game.SquareShape, game.HeroesShape, game.SafestShape}).Draw(t, "shape"), Size: 1, Damage: 300}}
		stage.Feat = game.Feat{Kind: rapid.SampledFrom(game.FeatKinds()).Draw(t, "feat"), Count: 2}
	})
}

func TestTheGreenButtonIsWhatACompanionWouldDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyTacticalRaid(t)
		s.Hero(1).Standing = game.StandFight
		ranked := ai.Rank(s, 1)
		green := ranked[slices.IndexFunc(ranked, func(p game.Preview) bool { return p.Order.Object.Kind != game.CarriedRef })]
		if chosen := ai.Choose(s, 1); !reflect.DeepEqual(green.Order, chosen) {
			t.Fatalf("suggested %+v, but chose %+v", green.Order, chosen)
		}
	})
}

func TestChoiceIsLegalHonoursTheStandingOrderAndSparesThePack(t *testing.T) {
	demanded := map[game.Standing]game.Verb{game.StandGuard: game.Defend, game.StandIdle: game.Pass}
	everyTurn(t, func(t *rapid.T, s *game.State, seat game.Seat) {
		order := ai.Choose(s, seat)
		if verb, bound := demanded[s.Hero(seat).Standing]; bound && order.Verb != verb {
			t.Fatalf("standing order %q gave %+v", s.Hero(seat).Standing, order)
		}
		if order.Object.Kind == game.CarriedRef {
			t.Fatalf("%+v spends a carried object", order)
		}
	})
}

func TestChoiceDependsOnNeitherTheDiceNorSealedOrders(t *testing.T) {
	everyTurn(t, func(t *rapid.T, s *game.State, seat game.Seat) {
		if told, blind := ai.Choose(s, seat), ai.Choose(s.SeenBy(seat), seat); !reflect.DeepEqual(told, blind) {
			t.Fatalf("chose %+v with the secrets and %+v without", told, blind)
		}
	})
}

func TestRankPreviewsEveryOptionAsTheEngineWould(t *testing.T) {
	everyTurn(t, func(t *rapid.T, s *game.State, seat game.Seat) {
		ranked := ai.Rank(s, seat)
		if options := s.Options(seat); len(ranked) != len(options) {
			t.Fatalf("ranked %d of %d options", len(ranked), len(options))
		}
		for _, got := range ranked {
			if want, err := s.Preview(seat, got.Order); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("ranked %+v, but the engine gives %+v, %v", got, want, err)
			}
		}
	})
}
