package discord_test

import (
	"context"
	"testing"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
)

// screen is a panel with a layout.
func screen(text string) discord.Message {
	classic := panel(text)
	return discord.Message{
		Files: append(classic.Files, discord.File{Name: "notes.txt", ContentType: "text/plain", Data: []byte("notes")}),
		Layout: []discord.Block{
			{Image: "board.png"}, {Text: text}, {Divider: true}, {File: "notes.txt"}, {Row: &classic.Rows[0]}, {Row: &classic.Rows[1]},
		},
	}
}

// answering opens a panel for ann, and answers each use of its components with respond.
func (r *rig) answering(opening discord.Message, respond func(context.Context, *discord.Responder) error) (opened sandbox.Message, handled <-chan struct{}) {
	done := make(chan struct{}, 8)
	r.connect(discord.GatewayConfig{Handler: func(ctx context.Context, in *discord.Interaction, responder *discord.Responder) {
		if in.Kind == discord.KindCommand {
			equal(r.t, responder.Reply(ctx, opening), nil)
			return
		}
		equal(r.t, respond(ctx, responder), nil)
		done <- struct{}{}
	}})
	must(r.t, r.WaitReady(r.ctx))
	answer, err := r.Player("ann").Run(r.ctx, "/panel open")
	must(r.t, err)
	return answer.Message, done
}

func TestASlowLinkLosesNoAnswer(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	r.SetUploadSpeed(150_000)
	heavy := panel("replay")
	heavy.Files[0].Data = append(heavy.Files[0].Data, make([]byte, 517_000)...)
	opened, _ := r.answering(heavy, func(ctx context.Context, responder *discord.Responder) error { return responder.Update(ctx, heavy) })
	next, err := r.Player("ann").Click(r.ctx, opened, "Next")
	must(t, err)
	equal(t, []any{len(opened.Files), next.Updated, len(next.Message.Files)}, []any{1, true, 1})
}

func TestAnyMessageCanReplaceAnyOther(t *testing.T) {
	words := discord.Message{Layout: []discord.Block{{Text: "new"}}}
	for name, c := range map[string]struct {
		old, new discord.Message
		text     string
		files    int
	}{
		"a layout over a classic message":       {panel("old"), screen("new"), "new", 2},
		"a layout at once over a classic one":   {panel("old"), words, "new", 0},
		"a classic message over a layout":       {screen("old"), panel("new"), "new\n\n**Board**\n**a**\nb\nc", 1},
		"a classic message at once over layout": {screen("old"), discord.Message{Content: "new"}, "new", 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, sandbox.Options{})
			opened, _ := r.answering(c.old, func(ctx context.Context, responder *discord.Responder) error { return responder.Update(ctx, c.new) })
			next, err := r.Player("ann").Click(r.ctx, opened, "Next")
			must(t, err)
			equal(t, []any{next.Updated, next.Message.Text(), len(next.Message.Files), len(next.Message.Shown())}, []any{true, c.text, c.files, c.files})
		})
	}
}

func TestARefusedChoiceCanBeMadeAgainOnAnUnchangedPanel(t *testing.T) {
	for name, opening := range map[string]discord.Message{"classic": panel("old"), "layout": screen("old")} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, sandbox.Options{})
			opened, handled := r.answering(opening, func(ctx context.Context, responder *discord.Responder) error {
				return responder.Reply(ctx, discord.Message{Content: "no"})
			})
			current := opened
			for range 2 {
				refused, err := r.Player("ann").Select(r.ctx, current, "Pick", "One")
				must(t, err)
				equal(t, []any{refused.Updated, refused.Message.Text(), refused.Message.Private}, []any{false, "no", true})
				<-handled
				for _, m := range r.Messages() {
					if m.ID == opened.ID {
						current = m
					}
				}
				equal(t, []any{current.Edited, current.Text(), current.Shown(), current.Menus()}, []any{true, opened.Text(), opened.Shown(), opened.Menus()})
			}
		})
	}
}

func TestAThreadTakesMembersAndIsArchivedAndAPostIsEditedAndDeleted(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	ann := discord.ID(r.Player("ann").ID())
	thread, err := r.client.StartThread(r.ctx, home, general, "Raid")
	must(t, err)
	must(t, r.client.AddThreadMember(r.ctx, thread, ann))
	equal(t, r.ThreadMembers(sandbox.ID(thread)), []string{"ann"})

	post, err := r.client.CreateMessage(r.ctx, thread, panel("old"))
	must(t, err)
	must(t, r.client.EditMessage(r.ctx, thread, post, screen("new")))
	equal(t, r.Messages()[0].Text(), "new")
	for range 2 {
		must(t, r.client.DeleteMessage(r.ctx, thread, post))
		must(t, r.client.Archive(r.ctx, thread))
	}
	equal(t, len(r.Messages()), 0)
	found, err := r.client.Channel(r.ctx, thread)
	must(t, err)
	equal(t, found, discord.Channel{ID: thread, Type: discord.PublicThread, Thread: true, Parent: general, Guild: home, Archived: true})
}

func TestAUserIsAMemberUntilTheyLeave(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	ann, bo := discord.ID(r.Player("ann").ID()), discord.ID(r.Player("bo").ID())
	r.Home().Leave("bo")
	for user, want := range map[discord.ID]bool{ann: true, bo: false, 12345: false} {
		member, err := r.client.IsMember(r.ctx, home, user)
		must(t, err)
		equal(t, member, want)
	}
}
