package game_test

import (
	"math"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/game/gametest"
	"troubadour/game/grid"
)

// This file makes up the battles and actions that the property tests play.

// maxActions is far more than any of these battles needs to end.
const maxActions = 2000

// step is one action tried on a battle. After is nil if it was refused.
type step struct {
	before, after *game.State
	action        game.Action
	events        []game.Event
}

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "pick") }

func between(t *rapid.T, low, high int) int { return rapid.IntRange(low, high).Draw(t, "number") }

func randomBoard(t *rapid.T, mode game.Mode) string {
	cols, rows := between(t, 5, 8), between(t, 4, 6)
	words := []string{"K"}
	for range between(t, 1, 4) {
		words = append(words, pick(t, "K", "R", "M", "C", "_"))
	}
	words = append(words, pick(t, "+", "+", "!", "&", "."))
	if mode == game.Raid {
		for range between(t, 1, 5) {
			words = append(words, pick(t, "g", "a", "h", "t", "o", "r", "g*"))
		}
		words = append(words, pick(t, "%", "."), pick(t, "%", "."))
	}
	for len(words) < cols*rows {
		words = append(words, pick(t, ".", ".", ".", "#", "~", "^"))
	}
	var board strings.Builder
	for row := range slices.Chunk(rapid.Permutation(words).Draw(t, "board"), cols) {
		board.WriteString(strings.Join(row, " ") + "\n")
	}
	return board.String()
}

// randomHero is often close to a level, and hits hard enough to end battles early.
func randomHero(t *rapid.T, id game.HeroID, class game.ClassID) game.Hero {
	hero := gametest.Hero(id, class)
	for range between(t, 0, 2) {
		hero.Join(game.FactionID(between(t, 1, 4)))
	}
	hero.Level = pick(t, 1, 1, 5, 6, 9)
	hero.Survived = game.DamageToLevel(hero.Level) - between(t, 1, 1000)
	for _, talent := range content.Builtin().Class(class).Talents {
		if pick(t, false, true) {
			hero.Talents = append(hero.Talents, talent.ID)
		}
	}
	hero.Outfit.AC = between(t, 0, 160)
	hero.Outfit.Damage.Max += between(t, 0, 600)
	hero.Standing, hero.Unsettled = pick(t, game.StandFight, game.StandGuard), pick(t, true, false)
	hero.Objects = []game.Object{
		gametest.Potion(game.ObjectID(2*id), id, between(t, 1, 400)),
		gametest.Wand(game.ObjectID(2*id+1), id, between(t, 1, 900), between(t, 1, 3)),
	}
	return hero
}

func randomBattle(t *rapid.T, mode game.Mode) *game.State {
	setup, heroes := gametest.Setup(t, mode, randomBoard(t, mode), gametest.Rounds(between(t, 2, 6)))
	for i, hero := range heroes {
		heroes[i] = randomHero(t, hero.ID, hero.Class)
	}
	for i := range setup.Class("mage").Spells {
		setup.Class("mage").Spells[i].Damage.Max += 300
	}
	if pick(t, true, true, false) {
		randomTactics(t, setup)
	}
	dice := game.NewDice(rapid.Uint64().Draw(t, "dice"))
	if mode == game.Arena {
		if setup.Tactical() {
			setup.Guess = arenaSpell()
		}
		b := gametest.Play(t, game.NewArena(setup, dice))
		for i := range heroes {
			b.Do(game.Action{Kind: game.DoJoin, Hero: &heroes[i]})
		}
		return b.State
	}
	extraRat(setup)
	wave(between(t, 2, 4), gametest.Spawn('g', randomCell(t, setup.Stage.Board)))(setup)
	if between(t, 0, 4) < 4 {
		gametest.Companions(setup)
	}
	s, _, err := game.NewRaid(setup, dice, heroes...)
	equal(t, "error", err, nil)
	return s
}

func randomCell(t *rapid.T, board *grid.Board) grid.Cell { return pick(t, board.Cells().Cells()...) }

