package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

// Handle answers one interaction, always in private. It is a [discord.Handler].
func (b *Bot) Handle(ctx context.Context, in *discord.Interaction, responder *discord.Responder) {
	b.handling.RLock()
	defer b.handling.RUnlock()
	r := newRequest(ctx, b, in)
	var err error
	if in.Kind == discord.KindAutocomplete {
		err = responder.Suggest(ctx, b.suggest(r))
	} else {
		responder.WillUpdate()
		err = b.answer(r, responder)
	}
	if err != nil && ctx.Err() == nil {
		b.log.Warn("could not answer an interaction", "route", r.name(), "server", in.Guild, "error", err)
	}
}

// answer puts a result in place of the private screen that was pressed, and a
// refusal beneath it, so that the screen can still be used.
func (b *Bot) answer(r *request, responder *discord.Responder) error {
	send := responder.Update
	var message discord.Message
	err := safely(func() error {
		screen, err := b.run(r)
		if err != nil {
			screen, send = b.explain(r, err), responder.Reply
		}
		message = b.reply(r, screen.Under(r.notice))
		return nil
	})
	if err != nil {
		message, send = b.reply(r, b.explain(r, err)), responder.Reply
	}
	return send(r.ctx, message)
}

// stop is an answer that no handler gave.
type stop struct{ screen view.Screen }

func (stop) Error() string { return "stopped before the handler" }

func (b *Bot) run(r *request) (view.Screen, error) {
	switch {
	case r.in.Guild == 0:
		return view.Screen{}, stop{view.OutsideServer()}
	case !b.players.allow(r.in.User.ID):
		return view.Screen{}, stop{view.SlowDown(false)}
	case !b.servers.allow(r.in.Guild):
		return view.Screen{}, stop{view.SlowDown(true)}
	case r.route.run == nil:
		return view.Screen{}, stop{view.Unrecognised()}
	}
	if !r.route.outsidePlay {
		revivals, err := b.service.Revive(r.ctx, r.caller)
		if err != nil {
			return view.Screen{}, err
		}
		r.notice = view.Revived(revivals, r.lacking(r.toPost()))
	}
	return r.route.run(r)
}

// explain is the one place where an error becomes words.
func (b *Bot) explain(r *request, err error) view.Screen {
	var stopped stop
	var refusal *service.Refusal
	switch {
	case errors.As(err, &stopped):
		return stopped.screen
	case errors.Is(err, service.ErrRepeated):
		return view.Repeated()
	case !errors.As(err, &refusal):
		b.log.Error("a command failed", "route", r.name(), "server", r.in.Guild, "error", err)
		return view.Failed()
	case refusal.Reason == service.CannotPost:
		return view.CannotPost(r.lacking(r.toPost()))
	case refusal.Reason == service.WhichBattle && r.route.then != "":
		return view.WhichBattle(refusal, r.route.then)
	case refusal.Reason == service.NoHero && r.control.Kind == view.Join:
		refusal.Battle = r.control.Battle
	}
	return view.Refused(refusal, b.service.Classes())
}

// reply fits a screen to what the bot may send where the interaction came from.
func (b *Bot) reply(r *request, screen view.Screen) discord.Message {
	if lacking := r.lacking(discord.AttachFiles); len(lacking) > 0 {
		if screen = screen.WithoutPicture(lacking...); screen.File != nil {
			screen = view.CannotAttach(lacking)
		}
	}
	screen, files := b.draw(r.ctx, screen, forReply)
	return compose(screen, files, r.in.AppPermissions.Has(discord.EmbedLinks))
}

func (b *Bot) suggest(r *request) (choices []discord.Choice) {
	suggest := r.route.suggester(r.in.Focused)
	if suggest == nil || r.in.Guild == 0 {
		return nil
	}
	err := safely(func() error {
		suggestions, err := suggest(r)
		for _, s := range view.Fitting(suggestions, r.text(r.in.Focused)) {
			choices = append(choices, discord.Choice{Name: clip(s.Label, labelLimit), Value: s.Value})
		}
		return err
	})
	if refusal := (*service.Refusal)(nil); !errors.As(err, &refusal) {
		b.report(r.ctx, "suggest for "+r.name(), err)
	}
	return choices
}

// safely turns a panic into an error.
func safely(task func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return task()
}
