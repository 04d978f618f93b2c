package game_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/gametest"
)

// randomTactics gives a setup the newest rules, the built-in abilities and talents, omens, and mobs whose rolls matter.
func randomTactics(t *rapid.T, setup *game.Setup) {
	gametest.Tactics(setup)
	for i := range setup.Classes {
		builtin := content.Builtin().Class(setup.Classes[i].ID)
		setup.Classes[i].Abilities, setup.Classes[i].Talents = builtin.Abilities, builtin.Talents
		setup.Classes[i].Growth.DEF = 30
	}
	if !setup.Stage.Mode.Traits().Mobs {
		return
	}
	gametest.Bosses(setup)
	for _, id := range []game.MobKindID{"goblin", "archer", "hexer"} {
		retune(id, func(k *game.MobKind) { k.Damage.Max += between(t, 0, 900) })(setup)
	}
	for range between(t, 0, 2) {
		setup.Stage.Omens = append(setup.Stage.Omens, game.Omen{
			Name: "Omen", Shape: pick(t, game.Shapes()...), Focus: pick(t, game.Focuses()...), Size: between(t, 1, 3),
			Damage: between(t, 1, 400), Every: between(t, 1, 2), Tie: pick[game.Tag](t, "", "boss"),
		})
	}
	setup.Difficulty, setup.NoDice = pick(t, "", game.Heroic), between(t, 0, 5) == 5
}

// follows reports whether the events of a round's end are those of the course, one for one.
func follows(c game.Course, events []game.Event) bool {
	var foreseen []func(game.Event) bool
	expect := func(match func(game.Event) bool) { foreseen = append(foreseen, match) }
	within := func(n int, r game.Range) bool { return r.Min <= n && n <= r.Max }
	hits := func(hits []game.Hit) {
		for _, h := range hits {
			expect(func(e game.Event) bool {
				return (e.Kind == game.Struck || e.Kind == game.Harmed) && e.Actor == h.Actor && e.Target == h.Target && e.Source == h.Source &&
					(e.Health == 0) == h.Falls && within(e.Health, h.Health) && (h.Falls || within(e.Amount, h.Amount))
			})
		}
	}
	hits(c.Order)
	for _, step := range c.Steps {
		switch {
		case step.Kind == game.OmenStep:
			expect(func(e game.Event) bool { return e.Kind == game.OmenStruck && e.Cells == step.Cells })
		case step.Kind == game.StunnedStep:
			expect(func(e game.Event) bool { return e.Kind == game.LostTurn && e.Actor == step.Actor })
		case step.From != step.To:
			expect(func(e game.Event) bool {
				return e.Kind == game.Moved && e.Actor == step.Actor && e.From == step.From && e.To == step.To
			})
		}
		hits(step.Hits)
	}
	events = slices.DeleteFunc(slices.Clone(events), func(e game.Event) bool {
		walked := e.Kind == game.Moved && e.Actor.Kind == game.MobRef
		return !walked && !slices.Contains([]game.EventKind{game.Struck, game.Harmed, game.OmenStruck, game.LostTurn}, e.Kind)
	})
	return slices.EqualFunc(foreseen, events, func(match func(game.Event) bool, e game.Event) bool { return match(e) })
}

func TestAfterThePartysLastOrderTheMobsTakeACourseThatWasForecast(t *testing.T) {
	inRandomPlay(t, []game.Mode{game.Raid}, func(t *rapid.T, s *game.State, a game.Action) (step, bool) {
		taken := apply(s, a)
		if taken.after == nil || !s.Setup.Tactical() || a.Kind != game.DoOrder || a.Held || len(s.Pending()) != 1 {
			return taken, false
		}
		drafted, err := s.SeenBy(a.Seat).ForecastAfter(a.Seat, a.Order)
		equal(t, "error", err, nil)
		a.Held = true
		ordered := apply(s, a).after
		resumed := apply(ordered, game.Action{Kind: game.DoResume})
		took := func(o game.Outlook, events []game.Event) int {
			i := slices.IndexFunc(append([]game.Course{o.Course}, o.Others...), func(c game.Course) bool { return follows(c, events) })
			if i < 0 && !o.Partial {
				t.Fatalf("on\n%s\nthe forecast was %+v\nbut there came %s", gametest.Draw(s), o, saved(t, events))
			}
			return i
		}
		took(drafted, taken.events)
		return taken, took(ordered.SeenBy(0).Forecast(), resumed.events) > 0
	})
}

func TestForecastsAndPreviewsChangeNothing(t *testing.T) {
	inRandomPlay(t, bothModes, func(t *rapid.T, s *game.State, a game.Action) (step, bool) {
		before := saved(t, s)
		s.Forecast()
		_, _ = s.ForecastAfter(a.Seat, a.Order)
		_, err := s.Preview(a.Seat, a.Order)
		equal(t, "state", saved(t, s), before)
		return apply(s, a), err == nil && a.Order.Verb == game.Invoke
	})
}

func TestAnAbilityWithNoDiceDoesExactlyWhatItsPreviewSays(t *testing.T) {
	inRandomPlay(t, []game.Mode{game.Raid}, func(t *rapid.T, s *game.State, a game.Action) (step, bool) {
		fixed := s.WithoutDice()
		preview, err := fixed.Preview(a.Seat, a.Order)
		if err != nil || a.Order.Verb != game.Invoke {
			return apply(s, a), false
		}
		after := apply(fixed, held(game.Action{Kind: game.DoOrder, Seat: a.Seat, Order: preview.Order})).after
		for piece := range s.Pieces() {
			status := s.StatusOf(piece.Ref)
			if piece.Ref == a.Seat.Ref() {
				piece.Cell = preview.Order.From
			}
			for _, e := range preview.Effects {
				if e.Target == piece.Ref && e.Void == "" {
					foretell(&piece, &status, e)
				}
			}
			is, _ := after.Piece(piece.Ref)
			got := after.StatusOf(piece.Ref)
			got.ExposedBy, got.WardedBy, status.ExposedBy, status.WardedBy = 0, 0, 0, 0
			equal(t, "health", is.Health, piece.Health)
			equal(t, "cell", is.Cell, piece.Cell)
			equal(t, "status", got, status)
		}
		equal(t, "new walls", after.Walls.Len()-s.Walls.Len(), len(preview.Only(game.WallEffect)))
		return apply(s, a), true
	})
}

// foretell changes a piece as an effect says that it will.
func foretell(piece *game.Piece, status *game.Status, e game.Effect) {
	switch e.Kind {
	case game.DamageEffect:
		piece.Health = max(0, piece.Health-e.Amount.Min)
	case game.HealingEffect:
		piece.Health += e.Amount.Min
	case game.PushEffect, game.PullEffect:
		piece.Cell = e.To
	case game.StunEffect:
		status.Stunned = true
	case game.RootEffect:
		status.Rooted = true
	case game.TauntEffect:
		status.Taunted = true
	case game.ExposeEffect:
		status.Exposed = e.Amount.Min
	case game.WardEffect:
		status.Ward, status.Sting = max(status.Ward, e.Amount.Min), max(status.Sting, e.Sting)
	case game.WallEffect, game.GuardEffect, game.JoinEffect, game.LeaveEffect:
	}
}
