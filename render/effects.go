package render

import (
	"image"
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// drawGroundEffects draws what lies under the figures: areas, walks and the trails of shots.
func (p *picture) drawGroundEffects(board *paint.Canvas) {
	for i := range p.Events {
		if e := &p.Events[i]; e.Kind == game.Blasted {
			p.drawBlast(board, e)
		}
	}
	if t := p.token(p.Focus.Ref()); t != nil && t.alive() && !t.Cell.IsZero() {
		board.Stamp(art.Spotlight{}, centre(t.Cell))
	}
	for _, t := range p.shown {
		p.drawWalk(board, t)
		// The first wave is no news.
		if t.arrived && p.State.Round > 1 {
			board.Stamp(art.Burst{Tone: art.ToneOf(string(game.Arcane))}, shift(centre(t.Cell), 0, -8))
		}
	}
	for i := range p.Events {
		p.drawTrail(board, &p.Events[i])
	}
}

func (p *picture) drawBlast(board *paint.Canvas, e *game.Event) {
	spell := p.spellOf(e)
	for c := range p.area(e.To, spell.Radius).All() {
		board.Stamp(art.Scorch{Tone: art.ToneOf(string(spell.Element))}, centre(c))
	}
}

// drawWalk is bold for a player's own move that is played at once, and faint for the many moves of everyone else.
func (p *picture) drawWalk(board *paint.Canvas, t *token) {
	if t.cameFrom.IsZero() || t.cameFrom == t.Cell {
		return
	}
	walk := flight{from: centre(t.cameFrom), to: centre(t.Cell)}
	step, start, gap := art.Step{Angle: walk.heading(), Colour: art.Navy, Faint: true}, 0.0, 22.0
	if t.Ref.Kind == game.MobRef {
		step.Colour = art.Blood
	}
	switch {
	case t.ordered && (!p.traits.Sealed || p.planning):
		step.Colour, step.Faint, start, gap = art.White, false, 38, 30
		p.drawDeparture(board, t.cameFrom)
	case p.busy || t.Ref.Kind == game.HeroRef:
		// Whole walks, and the leaps of heroes most of all, would criss-cross the board.
		start = max(0, walk.length()-1.5*art.Tile)
	}
	for at := range walk.beads(start, gap, 36) {
		if !step.Faint || p.State.Board().Floor().Has(cellAt(at)) {
			board.Stamp(step, at)
		}
	}
}

// shot is the line of a blow or a heal. It joins the two tokens where they stand now, since one that ended
// where its target used to be would seem to hit whoever has stepped there.
func (p *picture) shot(e *game.Event) (line flight, drawn bool) {
	actor, target := p.token(e.Actor), p.token(e.Target)
	if source := p.sourceOf(e); source != nil {
		actor = source
	}
	var to grid.Cell
	switch {
	case actor == nil, e.Blow.Share > 0: // An ability is one shot, however many it strikes.
		return flight{}, false
	case e.Kind == game.Blasted, e.Kind == game.Invoked && (target == nil || target.shoved):
		to = e.To
	case target != nil && target.shown && (e.Kind == game.Healed || e.Kind == game.Invoked || e.Kind == game.Struck && p.spellOf(e).Radius == 0):
		to = target.Cell
	}
	chest := image.Pt(0, -12)
	line = flight{from: centre(actor.Cell).Add(chest), to: centre(to).Add(chest)}
	if e.Blow.Reach == game.Ranged {
		line.lift = float64(max(line.to.X-line.from.X, line.from.X-line.to.X)) / 24
	}
	return line, !to.IsZero() && to != actor.Cell
}

// sourceOf is the fountain that a heal came from, or nil.
func (p *picture) sourceOf(e *game.Event) *token {
	if e.Kind != game.Healed || e.Object.Kind != game.Fountain {
		return nil
	}
	for i, fixture := range p.State.Fixtures {
		if fixture.Cell == e.From {
			return &p.fixtures[i]
		}
	}
	return nil
}

func (p *picture) drawTrail(board *paint.Canvas, e *game.Event) {
	line, drawn := p.shot(e)
	if !drawn || e.Blow.Reach == game.Melee {
		return
	}
	quiet := p.busy && (e.Auto || e.Actor.Kind == game.MobRef || p.traits.Sealed)
	var bead paint.Sprite
	gap, end := 28.0, 64.0
	switch ranged := e.Blow.Reach == game.Ranged; {
	case ranged && quiet:
		bead, gap = art.Dot{Radius: 2, Colour: sideColour(e.Actor)}, 18
	case ranged:
		bead, gap = art.Dot{Radius: 4, Colour: sideColour(e.Actor)}, 20
	case quiet:
		bead, gap = art.Spark{Radius: 5, Tone: p.toneOf(e)}, 24
	default:
		bead = art.Spark{Radius: 9, Tone: p.toneOf(e)}
	}
	if e.Kind == game.Healed {
		end = 30
	}
	for at := range line.beads(36, gap, end) {
		board.Stamp(bead, at)
	}
}

// drawImpacts draws where each blow landed, over the figures.
func (p *picture) drawImpacts(board *paint.Canvas) {
	for i := range p.Events {
		e := &p.Events[i]
		if target := p.token(e.Target); e.Kind == game.Healed && target != nil {
			board.Stamp(art.Spark{Radius: 9, Tone: art.Healing}, shift(centre(target.Cell), 30, -2))
			board.Stamp(art.Spark{Radius: 7, Tone: art.Healing}, shift(centre(target.Cell), -30, 0))
			continue
		}
		line, drawn := p.shot(e)
		// An arrow or a comet is long, and must not hide whoever stands in its way.
		cramped := slices.ContainsFunc([]float64{-50, -65, -80}, func(back float64) bool {
			c := cellAt(line.at(back))
			return c != cellAt(line.to) && p.taken.Has(c)
		})
		switch {
		case !drawn:
		case e.Blow.Reach == game.Melee:
			board.Stamp(art.Slash{Angle: line.heading(), Colour: sideColour(e.Actor)}, line.at(-36))
		case e.Blow.Reach == game.Ranged && cramped:
			board.Stamp(art.Step{Angle: line.heading(), Colour: sideColour(e.Actor)}, line.at(-36))
		case e.Blow.Reach == game.Ranged:
			board.Stamp(art.Arrow{Angle: line.heading(), Feather: sideColour(e.Actor)}, line.at(-24))
		case cramped:
			board.Stamp(art.Spark{Radius: 13, Tone: p.toneOf(e)}, line.at(-36))
		default:
			board.Stamp(art.Comet{Angle: line.heading(), Tone: p.toneOf(e)}, line.at(-22))
		}
	}
}

func sideColour(actor game.Ref) paint.Colour {
	if actor.Kind == game.MobRef {
		return art.Salmon
	}
	return art.White
}

func (p *picture) toneOf(e *game.Event) art.Tone {
	if e.Kind == game.Healed {
		return art.Healing
	}
	if ability := p.abilityOf(e); ability != nil {
		return art.ToneOf(string(ability.Element))
	}
	if mob := p.State.Mob(e.Actor); mob != nil {
		return art.ToneOf(string(p.State.KindOf(mob).Element))
	}
	return art.ToneOf(string(p.spellOf(e).Element))
}

// spellOf is the zero Spell if the event names none.
func (p *picture) spellOf(e *game.Event) (spell game.Spell) {
	if caster := p.State.Hero(e.Actor.Seat()); caster != nil && e.Spell != "" {
		spell, _ = p.State.ClassOf(caster).Spell(e.Spell)
	}
	return spell
}
