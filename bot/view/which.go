package view

import (
	"strings"

	"troubadour/bot/service"
)

// WhichBattle asks which battle is meant, with a button for each: one that carries out
// what was typed where that would work, and otherwise one of the given kind.
func (v Voice) WhichBattle(r *service.Refusal, kind Kind) Screen {
	lines := []string{"Which battle do you mean? A command typed in a battle's thread goes to that battle."}
	switch {
	case r.Elsewhere && len(r.Choices) == 1:
		lines = []string{"This thread belongs to another battle. Do you mean this one?"}
	case r.Elsewhere:
		lines = []string{"This thread belongs to another battle. Which battle do you mean?"}
	}
	var buttons []Button
	for _, choice := range r.Choices[:min(len(r.Choices), 2*rowSize)] {
		button, outcome := v.chooser(choice, kind)
		lines, buttons = append(lines, "- "+details(v.title(choice.Table), v.where(choice.Table.Battle))+when(outcome != "", ": "+outcome)), append(buttons, button)
	}
	return v.screen(lines...).withButtons(buttons...)
}

func (v Voice) chooser(choice service.Choice, kind Kind) (_ Button, outcome string) {
	t := choice.Table
	button := Button{v.battleName(t.Battle), Main, inBattle(kind, t)}
	switch p := choice.Preview; {
	case p != nil:
		button.Control, button.Tone = confirm(t, t.Seat(), *p), Go
		return button, plain(v.orderLabel(t, t.Seat(), p.Order) + ", " + v.effect(t, t.Seat(), *p))
	case choice.Refusal != nil && choice.Refusal.Rule != nil:
		return button, "not there. " + v.ruleText(t, t.Seat(), choice.Refusal.Order, choice.Refusal.Rule)
	case choice.Refusal != nil:
		return button, "what you typed does not fit there."
	case kind == ShowBoard && (!choice.Cell.IsZero() || !choice.Target.IsZero()):
		button.Control.Kind, button.Control.Cell, button.Control.Order.Target = Inspect, choice.Cell, choice.Target
	case !choice.Cell.IsZero():
		button.Control.Kind, button.Control.Cell = Move, choice.Cell
		return button, "move to " + choice.Cell.String()
	}
	return button, ""
}

// InBattle makes suggestions say which battle they are for, so that choosing one sends the command there.
func InBattle(t *service.Table, suggestions []Suggestion) []Suggestion {
	battle := service.InBattle(t.Battle.ID)
	return each(suggestions, func(s Suggestion) Suggestion {
		name, rest, _ := strings.Cut(s.Label, dot)
		return Suggestion{Label: joinNonEmpty(dot, []string{name, battle, rest}), Value: s.Value + dot + battle}
	})
}
