package toybot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"net/http"
	"strings"
	"time"

	"troubadour/bot/sandbox"
)

const commands = `[
 {"name":"play","description":"Do the next sensible thing"},
 {"name":"raid","description":"Open a thread with a picture and a deadline"},
 {"name":"where","description":"Say where you are, and what the bot may do there"},
 {"name":"export","description":"Send a file"},
 {"name":"import","description":"Read a file","description_localizations":{"de":"Eine Datei lesen"},"options":[
  {"type":11,"name":"file","description":"The file","required":true,"file_types":[".toml",".json"]}]},
 {"name":"sell","description":"Ask for a price"},
 {"name":"admin","description":"For moderators","default_member_permissions":"32"},
 {"name":"say","description":"Repeat some text","options":[
  {"type":3,"name":"text","description":"What to say","required":true},
  {"type":3,"name":"how","description":"How to answer","choices":[
   {"name":"Deferred","value":"late"},{"name":"Deferred for ever","value":"never"},{"name":"Not at all","value":"mute"},
   {"name":"In public","value":"public"},{"name":"Deferred, with Components V2","value":"layout"}]}]},
 {"name":"hero","description":"Heroes","options":[{"type":1,"name":"attack","description":"Hit a mob","options":[
  {"type":3,"name":"target","description":"The mob to hit","required":true,"autocomplete":true},
  {"type":6,"name":"with","description":"A friend who helps"}]}]}]`

const priceForm = `{"type":9,"data":{"custom_id":"sell","title":"Sell the sword","components":[
 {"type":18,"label":"Price","description":"In coins","component":{"type":4,"custom_id":"price","style":1,"min_length":2,"max_length":5}},
 {"type":18,"label":"Note","component":{"type":4,"custom_id":"note","style":2,"required":false,"value":"as new"}}]}}`

type interaction struct {
	ID, Token   string
	Type        int
	Locale      sandbox.Locale
	GuildLocale sandbox.Locale      `json:"guild_locale"`
	Channel     sandbox.ID          `json:"channel_id"`
	Permissions sandbox.Permissions `json:"app_permissions"`
	Member      struct{ User struct{ ID string } }
	Data        struct {
		option
		CustomID   string `json:"custom_id"`
		Values     []string
		Components []struct{ Component option }
		Resolved   struct {
			Attachments map[string]struct{ Filename, URL string }
		}
	}
}

type option struct {
	Name, Value string
	Options     []option
}

func (o option) get(name string) string {
	for _, inner := range o.Options {
		if value := inner.get(name); value != "" {
			return value
		}
	}
	if o.Name == name {
		return o.Value
	}
	return ""
}

type message struct {
	Content     string              `json:"content,omitempty"`
	Flags       int                 `json:"flags,omitempty"`
	Embeds      []sandbox.Embed     `json:"embeds,omitempty"`
	Components  []sandbox.Component `json:"components,omitempty"`
	Attachments []map[string]string `json:"attachments,omitempty"`
	Choices     []sandbox.Choice    `json:"choices,omitzero"`
	file        upload
}

// Discord's callback types and message flags.
const (
	reply     = 4
	deferral  = 5
	ignore    = 6
	update    = 7
	suggest   = 8
	ephemeral = 64
	laidOut   = 1 << 15
)

func private(format string, args ...any) message {
	return message{Content: fmt.Sprintf(format, args...), Flags: ephemeral}
}

func (b *Bot) respond(in interaction, kind int, m message) {
	b.request(http.MethodPost, "/interactions/"+in.ID+"/"+in.Token+"/callback", map[string]any{"type": kind, "data": m}, m.file)
}

func (b *Bot) handle(in interaction) {
	switch {
	case in.Type == 4:
		choices := []sandbox.Choice{}
		for i, name := range []string{"Orc 1", "Wolf 2"} {
			if strings.HasPrefix(strings.ToLower(name), strings.ToLower(in.Data.get("target"))) {
				choices = append(choices, sandbox.Choice{Name: name, Value: fmt.Sprint(i + 1)})
			}
		}
		b.respond(in, suggest, message{Choices: choices})
	case in.Type == 5:
		b.respond(in, reply, private("Sold for %s, %s.", in.Data.Components[0].Component.Value, in.Data.Components[1].Component.Value))
	case in.Data.Name == "sell":
		b.request(http.MethodPost, "/interactions/"+in.ID+"/"+in.Token+"/callback", json.RawMessage(priceForm), upload{})
	case in.Data.Name == "import":
		file := in.Data.Resolved.Attachments[in.Data.get("file")]
		b.respond(in, reply, private("%s holds %q, says %s in %s.", file.Filename, b.download(file.URL), in.Locale, in.GuildLocale))
	case strings.HasPrefix(in.Data.CustomID, "idle"):
		b.respond(in, ignore, message{})
	case in.Data.Values != nil:
		b.respond(in, update, message{Content: "You chose " + strings.Join(in.Data.Values, " and ") + "."})
	case in.Data.CustomID != "":
		b.respond(in, reply, private("You pressed %s.", in.Data.CustomID))
	case in.Data.Name == "play":
		b.respond(in, reply, panel())
	case in.Data.Name == "raid":
		b.raid(in)
	case in.Data.Name == "say":
		b.say(in)
	case in.Data.get("target") == "invite":
		b.respond(in, reply, private("Invited."))
		b.request(http.MethodPut, "/channels/"+in.Channel.String()+"/thread-members/"+in.Data.get("with"), nil, upload{})
	case in.Data.Name == "hero":
		b.respond(in, reply, private("You hit %s.", strings.TrimSpace(in.Data.get("target")+" "+in.Data.get("with"))))
	case in.Data.Name == "export":
		b.respond(in, reply, message{Flags: ephemeral, file: upload{"you.json", []byte("{}")}})
	default:
		b.respond(in, reply, private("<#%v>, start %d, files %v", in.Channel, b.starts, in.Permissions.Has(sandbox.AttachFiles)))
	}
}

