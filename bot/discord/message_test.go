package discord

import (
	"bytes"
	"encoding/json"
	"io"
	"testing"
	"testing/synctest"
)

var hello = Message{Content: "hello"}

func TestAPostCarriesEveryPartAndPingsOnlyWhomItNames(t *testing.T) {
	client, api := newFake(t, Config{})
	id, err := client.CreateMessage(t.Context(), 9, Message{
		Content: "<@2> @everyone", Ping: []ID{2, 1, 2}, Silent: true, Nonce: "post-1",
		Embeds: []Embed{{Title: "T", Color: 255, Fields: []Field{{Name: "n", Value: "v"}}, Footer: "f", Image: "a.png"}},
		Rows: []Row{
			{Buttons: []Button{{Label: "Go", CustomID: "go", Style: Primary, Emoji: "🎲"}, {Label: "Web", URL: "https://example.com"}}},
			{},
			{Select: &Select{CustomID: "s", MaxValues: 5, Options: []SelectOption{{Label: "l", Value: "v"}}}},
		},
	})
	must(t, err)
	equal(t, id, 77)
	equalJSON(t, api.seen()[0].body, `{
		"content": "<@2> @everyone", "allowed_mentions": {"parse": [], "users": ["1", "2"]},
		"flags": 4096, "nonce": "post-1", "enforce_nonce": true, "attachments": [],
		"embeds": [{"title": "T", "color": 255, "fields": [{"name": "n", "value": "v"}],
			"footer": {"text": "f"}, "image": {"url": "attachment://a.png"}}],
		"components": [
			{"type": 1, "components": [
				{"type": 2, "style": 1, "label": "Go", "custom_id": "go", "emoji": {"name": "🎲"}},
				{"type": 2, "style": 5, "label": "Web", "url": "https://example.com"}]},
			{"type": 1, "components": [{"type": 3, "custom_id": "s", "max_values": 1, "options": [{"label": "l", "value": "v"}]}]}]}`)
}

func TestAnEditClearsWhatItLeavesOut(t *testing.T) {
	client, api := newFake(t, Config{})
	must(t, client.editOriginal(t.Context(), newInteraction(KindCommand), Message{Content: "x", Ephemeral: true, Nonce: "n"}))
	equalJSON(t, api.seen()[0].body, `{"content":"x","embeds":[],"components":[],"attachments":[],"allowed_mentions":{"parse":[]}}`)
}

func TestARetriedUploadSendsItsFilesAgainWithTheirAltText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{}, dropped)
		files := []File{{"a.png", "image/png", "A board", []byte("pixels")}, {"b.json", "application/json", "", []byte("{}")}}
		must(t, client.editOriginal(t.Context(), newInteraction(KindCommand), Message{Files: files}))

		retry := api.seen()[1]
		retry.Body = io.NopCloser(bytes.NewReader(retry.body))
		var payload struct{ Attachments json.RawMessage }
		must(t, json.Unmarshal([]byte(retry.FormValue("payload_json")), &payload))
		equalJSON(t, payload.Attachments, `[{"id":"0","filename":"a.png","description":"A board"},{"id":"1","filename":"b.json"}]`)
		for i, field := range []string{"files[0]", "files[1]"} {
			part, header, err := retry.FormFile(field)
			must(t, err)
			data, _ := io.ReadAll(part)
			equal(t, File{header.Filename, header.Header.Get("Content-Type"), files[i].AltText, data}, files[i])
		}
	})
}

func TestAPrivateMessageIsNeverPostedInAChannel(t *testing.T) {
	client, api := newFake(t, Config{})
	_, err := client.CreateMessage(t.Context(), 1, Message{Content: "secret plan", Ephemeral: true})
	equal(t, FaultOf(err), FaultBug)
	equal(t, len(api.seen()), 0)
}
