package discord

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"
)

var laidOut = Message{Layout: []Block{{Text: "hi"}, {}, {Row: &Row{}}, {Divider: true}}}

func TestALayoutSaysNothingOfContentWhenNewAndClearsItWhenAnEdit(t *testing.T) {
	client, api := newFake(t, Config{})
	_, err := client.CreateMessage(t.Context(), 1, Message{Layout: laidOut.Layout, Nonce: "n"})
	must(t, err)
	must(t, client.EditMessage(t.Context(), 1, 2, laidOut))
	must(t, client.editOriginal(t.Context(), newInteraction(KindCommand), laidOut))
	const rest = `"flags":32768,"components":[{"type":10,"content":"hi"},{"type":14}],"attachments":[],"allowed_mentions":{"parse":[]}}`
	equalJSON(t, api.seen()[0].body, `{"nonce":"n","enforce_nonce":true,`+rest)
	equalJSON(t, api.seen()[1].body, `{"content":null,"embeds":[],`+rest)
	equalJSON(t, api.seen()[2].body, `{"content":null,"embeds":null,`+rest)
}

func TestALayoutBesideContentIsRefusedAndNotSent(t *testing.T) {
	client, api := newFake(t, Config{})
	mixed := Message{Content: "lost", Layout: laidOut.Layout}
	_, err := client.CreateMessage(t.Context(), 1, mixed)
	for _, err := range []error{err, client.EditMessage(t.Context(), 1, 2, mixed), client.newResponder(newInteraction(KindCommand)).Reply(t.Context(), mixed)} {
		equal(t, FaultOf(err), FaultBug)
	}
	equal(t, len(api.seen()), 0)
}

func TestAClassicMessageKeepsAllItsPartsAsALayout(t *testing.T) {
	row := Row{Buttons: []Button{{Label: "Go", CustomID: "go"}}}
	classic := Message{
		Content: "one", Rows: []Row{row},
		Embeds: []Embed{{Title: "two", Description: "three", Fields: []Field{{Name: "four", Value: "five"}}, Footer: "six"}},
		Files:  []File{{Name: "a.png", ContentType: "image/png"}, {Name: "b.json", ContentType: "application/json"}},
	}
	equal(t, classic.withLayout(), Message{Files: classic.Files, Layout: []Block{
		{Image: "a.png"}, {File: "b.json"}, {Text: "one\n\n**two**\nthree\n**four**\nfive\nsix"}, {Row: &row},
	}})
	long := Message{Content: strings.Repeat("é", 2000), Embeds: []Embed{{Description: strings.Repeat("é", 4096)}}}
	equal(t, utf8.RuneCountInString(long.withLayout().Layout[0].Text), maxLayoutText)
}

func TestAnAnswerThatMayHaveGainedALayoutIsOnlyEditedToAnother(t *testing.T) {
	for name, script := range map[string][]reply{"confirmed": nil, "lost": {{delay: callbackWindow}, refusal(400, 40060)}} {
		onFakeClock(t, name, func(t *testing.T) {
			client, api := newFake(t, Config{}, script...)
			r := client.newResponder(newInteraction(KindCommand))
			equal(t, r.Reply(t.Context(), laidOut) == nil, script == nil)
			must(t, r.Update(t.Context(), hello))
			var last wireMessage
			must(t, json.Unmarshal(api.seen()[len(api.seen())-1].body, &last))
			equal(t, last.Flags, flagLayout)
		})
	}
}
