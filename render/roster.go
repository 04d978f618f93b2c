package render

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"troubadour/game"
	"troubadour/internal/typeface"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// shelf is how cards of one size fill the rows of the roster.
type shelf struct{ perRow, height int }

var (
	heroCards      = shelf{4, 90}
	smallHeroCards = shelf{4, 64}
	mobCards       = shelf{4, 56}
	hunterCards    = shelf{4, 84}
	mobChips       = shelf{6, 34}
)

const (
	cardGap      = 6
	mostMobCards = 12
	mostBadges   = 3
	badgeWidth   = 24
)

// card is the ith card of a shelf that starts at top.
func (s shelf) card(top, i int) image.Rectangle {
	pitch := (pageWidth - 2*margin + cardGap) / s.perRow
	corner := image.Pt(margin+i%s.perRow*pitch, top+i/s.perRow*(s.height+cardGap))
	return image.Rectangle{Min: corner, Max: shift(corner, pitch-cardGap, s.height)}
}

func (s shelf) depth(cards int) int { return (cards + s.perRow - 1) / s.perRow * (s.height + cardGap) }

func (p *picture) heroShelf() shelf {
	if len(p.heroes) > heroCards.perRow {
		return smallHeroCards
	}
	return heroCards
}

// others lists the mobs and objects that stand or have just fallen, and the shelf that suits so many.
func (p *picture) others() (listed []*token, on shelf) {
	for t := range p.tokens() {
		if t.Ref.Kind != game.HeroRef && (t.alive() || t.fell) && !t.brittle() {
			listed = append(listed, t)
		}
	}
	switch {
	case len(listed) > mostMobCards:
		return listed, mobChips
	case slices.ContainsFunc(listed, func(t *token) bool { return t.hunting }):
		return listed, hunterCards
	}
	return listed, mobCards
}

func (p *picture) height() int {
	height := p.layout.rosterTop() + p.heroShelf().depth(len(p.heroes)) + margin - cardGap
	if p.Danger != nil {
		height += legendHeight + cardGap
	}
	listed, on := p.others()
	return height + p.keyHeight() + on.depth(len(listed))
}

func (p *picture) drawRoster(page *paint.Canvas) {
	top := p.layout.rosterTop()
	if p.Danger != nil {
		p.drawLegend(page, top)
		top += legendHeight + cardGap
	}
	p.drawKey(page, top)
	top += p.keyHeight()
	for i := range p.heroes {
		p.drawHeroCard(page, &p.heroes[i], p.heroShelf().card(top, i))
	}
	top += p.heroShelf().depth(len(p.heroes))
	listed, on := p.others()
	for i, t := range listed {
		p.drawMobCard(page, t, on.card(top, i))
	}
}

func (p *picture) drawHeroCard(page *paint.Canvas, t *token, card image.Rectangle) {
	edge := art.Slate
	switch {
	case t.Ref.Seat() == p.Focus:
		edge = art.White
	case t.status == art.Awaited || t.status == art.Crown:
		edge = art.Gold
	}
	page.Stamp(art.Card{Size: card.Size(), Edge: edge}, card.Min)
	drawHeroName(page, t, card)

	f, at, right := p.State.Hero(t.Ref.Seat()), card.Min, card.Max.X-8
	health, mana := image.Rect(12, 38, 80, 46).Add(at), image.Rect(12, 50, 80, 55).Add(at)
	healthAt, manaAt := image.Pt(at.X+144, at.Y+55), image.Pt(right, at.Y+55)
	if card.Dy() == heroCards.height {
		health, mana = image.Rect(66, 42, 132, 54).Add(at), image.Rect(66, 68, 132, 75).Add(at)
		healthAt, manaAt = image.Pt(right, at.Y+56), image.Pt(right, at.Y+79)
		page.Stamp(art.Dot{Radius: 24, Colour: art.Slate, Bare: true}, shift(at, 32, 59))
		page.Stamp(art.Figure{Name: string(t.figure), Height: 50}, shift(at, 31, 82))
	}
	t.drawHealth(page, health)
	page.Text(strconv.Itoa(t.Health), healthAt, t.rosterStyle(paint.Right))
	if t.alive() {
		drawTrack(page, mana)
		page.Fill(share(mana, f.Mana, p.State.StatsOf(f).INT), art.Azure)
		page.Text(strconv.Itoa(f.Mana), manaAt, paint.Style{Size: 22, Colour: art.Sky, Align: paint.Right})
	}
}

