package game_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

var bothModes = []game.Mode{game.Raid, game.Arena}

// inRandomPlay plays random battles. Try takes each action, and reports whether
// it checked anything: a property that never applies would pass unseen.
func inRandomPlay(t *testing.T, modes []game.Mode, try func(*rapid.T, *game.State, game.Action) (step, bool)) {
	for _, mode := range modes {
		t.Run(string(mode), func(t *testing.T) {
			applied := false
			for tries := 0; !applied && tries < 10; tries++ { // one batch can miss a rare case
				rapid.Check(t, func(t *rapid.T) {
					play(t, randomBattle(t, mode), func(s *game.State, a game.Action) step {
						taken, checked := try(t, s, a)
						applied = applied || checked
						return taken
					})
				})
			}
			equal(t, "the property applied at least once", applied, true)
		})
	}
}

// afterEachAction checks every action that is accepted.
func afterEachAction(t *testing.T, modes []game.Mode, check func(*rapid.T, step) bool) {
	inRandomPlay(t, modes, func(t *rapid.T, s *game.State, a game.Action) (step, bool) {
		taken := apply(s, a)
		return taken, taken.after != nil && check(t, taken)
	})
}

func TestEveryBattleEndsWithinItsStagesRoundLimit(t *testing.T) {
	afterEachAction(t, bothModes, func(t *rapid.T, s step) bool {
		over := s.after.Phase == game.Over
		if s.after.Round > s.after.Setup.Stage.Rounds || s.after.Round > s.before.Round+1 {
			t.Fatalf("round %d followed round %d", s.after.Round, s.before.Round)
		}
		equal(t, "has a result", s.after.Outcome.Result != "", over)
		ended := slices.Index(kinds(s.events), game.Ended)
		equal(t, "ends with its last event", ended >= 0 && ended == len(s.events)-1, over)
		return over
	})
}

func TestHealthAndManaStayInBoundsAndEachPieceHasAFloorCellToItself(t *testing.T) {
	afterEachAction(t, bothModes, func(t *rapid.T, s step) bool {
		for _, f := range s.after.Seats() {
			if f.Health < 0 || f.Mana < 0 || f.Mana > s.after.StatsOf(f).INT {
				t.Fatalf("out of bounds: %+v", f)
			}
		}
		if slices.ContainsFunc(s.after.Mobs, func(m game.Mob) bool { return m.Health < 0 }) ||
			slices.ContainsFunc(s.after.Fixtures, func(x game.Fixture) bool { return x.Health < 0 }) {
			t.Fatalf("health below 0 in %s", saved(t, s.after))
		}
		free := s.after.Board().Floor()
		for piece := range s.after.Pieces() {
			if piece.Health > piece.MaxHealth || s.after.Round > 0 && !free.Has(piece.Cell) {
				t.Fatalf("%+v on\n%s", piece, gametest.Draw(s.after))
			}
			free = free.Without(piece.Cell)
		}
		return true
	})
}

// staying calls visit for each hero who holds the same seat before and after.
func (s step) staying(visit func(seat game.Seat, was, is *game.Fighter)) {
	for seat, is := range s.after.Seats() {
		if was := s.before.Hero(seat); was != nil && was.ID == is.ID && !is.Left && s.before.Round > 0 {
			visit(seat, was, is)
		}
	}
}

func TestNoLevelFallsOrPasses10AndTheDeadStayDead(t *testing.T) {
	afterEachAction(t, bothModes, func(t *rapid.T, s step) (levelled bool) {
		s.staying(func(_ game.Seat, was, is *game.Fighter) {
			if is.Level < was.Level || is.Level > game.MaxLevel || is.Alive() && !was.Alive() {
				t.Fatalf("%+v became %+v", was, is)
			}
			levelled = levelled || is.Level > was.Level
		})
		return levelled
	})
}

func TestNoAllyIsHurtNoRivalIsHealedAndEventsAccountForAllHealth(t *testing.T) {
	afterEachAction(t, bothModes, func(t *rapid.T, s step) bool {
		// Sides change only as a round ends, so those from before the action apply.
		change := map[game.Ref]int{}
		for _, e := range s.events {
			actor, target := s.before.Hero(e.Actor.Seat()), s.before.Hero(e.Target.Seat())
			friends := actor != nil && target != nil && (actor == target || actor.AlliedWith(target.Progress))
			switch {
			case e.Kind == game.Struck && friends, e.Kind == game.Harmed && friends, e.Source == game.FromKeg && target != nil, e.Kind == game.Healed && !friends:
				t.Fatalf("%+v", e)
			case e.Kind == game.Struck, e.Kind == game.Harmed:
				change[e.Target] -= e.Amount
			case e.Kind == game.Healed:
				change[e.Target] += e.Amount
			}
		}
		s.staying(func(seat game.Seat, was, is *game.Fighter) {
			equal(t, "change in health", is.Health-was.Health, change[seat.Ref()])
		})
		return len(change) > 0
	})
}