func (b *Bot) download(address string) []byte {
	response, err := b.server.Client().Get(address)
	if b.check(err); err != nil {
		return nil
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	b.check(err)
	return data
}

func (b *Bot) say(in interaction) {
	m := private("%s", in.Data.get("text"))
	switch in.Data.get("how") {
	case "":
		b.respond(in, reply, m)
	case "never":
		b.respond(in, deferral, message{Flags: ephemeral})
	case "public":
		b.respond(in, reply, message{Content: m.Content})
	case "layout":
		m = b.layout(m.Content)
		fallthrough
	case "late":
		b.respond(in, deferral, message{Flags: ephemeral})
		b.request(http.MethodPatch, "/webhooks/"+sandbox.BotID.String()+"/"+in.Token+"/messages/@original", m, m.file)
	}
}

func (b *Bot) layout(text string) message {
	board := sandbox.Media{URL: "attachment://board.png"}
	return message{Flags: laidOut, file: upload{"board.png", b.board()}, Components: []sandbox.Component{
		{Kind: sandbox.Gallery, Items: []sandbox.GalleryItem{{Media: board, Description: "A field."}}},
		{Kind: sandbox.TextDisplay, Content: text},
		{Kind: sandbox.Section, Components: []sandbox.Component{{Kind: sandbox.TextDisplay, Content: "Below"}}, Accessory: new(button(1, "Nothing", "idle"))},
		{Kind: sandbox.FileCard, File: board},
		row(sandbox.Component{Kind: sandbox.Menu, CustomID: "idle-menu", Placeholder: "Idle", Options: []sandbox.MenuOption{{Label: "One", Value: "1"}}}),
	}}
}

func row(components ...sandbox.Component) sandbox.Component {
	return sandbox.Component{Kind: sandbox.Row, Components: components}
}

func button(style int, label, id string) sandbox.Component {
	return sandbox.Component{Kind: sandbox.Button, Style: style, Label: label, CustomID: id}
}

func panel() message {
	flee := button(4, "Flee", "flee")
	flee.Disabled = true
	m := private("## Your turn\nChoose **one** order, \\*star\\*.\n-# It is saved at once.")
	m.Components = []sandbox.Component{
		row(sandbox.Component{Kind: sandbox.Menu, CustomID: "target", Placeholder: "Target", Options: []sandbox.MenuOption{
			{Label: "Wolf 12", Value: "12", Description: "40 to 55 damage"}, {Label: "Wolf 1", Value: "1"},
		}}),
		row(button(1, "Attack", "attack"), button(2, "Join", "join-private"), flee),
	}
	return m
}

func (b *Bot) raid(in interaction) {
	b.thread = b.request(http.MethodPost, "/channels/"+sandbox.GeneralID.String()+"/threads", map[string]any{"name": "Wolf Den", "type": 11}, upload{})
	b.respond(in, reply, private("Your raid is in <#%v>.", b.thread))
	deadline := b.now.Add(12 * time.Hour)
	clock := fmt.Sprintf("<@%s> must act <t:%d:R>.", in.Member.User.ID, deadline.Unix())
	b.due = []post{
		{b.now, message{
			Content: clock,
			Embeds: []sandbox.Embed{{
				Type: "rich", Title: "Round 1", Description: "A wolf *howls*.", Color: 0xE0A030,
				Fields: []sandbox.EmbedField{{Name: "Goal", Value: "Survive", Inline: true}},
				Image:  sandbox.EmbedImage{URL: "attachment://board.png"},
			}},
			Components:  []sandbox.Component{row(button(3, "Join", "join"))},
			Attachments: []map[string]string{{"id": "0", "description": "A green field."}},
			file:        upload{"board.png", b.board()},
		}},
		{b.now.Add(9 * time.Hour), message{Content: clock}},
		{deadline, message{Content: fmt.Sprintf("Time ran out on <t:%d:f>.", deadline.Unix())}},
	}
}

func (b *Bot) board() []byte {
	const cell = 80
	picture := image.NewPaletted(image.Rect(0, 0, 10*cell, 7*cell), color.Palette{color.RGBA{96, 150, 80, 255}, color.RGBA{110, 165, 90, 255}})
	for i := range picture.Pix {
		picture.Pix[i] = uint8((i%picture.Stride/cell + i/picture.Stride/cell) % 2)
	}
	var encoded bytes.Buffer
	b.check(png.Encode(&encoded, picture))
	return encoded.Bytes()
}
