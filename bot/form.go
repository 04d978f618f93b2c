package bot

import (
	"errors"

	"troubadour/bot/discord"
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/draw"
	"troubadour/bot/internal/work"
	"troubadour/bot/view"
)

func (r *request) submitted() bool { return r.in.Kind == discord.KindSubmission }

func (r *request) asksForForm() bool {
	_, opens := r.voice.Form(r.control)
	return opens && !r.submitted() && r.route.run != nil && r.in.Guild != 0
}

// ask opens a form. That cannot be deferred, so it waits for no gate, and for the database only briefly:
// the rules are left to the submission. Like a suggestion it costs little, and so counts as one.
func (b *Bot) ask(r *request, responder *discord.Responder) (Outcome, error) {
	if !b.typists.allow(r.in.User.ID) {
		return Limited, responder.Reply(r.ctx, b.reply(r, r.voice.SlowDown(false)))
	}
	r.listen()
	form, _ := r.voice.Form(r.control)
	err := responder.Ask(r.ctx, draw.Modal(form, r.control, r.typed))
	if errors.Is(err, discord.ErrTooLateToAsk) {
		return Failed, responder.Reply(r.ctx, b.reply(r, r.voice.FormMissed().OrRetype(r.control, r.typed)))
	}
	return Done, err
}

// orRetype keeps what was typed into a form that has come to nothing.
func (r *request) orRetype(screen view.Screen, err error) view.Screen {
	form, opens := r.voice.Form(r.control)
	if !opens || !r.submitted() || errors.Is(err, work.ErrRepeated) || refusedFor(err, answer.Banned) {
		return screen
	}
	typed := make([]string, len(form.Fields))
	for i, field := range form.Fields {
		typed[i] = r.text(field.Name)
	}
	return screen.OrRetype(r.control, typed)
}
