package render

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"troubadour/internal/phrase"
	"troubadour/internal/poster"
	"troubadour/internal/typeface"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// Poster is a picture that is no battle: a hero's card or the war's map. Only the bot makes them.
type Poster interface {
	// Alt describes it in at most 1024 characters.
	Alt() string
}

// sheet is a poster worked out for drawing.
type sheet interface {
	paper() (height int, palette *paint.Palette)
	draw(page *paint.Canvas)
}

func sheetOf(p Poster) (sheet, error) {
	switch p := p.(type) {
	case *poster.Card:
		return heroCard{p}, nil
	case *poster.Map:
		if p.Season == nil {
			return muster{p}, nil
		}
		return newChart(p), nil
	}
	return nil, fmt.Errorf("render: cannot draw a %T", p)
}

// Poster draws a poster as a PNG.
func (*Renderer) Poster(p Poster) ([]byte, error) {
	s, err := sheetOf(p)
	if err != nil {
		return nil, err
	}
	frame := frames.Get()
	defer frames.Put(frame)
	height, palette := s.paper()
	frame.CopyFrom(paint.NewFrame(image.Pt(pageWidth, 0), palette, art.Night))
	frame.Extend(height, art.Night)
	s.draw(paint.NewCanvas(frame, stamps))
	return frame.PNG()
}

// fitText draws a line, shrunk as far as smallest and then cut to fit the width.
func fitText(page *paint.Canvas, text string, at image.Point, style paint.Style, width, smallest int) {
	style = style.Shrunk(text, width, smallest)
	page.Text(style.Cut(text, width), at, style)
}

func emblemOf(b poster.Banner) art.Emblem {
	return Badge{Colour(b.Colour), Emblem(b.Emblem)}.sprite()
}

// bannerName is the banner's name or, if the font has none of it, its colour and emblem.
func bannerName(b poster.Banner, l *phrase.Language) string { return legible(b.Name, b.Badge(l)) }

// legible is what can be drawn of a name, or the stand-in if that is nothing to know it by.
func legible(name, standIn string) string {
	if drawn := typeface.Drawable(name); strings.ContainsFunc(drawn, unicode.IsLetter) || drawn == name && name != "" {
		return drawn
	}
	return standIn
}
