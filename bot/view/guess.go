package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/spelling"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// This file words the arena's spell, and the quarters of the board that it is aimed at.

// aimsAtQuarter reports whether an order is the spell, with its aim settled.
func aimsAtQuarter(s *game.State, o game.Order) bool {
	return o.Verb == game.Invoke && s.IsGuess(o.Ability) && s.QuarterOf(o.At).Corner != ""
}

// quarterName is empty in a battle that has no use for quarters.
func (v Voice) quarterName(s *game.State, c grid.Cell) string {
	if s.Setup.Guess == nil {
		return ""
	}
	return term(v, "arena.quarter.", s.QuarterOf(c).Corner)
}

// ReadQuarter is the quarter that a player typed the name of, if they did.
func (v Voice) ReadQuarter(typed string) game.Corner {
	for _, corner := range []game.Corner{game.TopLeft, game.TopRight, game.BottomLeft, game.BottomRight} {
		if spelling.Gist(typed) == spelling.Gist(term(v, "arena.quarter.", corner)) {
			return corner
		}
	}
	return ""
}

func (v Voice) guessLabel(s *game.State, o game.Order) string {
	return v.sayFrom("arena.guess.label."+phrase.Key(s.QuarterOf(o.At).Corner)+".", o.From, with("ability", s.Setup.Guess.Name))
}

// foretellGuess gives the blow on a rival who is alone there.
func (v Voice) foretellGuess(t *answer.Table, hits []game.Effect) (long, short string) {
	blows := each(hits, func(hit game.Effect) int { return hit.Amount.Max })
	damage := with("damage", v.span(game.Range{Min: slices.Min(blows), Max: slices.Max(blows)}))
	short = v.say("arena.guess.short", damage)
	if len(hits) > 1 {
		return v.say("arena.guess.crowd", damage), short
	}
	return v.say(either(hits[0].MayKill(), "arena.guess.kills", "arena.guess.hurts"), damage, with("target", anchored(v.called(t, hits[0].Target)))), short
}

// quarterEntry names a quarter in a menu, with the cells at its corners.
func (d *drafting) quarterEntry(p game.Preview) Entry {
	o, cells := p.Order, d.State.QuarterOf(p.Order.At).Cells.Cells()
	extent := d.v.say("arena.guess.extent", with("first", cells[0].String()), with("last", cells[len(cells)-1].String()))
	return d.entry(details(capital(d.v.quarterName(d.State, o.At)), d.v.gist(d.Table, p)), extent, o, sameDeed(o, d.order) && sameAim(o, d.order))
}

// hidingPlaces holds the first few of the cells in each quarter.
func hidingPlaces(s *game.State, cells []grid.Cell) (places grid.Set) {
	const each = 3
	for _, q := range s.Quarters() {
		within := slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return !q.Cells.Has(c) })
		places = places.Union(grid.SetOf(within[:min(len(within), each)]...))
	}
	return places
}

// guess tells where the spell fell. Its blows follow on the same line.
func (n *narrator) guess(e game.Event) {
	told := n.deed("arena.guess.told."+phrase.Key(n.State.QuarterOf(e.To).Corner)+".", e, with("ability", plain(n.State.Setup.Guess.Name)))
	// A turn holds one round of an arena, in which whoever cast the spell strikes no other blow.
	landed := slices.ContainsFunc(n.Events, func(blow game.Event) bool { return blow.Kind == game.Struck && blow.Actor == e.Actor })
	n.add(sentences(told, when(!landed, n.v.say("arena.guess.missed"))))
}
