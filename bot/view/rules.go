package view

import (
	"cmp"

	"troubadour/bot/internal/answer"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// againstRules tells why the engine refused, and offers the same order from a cell where it works.
func (v Voice) againstRules(r *answer.Refusal) Screen {
	t := r.Table
	screen := v.screen(when(t.OneOfSeveral, v.title(t)), v.whoseOrder(t, r.Seat), v.ruleText(t, r.Seat, r.Order, r.Rule))
	if !t.CanOrder(r.Seat) {
		return screen.withButtons(v.playButton())
	}
	var buttons []Button
	for _, cell := range r.Rule.Instead {
		order := r.Order
		order.From = cell
		if preview, err := t.State.Preview(r.Seat, order); err == nil {
			buttons = append(buttons, Button{v.orderLabel(t, r.Seat, preview.Order), Go, confirm(t, r.Seat, preview)})
		}
	}
	return screen.withButtons(append(buttons, v.takeTurnButton(t))...)
}

// whoseOrder says who "you" is, if that is not the viewer's hero.
func (v Voice) whoseOrder(t *answer.Table, seat game.Seat) string {
	return when(seat != t.Seat() && t.CanOrder(seat), v.say("order.for_another", with("hero", v.name(t, seat.Ref()))))
}

func (v Voice) ruleText(t *answer.Table, seat game.Seat, o game.Order, r *game.Refusal) string {
	broken := brokenRule{r, v, t, seat, o}
	if tell, found := brokenRules[r.Code]; found {
		return tell(broken)
	}
	return broken.tell()
}

// brokenRule is a refusal of the engine's that is being put into words.
type brokenRule struct {
	*game.Refusal
	v     Voice
	t     *answer.Table
	seat  game.Seat
	order game.Order
}

// brokenRules has a row for each code that needs more than its sentence: a choice
// of wordings, or a fact that is no field of the refusal.
var brokenRules = map[game.Code]func(brokenRule) string{
	game.AlreadyActed: func(r brokenRule) string { return sentences(r.tell(), r.v.waiting(r.t)) },
	game.NoTarget:     func(r brokenRule) string { return r.tellAs(when(!r.Cell.IsZero(), "_on_cell")) },
	game.HarmsAlly:    func(r brokenRule) string { return r.tellAs(when(r.t.State.Traits().Sides, "_by_faction")) },
	game.FullHealth:   func(r brokenRule) string { return r.tellAs(when(r.order.Verb == game.Use, "_for_object")) },
	game.OffBoard:     func(r brokenRule) string { return r.tell(with("last", lastCell(r.t).String())) },
	game.CellTaken:    brokenRule.withBetterCells,
	game.OutOfReach: func(r brokenRule) string {
		return r.tellAs(when(r.order.Verb == game.Invoke && r.ability().Aim == game.AtSelf, "_area") + when(len(r.Instead) > 0, "_instead"))
	},
	game.LineBlocked: brokenRule.withBetterCells,
	game.EmptyArea:   brokenRule.withBetterCells,
	game.NotFloor: func(r brokenRule) string {
		return r.tellAs(when(r.t.State.Board().At(r.Cell) == grid.Water, "_water") + when(len(r.Instead) > 0, "_instead"))
	},
	game.NoCellWillDo: func(r brokenRule) string { return r.tell(with("order", plain(r.v.orderLabel(r.t, r.seat, r.order)))) },

	game.UnknownAbility: func(r brokenRule) string {
		known := each(r.t.State.Abilities(r.seat), func(a *game.Ability) string { return plain(a.Name) })
		return r.tellAs(when(len(known) == 0, "_none"), with("abilities", r.v.or(known)))
	},
	game.NeedsTalent: func(r brokenRule) string { return r.tellAs(when(r.Have < r.Need, "_level")) },
	game.Resting:     func(r brokenRule) string { return r.tell(with("count", r.Need-r.Have)) },
	game.NeedsFreeCell: func(r brokenRule) string {
		s := r.t.State
		near, _ := s.Piece(cmp.Or(r.Target, r.seat.Ref()))
		return r.tell(with("example", s.Moves(r.seat).Without(s.Hero(r.seat).Cell).Nearest(near.Cell).First().String()))
	},
}

func (r brokenRule) ability() *game.Ability { return abilityOf(r.t.State, r.seat, r.order.Ability) }

func (r brokenRule) tell(facts ...phrase.Fact) string { return r.tellAs("", facts...) }

func (r brokenRule) withBetterCells() string { return r.tellAs(when(len(r.Instead) > 0, "_instead")) }

// tellAs says the sentence whose key is the code and then the variant.
func (r brokenRule) tellAs(variant string, facts ...phrase.Fact) string {
	return r.worded(phrase.Key("rule."+string(r.Code)+variant), "refusal.not_now", facts...)
}

// worded says a sentence, or another if there is none such. The refusal's own fields are facts of every sentence.
func (r brokenRule) worded(key, otherwise phrase.Key, facts ...phrase.Fact) string {
	if !phrase.Has(key) {
		key = otherwise
	}
	v, target := r.v, r.v.name(r.t, r.Target)
	if r.Target.IsZero() && !r.order.At.IsZero() {
		target = r.order.At.String()
	}
	return v.say(key, append(facts, with("target", target), with("cell", r.Cell.String()), with("blocker", r.Blocker.String()),
		with("cells", v.or(each(r.Instead, grid.Cell.String))), with("ability", plain(r.ability().Name)), with("need", r.Need), with("have", r.Have),
		with("heroes", v.and(v.names(r.t, r.Seats))), with("count", len(r.Seats)))...)
}

// failure is why a sealed order could not be played, in a few words.
func (v Voice) failure(t *answer.Table, r *game.Refusal) string {
	return brokenRule{Refusal: r, v: v, t: t}.worded("rule.briefly."+phrase.Key(r.Code), "rule.briefly.impossible")
}