func junkOrder(t *rapid.T, s *game.State) game.Order {
	cell := func() grid.Cell {
		return pick(t, grid.Cell{}, grid.Cell{}, randomCell(t, s.Board()), grid.Cell{Col: -3, Row: 99})
	}
	ref := func() game.Ref {
		kind := pick(t, game.HeroRef, game.MobRef, game.FixtureRef, game.CarriedRef, '?')
		return pick(t, game.Ref{Kind: kind, N: int64(between(t, 1, 6))}, game.Ref{}, game.Ref{Kind: kind, N: -1})
	}
	return game.Order{
		Verb:    pick(t, game.Attack, game.Cast, game.Heal, game.Defend, game.Use, game.Pass, game.JoinFaction, game.LeaveFactions, game.Invoke, "dance"),
		Ability: pick[game.AbilityID](t, "shield-bash", "challenge", "mark", "gust", "ice-wall", "ward", "volley", "guess", ""),
		From:    cell(), At: cell(), Target: ref(), Object: ref(),
		Spell:    pick(t, gametest.Fireball, gametest.Bolt, gametest.Meteor, gametest.Smite, "", "\xff"),
		Amount:   pick(t, 0, 0, 50, -1, math.MaxInt),
		Factions: pick(t, []game.FactionID{game.FactionID(between(t, 1, 5))}, nil, []game.FactionID{1, 2, 2}),
	}
}

// legalOrder picks a verb first, so that the many ways to attack do not crowd out the rest.
func legalOrder(t *rapid.T, s *game.State, seat game.Seat) game.Order {
	options := s.Options(seat)
	verb := pick(t, game.Attack, game.Cast, game.Use, game.Heal, game.Defend, game.Pass, game.Invoke, game.Invoke)
	if some := slices.DeleteFunc(slices.Clone(options), func(o game.Option) bool { return o.Order.Verb != verb }); len(some) > 0 {
		options = some
	}
	option := pick(t, options...)
	option.Order.From = pick(t, append(option.Cells.Cells(), grid.Cell{})...)
	return option.Order
}

// nextAction is what a battle is waiting for.
func nextAction(t *rapid.T, s *game.State) game.Action {
	if s.Held() {
		return game.Action{Kind: game.DoResume}
	}
	if seat := s.Unattended(); seat != 0 {
		return game.Action{Kind: game.DoOrder, Seat: seat, Order: legalOrder(t, s, seat), Auto: true}
	}
	if awaited := s.Awaited(); len(awaited) > 0 {
		seat := pick(t, awaited...)
		return game.Action{Kind: game.DoOrder, Seat: seat, Order: legalOrder(t, s, seat)}
	}
	return game.Action{Kind: game.DoTimeout, Round: s.Round}
}

// interruption is anything else that might happen, sensible or not.
func interruption(t *rapid.T, s *game.State) game.Action {
	seat := func() game.Seat { return game.Seat(between(t, 1, len(s.Heroes)+2) % (len(s.Heroes) + 2)) }
	a := game.Action{Seat: seat(), Round: s.Round - pick(t, 0, 0, 1), Order: junkOrder(t, s)}
	a.Kind = pick(t, game.DoOrder, game.DoOrder, game.DoOrder, game.DoOrder, game.DoJoin, game.DoMove, game.DoConsent,
		game.DoRefresh, game.DoLeave, game.DoTimeout, game.DoAway, game.DoReturn, game.DoStart, "dance")
	a.Excused, a.Held = pick(t, false, true), pick(t, false, false, true)
	a.Consent = game.Consent{Member: a.Seat, Guest: seat(), Faction: game.FactionID(between(t, 1, 4))}
	if f := s.Hero(a.Seat); a.Kind == game.DoRefresh && f != nil {
		a.Hero = new(randomHero(t, f.ID, f.Class))
	} else if a.Kind == game.DoJoin {
		a.Hero = new(randomHero(t, game.HeroID(between(t, 4, 20)), pick[game.ClassID](t, "knight", "ranger", "mage", "cleric")))
	}
	return a
}

// play runs a battle to its end, showing each action to try before it is taken.
func play(t *rapid.T, s *game.State, try func(*game.State, game.Action) step) *game.State {
	for actions := 0; s.Phase != game.Over; actions++ {
		if actions == maxActions {
			t.Fatalf("the battle has not ended:\n%s", saved(t, s))
		}
		if between(t, 0, 2) == 2 {
			if next := try(s, interruption(t, s)).after; next != nil {
				s = next
			}
			continue
		}
		a := nextAction(t, s)
		if s = try(s, a).after; s == nil {
			t.Fatalf("the battle refused what it was waiting for: %+v", a)
		}
	}
	return s
}

func apply(s *game.State, a game.Action) step {
	after, events, _ := game.Apply(s, a)
	return step{before: s, after: after, action: a, events: events}
}
