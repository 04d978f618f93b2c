package sandbox

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// An Embed is a rich card in a message.
type Embed struct {
	Type        string       `json:"type"`
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Color       int          `json:"color,omitempty"`
	Author      EmbedAuthor  `json:"author,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
	Image       EmbedImage   `json:"image,omitzero"`
	Thumbnail   EmbedImage   `json:"thumbnail,omitzero"`
	Footer      EmbedFooter  `json:"footer,omitzero"`
}

// An EmbedAuthor is the small line above an embed's title.
type EmbedAuthor struct {
	Name string `json:"name"`
}

// An EmbedField is a named block of text.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

// An EmbedImage names an upload as attachment://NAME, or a picture on the web.
type EmbedImage struct {
	URL string `json:"url"`
}

// An EmbedFooter is the small line that ends an embed.
type EmbedFooter struct {
	Text string `json:"text"`
}

func (e Embed) texts() []string {
	texts := []string{e.Author.Name, e.Title, e.Description}
	for _, f := range e.Fields {
		texts = append(texts, f.Name, f.Value)
	}
	return append(texts, e.Footer.Text)
}

func (f *form) checkEmbeds(embeds []Embed) {
	f.count("embeds", len(embeds), 0, 10)
	total := 0
	for i, e := range embeds {
		at := fmt.Sprintf("embeds[%d]", i)
		f.text(at+".title", e.Title, 0, 256)
		f.text(at+".description", e.Description, 0, 4096)
		f.text(at+".author.name", e.Author.Name, 0, 256)
		f.text(at+".footer.text", e.Footer.Text, 0, 2048)
		f.count(at+".fields", len(e.Fields), 0, 25)
		f.require(e.Color >= 0 && e.Color <= 0xFFFFFF, at+".color", "is not a 24-bit colour")
		for j, field := range e.Fields {
			f.text(fmt.Sprintf("%s.fields[%d].name", at, j), field.Name, 1, 256)
			f.text(fmt.Sprintf("%s.fields[%d].value", at, j), field.Value, 1, 1024)
		}
		size := utf8.RuneCountInString(strings.Join(e.texts(), ""))
		f.require(size > 0 || e.Image.URL != "" || e.Thumbnail.URL != "", at, "is empty")
		total += size
	}
	f.require(total <= 6000, "embeds", fmt.Sprintf("have %d characters in all; the limit is 6000", total))
}
