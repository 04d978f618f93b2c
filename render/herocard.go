package render

import (
	"image"
	"slices"
	"strconv"

	"troubadour/game"
	"troubadour/internal/phrase"
	"troubadour/internal/poster"
	"troubadour/internal/typeface"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// A hero's card from the top down, in pixels.
const (
	nameHeight   = 96
	vistaTop     = nameHeight + 2 + margin + 3
	gearRow      = 64
	talentsTop   = vistaTop + art.VistaHeight + 3 + margin
	talentHeight = 72
	talliesTop   = talentsTop + talentHeight + margin
	tallyHeight  = 92
)

var vistaArea = image.Rect(0, 0, art.VistaWidth, art.VistaHeight).Add(image.Pt(margin+3, vistaTop))

// grades are the rarities from worst to best, each with its colour.
var grades = []grade{{game.Common, art.Muted}, {game.Uncommon, art.Lime}, {game.Rare, art.Azure}, {game.Epic, art.Violet}, {game.Legendary, art.Gold}}

type grade struct {
	rarity game.Rarity
	colour paint.Colour
}

type heroCard struct{ *poster.Card }

func (c heroCard) paper() (int, *paint.Palette) {
	return talliesTop + tallyHeight + margin, art.ThemeNamed(string(c.Theme)).Palette()
}

func (c heroCard) draw(page *paint.Canvas) {
	c.drawName(page.On(art.Panel))
	c.drawPortrait(page)
	for i, slot := range game.Slots() {
		c.drawGear(page.On(art.Panel), slot, image.Rect(vistaArea.Max.X+3+margin, 0, pageWidth-margin, gearRow).Add(image.Pt(0, vistaTop-3+i*gearRow)))
	}
	for i, talent := range c.Talents {
		c.drawTalent(page.On(art.Panel), talent, column(i, len(c.Talents), talentsTop, talentHeight))
	}
	c.drawTallies(page.On(art.Panel))
}

// column is the ith of n equal parts of a band across the page.
func column(i, n, top, height int) image.Rectangle {
	step := (pageWidth - margin) / n
	return image.Rect(margin+i*step, top, (i+1)*step, top+height)
}

func (c heroCard) drawName(page *paint.Canvas) {
	page.Fill(image.Rect(0, 0, pageWidth, nameHeight), art.Panel)
	page.Fill(image.Rect(0, nameHeight, pageWidth, nameHeight+2), art.Brass)
	page.Stamp(art.Scaled{Sprite: art.Ribbon{}, Percent: 150}, image.Pt(margin+38, 0))
	page.On(art.Gold).Text(strconv.Itoa(c.Level), image.Pt(margin+38, 52), paint.Style{Size: 46, Colour: art.Ink, Align: paint.Centre})

	const left, classRoom = margin + 92, 160
	const room = headerRight - classRoom - margin - left
	class, baseline := typeface.Drawable(c.Class), 64
	if c.Title != "" {
		baseline = 46
		fitText(page, c.Title, image.Pt(left, 82), paint.Style{Size: 28, Colour: art.Gold}, room, 20)
	}
	fitText(page, legible(c.Name, class), image.Pt(left, baseline), paint.Style{Size: 44, Colour: art.Cream}, room, 26)
	fitText(page, class, image.Pt(headerRight, 44), paint.Style{Size: 32, Colour: art.Cream, Align: paint.Right}, classRoom, 20)
	fitText(page, c.Language.Say("card.level", phrase.With("level", c.Level)), image.Pt(headerRight, 80), paint.Style{Size: 26, Colour: art.Sky, Align: paint.Right}, classRoom, 20)
}

func (c heroCard) drawPortrait(page *paint.Canvas) {
	page.Fill(vistaArea.Inset(-3), art.Brass)
	vista := page.Clipped(vistaArea).Zoomed(vistaArea.Min, paint.Life)
	vista.Stamp(art.Vista{Name: string(c.Theme)}, image.Point{})
	if c.Banner != nil {
		vista.Stamp(art.Standard{Emblem: emblemOf(*c.Banner)}, image.Pt(62, 356))
	}
	vista.Stamp(art.Figure{Name: string(c.Figure), Height: 280}, image.Pt(226, 358))

	const stripTop, textLeft = art.VistaHeight - 50, 52
	vista.Fill(image.Rect(0, stripTop-2, art.VistaWidth, stripTop), art.Brass)
	vista.Fill(image.Rect(0, stripTop, art.VistaWidth, art.VistaHeight), art.Panel)
	strip := vista.On(art.Panel)
	if c.Banner == nil {
		fitText(strip, c.Language.Say("card.no_banner"), image.Pt(art.VistaWidth/2, stripTop+34), paint.Style{Size: 26, Colour: art.Muted, Align: paint.Centre}, art.VistaWidth-2*margin, 20)
		return
	}
	strip.Stamp(art.Scaled{Sprite: emblemOf(*c.Banner), Percent: 140}, image.Pt(27, stripTop+25))
	fitText(strip, bannerName(*c.Banner, c.Language), image.Pt(textLeft, stripTop+34), paint.Style{Size: 28, Colour: art.Cream}, art.VistaWidth-textLeft-8, 20)
}

func (c heroCard) drawGear(page *paint.Canvas, slot game.Slot, row image.Rectangle) {
	page.Fill(row, art.Panel)
	l, icon, text := c.Language, shift(row.Min, 34, gearRow/2), shift(row.Min, 72, 0)
	room, slotName := row.Max.X-text.X-8, l.Say("word.slot."+phrase.Key(slot))
	item, worn := c.Worn(slot)
	if !worn {
		page.Stamp(art.Gear{Frame: art.Slate, Empty: true}, icon)
		fitText(page, l.Say("card.empty."+phrase.Key(slot)), shift(text, 0, 40), paint.Style{Size: 22, Colour: art.Muted}, room, 18)
		return
	}
	rank := max(0, slices.IndexFunc(grades, func(g grade) bool { return g.rarity == item.Rarity }))
	g, drawing := grades[rank], string(slot)
	if item.IsWeapon() {
		drawing = string(item.Type.Reach)
	}
	page.Stamp(art.Gear{Kind: string(item.Type.ID), Slot: drawing, Frame: g.colour}, icon)
	fitText(page, legible(item.Name, slotName), shift(text, 0, 29), paint.Style{Size: 24, Colour: art.White}, room, 14)
	for i := range rank + 1 {
		page.Stamp(art.Gem{Colour: g.colour}, shift(text, 8+17*i, 47))
	}
	gems := 17*(rank+1) + 8
	fitText(page, l.Say("word.rarity."+phrase.Key(g.rarity)), shift(text, gems, 54), paint.Style{Size: 20, Colour: g.colour}, room-gems, 18)
}

func (c heroCard) drawTalent(page *paint.Canvas, talent poster.Talent, box image.Rectangle) {
	icon, name, edge, ink := paint.Sprite(art.Padlock{}), c.Language.Say("card.locked"), art.Slate, art.Muted
	if talent.Name != "" {
		icon, name, ink = art.Rune{Element: string(talent.Element)}, typeface.Drawable(talent.Name), art.White
		edge = art.ToneOf(string(talent.Element)).Outer
	}
	page.Stamp(art.Card{Size: box.Size(), Edge: edge}, box.Min)
	page.Stamp(art.Scaled{Sprite: icon, Percent: 125}, shift(box.Min, 32, talentHeight/2))
	room := box.Dx() - 68
	fitText(page, name, shift(box.Min, 60, 32), paint.Style{Size: 24, Colour: ink}, room, 14)
	fitText(page, c.Language.Say("card.talent", phrase.With("level", talent.Level)), shift(box.Min, 60, 58), paint.Style{Size: 20, Colour: art.Muted}, room, 16)
}

func (c heroCard) drawTallies(page *paint.Canvas) {
	l := c.Language
	tallies := []struct {
		icon         paint.Sprite
		number, name string
	}{
		{art.StarHeld, strconv.Itoa(c.Stars), l.Say("card.tally.stars")},
		{art.Horns, strconv.Itoa(c.HeroicStars), l.Say("card.tally.heroic")},
		{art.Target, strconv.Itoa(c.Cleared), l.Say("card.tally.cleared")},
		{art.Laurel{}, l.Say("card.tally.of", phrase.With("done", c.Deeds), phrase.With("all", c.AllDeeds)), l.Say("card.tally.deeds")},
	}
	page.Fill(image.Rect(margin, talliesTop, pageWidth-margin, talliesTop+tallyHeight), art.Panel)
	for i, t := range tallies {
		const iconWidth = 56
		box := column(i, len(tallies), talliesTop, tallyHeight)
		middle, style := (box.Min.X+box.Max.X)/2, paint.Style{Size: 40, Colour: art.White}.Shrunk(t.number, box.Dx()-iconWidth, 20)
		left := middle - (iconWidth+style.Width(t.number))/2
		page.Stamp(art.Scaled{Sprite: t.icon, Percent: 140}, image.Pt(left+22, box.Min.Y+32))
		page.Text(t.number, image.Pt(left+iconWidth, box.Min.Y+47), style)
		fitText(page, t.name, image.Pt(middle, box.Max.Y-12), paint.Style{Size: 22, Colour: art.Gold, Align: paint.Centre}, box.Dx(), 16)
	}
}
