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
)

const linkStyle = 5

// A Component is a row, a button or a select menu.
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

// checkRows also fills in the numbers and defaults that Discord adds.
func (f *form) checkRows(rows []Component) {
	f.count("the number of rows", len(rows), 0, 5)
	customIDs := map[string]bool{}
	number := 0
	for i := range rows {
		row, at := &rows[i], fmt.Sprintf("components[%d]", i)
		number++
		row.Number = number
		f.require(row.Kind == Row, at, "is not an action row")
		f.count("the width of "+at, len(row.Components), 1, 5)
		for j := range row.Components {
			c, at := &row.Components[j], fmt.Sprintf("%s[%d]", at, j)
			number++
			c.Number = number
			if c.Kind != Button || c.Style != linkStyle {
				f.text(at+".custom_id", c.CustomID, 1, 100)
				f.unique(at+".custom_id", c.CustomID, customIDs)
			}
			switch c.Kind {
			case Button:
				f.checkButton(at, c)
			case Menu:
				f.require(len(row.Components) == 1, at, "is a select menu, which needs a row to itself")
				f.checkMenu(at, c)
			default:
				f.require(false, at, fmt.Sprintf("has type %d; the sandbox has only buttons and string selects", c.Kind))
			}
		}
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
		f.require(c.URL == "", at, "is not a link and cannot have a url")
	}
}

func (f *form) checkMenu(at string, c *Component) {
	c.MinValues, c.MaxValues = cmp.Or(c.MinValues, new(1)), cmp.Or(c.MaxValues, new(1))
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
