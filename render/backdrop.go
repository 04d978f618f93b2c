package render

import (
	"fmt"
	"hash/fnv"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// place is all that a backdrop depends on.
type place struct {
	theme                      game.Theme
	cols, rows                 int
	cells, cover, water, hills grid.Set
}

func placeOf(stage *game.Stage) place {
	b := stage.Board
	return place{stage.Theme, b.Cols(), b.Rows(), b.Cells(), b.Of(grid.Cover), b.Of(grid.Water), b.Of(grid.Hill)}
}

// landscape decorates a place. Its dice are seeded by the terrain, so a stage always looks the same.
type landscape struct {
	place
	look   *art.Theme
	canvas *paint.Canvas
	dice   *rand.Rand
	paved  grid.Set
}

// newBackdrop draws the part of a picture that no turn changes, down to the top of the roster.
func newBackdrop(where place) *paint.Frame {
	look, lay := art.ThemeNamed(string(where.theme)), newLayout(where.cols, where.rows)
	frame := paint.NewFrame(image.Pt(pageWidth, lay.rosterTop()), look.Palette(), art.Night)
	page := paint.NewCanvas(frame, stamps)
	page.Fill(image.Rect(0, 0, pageWidth, headerHeight), art.Panel)
	page.Fill(image.Rect(0, headerHeight, pageWidth, headerHeight+2), art.Brass)
	page.Fill(lay.area.Inset(-3), art.Brass)

	seed := fnv.New64a()
	fmt.Fprint(seed, where.cols, where.rows, where.cover.Cells(), where.water.Cells())
	l := landscape{place: where, look: look, canvas: lay.board(page.Clipped(lay.area)), dice: rand.New(rand.NewPCG(seed.Sum64(), 0))}
	l.paved = l.court()
	l.drawGround()
	l.drawTrail()
	for c := range l.cells.All() {
		l.drawCell(c)
		l.drawEdges(c)
	}
	l.canvas = lay.board(page)
	l.drawCover()
	return frame
}

// court is a ruined patch of paving: around a hill if there is one, or else around some cover.
func (l *landscape) court() (paved grid.Set) {
	heart := l.hills
	if heart.Empty() {
		somewhere := grid.Cell{Col: 1 + l.dice.IntN(l.cols), Row: 1 + l.dice.IntN(l.rows)}
		inland := slices.DeleteFunc(l.cover.Cells(), l.onRim)
		heart = grid.SetOf(grid.SetOf(inland...).Nearest(somewhere).First())
	}
	for c := range l.cells.Minus(l.water).All() {
		for middle := range heart.All() {
			across, down := c.Col-middle.Col, c.Row-middle.Row
			if far := across*across + down*down; far <= 2 || far <= 5 && l.hills.Empty() && l.dice.IntN(2) == 0 {
				paved = paved.With(c)
			}
		}
	}
	return paved
}

func (l *landscape) drawGround() {
	for c := range l.cells.All() {
		corner := shift(centre(c), -art.Tile/2, -art.Tile/2)
		l.canvas.Fill(image.Rectangle{Min: corner, Max: shift(corner, art.Tile, art.Tile)}, l.look.Ground[(c.Col+c.Row)%2])
	}
}

// drawTrail winds a worn track from one side of the board to the other.
func (l *landscape) drawTrail() {
	level, phase := (1+l.dice.Float64()*float64(l.rows-2))*art.Tile, l.dice.Float64()*2*math.Pi
	for _, middle := range []bool{false, true} {
		for x := 0; x <= l.cols*art.Tile; x += 14 {
			y := int(level+60*math.Sin(phase+float64(x)/170)) + l.scatter(5)
			l.canvas.Stamp(art.Trail{Theme: l.look, Middle: middle}, image.Pt(x, y))
		}
	}
}

func (l *landscape) drawCell(c grid.Cell) {
	at := centre(c)
	litter := func(kind art.LitterKind, dx, dy, spread int) {
		l.canvas.Stamp(art.Litter{Theme: l.look, Kind: kind}, shift(at, dx+l.scatter(spread), dy+l.scatter(spread)))
	}
	switch {
	case l.water.Has(c):
		l.canvas.Stamp(l.pool(c), at)
		litter(art.Ripple, -6, -8, 6)
		litter([]art.LitterKind{art.Ripple, art.Ripple, art.Afloat}[l.dice.IntN(3)], 6, 14, 6)
	case l.hills.Has(c):
		l.canvas.Stamp(art.Hill{}, at)
	case l.paved.Has(c):
		l.canvas.Stamp(art.Paving{Theme: l.look, Variant: l.dice.IntN(art.PavingVariants)}, at)
	case l.dice.IntN(6) == 0:
		litter(art.Find, 0, 0, 18)
	default:
		litter(art.Tuft, 0, 0, 22)
	}
}

// pool joins a cell to the water beside it, and lets water run off the edge of the board.
func (l *landscape) pool(c grid.Cell) art.Pool {
	wet := func(cols, rows int) bool {
		return l.water.Has(grid.Cell{Col: min(max(c.Col+cols, 1), l.cols), Row: min(max(c.Row+rows, 1), l.rows)})
	}
	pool := art.Pool{Theme: l.look}
	for row := range 3 {
		for col := range 3 {
			pool.Wet[row][col] = wet(col-1, row-1) && wet(col-1, 0) && wet(0, row-1)
		}
	}
	return pool
}

func (l *landscape) drawEdges(c grid.Cell) {
	if l.water.Has(c) || l.hills.Has(c) {
		return
	}
	l.canvas.Stamp(art.GridLines{Theme: l.look}, centre(c))
	for turns, atEdge := range []bool{c.Row == 1, c.Col == l.cols, c.Row == l.rows, c.Col == 1} {
		if atEdge {
			l.canvas.Stamp(art.Fringe{Theme: l.look, Turns: turns}, centre(c))
		}
	}
}

// drawCover makes a wall of each row of cover that is off the rim, and of the rest pillars or what grows wild.
func (l *landscape) drawCover() {
	for c := range l.cover.All() {
		inRow := l.cover.Has(neighbour(c, -1, 0)) || l.cover.Has(neighbour(c, 1, 0))
		kind := art.Wild
		switch {
		case inRow && c.Row > 1 && c.Row < l.rows:
			kind = art.Wall
		case l.paved.Has(c):
			kind = art.Built
		}
		l.canvas.Stamp(l.look.Cover(kind, l.dice.IntN(math.MaxInt16)), centre(c))
	}
}

func (l *landscape) onRim(c grid.Cell) bool {
	return c.Row == 1 || c.Row == l.rows || c.Col == 1 || c.Col == l.cols
}

func (l *landscape) scatter(spread int) int { return l.dice.IntN(2*spread+1) - spread }
