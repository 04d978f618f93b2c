package discord_test

import (
	"context"
	"net"
	"testing"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
)

func (r *rig) panelHandler(ctx context.Context, in *discord.Interaction, responder *discord.Responder) {
	var err error
	switch in.Kind {
	case discord.KindAutocomplete:
		err = responder.Suggest(ctx, []discord.Choice{{Name: in.Focused + " " + in.Options[in.Focused], Value: "3"}})
	case discord.KindComponent:
		if len(in.Values) > 0 {
			err = responder.Update(ctx, discord.Message{Content: "picked " + in.Values[0]})
		} else {
			err = responder.Update(ctx, panel(in.CustomID))
		}
	default:
		friend, _ := discord.ParseID(in.Options["with"])
		err = responder.Reply(ctx, panel(in.Command+": "+in.User.Name+" "+in.Users[friend].Name))
	}
	equal(r.t, err, nil)
}

var transports = map[string]func(*rig, discord.Handler){
	"gateway": func(r *rig, handler discord.Handler) { r.connect(discord.GatewayConfig{Handler: handler}) },
	"endpoint": func(r *rig, handler discord.Handler) {
		key, err := discord.ParsePublicKey(sandbox.PublicKey())
		must(r.t, err)
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(r.t, err)
		r.background(func(ctx context.Context) error {
			return discord.NewEndpoint(r.client, key, handler).Serve(ctx, listener)
		})
		address := "http://" + listener.Addr().String()
		must(r.t, r.Probe(r.ctx, address))
		must(r.t, r.SetEndpoints(address))
	},
}

func TestOneHandlerServesBothTransports(t *testing.T) {
	for name, start := range transports {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, sandbox.Options{})
			start(r, r.panelHandler)
			must(t, r.WaitReady(r.ctx))
			ann := r.Player("ann")
			r.Player("bo")

			choices, err := ann.Complete(r.ctx, "/panel open size:2x")
			must(t, err)
			equal(t, choices[0].Name+"="+choices[0].Value, "size 2x=3")

			opened, err := ann.Run(r.ctx, "/panel open with:bo")
			must(t, err)
			equal(t, []any{opened.Message.Content, opened.Message.Private}, []any{"panel open: ann bo", true})

			next, err := ann.Click(r.ctx, opened.Message, "Next")
			must(t, err)
			equal(t, []any{next.Updated, len(next.Message.Files), next.Message.Files[0].Alt}, []any{true, 1, "next"})

			picked, err := ann.Select(r.ctx, next.Message, "Pick", "One")
			must(t, err)
			last := picked.Message
			equal(t, []any{last.Content, len(last.Files) + len(last.Embeds) + len(last.Rows)}, []any{"picked 1", 0})
		})
	}
}

func TestBlockedWorkIsAcknowledgedAndAnsweredInPrivate(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	unblock := make(chan struct{})
	r.connect(discord.GatewayConfig{Handler: func(ctx context.Context, in *discord.Interaction, responder *discord.Responder) {
		responder.WillUpdate()
		select {
		case <-unblock:
		case <-ctx.Done():
		}
		r.panelHandler(ctx, in, responder)
		equal(t, responder.Reply(ctx, panel("more")), nil)
	}})
	must(t, r.WaitReady(r.ctx))
	slowly := func(input sandbox.Input) sandbox.Answer {
		sent, err := r.Player("ann").Send(input)
		must(t, err)
		_, err = sent.WaitAcknowledged(r.ctx)
		must(t, err)
		unblock <- struct{}{}
		answer, err := sent.Wait(r.ctx)
		must(t, err)
		return answer
	}

	opened := slowly(sandbox.Command{Words: []string{"panel", "open"}})
	button, _ := opened.Message.Button("Next")
	next := slowly(sandbox.Press{Message: opened.Message, Component: button})
	equal(t, []any{opened.Deferred, next.Deferred, next.Updated, len(next.Message.Files)}, []any{true, true, true, 1})
	r.waitFor("both followups", func() bool { return len(r.Messages()) == 3 })
	for _, message := range r.Messages() {
		equal(t, message.Private, true)
	}
}

func TestAReplyWhoseConfirmationIsLostAppearsOnce(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	handled := make(chan struct{})
	r.connect(discord.GatewayConfig{Handler: func(ctx context.Context, in *discord.Interaction, responder *discord.Responder) {
		defer close(handled)
		r.panelHandler(ctx, in, responder)
	}})
	must(t, r.WaitReady(r.ctx))
	r.FaultNext(1, sandbox.LostReply, sandbox.Callback)
	_, err := r.Player("ann").Run(r.ctx, "/panel open")
	must(t, err)
	<-handled
	equal(t, []int{len(r.Messages()), r.Stats().Injected}, []int{1, 1})
}
