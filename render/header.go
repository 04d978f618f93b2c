package render

import (
	"fmt"
	"image"
	"strconv"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/typeface"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

const titleLeft, headerRight = margin + 60, pageWidth - margin - 2

func (p *picture) drawHeader(page *paint.Canvas) {
	stage, ribbon := &p.State.Setup.Stage, image.Pt(margin+24, 0)
	page.Stamp(art.Ribbon{Swords: stage.Number == 0}, ribbon)
	if stage.Number > 0 {
		number := strconv.Itoa(stage.Number)
		style := paint.Style{Size: 32, Colour: art.Ink, Align: paint.Centre}.Shrunk(number, 44, 10)
		page.On(art.Gold).Text(number, shift(ribbon, 0, 35), style)
	}
	title, style := p.title()
	page.Text(title, image.Pt(titleLeft, 41), style)

	progress, aim := p.headlines()
	upper, lower := p.headlineStyles()
	page.Text(progress, image.Pt(headerRight, 26), upper)
	page.Text(aim, image.Pt(headerRight, 51), lower)
}

// title fits the stage's name into the room that the headlines leave.
func (p *picture) title() (string, paint.Style) {
	progress, aim := p.headlines()
	upper, lower := p.headlineStyles()
	name, room := typeface.Drawable(p.State.Setup.Stage.Name), headerRight-max(upper.Width(progress), lower.Width(aim))-margin-titleLeft
	style := paint.Style{Size: 30, Colour: art.Cream}.Shrunk(name, room, 22)
	return style.Cut(name, room), style
}

func (p *picture) headlineStyles() (upper, lower paint.Style) {
	upper = paint.Style{Size: 22, Colour: art.Cream, Align: paint.Right}
	lower = paint.Style{Size: 22, Colour: art.Gold, Align: paint.Right}
	if p.State.Phase == game.Over {
		upper.Size, upper.Colour, lower.Colour = 26, art.Salmon, art.Cream
		if p.State.Outcome.Result == game.Won {
			upper.Colour = art.Lime
		}
	}
	return upper, lower
}

// drawCoordinates comes after the figures, whose hats reach above the first row.
func (p *picture) drawCoordinates(page *paint.Canvas) {
	board, area := p.State.Board(), p.layout.area
	style := paint.Style{Size: 24, Colour: art.Cream, Align: paint.Centre}
	for row := 1; row <= board.Rows(); row++ {
		y := p.layout.onPage(centre(grid.Cell{Col: 1, Row: row})).Y
		page.Text(strconv.Itoa(row), image.Pt(area.Min.X-20, y+9), style)
	}
	for col := 1; col <= board.Cols(); col++ {
		c := grid.Cell{Col: col, Row: 1}
		style.Halo = p.taken.Has(c)
		page.Text(c.Column(), image.Pt(p.layout.onPage(centre(c)).X, headerHeight+26), style)
	}
}

// headlines say how far the battle has got and what it is for, or how it ended and why.
func (p *picture) headlines() (progress, aim string) {
	s := p.State
	switch s.Phase {
	case game.Lobby:
		return "Waiting to start", fmt.Sprintf("%d of %d heroes", len(s.Heroes), s.Capacity())
	case game.Over:
		if cause, known := causes[s.Outcome.Cause]; known {
			return p.result(), cause
		}
		return p.result(), fmt.Sprintf("Ended in round %d", max(1, s.Round))
	default:
		return fmt.Sprintf("Round %d of %d", s.Round, s.Setup.Stage.Rounds), "Goal: " + p.goal()
	}
}

func (p *picture) goal() string {
	switch p.State.Setup.Stage.Goal {
	case game.DefeatAll:
		return "defeat every mob"
	case game.SlayMarked:
		return "slay the marked mob"
	case game.Protect:
		return "protect " + p.every(game.Shrine)
	case game.Destroy:
		return "destroy " + p.every(game.Totem)
	}
	return "outlast your rivals"
}

// every is "the shrine", or "every shrine" if there are more.
func (p *picture) every(kind game.ObjectKind) string {
	count := 0
	for _, fixture := range p.State.Fixtures {
		if fixture.Kind == kind {
			count++
		}
	}
	if count > 1 {
		return "every " + string(kind)
	}
	return "the " + string(kind)
}

func (p *picture) result() string {
	switch outcome := p.State.Outcome; {
	case outcome.Result == game.Lost:
		return "Defeat"
	case outcome.Result != game.Won:
		return "No result"
	case p.State.Mode() == game.Raid:
		return "Victory!"
	case len(outcome.Winners) == 1:
		return p.token(outcome.Winners[0].Ref()).label + " wins!"
	default:
		return fmt.Sprintf("%d heroes share the win", len(outcome.Winners))
	}
}

var causes = map[game.Cause]string{
	game.AllDead:    "Every hero fell",
	game.WardFell:   "The shrine fell",
	game.RoundLimit: "The rounds ran out",
	game.HeldHills:  "Longest on the hill",
	game.Healthiest: "Most health left",
	game.AllAway:    "Everyone was away",
	game.NoContest:  "No rivals came",
}
