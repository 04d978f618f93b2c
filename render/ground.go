package render

import (
	"strconv"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// omenCells yields the element of each omen, and its floor. A cell under several goes to the first.
func (p *picture) omenCells(yield func(element string, cells grid.Set) bool) {
	left := p.State.Board().Floor()
	for _, mark := range p.omens {
		if !yield(string(p.omenOf(mark).Element), mark.Cells.Intersect(left)) {
			return
		}
		left = left.Minus(mark.Cells)
	}
}

func (p *picture) drawOmens(board *paint.Canvas) {
	for element, cells := range p.omenCells {
		for c := range cells.All() {
			board.Stamp(art.Omen{Element: element}, centre(c))
		}
		drawOutline(board, cells, art.Rim{Element: element}, art.Rim{Element: element, Upright: true})
	}
}

// drawOmenDamage comes after the trails, so that what has been does not hide what is to come.
func (p *picture) drawOmenDamage(board *paint.Canvas) {
	for element, cells := range p.omenCells {
		for c := range cells.Minus(p.taken).Minus(p.arrivals).All() {
			damage := strconv.Itoa(p.State.OmenDamage(c))
			style := paint.Style{Size: 24, Colour: art.Ink, Align: paint.Centre}.Shrunk(damage, 62, 14)
			board.Stamp(art.Rune{Element: element}, shift(centre(c), 0, -14))
			board.On(art.Omen{Element: element}.Colour()).Text(damage, shift(centre(c), 0, 25), style)
		}
	}
}

// drawDeparture leaves an omen's cell clear.
func (p *picture) drawDeparture(board *paint.Canvas, c grid.Cell) {
	if p.State.OmenDamage(c) == 0 {
		board.Stamp(art.Departure{}, centre(c))
	}
}

// drawOutline stamps a line just inside each edge of a set of cells.
func drawOutline(board *paint.Canvas, cells grid.Set, level, upright paint.Sprite) {
	const inset = art.Tile/2 - 3
	for c := range cells.All() {
		for _, side := range [...]int{-1, 1} {
			if !cells.Has(neighbour(c, side, 0)) {
				board.Stamp(upright, shift(centre(c), side*inset, 0))
			}
			if !cells.Has(neighbour(c, 0, side)) {
				board.Stamp(level, shift(centre(c), 0, side*inset))
			}
		}
	}
}

func (t *token) isKeg() bool {
	return t.Ref.Kind == game.FixtureRef && t.figure == game.Figure(game.Keg)
}

// drawFuses draws one line around all the cells that kegs would burst on.
func (p *picture) drawFuses(board *paint.Canvas) {
	var cells grid.Set
	for i := range p.fixtures {
		if t := &p.fixtures[i]; t.isKeg() && t.standing() && p.State.Phase == game.Playing {
			cells = cells.Union(p.State.BurstOf(&p.State.Fixtures[i]))
		}
	}
	drawOutline(board, cells.Intersect(p.State.Board().Floor()), art.Fuse{}, art.Fuse{Upright: true})
}

func (p *picture) drawWallsAndWave(board *paint.Canvas) {
	for c := range p.arrivals.Minus(p.taken).All() {
		board.Stamp(art.Portal{}, centre(c))
	}
	for c := range p.State.Walls.All() {
		board.Stamp(art.Barrier{}, centre(c))
	}
}

// drawThreats joins the hero whose plan this is to each mob that would hit them. Lines to everyone would be a web.
func (p *picture) drawThreats(board *paint.Canvas) {
	for i := range p.mobs {
		if t := &p.mobs[i]; p.planning && t.victim != nil && t.victim.Ref == p.Focus.Ref() {
			line := flight{from: centre(t.Cell), to: centre(t.victim.Cell)}
			for at := range line.beads(46, 24, 44) {
				board.Stamp(art.Step{Angle: line.heading(), Colour: art.Blood, Faint: true}, at)
			}
		}
	}
}
