package script

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/sandbox"
)

// act plays a line that names a player.
func (r *Runner) act(ctx context.Context, s step) error {
	p := r.Player(s.player)
	switch s.verb {
	case verbType:
		for _, a := range s.command.Arguments {
			r.meet(a.Value)
		}
		s.command.Open = r.open
		return r.send(ctx, p, s.command)
	case verbComplete:
		return r.send(ctx, p, sandbox.Completion(s.command))
	case verbClick:
		return r.click(ctx, p, s.phrase())
	case verbSelect:
		return r.choose(ctx, p, s.words[0], s.words[1:])
	case verbFill:
		return r.fill(ctx, p, s.words)
	case verbDismiss:
		return r.dismiss(p)
	case verbGo:
		r.move(p, s.phrase())
	case verbDMs:
		p.AcceptDMs(s.phrase() == "on")
	case verbPreviews:
		p.ShowPreviews(s.phrase() == "on")
	case verbLocale:
		p.SetLocale(s.locale)
	case verbThread:
		return r.openThread(p, s)
	case verbAdd:
		return r.addToThread(p, s.phrase())
	default:
		r.server.Leave(s.player)
	}
	return nil
}

// meet lets a script mention a player, as @name, before their first line.
func (r *Runner) meet(mention string) {
	name, mentioned := strings.CutPrefix(mention, "@")
	_, known := r.discord.UserName(sandbox.UserID(name))
	reserved := slices.Contains([]string{"everyone", "here", strings.ToLower(sandbox.BotName)}, strings.ToLower(name))
	if mentioned && !known && !reserved && playerName.MatchString(mention) {
		r.server.Player(name)
	}
}

// noteRefusal makes what Discord's client refused a private line, and passes on any other error.
func (r *Runner) noteRefusal(p sandbox.Player, err error) error {
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok {
		r.outputs = append(r.outputs, Output{Line: r.line, To: p.Name(), Private: true, Text: refusal.Reason, Refused: true})
		return nil
	}
	return err
}

func (r *Runner) send(ctx context.Context, p sandbox.Player, input sandbox.Input) error {
	in, err := p.Send(input)
	if err != nil {
		return r.noteRefusal(p, err)
	}
	answer, unanswered := in.WaitAcknowledged(ctx)
	if _, completing := input.(sandbox.Completion); completing && unanswered == nil {
		r.noteChoices(p, answer.Choices)
	}
	if answer.Modal != nil {
		r.noteModal(p, answer.Modal)
	}
	if err := errors.Join(unanswered, r.settle(ctx)); err != nil {
		return err
	}
	if in.Thinking() {
		return fmt.Errorf("%w: it deferred its reply and never sent it", sandbox.ErrUnanswered)
	}
	return nil
}

// A likeness compares a label with what the script calls it.
type likeness func(label, typed string) bool

// likenesses go from the closest to the loosest.
var likenesses = []likeness{func(label, typed string) bool { return label == typed }, strings.EqualFold, startsWith}

func startsWith(label, typed string) bool {
	return strings.HasPrefix(strings.ToLower(label), strings.ToLower(typed))
}

// findPress returns the press that pick finds in the newest message, by the
// closest likeness that finds any.
func findPress(p sandbox.Player, pick func(sandbox.Message, likeness) (sandbox.Press, bool)) (sandbox.Press, bool) {
	for _, like := range likenesses {
		m, found := p.Newest(func(m sandbox.Message) bool {
			_, ok := pick(m, like)
			return ok
		})
		if found {
			return pick(m, like)
		}
	}
	return sandbox.Press{}, false
}

func (r *Runner) click(ctx context.Context, p sandbox.Player, label string) error {
	press, found := findPress(p, func(m sandbox.Message, like likeness) (sandbox.Press, bool) {
		for _, button := range m.Buttons() {
			if like(button.Caption(), label) {
				return sandbox.Press{Message: m, Component: button}, true
			}
		}
		return sandbox.Press{}, false
	})
	if !found {
		m, _ := p.Newest(func(m sandbox.Message) bool { return len(m.Buttons()) > 0 })
		return r.wrong("%s sees no button %q%s", p.Name(), label, newest("buttons", captions(m.Buttons())))
	}
	return r.send(ctx, p, press)
}

func (r *Runner) choose(ctx context.Context, p sandbox.Player, placeholder string, labels []string) error {
	press, found := findPress(p, func(m sandbox.Message, like likeness) (sandbox.Press, bool) {
		for _, menu := range m.Menus() {
			if values := valuesOf(menu, labels); like(menu.Caption(), placeholder) && len(values) == len(labels) {
				return sandbox.Press{Message: m, Component: menu, Values: values}, true
			}
		}
		return sandbox.Press{}, false
	})
	if found {
		return r.send(ctx, p, press)
	}
	m, _ := p.Newest(func(m sandbox.Message) bool { return len(m.Menus()) > 0 })
	for _, menu := range m.Menus() {
		if startsWith(menu.Caption(), placeholder) {
			return r.wrong("the menu %q has no option %s%s", menu.Caption(), quoted(labels), newest("options", optionLabels(menu)))
		}
	}
	return r.wrong("%s sees no menu %q with an option %s%s", p.Name(), placeholder, quoted(labels), newest("menus", captions(m.Menus())))
}

func valuesOf(menu sandbox.Component, labels []string) []string {
	var values []string
	for _, label := range labels {
		for _, like := range likenesses {
			if i := slices.IndexFunc(menu.Options, func(o sandbox.MenuOption) bool { return like(o.Label, label) }); i >= 0 {
				values = append(values, menu.Options[i].Value)
				break
			}
		}
	}
	return values
}

func newest(things string, labels []string) string {
	if len(labels) == 0 {
		return ""
	}
	return fmt.Sprintf("; the newest %s are %s", things, quoted(labels))
}

func quoted(labels []string) string {
	return strings.Join(mapped(labels, func(label string) string { return fmt.Sprintf("%q", label) }), ", ")
}

func captions(components []sandbox.Component) []string {
	return mapped(components, sandbox.Component.Caption)
}

func optionLabels(menu sandbox.Component) []string {
	return mapped(menu.Options, func(o sandbox.MenuOption) string { return o.Label })
}

func mapped[From, To any](items []From, convert func(From) To) []To {
	var converted []To
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}
