package render

import (
	"troubadour/game"
	"troubadour/game/grid"
)

// calmBlows is the most blows in a turn that are all drawn at full strength.
const calmBlows = 4

// news is what the last turn did to one token, summed up.
type news struct {
	cameFrom     grid.Cell
	aimedAt      *token
	lost, gained int
	newLevel     int

	struck, fell, arrived bool
	guarded, shielded     bool // raised a guard; was named by one
	ordered               bool // moved by a player's own order
}

func (p *picture) readEvents() {
	blows := 0
	for i := range p.Events {
		e := &p.Events[i]
		actor, target := p.token(e.Actor), p.token(e.Target)
		if actor != nil {
			actor.did(e, target)
		}
		if target != nil {
			target.underwent(e)
		}
		if e.Kind == game.Struck {
			blows++
		}
	}
	p.busy = blows > calmBlows

	// A guard outlasts the turn that raised it.
	for seat, f := range p.State.Seats() {
		if f.Guarding() && f.Alive() {
			p.token(seat.Ref()).guarded = true
			if ward := p.token(f.Guard.Ward.Ref()); ward != nil {
				ward.shielded = true
			}
		}
	}
}

// keepOnlyNumbers leaves the floor clear for shading: no trails, and nobody who has fallen.
func (p *picture) keepOnlyNumbers() {
	p.Events = nil
	for _, list := range [][]token{p.heroes, p.mobs, p.fixtures} {
		for i := range list {
			n := &list[i].news
			n.cameFrom, n.aimedAt, n.fell, n.arrived = grid.Cell{}, nil, false, false
		}
	}
}

func (n *news) did(e *game.Event, target *token) {
	switch e.Kind {
	case game.Moved, game.Charged:
		if n.cameFrom.IsZero() {
			n.cameFrom, n.ordered = e.From, !e.Auto && e.Actor.Kind == game.HeroRef
		}
	case game.Struck:
		n.aimedAt = target
	case game.Guarded:
		n.guarded = true
	case game.Levelled:
		n.newLevel = e.Level
	case game.Arrived:
		n.arrived = true
	default:
	}
}

func (n *news) underwent(e *game.Event) {
	switch e.Kind {
	case game.Struck:
		n.struck = true
		n.lost += e.Amount
	case game.Healed:
		n.gained += e.Amount
	case game.Guarded:
		n.shielded = true
	case game.Fell:
		n.fell = true
	default:
	}
}
