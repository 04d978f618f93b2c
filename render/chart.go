package render

import (
	"image"
	"slices"
	"strconv"

	"troubadour/internal/phrase"
	"troubadour/internal/poster"
	"troubadour/internal/typeface"
	"troubadour/internal/war"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// The war's map from the top down, in pixels.
const (
	seaTop      = headerHeight + 2 + margin
	scoresTop   = seaTop + art.SeaHeight + margin
	scoreRow    = 70
	scoreGap    = 8
	regionWidth = 122 // the most that a region's name may take
)

// chart is the war's map worked out for drawing.
type chart struct {
	*poster.Map
	sides []war.Banner
	key   [][]entry
}

func newChart(m *poster.Map) chart {
	c := chart{Map: m, sides: m.Sides()}
	c.key = inRows(c.keyEntries())
	return c
}

func (c chart) keyTop() int { return scoresTop + (len(c.sides)+1)/2*scoreRow }

func (c chart) keyBottom() int { return c.keyTop() + len(c.key)*keyRow + 2*keyPadding }

func (c chart) paper() (int, *paint.Palette) { return c.keyBottom() + margin, art.MapPalette() }

func (c chart) draw(page *paint.Canvas) {
	drawWarHeader(page.On(art.Panel), c.Map)
	sea := image.Rect(margin, seaTop, margin+art.SeaWidth, seaTop+art.SeaHeight)
	page.Fill(sea.Inset(-3), art.Brass)
	island := page.Clipped(sea).Zoomed(shift(sea.Min, art.SeaWidth/2, art.SeaHeight/2), paint.Life)
	island.Stamp(art.Sea{}, image.Point{})
	for _, layer := range []func(*paint.Canvas, war.RegionID, art.Wedge){c.drawLand, c.drawHold, c.drawRegionName} {
		for id, region := range c.Season.Regions {
			s := region.Sector
			layer(island, war.RegionID(id), art.Wedge{Ring: s.Ring, From: float64(s.From) / war.Turn, To: float64(s.To) / war.Turn})
		}
	}
	for i, side := range c.sides {
		c.drawScore(page.On(art.Panel), side, column(i%2, 2, scoresTop+i/2*scoreRow, scoreRow-scoreGap))
	}
	c.drawKey(page.On(art.Panel))
}

func drawWarHeader(page *paint.Canvas, m *poster.Map) {
	page.Fill(image.Rect(0, 0, pageWidth, headerHeight), art.Panel)
	page.Fill(image.Rect(0, headerHeight, pageWidth, headerHeight+2), art.Brass)
	page.Stamp(art.Ribbon{}, image.Pt(margin+24, 0))
	fitText(page.On(art.Gold), strconv.Itoa(m.Number), image.Pt(margin+24, 35), paint.Style{Size: 32, Colour: art.Ink, Align: paint.Centre}, 44, 10)
	const room = (headerRight - titleLeft - margin) / 2
	progress, meaning := m.Headlines()
	fitText(page, m.Language.Say("chart.title"), image.Pt(titleLeft, 41), paint.Style{Size: 30, Colour: art.Cream}, room, 20)
	fitText(page, progress, image.Pt(headerRight, 26), paint.Style{Size: 24, Colour: art.Cream, Align: paint.Right}, room, 18)
	fitText(page, meaning, image.Pt(headerRight, 51), paint.Style{Size: 22, Colour: art.Gold, Align: paint.Right}, room, 18)
}

// colourOf is a side's colour. The Silence has none.
func (c chart) colourOf(side war.Banner) paint.Colour {
	if side == war.Silence {
		return paint.Unknown
	}
	return c.emblemOf(side).Colour
}

// emblemOf is grey for a banner that has left.
func (c chart) emblemOf(side war.Banner) art.Emblem {
	emblem := emblemOf(c.Banner(side))
	if c.Season.Sides[side].Furled {
		emblem.Colour = art.Muted
	}
	return emblem
}

func (c chart) sealOf(side war.Banner) paint.Sprite {
	if side == war.Silence {
		return art.Hush
	}
	seal := art.Seal{Emblem: c.emblemOf(side)}
	for earlier := war.Silence + 1; earlier < side; earlier++ {
		if c.Banner(earlier).Emblem == seal.Emblem.Shape {
			seal.Twin++
		}
	}
	return seal
}

func (c chart) drawLand(island *paint.Canvas, id war.RegionID, wedge art.Wedge) {
	island.Stamp(art.Province{Wedge: wedge, Theme: art.ThemeNamed(string(c.Season.Regions[id].Terrain)), Owner: c.colourOf(c.Season.Holds[id].Owner)}, image.Point{})
	if c.Frontier(id) {
		island.Stamp(art.Frontier{Wedge: wedge}, image.Point{})
	}
}

// drawHold shows who has a region and behind what walls, what the last dusk did there, and what the next will bring.
func (c chart) drawHold(island *paint.Canvas, id war.RegionID, wedge art.Wedge) {
	region, hold, heart := c.Season.Regions[id], c.Season.Holds[id], wedge.Heart()
	if region.Camp != war.Silence {
		island.Stamp(art.Tent{Emblem: c.emblemOf(region.Camp)}, shift(heart, 0, 15))
		return
	}
	seal, walls, change := shift(heart, -22, -6), shift(heart, 23, -6), c.ChangeIn(id)
	if change == poster.NewOwner {
		island.Stamp(art.Seized, seal)
	}
	island.Stamp(c.sealOf(hold.Owner), seal)
	island.Stamp(art.Rampart, walls)
	island.Text(strconv.Itoa(hold.Walls), shift(walls, -1, 12), paint.Style{Size: 28, Colour: art.Ink, Align: paint.Centre})
	if sign, has := changeSigns[change]; has {
		island.Stamp(sign, shift(walls, 31, 0))
	}
	above := shift(heart, 0, -46)
	if force := c.Season.StrikeOn(id); force > 0 {
		drawTag(island, above, art.Doom, c.Force(force), art.Tag{Fill: art.Ink, Edge: art.Violet}, art.White)
		above = shift(heart, 0, 65)
	}
	if region.Worth > 1 {
		drawTag(island, above, art.Crown, c.Language.Say("chart.worth", phrase.With("worth", region.Worth)), art.Tag{Fill: art.Panel, Edge: art.Gold}, art.Gold)
	}
}

var changeSigns = map[poster.Change]art.WarSign{poster.Withstood: art.Repelled, poster.WallsRaised: art.Raised}

// drawTag draws a sign and a figure on a tag that is made to fit them.
func drawTag(island *paint.Canvas, at image.Point, sign paint.Sprite, text string, tag art.Tag, ink paint.Colour) {
	style := paint.Style{Size: 26, Colour: ink}
	tag.Width = style.Width(text) + 46
	island.Stamp(tag, at)
	island.Stamp(sign, shift(at, 19-tag.Width/2, 0))
	island.Text(text, shift(at, 38-tag.Width/2, 9), style)
}

func (c chart) drawRegionName(island *paint.Canvas, id war.RegionID, wedge art.Wedge) {
	name, at := typeface.Drawable(c.RegionName(id)), shift(wedge.Heart(), 0, 32)
	tag, style := art.Tag{Fill: art.Panel, Edge: art.Slate}, paint.Style{Size: 22, Colour: art.Cream, Align: paint.Centre}
	if owner := c.Season.Holds[id].Owner; owner != war.Silence {
		tag, style.Colour = art.Tag{Fill: art.Cream, Edge: c.colourOf(owner)}, art.Ink
	}
	style = style.Shrunk(name, regionWidth, 16)
	name = style.Cut(name, regionWidth)
	tag.Width = style.Width(name) + 12
	island.Stamp(tag, at)
	island.Text(name, shift(at, 0, 8), style)
}

func (c chart) drawScore(page *paint.Canvas, side war.Banner, box image.Rectangle) {
	l, s := c.Language, c.Season
	name, edge := l.Say("chart.silence"), art.Slate
	if side != war.Silence {
		name, edge = bannerName(c.Banner(side), l), c.colourOf(side)
	}
	page.Stamp(art.Card{Size: box.Size(), Edge: edge}, box.Min)
	page.Stamp(c.sealOf(side), shift(box.Min, 32, box.Dy()/2))

	score, style, right := strconv.Itoa(s.Sides[side].Score), paint.Style{Size: 30, Colour: art.White, Align: paint.Right}, box.Max.X-margin
	const textLeft, crownRoom, gainRoom = 62, 32, 56
	room := right - style.Width(score) - 8 - box.Min.X - textLeft
	page.Text(score, image.Pt(right, box.Min.Y+31), style)
	if s.Day > 0 && slices.Contains(s.Leaders(), side) {
		page.Stamp(art.Crown, image.Pt(right-style.Width(score)-crownRoom/2-2, box.Min.Y+20))
		room -= crownRoom
	}
	if gain := c.Gain(side); gain > 0 {
		page.Text(l.Say("chart.gain", phrase.With("points", gain)), image.Pt(right, box.Min.Y+54), paint.Style{Size: 20, Colour: art.Lime, Align: paint.Right})
	}
	fitText(page, name, shift(box.Min, textLeft, 28), paint.Style{Size: 24, Colour: art.Cream}, room, 20)
	fitText(page, c.landOf(side), shift(box.Min, textLeft, 53), paint.Style{Size: 20, Colour: art.Muted}, box.Dx()-textLeft-gainRoom, 16)
}

func (c chart) landOf(side war.Banner) string {
	count := 0
	for id, hold := range c.Season.Holds {
		if hold.Owner == side && c.Season.Regions[id].Camp == war.Silence {
			count++
		}
	}
	switch {
	case c.Season.Sides[side].Furled:
		return c.Language.Say("chart.furled")
	case side == c.Viewer && side != war.Silence:
		return c.Language.Say("chart.your_land", phrase.With("count", count))
	}
	return c.Language.Say("chart.land", phrase.With("count", count))
}

// keyEntries name each sign that is on the map.
func (c chart) keyEntries() (entries []entry) {
	l, s := c.Language, c.Season
	add := func(sign paint.Sprite, percent int, text string, shown func(war.RegionID) bool) {
		for id := range war.RegionID(len(s.Regions)) {
			if shown(id) {
				entries = append(entries, entry{art.Scaled{Sprite: sign, Percent: percent}, text})
				return
			}
		}
	}
	changed := func(change poster.Change) func(war.RegionID) bool {
		return func(id war.RegionID) bool { return c.ChangeIn(id) == change }
	}
	add(art.Rampart, 70, l.Say("chart.key.walls"), func(id war.RegionID) bool { return s.Regions[id].Camp == war.Silence })
	add(art.Hush, 80, l.Say("chart.silence"), func(id war.RegionID) bool { return s.Holds[id].Owner == war.Silence })
	add(art.Seized, 42, l.Say("chart.key.taken"), changed(poster.NewOwner))
	add(art.Repelled, 90, l.Say("chart.key.withstood"), changed(poster.Withstood))
	add(art.Raised, 100, l.Say("chart.key.raised"), changed(poster.WallsRaised))
	add(art.Doom, 100, l.Say("chart.key.strike"), func(id war.RegionID) bool { return s.StrikeOn(id) > 0 })
	add(art.InReach, 100, l.Say("chart.key.reach"), c.Frontier)
	return entries
}

func (c chart) drawKey(page *paint.Canvas) {
	page.Fill(image.Rect(margin, c.keyTop(), pageWidth-margin, c.keyBottom()), art.Panel)
	for i, row := range c.key {
		at := image.Pt(2*margin, c.keyTop()+keyPadding+i*keyRow+keyRow/2)
		for _, e := range row {
			page.Stamp(e.icon, shift(at, 15, 0))
			page.Text(e.text, shift(at, iconRoom, 8), keyStyle)
			at.X += e.width()
		}
	}
}
