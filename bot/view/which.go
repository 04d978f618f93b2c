package view

import (
	"strconv"
	"strings"
	"unicode"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/orders"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/service"
)

// WhichBattle asks which battle is meant, with a button for each: one that carries out
// what was typed where that would work, and otherwise one of the given kind.
func (v Voice) WhichBattle(r *answer.Refusal, kind Kind) Screen {
	lines := []string{v.say("which.ask")}
	switch {
	case r.Elsewhere && len(r.Choices) == 1:
		lines = []string{v.say(either(r.Threadless, "which.other_channel_this", "which.elsewhere_this"))}
	case r.Elsewhere:
		lines = []string{v.say(either(r.Threadless, "which.other_channel", "which.elsewhere"))}
	}
	var buttons []Button
	for _, choice := range r.Choices[:min(len(r.Choices), 2*rowSize)] {
		button, outcome := v.chooser(choice, kind)
		line := details(v.title(choice.Table), v.where(choice.Table.Battle))
		if outcome != "" {
			line = v.say("which.choice", with("battle", line), with("outcome", outcome))
		}
		lines, buttons = append(lines, "- "+line), append(buttons, button)
	}
	return v.screen(lines...).withButtons(buttons...)
}

func (v Voice) chooser(choice answer.Choice, kind Kind) (_ Button, outcome string) {
	t := choice.Table
	button := Button{v.battleName(t.Battle), Main, inBattle(kind, t)}
	switch p := choice.Preview; {
	case p != nil:
		button.Control, button.Tone = confirm(t, t.Actor(), *p), Go
		return button, plain(v.list([]string{v.orderLabel(t, t.Actor(), p.Order), v.effect(t, t.Actor(), *p)}))
	case choice.Refusal != nil && choice.Refusal.Rule != nil:
		return button, v.say("which.refused", with("reason", v.ruleText(t, t.Actor(), choice.Refusal.Order, choice.Refusal.Rule)))
	case choice.Refusal != nil:
		return button, v.say("which.unfit")
	case kind == ShowBoard && (!choice.Cell.IsZero() || !choice.Target.IsZero()):
		button.Control.Kind, button.Control.Cell, button.Control.Order.Target = Inspect, choice.Cell, choice.Target
	case !choice.Cell.IsZero():
		button.Control.Kind, button.Control.Cell = Move, choice.Cell
		return button, v.say("which.move", with("cell", choice.Cell.String()))
	}
	return button, ""
}

// NameTheBattle asks which battle is meant, for a command that no button can repeat.
func (v Voice) NameTheBattle() Screen { return v.screen(v.say("which.name_it")) }

// InBattle makes suggestions say which battle they are for, so that choosing one sends the command there.
func (v Voice) InBattle(t *answer.Table, suggestions []Suggestion) []Suggestion {
	return each(suggestions, func(s Suggestion) Suggestion {
		name, rest, _ := strings.Cut(s.Label, dot)
		return Suggestion{Label: joinNonEmpty(dot, []string{name, v.battleDetail(int(t.Battle.ID)), rest}), Value: s.Value + dot + orders.InBattle(t.Battle.ID)}
	})
}

func (v Voice) battleDetail(number int) string {
	return v.say("which.in_battle", with("number", number))
}

// ReadBack makes the battle in a label from [Voice.InBattle] readable by the service,
// as Discord sends a suggestion's label in place of its value once it has been edited.
func (v Voice) ReadBack(typed string) string {
	parts := strings.Split(typed, spelling.Separator)
	for i, part := range parts[1:] {
		number, err := strconv.Atoi(strings.TrimFunc(part, func(r rune) bool { return !unicode.IsDigit(r) }))
		if detail := v.battleDetail(number); err == nil && strings.TrimSpace(part) == detail {
			parts[i+1] = strings.Replace(part, detail, orders.InBattle(service.BattleID(number)), 1)
		}
	}
	return strings.Join(parts, spelling.Separator)
}
