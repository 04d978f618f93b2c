package render

import (
	"image"
	"math"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/nametag"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// The parts of a token, from the centre of its cell.
var (
	feetOffset  = image.Pt(0, 13)
	labelOffset = image.Pt(0, 19)
	healthBar   = image.Rect(-32, 33, 32, 39)
)

const figureHeight = 72

func (p *picture) drawFigures(board *paint.Canvas) {
	for i := range p.heroes {
		if t := &p.heroes[i]; !t.alive() && !t.Cell.IsZero() && !p.taken.Has(t.Cell) && p.Danger == nil {
			board.Stamp(art.Skull, centre(t.Cell))
		}
	}
	for _, t := range p.shown {
		at := centre(t.Cell)
		if !t.alive() {
			board.Stamp(art.Burst{Tone: art.ToneOf(string(game.Fire))}, shift(at, 0, -4))
			if !t.isKeg() {
				board.Stamp(art.Figure{Name: art.Grave, Height: 62}, shift(at, 0, 10))
			}
			continue
		}
		if t.guarded {
			board.Stamp(art.Dome{}, shift(at, 0, -10))
		}
		height := figureHeight
		if t.hunting {
			at.Y, height = at.Y-hunterLift+2, hunterHeight
		}
		if t.boss {
			height = bossHeight
		}
		board.Stamp(t.base(), shift(at, 0, 11))
		board.Stamp(art.Figure{Name: string(t.figure), Height: height, FacesLeft: p.facesLeft(t)}, at.Add(feetOffset))
	}
}

func (t *token) base() art.Base {
	switch t.Ref.Kind {
	case game.HeroRef:
		return art.HeroBase
	case game.MobRef:
		return art.MobBase
	case game.FixtureRef, game.CarriedRef:
	}
	return art.ObjectBase
}

// facesLeft turns a unit to whom it last struck, or else to its nearest enemy.
func (p *picture) facesLeft(t *token) bool {
	if t.Ref.Kind == game.FixtureRef {
		return false
	}
	if t.aimedAt != nil {
		return t.aimedAt.Cell.Col < t.Cell.Col
	}
	enemies := p.heroes
	if t.Ref.Kind == game.HeroRef && !p.traits.Sides {
		enemies = p.mobs
	}
	left, nearest := false, math.MaxInt
	for i := range enemies {
		enemy := &enemies[i]
		if far := grid.Distance(t.Cell, enemy.Cell); enemy != t && enemy.alive() && far < nearest {
			left, nearest = enemy.Cell.Col < t.Cell.Col, far
		}
	}
	return left
}

func (p *picture) drawMarks(board *paint.Canvas) {
	// As a round begins everyone is awaited, and a mark on each would only hide them.
	begun := len(p.State.Pending()) < len(p.State.Living())
	for _, t := range p.shown {
		if !t.alive() {
			continue
		}
		at := centre(t.Cell)
		// A white shield behind a number would swallow its sign.
		if (t.guarded || t.shielded) && (!p.isCramped(t) || len(p.calloutsOf(t)) == 0) {
			board.Stamp(art.Shield, shift(at, -28, -6))
		}
		marksStatus := t.status != art.NoMark && (t.status != art.Awaited || begun)
		if marksStatus {
			board.Stamp(t.status, shift(at, -28, -29))
		}
		if p.State.Board().At(t.Cell) == grid.Hill {
			board.Stamp(art.Crown, shift(at, 0, -33))
		}
		switch corner := shift(at, 27, -28); {
		case t.marked:
			board.Stamp(art.Target, corner)
		case len(t.badges) > 0 && p.traits.Sides:
			board.Stamp(art.Dot{Radius: 14, Colour: art.Ink, Bare: true}, corner)
			board.Stamp(t.badges[0].sprite(), corner)
		}
		p.drawSigns(board, t, marksStatus, t.marked || len(t.badges) > 0 && p.traits.Sides)
	}
}

// drawLabels comes last, so that nothing can hide one.
func (p *picture) drawLabels(board *paint.Canvas) {
	for _, t := range p.shown {
		at := centre(t.Cell)
		if t.hunting {
			p.drawHunter(board, t)
			continue
		}
		if t.alive() && !t.brittle() {
			t.drawHealth(board, healthBar.Add(at))
		}
		p.drawLabel(board, t, at.Add(labelOffset))
	}
}

// drawLabel gives a hero a light pill, a mob a dark hexagon, and an object or the fallen a dark box.
func (p *picture) drawLabel(c *paint.Canvas, t *token, at image.Point) {
	if t.Ref.Kind == game.MobRef && t.alive() {
		if t.boss {
			c.Stamp(art.BossFrame{}, at)
		}
		c.Stamp(art.MobTag{Reach: string(t.reach), Wide: len(t.label) > 1}, at)
		c.On(art.Wine).Text(t.label, shift(at, 11+2*(len(t.label)-1), 9), paint.Style{Size: 24, Colour: art.White, Align: paint.Centre})
		return
	}
	style := paint.Style{Size: 22, Colour: art.Ink, Align: paint.Centre}.Shrunk(t.label, nametag.Width-8, nametag.Size)
	plate := art.Plate{Width: min(76, max(44, style.Width(t.label)/4*4+16)), Radius: 10, Colour: art.White}
	switch {
	case !t.alive():
		plate.Radius, plate.Colour, style.Colour = 3, art.Slate, art.White
	case t.Ref.Kind == game.FixtureRef:
		plate.Radius, plate.Colour, style.Colour = 3, art.Panel, art.Cream
	case t.status == art.Awaited:
		plate.Colour = art.Gold
	case p.State.Hero(t.Ref.Seat()).IsCompanion():
		plate.Colour = art.Sky
	}
	c.Stamp(plate, at)
	c.On(paint.Unknown).Text(t.label, shift(at, 0, 7), style)
}

// drawHealth shows in white what the last turn took, and in stripes the most that is forecast to go.
func (t *token) drawHealth(c *paint.Canvas, r image.Rectangle) {
	colour := art.Lime
	switch {
	case t.Ref.Kind == game.FixtureRef:
		colour = art.Sky
	case t.Ref.Kind == game.MobRef:
		colour = art.Salmon
	case t.Health*3 < t.MaxHealth:
		colour = art.Orange
	}
	drawTrack(c, r)
	if t.alive() { // What was lost is thinner, or in grey it would pass for health.
		lost := share(r, t.Health+max(0, t.lost-t.gained), t.MaxHealth)
		lost.Min.Y, lost.Max.Y = r.Min.Y+r.Dy()/3, r.Max.Y-r.Dy()/3
		c.Fill(lost, art.White)
	}
	health := share(r, t.Health, t.MaxHealth)
	c.Fill(health, colour)

	const stripe = 3
	kept := share(r, max(0, t.Health+t.healed.Max-t.dealt.Max-t.toll.Max), t.MaxHealth)
	for x := kept.Max.X; x < health.Max.X; x += 2 * stripe {
		c.Fill(image.Rect(x, r.Min.Y, min(x+stripe, health.Max.X), r.Max.Y), art.Blood)
	}
}

// brittle is a keg that any blow bursts, whose health is not worth showing.
func (t *token) brittle() bool { return t.isKeg() && t.MaxHealth == 1 }

func drawTrack(c *paint.Canvas, r image.Rectangle) {
	c.Fill(r.Inset(-2), art.Ink)
	c.Fill(r, art.Groove)
}

// share is the left part of a bar. It rounds up, so that the living always show some health.
func share(r image.Rectangle, part, whole int) image.Rectangle {
	whole = max(1, whole)
	r.Max.X = r.Min.X + (r.Dx()*min(part, whole)+whole-1)/whole
	return r
}