func TestApplyNeverChangesItsInputAndARefusalGivesNothingElse(t *testing.T) {
	inRandomPlay(t, bothModes, func(t *rapid.T, s *game.State, a game.Action) (step, bool) {
		inputs := func() string { return saved(t, s) + saved(t, a) }
		before := inputs()
		after, events, err := game.Apply(s, a)
		equal(t, "inputs", inputs(), before)
		if _, refused := errors.AsType[*game.Refusal](err); refused != (after == nil) || refused != (err != nil) || refused && events != nil {
			t.Fatalf("gave a state: %t, events %v and error %v", after != nil, events, err)
		}
		return step{after: after}, err != nil
	})
}

func TestSavingAndLoadingAfterEachActionChangesNothing(t *testing.T) {
	var original, reloaded *game.Setup
	inRandomPlay(t, bothModes, func(t *rapid.T, s *game.State, a game.Action) (step, bool) {
		if s.Setup != original {
			original, reloaded = s.Setup, loaded[game.Setup](t, saved(t, s.Setup))
			equal(t, "setup", reloaded, original)
		}
		copied := loaded[game.State](t, saved(t, s))
		copied.Setup = reloaded
		direct, resumed := apply(s, a), apply(copied, a)
		equal(t, "state", saved(t, resumed.after), saved(t, direct.after))
		equal(t, "events", saved(t, *loaded[[]game.Event](t, saved(t, resumed.events))), saved(t, direct.events))
		return direct, true
	})
}

func TestAPreviewIsRefusedExactlyWhenItsOrderIs(t *testing.T) {
	inRandomPlay(t, bothModes, func(t *rapid.T, s *game.State, a game.Action) (step, bool) {
		after, _, err := game.Apply(s, a)
		if a.Kind == game.DoOrder {
			_, previewErr := s.Preview(a.Seat, a.Order)
			equal(t, "refusal", saved(t, previewErr), saved(t, err))
		}
		return step{after: after}, a.Kind == game.DoOrder && err != nil
	})
}

func worksNow(s *game.State, seat game.Seat, o game.Order) bool {
	return slices.ContainsFunc(s.Options(seat), func(option game.Option) bool {
		option.Order.From = o.From
		return option.Cells.Has(o.From) && sameOrder(option.Order, o)
	})
}

func sameOrder(a, b game.Order) bool {
	return a.Verb == b.Verb && a.Target == b.Target && a.At == b.At && a.Spell == b.Spell && a.Ability == b.Ability && a.Object == b.Object
}

// amongBystanders plays out an arena round in which everyone else stands and passes.
func amongBystanders(s *game.State, seat game.Seat, o game.Order) step {
	s = s.SeenBy(0)
	for other, f := range s.Seats() {
		f.Acted, f.Sealed = other != seat, game.Order{Verb: game.Pass, From: f.Cell}
	}
	return apply(s, game.Action{Kind: game.DoOrder, Seat: seat, Order: o})
}

func TestEveryOptionIsAcceptedFromEachOfItsCells(t *testing.T) {
	afterEachAction(t, bothModes, func(t *rapid.T, s step) bool {
		// Trying every cell is slow, so it is done for one hero as each second round begins.
		if s.after.Round != 2 || s.before.Round != 1 {
			return false
		}
		seat := pick(t, s.after.Living()...)
		for _, option := range s.after.Options(seat) {
			for option.Order.From = range option.Cells.All() {
				if _, _, err := game.Apply(s.after, game.Action{Kind: game.DoOrder, Seat: seat, Order: option.Order}); err != nil {
					t.Fatalf("%+v: %v", option.Order, err)
				}
			}
		}
		return true
	})
}

func TestACellThatARefusalSuggestsWillDo(t *testing.T) {
	inRandomPlay(t, bothModes, func(t *rapid.T, s *game.State, a game.Action) (step, bool) {
		after, _, err := game.Apply(s, a)
		var instead []grid.Cell
		if refusal, refused := errors.AsType[*game.Refusal](err); refused {
			instead = refusal.Instead
		}
		for _, a.Order.From = range instead {
			_, _, err := game.Apply(s, a)
			equal(t, "error", err, nil)
		}
		return step{after: after}, len(instead) > 0
	})
}
