package render

import (
	"image"

	"troubadour/game"
	"troubadour/internal/poster"
	"troubadour/internal/war"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// The muster has a pitch for each banner that there can be, in rows.
const (
	pitchesInRow = 3
	pitchHeight  = 330
	pitchCaption = 72
)

// muster is the war's map before it has been drawn: the banners so far.
type muster struct{ *poster.Map }

func (muster) paper() (int, *paint.Palette) {
	return seaTop + (war.MaxBanners+pitchesInRow-1)/pitchesInRow*(pitchHeight+margin), art.MapPalette()
}

func (m muster) draw(page *paint.Canvas) {
	drawWarHeader(page.On(art.Panel), m.Map)
	for i := range war.MaxBanners {
		box := column(i%pitchesInRow, pitchesInRow, seaTop+i/pitchesInRow*(pitchHeight+margin), pitchHeight)
		if i < len(m.Banners) {
			m.drawPitch(page.On(art.Panel), war.Banner(i+1), box)
			continue
		}
		middle := shift(box.Min, box.Dx()/2, 0)
		page.Stamp(art.Card{Size: box.Size(), Edge: art.Groove}, box.Min)
		page.Stamp(art.Scaled{Sprite: art.BarePole{}, Percent: 62}, shift(middle, 0, pitchHeight-pitchCaption-14))
		fitText(page.On(art.Panel), m.Language.Say("chart.vacant"), shift(middle, 0, pitchHeight-34), paint.Style{Size: 22, Colour: art.Muted, Align: paint.Centre}, box.Dx()-margin, 16)
	}
}

func (m muster) drawPitch(page *paint.Canvas, b war.Banner, box image.Rectangle) {
	emblem, themes := emblemOf(m.Banner(b)), game.Themes()
	page.Stamp(art.Card{Size: box.Size(), Edge: emblem.Colour}, box.Min)
	view := image.Rect(box.Min.X+6, box.Min.Y+6, box.Max.X-6, box.Max.Y-pitchCaption)
	land := page.Clipped(view)
	land.Stamp(art.Scaled{Sprite: art.Vista{Name: string(themes[int(b-1)%len(themes)])}, Percent: 66}, shift(view.Min, -2, -12))
	land.Stamp(art.Scaled{Sprite: art.Tent{Emblem: emblem}, Percent: 160}, shift(view.Min, 156, 232))
	land.Stamp(art.Scaled{Sprite: art.Standard{Emblem: emblem}, Percent: 68}, shift(view.Min, 46, 236))
	caption, room := image.Pt((box.Min.X+box.Max.X)/2, view.Max.Y), box.Dx()-margin
	fitText(page, bannerName(m.Banner(b), m.Language), shift(caption, 0, 31), paint.Style{Size: 26, Colour: art.Cream, Align: paint.Centre}, room, 20)
	fitText(page, m.Players(b), shift(caption, 0, 59), paint.Style{Size: 22, Colour: art.Gold, Align: paint.Centre}, room, 16)
}
