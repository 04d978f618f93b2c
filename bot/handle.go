package bot

import (
	"context"
	"errors"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/draw"
	"troubadour/bot/internal/work"

	"troubadour/bot/discord"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

// Outcome is how an interaction ended.
type Outcome string

// The outcomes.
const (
	Done       Outcome = "done"
	Refused    Outcome = "refused"    // by the rules of the game
	Limited    Outcome = "limited"    // by the host's limits
	Failed     Outcome = "failed"     // by a fault of the bot or its database
	Unanswered Outcome = "unanswered" // Discord did not take the answer
)

// Handled is one interaction, for metrics.
type Handled struct {
	Route   string // one of a fixed set, so it is safe as a label
	Outcome Outcome
	Elapsed time.Duration
}

// Handle answers one interaction, always in private. It is a [discord.Handler].
func (b *Bot) Handle(ctx context.Context, in *discord.Interaction, responder *discord.Responder) {
	b.handling.RLock()
	defer b.handling.RUnlock()
	r := newRequest(ctx, b, in)
	responder.SetLastResort(r.voice.LastResort())
	name, respond := r.name(), b.answer
	if in.Kind == discord.KindAutocomplete {
		name, respond = "complete "+name, b.suggest
	}
	outcome, err := respond(r, responder)
	if err != nil {
		outcome = Unanswered
		if ctx.Err() == nil {
			b.log.Warn("could not answer an interaction", "route", name, "server", in.Guild, "error", err)
		}
	}
	elapsed := time.Since(in.Received)
	b.log.Debug("handled an interaction", "route", name, "server", in.Guild, "outcome", outcome, "elapsed", elapsed)
	b.observe(Handled{name, outcome, elapsed})
}

// answer puts a result in place of the private screen that was pressed, and a
// refusal beneath it, so that the screen can still be used.
func (b *Bot) answer(r *request, responder *discord.Responder) (Outcome, error) {
	if r.asksForForm() {
		return b.ask(r, responder)
	}
	if b.unread(r) {
		return Refused, responder.Ignore(r.ctx)
	}
	responder.WillUpdate()
	var message discord.Message
	err := b.admit(r, func() error {
		responder.SetLastResort(r.voice.LastResort())
		screen, err := b.run(r)
		if err == nil {
			message = b.reply(r, screen.Under(r.notice).OrPlay())
		}
		return err
	})
	if err == nil {
		if err := b.show(r, responder, message); err != nil {
			return Done, err
		}
		b.log.Report(r.ctx, "record what a player has been shown", b.service.Shown(r.ctx, r.caller, r.inbox))
		r.noteLocale()
		return Done, nil
	}
	outcome, screen := b.explain(r, err)
	if outcome == Refused && r.in.Guild != 0 && !refusedFor(err, answer.Banned) {
		screen = screen.OrPlay()
	}
	return outcome, responder.Reply(r.ctx, b.reply(r, r.orRetype(screen, err).Under(r.notice)))
}

// show puts an answer in place of the screen that was pressed. A turn's post would push that off
// a phone, so there it waits for the post, and goes beneath it. A script has no screen to keep in view.
func (b *Bot) show(r *request, responder *discord.Responder, message discord.Message) error {
	if r.posted != nil && b.glance > 0 {
		waiting, cancel := context.WithTimeout(r.ctx, b.postPatience)
		defer cancel()
		if b.publisher.Await(waiting, r.caller.Server, *r.posted) {
			return responder.Replace(r.ctx, message)
		}
	}
	return responder.Update(r.ctx, message)
}

// stop is an answer that no handler gave.
type stop struct {
	outcome Outcome
	screen  view.Screen
}

func (stop) Error() string { return "stopped before the handler" }

// admit does a request's work if the limits allow it, and survives its panic.
func (b *Bot) admit(r *request, work func() error) error {
	completing := r.in.Kind == discord.KindAutocomplete
	switch {
	case r.in.Guild == 0:
		return stop{Refused, r.voice.OutsideServer()}
	case completing && !b.typists.allow(r.in.User.ID), !completing && !b.players.allow(r.in.User.ID):
		return stop{Limited, r.voice.SlowDown(false)}
	// A flood must not lock out the moderator who would end it.
	case !completing && !r.route.outsidePlay && !b.servers.allow(r.in.Guild):
		return stop{Limited, r.voice.SlowDown(true)}
	}
	return b.inTurn(r, func() error {
		r.listen()
		return work()
	})
}

func (b *Bot) run(r *request) (view.Screen, error) {
	if r.route.run == nil {
		return view.Screen{}, stop{Refused, r.voice.Unrecognised()}
	}
	for _, user := range r.in.Users {
		if user.Bot {
			return view.Screen{}, stop{Refused, r.voice.NotAPlayer(service.UserID(user.ID))}
		}
	}
	b.locate(r)
	if !r.route.outsidePlay {
		revivals, err := b.service.Revive(r.ctx, r.caller)
		if err != nil {
			return view.Screen{}, err
		}
		r.notice = r.voice.Revived(revivals, r.lacking(r.toPost()))
	}
	screen, err := r.understanding(r.route.run)
	if b.passesRole(r, err) {
		return r.route.run(r)
	}
	return screen, err
}

// explain is the one place where an error becomes words.
func (b *Bot) explain(r *request, err error) (Outcome, view.Screen) {
	var stopped stop
	var refusal *answer.Refusal
	switch {
	case errors.As(err, &stopped):
		return stopped.outcome, stopped.screen
	case errors.Is(err, errServerCrowded):
		return Limited, r.voice.SlowDown(true)
	case errors.Is(err, errCrowded):
		return Limited, r.voice.Overloaded()
	case errors.Is(err, work.ErrRepeated):
		return Refused, r.voice.Repeated()
	case !errors.As(err, &refusal):
		b.log.Error("a command failed", "route", r.name(), "server", r.in.Guild, "error", err)
		return Failed, r.voice.Trouble(err)
	case refusal.Reason == answer.CannotPost && len(r.lacking(r.toPost())) == 0:
		return Refused, r.voice.ShutOut()
	case refusal.Reason == answer.CannotPost:
		return Refused, r.voice.CannotPost(r.lacking(r.toPost()))
	case refusal.Reason == answer.WhichBattle && r.route.then != "":
		return Refused, r.voice.WhichBattle(refusal, r.route.then)
	case refusal.Reason == answer.NoHero && r.control.Kind == view.Join:
		refusal.Battle = r.control.Battle
	}
	return Refused, r.voice.Refused(refusal, b.service.Classes())
}

// reply fits a screen to what the bot may send where the interaction came from.
func (b *Bot) reply(r *request, screen view.Screen) discord.Message {
	if lacking := r.lacking(discord.AttachFiles); len(lacking) > 0 {
		if screen = screen.WithoutPicture(lacking...); screen.File != nil {
			screen = r.voice.CannotAttach(lacking)
		}
	}
	screen, files := b.studio.Files(r.ctx, screen, draw.ForReply)
	b.stamp(r, screen)
	return draw.Reply(screen, files)
}

// suggest answers an autocomplete, which can show no words: whatever goes wrong, it suggests nothing.
func (b *Bot) suggest(r *request, responder *discord.Responder) (Outcome, error) {
	var choices []discord.Choice
	outcome := Done
	if err := b.admit(r, func() error {
		suggest := r.route.suggester(r.in.Focused)
		if suggest == nil {
			return nil
		}
		suggestions, err := r.suggestions(suggest)
		for _, s := range suggestions {
			choices = append(choices, discord.Choice{Name: draw.Label(s.Label), Value: s.Value})
		}
		return err
	}); err != nil {
		outcome, _ = b.explain(r, err)
	}
	return outcome, responder.Suggest(r.ctx, choices)
}
