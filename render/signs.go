package render

import (
	"image"
	"strconv"

	"troubadour/game"
	"troubadour/internal/phrase"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// A hunting mob's figure and tag are raised, so that its pennant lies in its own cell and hides no face.
const (
	hunterLift   = 17
	hunterHeight = 64
	bossHeight   = 80
)

var pennantOffset = image.Pt(0, 29)

// condition is something that a sign on a token tells. Its name is its key in the catalogue.
type condition struct {
	sign art.Sign
	name phrase.Key
	has  func(*token) bool
}

// conditions has the most important first.
var conditions = []condition{
	{art.Falls, "falls", func(t *token) bool { return t.fate == falls }},
	{art.MayFall, "may_fall", func(t *token) bool { return t.fate == mayFall }},
	{art.Imperilled, "in_omen", func(t *token) bool { return t.inOmen }},
	{art.Stunned, "stunned", func(t *token) bool { return t.state.Stunned }},
	{art.Rooted, "rooted", func(t *token) bool { return t.state.Rooted }},
	{art.Exposed, "exposed", func(t *token) bool { return t.state.Exposed > 0 }},
	{art.Warded, "warded", func(t *token) bool { return t.state.Ward > 0 }},
	{art.Taunted, "taunted", func(t *token) bool { return t.state.Taunted }},
	{art.Wary, "wary", func(t *token) bool { return t.state.Wary }},
}

// drawSigns fills the places around a figure's head that its marks leave free.
func (p *picture) drawSigns(board *paint.Canvas, t *token, leftTaken, rightTaken bool) {
	if t.slain {
		board.Stamp(art.Struck{}, shift(centre(t.Cell), 0, -18))
		return
	}
	var signs []paint.Sprite
	for _, c := range conditions {
		if c.has(t) {
			signs = append(signs, c.sign)
		}
	}
	for _, element := range t.casts {
		signs = append(signs, art.Rune{Element: string(element)})
	}
	if p.arrivals.Has(t.Cell) {
		signs = append(signs, art.Coming)
	}
	places := []image.Point{{27, -27}, {-27, -27}, {32, -2}, {-32, -2}, {0, -36}}
	for i, place := range places {
		if len(signs) > 0 && (i != 0 || !rightTaken) && (i != 1 || !leftTaken) {
			board.Stamp(signs[0], centre(t.Cell).Add(place))
			signs = signs[1:]
		}
	}
}

// drawHunter is a hunting mob's health, its tag, and a pennant for whom it will hit, or else is after.
func (p *picture) drawHunter(board *paint.Canvas, t *token) {
	at := centre(t.Cell)
	p.drawLabel(board, t, shift(at, 0, labelOffset.Y-hunterLift-3))
	t.drawHealth(board, image.Rect(-30, 13, 30, 17).Add(at))
	switch {
	case t.victim != nil:
		drawPennant(board, t.victim.label, true, at.Add(pennantOffset))
	case t.quarry != nil:
		drawPennant(board, t.quarry.label, false, at.Add(pennantOffset))
	}
	if t.strays() && p.crowded { // A chip has no room for the quarry.
		drawPennant(board, t.quarry.label, false, shift(at, 0, -26))
	}
}

func pennantFor(name string, lands bool) (art.Pennant, paint.Style) {
	const widest, trim = 78, 16
	style := paint.Style{Size: 22, Colour: art.White, Align: paint.Centre}.Shrunk(name, widest-trim, 14)
	if lands {
		style.Colour = art.Ink
	}
	return art.Pennant{Width: min(widest, max(46, (style.Width(name)+trim+5)/4*4)), Lands: lands}, style
}

func drawPennant(c *paint.Canvas, name string, lands bool, at image.Point) {
	pennant, style := pennantFor(name, lands)
	c.Stamp(pennant, at)
	c.On(paint.Unknown).Text(name, shift(at, 5, style.Size/3+1), style)
}

// drawIntent is the last line of a mob's card: its quarry, whom it will hit if that is another, and for how much.
func (p *picture) drawIntent(page *paint.Canvas, t *token, card image.Rectangle) {
	left, middle := card.Min.X+10, card.Max.Y-17
	add := func(whom *token, lands bool) {
		pennant, _ := pennantFor(whom.label, lands)
		drawPennant(page, whom.label, lands, image.Pt(left+pennant.Width/2, middle))
		left += pennant.Width + 3
	}
	if t.quarry != nil && t.quarry != t.victim {
		add(t.quarry, false)
	}
	if t.victim == nil {
		return
	}
	add(t.victim, true)
	room, blow := card.Max.X-7-left, loss(t.blow)
	if style := (paint.Style{Size: 22, Colour: art.Salmon}).Shrunk(blow, room, 14); style.Width(blow) <= room {
		page.Text(blow, image.Pt(left+2, middle+8), style)
	}
}

// loss is damage in the room of one number: the middle of a range has a tilde for its minus.
func loss(r game.Range) string {
	switch {
	case r.Max == 0:
		return "0"
	case r.Min == r.Max:
		return "–" + strconv.Itoa(r.Min)
	}
	return "~" + strconv.Itoa((r.Min+r.Max+1)/2)
}

// foreseen are the callouts of a plan: what the draft does, and on a plate what the omens and mobs then do.
func (t *token) foreseen() (callouts []callout) {
	if t.struck && !t.slain {
		callouts = append(callouts, callout{loss(t.dealt), art.White})
	}
	if t.healed.Max > 0 {
		callouts = append(callouts, callout{"+" + strconv.Itoa(t.healed.Max), art.Lime})
	}
	if t.toll.Max > 0 {
		callouts = append(callouts, callout{loss(t.toll), tollColour})
	}
	return callouts
}

// tollColour marks the callout that is drawn on a plate.
const tollColour = art.Blood

func drawToll(c *paint.Canvas, text string, at image.Point) {
	style := paint.Style{Size: 24, Colour: art.White, Align: paint.Centre}.Shrunk(text, 70, 16)
	c.Stamp(art.Plate{Width: min(76, style.Width(text)/4*4+12), Radius: 2, Colour: tollColour}, at)
	c.On(paint.Unknown).Text(text, shift(at, 0, 8), style)
}
