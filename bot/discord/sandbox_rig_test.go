package discord_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
)

const (
	app     = discord.ID(sandbox.BotID)
	home    = discord.ID(sandbox.HomeID)
	general = discord.ID(sandbox.GeneralID)
)

var commands = []discord.Command{
	{Name: "panel", Description: "Open a panel", Subcommands: []discord.Command{
		{Name: "open", Description: "Open it", Options: []discord.Option{
			{Type: discord.IntegerOption, Name: "size", Description: "Size", Autocomplete: true, Min: new(int64(0)), Max: new(int64(9))},
			{Type: discord.StringOption, Name: "pace", Description: "Pace", Choices: []discord.Choice{{Name: "Slow", Value: "slow"}}},
			{Type: discord.UserOption, Name: "with", Description: "A friend"},
		}},
	}},
	{Name: "setup", Description: "For managers", MemberPermissions: discord.ManageServer},
}

// panel uses every part of a message.
func panel(text string) discord.Message {
	return discord.Message{
		Content: text,
		Embeds:  []discord.Embed{{Title: "Board", Fields: []discord.Field{{Name: "a", Value: "b"}}, Footer: "c", Image: "board.png", Color: 1}},
		Files:   []discord.File{{Name: "board.png", ContentType: "image/png", AltText: text, Data: []byte("\x89PNG\r\n\x1a\n")}},
		Rows: []discord.Row{
			{Buttons: []discord.Button{{Label: "Next", CustomID: "next", Emoji: "🎲"}, {Label: "Rules", URL: "https://example.com"}}},
			{Select: &discord.Select{CustomID: "pick", Placeholder: "Pick", Options: []discord.SelectOption{{Label: "One", Value: "1", Description: "d"}}}},
		},
	}
}

// rig is a client of a sandbox that fails the test on any breach of Discord's rules.
type rig struct {
	*sandbox.Discord
	t      *testing.T
	ctx    context.Context
	client *discord.Client
}

func newRig(t *testing.T, opts sandbox.Options) *rig {
	t.Parallel()
	return startRig(t, opts)
}

func startRig(t *testing.T, opts sandbox.Options) *rig {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r := &rig{Discord: sandboxtest.New(t, opts), t: t, ctx: ctx}
	token, err := discord.ParseToken(sandbox.Token)
	must(t, err)
	r.client, err = discord.NewClient(discord.Config{Token: token, APIURL: r.APIURL(), SandboxOrigin: r.Origin(), RetryDelay: 5 * time.Millisecond})
	must(t, err)
	t.Cleanup(r.client.Close)
	must(t, r.client.SetCommands(ctx, app, 0, commands))
	return r
}

// background runs work until the test ends.
func (r *rig) background(work func(context.Context) error) {
	ended := make(chan error, 1)
	go func() { ended <- work(r.ctx) }()
	r.t.Cleanup(func() { must(r.t, <-ended) })
}

func (r *rig) connect(cfg discord.GatewayConfig) *discord.Gateway {
	gateway := discord.NewGateway(r.client, cfg)
	r.background(gateway.Run)
	return gateway
}

func (r *rig) waitFor(what string, met func() bool) {
	r.t.Helper()
	for !met() {
		select {
		case <-time.After(5 * time.Millisecond):
		case <-r.ctx.Done():
			r.t.Fatal("never saw " + what)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
