package discord_test

import (
	"context"
	"errors"
	"testing"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
)

var priceModal = discord.Modal{CustomID: "sell", Title: "Sell", Inputs: []discord.TextInput{
	{CustomID: "price", Label: "Price", Description: "In coins", Placeholder: "100", MaxLength: 9},
	{CustomID: "note", Label: "Note", Value: "as new", Optional: true},
}}

func (r *rig) modalHandler(ctx context.Context, in *discord.Interaction, responder *discord.Responder) {
	switch {
	case in.Kind == discord.KindSubmission:
		equal(r.t, discord.FaultOf(responder.Ask(ctx, priceModal)), discord.FaultBug)
		equal(r.t, responder.Update(ctx, panel(in.CustomID+" "+in.Options["price"]+" "+in.Options["note"])), nil)
	case in.Options["pace"] == "slow":
		equal(r.t, responder.Reply(ctx, panel("first")), nil)
		equal(r.t, errors.Is(responder.Ask(ctx, priceModal), discord.ErrTooLateToAsk), true)
	default:
		equal(r.t, responder.Ask(ctx, priceModal), nil)
		equal(r.t, discord.FaultOf(responder.Reply(ctx, panel("after"))), discord.FaultBug)
	}
}

func TestAModalWorksOnBothTransports(t *testing.T) {
	for name, start := range transports {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, sandbox.Options{NoRateLimits: true})
			start(r, r.modalHandler)
			must(t, r.WaitReady(r.ctx))
			ann := r.Player("ann")
			answered := func(answer sandbox.Answer, err error) sandbox.Answer {
				t.Helper()
				must(t, err)
				return answer
			}

			equal(t, answered(ann.Run(r.ctx, "/panel open")).Modal.Fields, []sandbox.Field{
				{CustomID: "price", Label: "Price", Description: "In coins", Placeholder: "100", MaxLength: 9, Required: true},
				{CustomID: "note", Label: "Note", Value: "as new", MaxLength: 4000},
			})
			first := answered(ann.Do(r.ctx, sandbox.Submission{"price": "120"}))
			equal(t, first.Message.Content, "sell 120 as new")
			equal(t, first.Message.Private && !first.Updated, true)

			answered(ann.Click(r.ctx, first.Message, "Next"))
			second := answered(ann.Do(r.ctx, sandbox.Submission{"price": "7", "note": "dented"}))
			equal(t, second.Message.Content, "sell 7 dented")
			equal(t, second.Message.ID, first.Message.ID)

			answered(ann.Run(r.ctx, "/panel open pace:slow"))
		})
	}
}

func TestAnUploadIsDownloadedFromTheSandbox(t *testing.T) {
	r := newRig(t, sandbox.Options{NoRateLimits: true})
	file := discord.Option{Type: discord.AttachmentOption, Name: "file", Description: "d"}
	must(t, r.client.SetCommands(r.ctx, app, 0, []discord.Command{{Name: "read", Description: "d", Options: []discord.Option{file}}}))
	r.connect(discord.GatewayConfig{Handler: func(ctx context.Context, in *discord.Interaction, responder *discord.Responder) {
		id, _ := discord.ParseID(in.Options["file"])
		data, err := r.client.Download(ctx, in.Attachments[id], 10)
		equal(t, errors.Join(err, responder.Reply(ctx, discord.Message{Content: in.Attachments[id].Name + ": " + string(data)})), nil)
	}})
	must(t, r.WaitReady(r.ctx))
	answer, err := r.Player("ann").Do(r.ctx, sandbox.Command{
		Words: []string{"read", "Öde (1) #2?.toml"},
		Open:  func(name string) (sandbox.File, error) { return sandbox.File{Name: name, Data: []byte("text")}, nil },
	})
	must(t, err)
	equal(t, answer.Message.Content, "Öde (1) #2?.toml: text")
}