// drawHeroName fills a card's top line from the right: status, badges, and as much of the name as fits.
func drawHeroName(page *paint.Canvas, t *token, card image.Rectangle) {
	at := image.Pt(card.Max.X-18, card.Min.Y+18)
	if t.status != art.NoMark {
		page.Stamp(t.status, at)
		at.X -= badgeWidth + 3
	}
	shown := t.badges
	if len(shown) > mostBadges {
		shown = shown[:mostBadges-1]
		page.Text("…", shift(at, 0, 8), paint.Style{Size: 20, Colour: art.Muted, Align: paint.Centre})
		at.X -= badgeWidth
	}
	for i := len(shown) - 1; i >= 0; i-- {
		page.Stamp(shown[i].sprite(), at)
		at.X -= badgeWidth
	}

	// The card must lead to the token, so a name is shown only if what fits of it holds the label.
	left, style := card.Min.X+10, t.rosterStyle(paint.Left)
	room := at.X + badgeWidth/2 - left
	name := style.Cut(t.name, room)
	if !strings.Contains(strings.ReplaceAll(name, " ", ""), t.label) {
		name = t.label
	}
	page.Text(name, image.Pt(left, card.Min.Y+26), style)
}

func (p *picture) drawMobCard(page *paint.Canvas, t *token, card image.Rectangle) {
	edge := art.Blood
	switch {
	case t.marked && t.alive():
		edge = art.Red
	case t.Ref.Kind == game.FixtureRef || !t.alive():
		edge = art.Slate
	}
	page.Stamp(art.Card{Size: card.Size(), Edge: edge}, card.Min)
	right, style, health := card.Max.X-7, t.rosterStyle(paint.Right), strconv.Itoa(t.Health)
	if card.Dy() == mobChips.height {
		p.drawLabel(page, t, shift(card.Min, 42, 17))
		page.Text(health, image.Pt(right+2, card.Min.Y+25), style.Shrunk(health, card.Dx()-86, 16))
		return
	}
	p.drawLabel(page, t, shift(card.Min, 43, 19))
	name, named := cardName(t.name)
	if t.Ref.Kind == game.FixtureRef { // Its label is its name already.
		name, named = cardName(t.Cell.String())
	}
	named.Colour = style.Colour
	page.Text(name, image.Pt(right, card.Min.Y+25), named)
	t.drawHealth(page, image.Rect(12, 39, 124, 47).Add(card.Min))
	page.Text(health, image.Pt(right, card.Min.Y+49), style)
	if t.hunting {
		p.drawIntent(page, t, card)
	}
}

// cardName fits a mob's name beside its tag. A long one, such as "Trusty Troubadour", goes by its last capitalised word.
func cardName(name string) (string, paint.Style) {
	const room, smallestWhole, smallest = 118, 20, 14
	name = typeface.Drawable(name)
	style := paint.Style{Size: 22, Align: paint.Right}
	if style.Shrunk(name, room, smallestWhole).Width(name) > room {
		name = mainWord(name)
	}
	style = style.Shrunk(name, room, smallest)
	return style.Cut(name, room), style
}

func mainWord(name string) string {
	for _, word := range slices.Backward(strings.Fields(name)) {
		if unicode.IsUpper([]rune(word)[0]) {
			return word
		}
	}
	return name[strings.LastIndex(name, " ")+1:]
}

func (t *token) rosterStyle(align paint.Align) paint.Style {
	if t.alive() {
		return paint.Style{Size: 22, Colour: art.White, Align: align}
	}
	return paint.Style{Size: 22, Colour: art.Muted, Align: align}
}
