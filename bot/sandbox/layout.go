package sandbox

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxComponents    = 40
	maxDisplayedText = 4000
	uploadScheme     = "attachment://"
)

// Media names an upload as attachment://NAME, or something on the web.
type Media struct {
	URL string `json:"url"`
}

// A GalleryItem is one picture of a gallery. Description is its alt text.
type GalleryItem struct {
	Media       Media  `json:"media"`
	Description string `json:"description,omitempty"`
	Spoiler     bool   `json:"spoiler,omitempty"`
}

// nested yields every component in reading order, each before what it holds.
func nested(components []Component) iter.Seq[*Component] {
	return func(yield func(*Component) bool) {
		for i := range components {
			if !components[i].visit(yield) {
				return
			}
		}
	}
}

func (c *Component) visit(yield func(*Component) bool) bool {
	if !yield(c) {
		return false
	}
	for i := range c.Components {
		if !c.Components[i].visit(yield) {
			return false
		}
	}
	return c.Accessory == nil || c.Accessory.visit(yield)
}

// media lists what the component itself shows.
func (c *Component) media() []GalleryItem {
	switch c.Kind {
	case Gallery:
		return c.Items
	case Thumbnail:
		return []GalleryItem{{c.Media, c.Description, c.Spoiler}}
	case FileCard:
		return []GalleryItem{{Media: c.File, Spoiler: c.Spoiler}}
	default:
		return nil
	}
}

// rowsOf lists a layout's action rows, and each section's button as a row of its own.
func rowsOf(layout []Component) []Component {
	var rows []Component
	for c := range nested(layout) {
		switch {
		case c.Kind == Row:
			rows = append(rows, *c)
		case c.Accessory != nil && c.Accessory.Kind == Button:
			rows = append(rows, Component{Kind: Row, Components: []Component{*c.Accessory}})
		}
	}
	return rows
}

func displayedTexts(layout []Component) []string {
	var texts []string
	for c := range nested(layout) {
		if c.Kind == TextDisplay {
			texts = append(texts, c.Content)
		}
	}
	return texts
}

// upload finds the file that media names. Of two with one name, that is the newer.
func (m Message) upload(media Media) (File, bool) {
	for _, f := range slices.Backward(m.Files) {
		if media.URL == uploadScheme+f.Name {
			return f, true
		}
	}
	return File{}, false
}

// Shown lists the files that a player sees. With a Layout those are the ones that
// it names, galleries first, each with the alt text that its component gives it.
func (m Message) Shown() []File {
	if len(m.Layout) == 0 {
		return m.Files
	}
	var shown []File
	for _, kind := range []ComponentKind{Gallery, Thumbnail, FileCard} {
		for c := range nested(m.Layout) {
			for _, item := range c.media() {
				if f, ok := m.upload(item.Media); ok && c.Kind == kind {
					f.Alt, f.Download = item.Description, kind == FileCard
					shown = append(shown, f)
				}
			}
		}
	}
	return shown
}

var (
	inContainer = []ComponentKind{Row, Section, TextDisplay, Gallery, FileCard, Separator}
	atTopLevel  = append([]ComponentKind{Container}, inContainer...)
)

// checkLayout checks the components of a message with the V2 flag.
func (f *form) checkLayout(layout []Component) {
	f.checkPlaced("components", layout, atTopLevel...)
	f.checkIDs(layout)
	f.count("the number of components", len(slices.Collect(nested(layout))), 0, maxComponents)
	size := utf8.RuneCountInString(strings.Join(displayedTexts(layout), ""))
	f.require(size <= maxDisplayedText, "text displays",
		fmt.Sprintf("have %d characters in all; the limit is %d (COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED)", size, maxDisplayedText))
}

func (f *form) checkPlaced(at string, components []Component, allowed ...ComponentKind) {
	for i := range components {
		f.checkComponent(fmt.Sprintf("%s[%d]", at, i), &components[i], allowed...)
	}
}

// checkComponent also fills in the defaults that Discord adds.
func (f *form) checkComponent(at string, c *Component, allowed ...ComponentKind) {
	if !slices.Contains(allowed, c.Kind) {
		f.require(false, at, fmt.Sprintf("has type %d, which cannot stand there; the sandbox takes %d", c.Kind, allowed))
		return
	}
	f.require(len(c.Components) == 0 || c.Kind == Row || c.Kind == Section || c.Kind == Container, at, "cannot hold components")
	f.require((c.Accessory != nil) == (c.Kind == Section), at, "must have an accessory if it is a section, and only then")
	switch c.Kind {
	case Row:
		f.checkRow(at, c)
	case Button:
		f.checkButton(at, c)
	case Menu:
		f.checkMenu(at, c)
	case Section:
		f.count("the number of texts of "+at, len(c.Components), 1, 3)
		f.checkPlaced(at, c.Components, TextDisplay)
		if c.Accessory != nil {
			f.checkComponent(at+".accessory", c.Accessory, Button, Thumbnail)
		}
	case TextDisplay:
		f.text(at+".content", c.Content, 1, maxDisplayedText)
	case Gallery:
		f.count("the number of items of "+at, len(c.Items), 1, 10)
	case Separator:
		f.checkSeparator(at, c)
	case Container:
		f.count("the number of components of "+at, len(c.Components), 1, maxComponents)
		f.require(c.AccentColor == nil || *c.AccentColor >= 0 && *c.AccentColor <= 0xFFFFFF, at+".accent_color", "is not a 24-bit colour")
		f.checkPlaced(at, c.Components, inContainer...)
	case Thumbnail, FileCard, textInput, label:
	}
	for _, item := range c.media() {
		f.checkMedia(at, c.Kind, item)
	}
}

func (f *form) checkSeparator(at string, c *Component) {
	if c.Divider == nil {
		c.Divider = new(true)
	}
	if c.Spacing == nil {
		c.Spacing = new(1)
	}
	f.count(at+".spacing", *c.Spacing, 1, 2)
}

func (f *form) checkMedia(at string, kind ComponentKind, item GalleryItem) {
	address := item.Media.URL
	f.text(at+" url", address, 1, 2048)
	f.text(at+" description", item.Description, 0, 1024)
	onWeb := strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
	f.require(strings.HasPrefix(address, uploadScheme) || onWeb && kind != FileCard, at+" url",
		"must be attachment://NAME or, for a picture, a web address")
}

// checkNamedUploads runs after every edit, since one can drop a file that the layout still names.
func (f *form) checkNamedUploads(m *Message) {
	for c := range nested(m.Layout) {
		for _, item := range c.media() {
			if strings.HasPrefix(item.Media.URL, uploadScheme) {
				file, found := m.upload(item.Media)
				f.require(found, item.Media.URL, "names no attached file")
				f.require(!found || c.Kind == FileCard || file.IsImage(), item.Media.URL, "is not a picture")
			}
		}
	}
}

// checkIDs also numbers the components that have no id, passing over the ids in use.
func (f *form) checkIDs(components []Component) {
	customIDs, taken := map[string]bool{}, map[int]bool{0: true}
	for c := range nested(components) {
		if c.CustomID != "" {
			f.unique("custom_id", c.CustomID, customIDs)
		}
		if c.Number != 0 {
			f.count("a component's id", c.Number, 1, math.MaxInt32)
			f.require(!taken[c.Number], "a component's id", fmt.Sprintf("repeats %d", c.Number))
			taken[c.Number] = true
		}
	}
	next := 0
	for c := range nested(components) {
		if c.Number == 0 {
			for taken[next] {
				next++
			}
			c.Number, taken[next] = next, true
		}
	}
}
