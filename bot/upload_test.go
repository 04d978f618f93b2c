package bot

import (
	"strings"
	"testing"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
	"troubadour/bot/view"
)

// A desk's client has not been told that it is in the sandbox.
func TestAnUploadThatIsNotOnDiscordsHostsIsAnsweredAndNotFetched(t *testing.T) {
	d := newDesk(t, Config{}, map[string]route{"read": {run: func(r *request) (view.Screen, error) {
		data, err := r.upload("file", 10)
		return view.Screen{Text: string(data)}, err
	}}})
	file := discord.Option{Type: discord.AttachmentOption, Name: "file", Description: "d"}
	d.must(d.bot.client.SetCommands(t.Context(), discord.ID(sandbox.BotID), 0, []discord.Command{{Name: "read", Description: "d", Options: []discord.Option{file}}}))
	answer := d.answered(d.Player("ann").Do(t.Context(), sandbox.Command{
		Words: []string{"read", "a.toml"},
		Open:  func(name string) (sandbox.File, error) { return sandbox.File{Name: name, Data: []byte("text")}, nil },
	}))
	if !strings.Contains(answer.Message.Text(), "could not fetch that file") || !strings.Contains(d.log(), "not on one of Discord's hosts") {
		t.Errorf("the answer is %q, and the log:\n%s", answer.Message.Text(), d.log())
	}
}
