package discord

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Components V2, which discordgo lacks.
const (
	flagLayout discordgo.MessageFlags = 1 << 15

	textComponent      discordgo.ComponentType = 10
	galleryComponent   discordgo.ComponentType = 12
	fileComponent      discordgo.ComponentType = 13
	separatorComponent discordgo.ComponentType = 14

	maxLayoutText    = 4000
	attachmentScheme = "attachment://"
)

type wireGalleryItem struct {
	Media       wireMedia `json:"media"`
	Description string    `json:"description,omitempty"`
}

type wireMedia struct {
	URL string `json:"url"`
}

func (m Message) laidOut() bool { return len(m.Layout) > 0 }

// check refuses a message of which a part would go unsent.
func (m Message) check(route string) error {
	if m.laidOut() && (m.Content != "" || len(m.Embeds) > 0 || len(m.Rows) > 0) {
		return &Error{Fault: FaultBug, Route: route, Detail: "a message with a Layout cannot have Content, Embeds or Rows"}
	}
	return nil
}

func (m Message) wireLayout() []wireComponent {
	components := make([]wireComponent, 0, len(m.Layout))
	for _, block := range m.Layout {
		switch {
		case block.Text != "":
			components = append(components, wireComponent{Type: textComponent, Content: block.Text})
		case block.Image != "":
			item := wireGalleryItem{Media: wireMedia{attachmentScheme + block.Image}}
			if i := slices.IndexFunc(m.Files, func(f File) bool { return f.Name == block.Image }); i >= 0 {
				item.Description = m.Files[i].AltText
			}
			components = append(components, wireComponent{Type: galleryComponent, Items: []wireGalleryItem{item}})
		case block.File != "":
			components = append(components, wireComponent{Type: fileComponent, File: wireMedia{attachmentScheme + block.File}})
		case block.Row != nil && !block.Row.empty():
			components = append(components, block.Row.wire())
		case block.Divider:
			components = append(components, wireComponent{Type: separatorComponent})
		}
	}
	return components
}

// withLayout is the message as files, then text, then rows. Text beyond what a layout holds is cut.
func (m Message) withLayout() Message {
	if m.laidOut() {
		return m
	}
	var layout []Block
	for _, file := range m.Files {
		if strings.HasPrefix(file.ContentType, "image/") {
			layout = append(layout, Block{Image: file.Name})
		} else {
			layout = append(layout, Block{File: file.Name})
		}
	}
	text := joinSome("\n\n", append([]string{m.Content}, convert(m.Embeds, Embed.text)...))
	layout = append(layout, Block{Text: fmt.Sprintf("%.*s", maxLayoutText, text)})
	for _, row := range m.Rows {
		layout = append(layout, Block{Row: &row})
	}
	m.Content, m.Embeds, m.Rows, m.Layout = "", nil, nil, layout
	return m
}

func (e Embed) text() string {
	lines := []string{bold(e.Title), e.Description}
	for _, field := range e.Fields {
		lines = append(lines, bold(field.Name), field.Value)
	}
	return joinSome("\n", append(lines, e.Footer))
}

func bold(text string) string {
	if text == "" {
		return ""
	}
	return "**" + text + "**"
}

// joinSome joins the parts that are not empty.
func joinSome(separator string, parts []string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
