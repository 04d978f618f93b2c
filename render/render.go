// Package render draws a battle: a PNG of one moment, a GIF of the whole, and alt text.
//
// # How it is drawn
//
// The library gg draws each figure, tile and letter once, when it is first needed, into runs of palette
// indices. A turn copies the stage's backdrop, stamps those runs on it, and compresses the frame as it lies.
// The stamps of a process and the backdrops of a Renderer are each held to 32 MB. Decoration is chosen from
// the terrain, so a stage always looks the same.
//
// # Changing the art
//
//   - To add a figure, draw it in internal/art, facing right in a box of 100 by 100. List it in figure.go
//     there and in game/look.go.
//   - To add a colour, add it to shared in colours.go, or it is drawn as the nearest one in the palette.
//   - To accept a changed look, run "go test ./render -update", and then look at testdata.
//   - To see every stage, run "go test ./render -run EveryStage -gallery DIR", which keeps a picture and a
//     replay of each in DIR.
package render

import (
	"errors"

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
	// Draft, if set, is the order that Focus is drafting under rules 2. The board is drawn as it would leave it.
	Draft *game.Preview
	// Outlook, if set, is the forecast to draw under rules 2: that after Draft, if there is one. It takes the place
	// of Danger, and Events are not drawn with it. Without one, a picture shows the likeliest course from State.
	Outlook *game.Outlook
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
	frames = paint.NewSpares[paint.Frame]()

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
	frame := frames.Get()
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
	p.drawAreas(board)
	p.drawGuesses(board)
	p.drawOmens(board)
	p.drawFuses(board)
	p.drawWallsAndWave(board)
	p.drawThreats(board)
	p.drawGroundEffects(board)
	p.drawOmenDamage(board)
	p.drawShoves(board)
	p.drawFigures(board)
	p.drawImpacts(board)
	p.drawCrashes(board)
	p.drawMarks(board)
	p.drawAbilityNames(board)
	p.drawNumbers(board)
	p.drawLabels(board)
	p.drawCoordinates(page)
}
