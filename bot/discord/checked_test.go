package discord

import "testing"

func TestACheckedPostNamesWhatDiscordChanged(t *testing.T) {
	gallery := Message{Files: pictured.Files, Layout: []Block{{Image: "board.png"}}}
	const shown = `"components":[{"type":12,"id":1,"items":[{"media":{"url":"https://cdn.invalid/1/2/board.png?ex=1"}}]}]`
	for _, c := range []struct {
		sent          Message
		kept, changed string
	}{
		{pictured, `"attachments":[{"filename":"board.png","size":2}]`, ""},
		{pictured, `"attachments":[]`, "attachments"},
		{pictured, `"attachments":[{"filename":"old.png","size":2},{"filename":"board.png","size":2}]`, "attachments"},
		{Message{Content: "a", Embeds: []Embed{{Title: "b"}}}, `"content":"c"`, "text, embeds"},
		{gallery, `"flags":32768,` + shown, ""},
		{gallery, shown, "Components V2 flag"},
		{gallery, `"flags":32768,"components":[{"type":12,"items":[]}]`, "components"},
	} {
		client, _ := newFake(t, Config{}, reply{status: 200, body: `{"id":"7",` + c.kept + `}`})
		id, err := client.CreateMessageChecked(t.Context(), 1, c.sent)
		equal(t, id, 7)
		if c.changed == "" {
			must(t, err)
		} else if equal(t, FaultOf(err), FaultAltered); err != nil {
			contains(t, err.Error(), "its "+c.changed)
		}
	}
}
