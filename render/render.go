// Package render draws a battle: a PNG of one moment, a GIF of the whole, and alt text.
package render

import (
	"errors"
	"sync"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// Scene is all that one picture shows.
type Scene struct {
	State *game.State
	// Events are the turn that led to State.
	Events []game.Event
	// Heroes names the seats. One that is left out goes by its class.
	Heroes map[game.Seat]Nameplate
	// Focus is the hero whom the picture is for, or 0.
	Focus game.Seat
	// Danger, if set, is shaded on the floor. Of Events, only the numbers are then drawn.
	Danger *game.Danger
	// Best are cells to recommend on a picture of Danger.
	Best []grid.Cell
	// Language words the picture and its alt text. Nil is English.
	Language *phrase.Language
}

// Nameplate is how a hero is known. Name may be any text at all.
type Nameplate struct {
	Name     string
	Factions []Badge
}

// What the caches may hold, in bytes.
const (
	stampBudget    = 32 << 20
	backdropBudget = 32 << 20
)

var (
	// stamps serves every Renderer: a sprite is the same for all, and is the costly thing to draw.
	stamps = paint.NewStamps(stampBudget)
	frames = sync.Pool{New: func() any { return new(paint.Frame) }}

	errNoBattle = errors.New("render: the scene has no battle")
)

// Renderer draws scenes. It is safe for concurrent use.
type Renderer struct {
	backdrops *paint.Cache[place, *paint.Frame]
}

// New returns a Renderer at once. Each drawing is made when a picture first needs it.
func New() *Renderer {
	return &Renderer{backdrops: paint.NewCache[place, *paint.Frame](backdropBudget)}
}

// Board draws a scene as a PNG.
func (r *Renderer) Board(scene Scene) ([]byte, error) {
	if !scene.hasBattle() {
		return nil, errNoBattle
	}
	frame := frames.Get().(*paint.Frame)
	defer frames.Put(frame)
	r.compose(frame, newPicture(scene), 0)
	return frame.PNG()
}

func (s Scene) hasBattle() bool {
	return s.State != nil && s.State.Setup != nil && s.State.Board() != nil
}

// compose draws the picture over whatever the frame held, at least minHeight tall.
func (r *Renderer) compose(frame *paint.Frame, p *picture, minHeight int) {
	frame.CopyFrom(r.backdrops.Get(placeOf(&p.State.Setup.Stage), newBackdrop))
	frame.Extend(max(minHeight, p.height()), art.Night)

	p.draw(paint.NewCanvas(frame, stamps))
}

func (p *picture) draw(page *paint.Canvas) {
	p.drawHeader(page.On(art.Panel))
	p.drawRoster(page.On(art.Panel))

	board := p.layout.board(page)
	p.drawDanger(board)
	p.drawGroundEffects(board)
	p.drawFigures(board)
	p.drawImpacts(board)
	p.drawMarks(board)
	p.drawNumbers(board)
	p.drawLabels(board)
	p.drawCoordinates(page)
}
