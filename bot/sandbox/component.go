package sandbox

import (
	"cmp"
	"fmt"
	"unicode"

	"github.com/rivo/uniseg"
)

// ComponentKind is Discord's component type.
type ComponentKind int

// The components that the sandbox supports.
const (
	Row    ComponentKind = 1
	Button ComponentKind = 2
	Menu   ComponentKind = 3

	// These need the Components V2 flag.
	Section     ComponentKind = 9
	TextDisplay ComponentKind = 10
	Thumbnail   ComponentKind = 11
	Gallery     ComponentKind = 12
	FileCard    ComponentKind = 13
	Separator   ComponentKind = 14
	Container   ComponentKind = 17
)

const linkStyle = 5

// A Component is a row, a button, a select menu or a part of a layout.
type Component struct {
	Kind       ComponentKind `json:"type"`
	Number     int           `json:"id"`
	Components []Component   `json:"components,omitempty"`
	CustomID   string        `json:"custom_id,omitempty"`
	Disabled   bool          `json:"disabled,omitempty"`

	Style int    `json:"style,omitempty"`
	Label string `json:"label,omitempty"`
	Emoji *Emoji `json:"emoji,omitempty"`
	URL   string `json:"url,omitempty"`

	Placeholder string       `json:"placeholder,omitempty"`
	Options     []MenuOption `json:"options,omitempty"`
	MinValues   *int         `json:"min_values,omitempty"`
	MaxValues   *int         `json:"max_values,omitempty"`

	// Content is a text display's Markdown.
	Content string `json:"content,omitempty"`
	// Accessory is the button or thumbnail beside a section's texts.
	Accessory *Component `json:"accessory,omitempty"`
	// Media and Description are a thumbnail's.
	Media       Media         `json:"media,omitzero"`
	Description string        `json:"description,omitempty"`
	Items       []GalleryItem `json:"items,omitempty"`
	File        Media         `json:"file,omitzero"`
	Spoiler     bool          `json:"spoiler,omitempty"`
	// Divider and Spacing are set on every separator.
	Divider     *bool `json:"divider,omitempty"`
	Spacing     *int  `json:"spacing,omitempty"`
	AccentColor *int  `json:"accent_color,omitempty"`
}

// A MenuOption is one entry of a select menu.
type MenuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// An Emoji decorates a button or a menu's option.
type Emoji struct {
	Name string `json:"name"`
}

// Caption is what a player knows the component by: its label, else its
// placeholder, else its emoji.
func (c Component) Caption() string {
	if caption := cmp.Or(c.Label, c.Placeholder); caption != "" || c.Emoji == nil {
		return caption
	}
	return c.Emoji.Name
}

// Pressable reports whether using the component sends an interaction.
func (c Component) Pressable() bool { return !c.Disabled && c.CustomID != "" }

// checkRows checks the components of a message without the V2 flag.
func (f *form) checkRows(rows []Component) {
	f.count("the number of rows", len(rows), 0, 5)
	f.checkPlaced("components", rows, Row)
	f.checkIDs(rows)
}

func (f *form) checkRow(at string, row *Component) {
	f.count("the width of "+at, len(row.Components), 1, 5)
	f.checkPlaced(at, row.Components, Button, Menu)
	for _, c := range row.Components {
		f.require(c.Kind != Menu || len(row.Components) == 1, at, "has a select menu, which needs a row to itself")
	}
}

func (f *form) checkButton(at string, c *Component) {
	f.count(at+".style", c.Style, 1, linkStyle)
	f.text(at+".label", c.Label, 0, 80)
	f.require(c.Label != "" || c.Emoji != nil, at, "needs a label or an emoji")
	f.checkEmoji(at, c.Emoji)
	if c.Style == linkStyle {
		f.text(at+".url", c.URL, 1, 512)
		f.require(c.CustomID == "", at, "is a link and cannot have a custom_id")
	} else {
		f.text(at+".custom_id", c.CustomID, 1, 100)
		f.require(c.URL == "", at, "is not a link and cannot have a url")
	}
}

func (f *form) checkMenu(at string, c *Component) {
	c.MinValues, c.MaxValues = cmp.Or(c.MinValues, new(1)), cmp.Or(c.MaxValues, new(1))
	f.text(at+".custom_id", c.CustomID, 1, 100)
	f.text(at+".placeholder", c.Placeholder, 0, 150)
	f.count("the number of options of "+at, len(c.Options), 1, 25)
	f.count(at+".max_values", *c.MaxValues, 1, max(1, len(c.Options)))
	f.count(at+".min_values", *c.MinValues, 0, *c.MaxValues)
	values := map[string]bool{}
	defaults := 0
	for i, o := range c.Options {
		at := fmt.Sprintf("%s.options[%d]", at, i)
		f.text(at+".label", o.Label, 1, 100)
		f.text(at+".value", o.Value, 1, 100)
		f.text(at+".description", o.Description, 0, 100)
		f.unique(at+".value", o.Value, values)
		f.checkEmoji(at, o.Emoji)
		if o.Default {
			defaults++
		}
	}
	f.count("the number of defaults of "+at, defaults, 0, *c.MaxValues)
}

// checkEmoji catches words and empty names; it has no list of real emoji.
func (f *form) checkEmoji(at string, e *Emoji) {
	if e != nil {
		f.require(len(e.Name) > 1 && uniseg.GraphemeClusterCount(e.Name) == 1 &&
			!unicode.In([]rune(e.Name)[0], unicode.Latin, unicode.Han), at+".emoji", "is not one emoji")
	}
}
