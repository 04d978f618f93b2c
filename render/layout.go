package render

import (
	"image"

	"troubadour/game/grid"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// The page, in pixels. Its width is fixed, so text is always the same size on a phone.
const (
	pageWidth    = 848
	margin       = 12
	headerHeight = 60
	boardTop     = 100
	rowNumbers   = 36 // the strip left of the board
	boardRoom    = pageWidth - rowNumbers - margin
	// zoomedHeight is the most that a small board is enlarged to. Discord shrinks tall pictures.
	zoomedHeight = 720
	largestZoom  = paint.Life * 3 / 2
)

// layout is where the board lies on the page.
type layout struct {
	area image.Rectangle
	zoom paint.Zoom
}

func newLayout(cols, rows int) layout {
	zoom := largestZoom
	for zoom > paint.Life && (zoom.Pixels(cols*art.Tile) > boardRoom || zoom.Pixels(rows*art.Tile) > zoomedHeight) {
		zoom--
	}
	width, height := zoom.Pixels(cols*art.Tile), zoom.Pixels(rows*art.Tile)
	left := max(rowNumbers, (pageWidth-width)/2)
	return layout{image.Rect(left, boardTop, left+width, boardTop+height), zoom}
}

// board is the canvas on which a cell is art.Tile wide, whatever the zoom.
func (l layout) board(page *paint.Canvas) *paint.Canvas { return page.Zoomed(l.area.Min, l.zoom) }

// onPage converts a point of the board's canvas.
func (l layout) onPage(p image.Point) image.Point {
	return l.area.Min.Add(image.Pt(l.zoom.Pixels(p.X), l.zoom.Pixels(p.Y)))
}

func (l layout) rosterTop() int { return l.area.Max.Y + margin }

// centre is the middle of a cell on the board's canvas.
func centre(c grid.Cell) image.Point {
	return image.Pt(c.Col*art.Tile-art.Tile/2, c.Row*art.Tile-art.Tile/2)
}

// cellAt is the cell that holds a point of the board's canvas.
func cellAt(p image.Point) grid.Cell { return grid.Cell{Col: p.X/art.Tile + 1, Row: p.Y/art.Tile + 1} }

func shift(p image.Point, dx, dy int) image.Point { return p.Add(image.Pt(dx, dy)) }

func neighbour(c grid.Cell, cols, rows int) grid.Cell {
	return grid.Cell{Col: c.Col + cols, Row: c.Row + rows}
}
