package render

import (
	"image"
	"strconv"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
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
	if p.heroic() {
		style.Size = min(style.Size, 26)
		page.Text(title, image.Pt(titleLeft, 27), style)
		page.Stamp(art.Horns, image.Pt(titleLeft+17, 45))
		page.Text(p.Language.Say("picture.heroic"), image.Pt(titleLeft+40, 54), paint.Style{Size: 22, Colour: art.Salmon})
	} else {
		page.Text(title, image.Pt(titleLeft, 41), style)
	}

	upper, lower := p.headlineStyles()
	page.Text(p.progress, image.Pt(headerRight, 26), upper)
	page.Text(p.aim, image.Pt(headerRight, 51), lower)
}

const smallestHeading = 18

func (p *picture) heroic() bool { return p.State.Setup.Difficulty == game.Heroic }

// title fits the stage's name into the room that the headlines leave.
func (p *picture) title() (string, paint.Style) {
	upper, lower := p.headlineStyles()
	name, room := typeface.Drawable(p.State.Setup.Stage.Name), headerRight-max(upper.Width(p.progress), lower.Width(p.aim))-margin-titleLeft
	style := paint.Style{Size: 30, Colour: art.Cream}.Shrunk(name, room, smallestHeading)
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
	// Long headlines shrink before the stage's name must be less than they are.
	room := headerRight - margin - titleLeft - typeface.Width(typeface.Drawable(p.State.Setup.Stage.Name), lower.Size)
	return upper.Shrunk(p.progress, room, smallestHeading), lower.Shrunk(p.aim, room, smallestHeading)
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
// The sentences for a win are those beneath won.
func (p *picture) headlines(won phrase.Key) (progress, aim string) {
	s, l := p.State, p.Language
	switch s.Phase {
	case game.Lobby:
		return l.Say("picture.waiting"), l.Say("picture.seated", phrase.With("seated", len(s.Heroes)), phrase.With("count", s.Capacity()))
	case game.Over:
		if cause := "picture.cause." + phrase.Key(s.Outcome.Cause); phrase.Has(cause) {
			return p.result(won), l.Say(cause)
		}
		return p.result(won), l.Say("picture.ended", phrase.With("round", max(1, s.Round)))
	case game.Playing:
	}
	progress = l.Say("picture.round", phrase.With("round", s.Round), phrase.With("rounds", s.Setup.Stage.Rounds))
	if puzzle := s.Setup.Puzzle; puzzle != nil {
		return progress, p.task(puzzle.Task)
	}
	return progress, l.Say(p.goal())
}

func (p *picture) goal() phrase.Key {
	switch goal := p.State.Setup.Stage.Goal; {
	case goal == "":
		return "picture.goal.outlast"
	case goal == game.Protect && p.hasSeveral(game.Shrine):
		return "picture.goal.protect_all"
	case goal == game.Destroy && p.hasSeveral(game.Totem):
		return "picture.goal.destroy_all"
	default:
		return "picture.goal." + phrase.Key(goal)
	}
}

func (p *picture) hasSeveral(kind game.ObjectKind) bool {
	count := 0
	for _, fixture := range p.State.Fixtures {
		if fixture.Kind == kind {
			count++
		}
	}
	return count > 1
}

func (p *picture) result(won phrase.Key) string {
	switch outcome, l := p.State.Outcome, p.Language; {
	case outcome.Result == game.Lost:
		return l.Say("picture.lost")
	case outcome.Result != game.Won:
		return l.Say("picture.no_result")
	case p.State.Setup.Puzzle != nil:
		return l.Say(won + "puzzle")
	case !p.traits.Sides:
		return l.Say(won + "party")
	case len(outcome.Winners) == 1:
		return l.Say(won+"hero", phrase.With("hero", p.token(outcome.Winners[0].Ref()).label))
	default:
		return l.Say("picture.shared_win", phrase.With("count", len(outcome.Winners)))
	}
}
