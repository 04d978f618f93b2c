package render

import (
	"image"
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/typeface"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// shove is a push or a pull. If it was stopped short, against is the cell that it met.
type shove struct {
	*game.Event
	against grid.Cell
}

// abilityOf is nil if the event names none.
func (p *picture) abilityOf(e *game.Event) *game.Ability {
	if e.Ability == "" || p.State.Hero(e.Actor.Seat()) == nil {
		return nil
	}
	abilities := p.State.Abilities(e.Actor.Seat())
	if i := slices.IndexFunc(abilities, func(a *game.Ability) bool { return a.ID == e.Ability }); i >= 0 {
		return abilities[i]
	}
	return nil
}

// readAbilities gives each use of an ability its reach, so that it is drawn as one shot, and finds what each shove met.
func (p *picture) readAbilities() {
	p.Events = slices.Clone(p.Events)
	var origin grid.Cell
	var pulls bool
	for i := range p.Events {
		e := &p.Events[i]
		if ability := p.abilityOf(e); e.Kind == game.Invoked && ability != nil {
			e.Blow.Reach, p.token(e.Actor).used = ability.Reach, typeface.Drawable(ability.Name)
			if origin, pulls = e.From, ability.Has(game.PullEffect); ability.Radius > 0 {
				origin = e.To
			}
			if p.State.IsGuess(e.Ability) {
				e.Blow.Reach, p.guesses = game.Magic, append(p.guesses, e)
				p.busy = p.busy || len(p.guesses) > calmBlows
			}
		}
		if e.Kind != game.Shoved {
			continue
		}
		heading := grid.Toward(origin, e.From)
		if pulls {
			heading = grid.Toward(e.To, origin)
		}
		p.shoves = append(p.shoves, shove{e, e.To.Step(heading)})
	}
}

// area is the floor that a burst of a radius covers.
func (p *picture) area(middle grid.Cell, radius int) grid.Set {
	b := p.State.Board()
	return b.Around(middle, radius).Intersect(b.Sight(middle)).Intersect(b.Floor())
}

// drawAreas tints the cells of abilities and bursts. An omen that has struck leaves only
// sparks, or it would pass for one that is to come.
func (p *picture) drawAreas(board *paint.Canvas) {
	floor := p.State.Board().Floor()
	for i := range p.Events {
		e := &p.Events[i]
		var sprite paint.Sprite
		switch ability := p.abilityOf(e); {
		case p.State.IsGuess(e.Ability):
			continue
		case e.Kind == game.Burst:
			sprite = art.Scorch{Tone: art.ToneOf(string(game.Fire))}
		case e.Kind == game.OmenStruck:
			sprite = art.Spark{Radius: 9, Tone: art.ToneOf(string(p.State.Setup.Stage.Omens[e.Omen].Element))}
		case e.Kind == game.Invoked && ability != nil && e.Cells.Len() > 1 && !ability.Has(game.TauntEffect):
			sprite = art.Scorch{Tone: p.toneOf(e)}
		default:
			continue
		}
		for c := range e.Cells.Intersect(floor).All() {
			board.Stamp(sprite, centre(c))
		}
	}
}

// drawGuesses rings each part of the board that the arena's spell is aimed at, once however many chose it.
func (p *picture) drawGuesses(board *paint.Canvas) {
	var drawn grid.Set
	for _, e := range p.guesses {
		cells, element := e.Cells.Minus(drawn), string(p.abilityOf(e).Element)
		for c := range cells.Intersect(p.State.Board().Floor()).All() {
			board.Stamp(art.Scorch{Tone: art.ToneOf(element)}, centre(c))
		}
		drawOutline(board, cells, art.Rim{Element: element}, art.Rim{Element: element, Upright: true})
		drawn = drawn.Union(cells)
	}
}

func (p *picture) drawShoves(board *paint.Canvas) {
	for _, s := range p.shoves {
		if s.From == s.To {
			continue
		}
		path := flight{from: centre(s.From), to: centre(s.To)}
		p.drawDeparture(board, s.From)
		for at := range path.beads(28, 15, 34) {
			board.Stamp(art.Step{Angle: path.heading(), Colour: art.Gold}, at)
		}
	}
}

func (p *picture) drawCrashes(board *paint.Canvas) {
	for _, s := range p.shoves {
		if s.Stop != "" && s.Stop != game.ByOther {
			board.Stamp(art.Crash{Wet: s.Stop == game.ByWater}, shift(centre(s.To).Add(centre(s.against)).Div(2), 0, -8))
		}
	}
}

// drawAbilityNames writes what each hero used beneath them, or above on the last row and over another piece.
func (p *picture) drawAbilityNames(board *paint.Canvas) {
	b := p.State.Board()
	for _, t := range p.shown {
		if t.used == "" || p.planning {
			continue
		}
		name, style := abilityName(t.used)
		at := shift(centre(t.Cell), 0, 62)
		if t.Cell.Row == b.Rows() || p.taken.Has(neighbour(t.Cell, 0, 1)) {
			at.Y = centre(t.Cell).Y - 24
		}
		half := style.Width(name) / 2
		board.Text(name, image.Pt(max(half, min(at.X, b.Cols()*art.Tile-half)), at.Y), style)
	}
}

// abilityName shrinks a name toward the width of two cells, and lets a long one reach over three.
func abilityName(name string) (string, paint.Style) {
	style := paint.Style{Size: 22, Colour: art.Gold, Align: paint.Centre, Halo: true}.Shrunk(name, 2*art.Tile, 18)
	return style.Cut(name, 3*art.Tile), style
}
