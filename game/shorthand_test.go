package game_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"troubadour/game"
	"troubadour/game/gametest"
)

// This file holds the shorthand that the other tests share.

func TestMain(m *testing.M) {
	gametest.FixSeed()
	m.Run()
}

var (
	raid  = gametest.Raid
	arena = gametest.Arena
	cell  = gametest.Cell
	pass  = game.Order{Verb: game.Pass}
	guard = game.Order{Verb: game.Defend}
)

func attack(target game.Ref) game.Order { return game.Order{Verb: game.Attack, Target: target} }

func heal(target game.Ref) game.Order { return game.Order{Verb: game.Heal, Target: target} }

func shield(ward game.Ref) game.Order { return game.Order{Verb: game.Defend, Target: ward} }

func cast(spell game.SpellID, target game.Ref) game.Order {
	return game.Order{Verb: game.Cast, Spell: spell, Target: target}
}

func blast(centre string) game.Order {
	return game.Order{Verb: game.Cast, Spell: gametest.Fireball, At: cell(centre)}
}

func drink(object game.Ref, amount int) game.Order {
	return game.Order{Verb: game.Use, Object: object, Amount: amount}
}

func zap(weapon, target game.Ref) game.Order {
	return game.Order{Verb: game.Use, Object: weapon, Target: target}
}

func from(at string, o game.Order) game.Order {
	o.From = cell(at)
	return o
}

func move(seat game.Seat, to string) game.Action {
	return game.Action{Kind: game.DoMove, Seat: seat, Order: game.Order{From: cell(to)}}
}

func join(id game.HeroID, class game.ClassID) game.Action {
	hero := gametest.Hero(id, class)
	return game.Action{Kind: game.DoJoin, Hero: &hero}
}

func leave(seat game.Seat) game.Action { return game.Action{Kind: game.DoLeave, Seat: seat} }

func deadline(b *gametest.Battle) { b.Do(game.Action{Kind: game.DoTimeout, Round: b.Round}) }

// playUnattended passes for every hero whom nobody is going to order.
func playUnattended(b *gametest.Battle) {
	for seat := b.Unattended(); seat != 0; seat = b.Unattended() {
		b.Do(game.Action{Kind: game.DoOrder, Seat: seat, Order: pass, Auto: true})
	}
}

// round plays one round in which the hero gives the order and the others pass.
func round(b *gametest.Battle, hero string, o game.Order) {
	before := b.Round
	if b.Order(hero, o); b.Round == before {
		b.FinishRound()
	}
}

func carry(b *gametest.Battle, hero string, object game.Object) game.Ref {
	f := b.Fighter(hero)
	f.Objects = append(f.Objects, object)
	return object.ID.Ref()
}

func retune(id game.MobKindID, change func(*game.MobKind)) gametest.Tweak {
	return func(setup *game.Setup) {
		kind := setup.Stage.Kinds[id]
		change(&kind)
		setup.Stage.Kinds[id] = kind
	}
}

func equal[T any](t gametest.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

type healths map[string]int

func expectHealth(t *testing.T, b *gametest.Battle, want healths) {
	t.Helper()
	got := healths{}
	for name := range want {
		got[name] = b.Health(name)
	}
	equal(t, "health", got, want)
}

func kinds(events []game.Event) (kinds []game.EventKind) {
	for _, e := range events {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

func actors(events []game.Event) (actors []string) {
	for _, e := range events {
		actors = append(actors, e.Actor.String())
	}
	return actors
}
