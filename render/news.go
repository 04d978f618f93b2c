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
	used         string // the name of an ability

	struck, fell, arrived   bool
	idled, resisted, shoved bool // lost its turn; shook off a hold; was pushed or pulled
	guarded, shielded       bool // raised a guard; was named by one
	ordered                 bool // moved by a player's own order
}

func (p *picture) readEvents() {
	blows := 0
	for i := range p.Events {
		e := &p.Events[i]
		p.read(e)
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
	for t := range p.tokens() {
		t.cameFrom, t.aimedAt, t.fell, t.arrived = grid.Cell{}, nil, false, false
	}
}

// reading is what a kind of event means to a picture.
type reading struct {
	// visible is set if it earns its turn a frame in a replay.
	visible bool
	// did and underwent note it on its actor and on its target.
	did       func(n *news, e *game.Event, target *token)
	underwent func(n *news, e *game.Event)
}

// readings has the events that are drawn specially. Any other shows only in the state that it leaves.
var readings = map[game.EventKind]reading{
	game.RoundBegan: {visible: true},
	game.Blasted:    {visible: true},
	game.Moved:      {visible: true, did: (*news).walked},
	game.Charged:    {did: (*news).walked},
	game.Struck: {
		visible:   true,
		did:       func(n *news, _ *game.Event, target *token) { n.aimedAt = target },
		underwent: func(n *news, e *game.Event) { n.struck, n.lost = true, n.lost+e.Amount },
	},
	game.Healed: {visible: true, underwent: func(n *news, e *game.Event) { n.gained += e.Amount }},
	game.Guarded: {
		visible:   true,
		did:       func(n *news, _ *game.Event, _ *token) { n.guarded = true },
		underwent: func(n *news, _ *game.Event) { n.shielded = true },
	},
	game.Harmed:     {visible: true, underwent: func(n *news, e *game.Event) { n.struck, n.lost = true, n.lost+e.Amount }},
	game.Invoked:    {visible: true, did: func(n *news, _ *game.Event, target *token) { n.aimedAt = target }},
	game.Shoved:     {visible: true, underwent: func(n *news, _ *game.Event) { n.shoved = true }},
	game.Resisted:   {visible: true, underwent: func(n *news, _ *game.Event) { n.resisted = true }},
	game.LostTurn:   {did: func(n *news, _ *game.Event, _ *token) { n.idled = true }},
	game.OmenStruck: {visible: true},
	game.Fell:       {underwent: func(n *news, _ *game.Event) { n.fell = true }},
	game.Levelled:   {did: func(n *news, e *game.Event, _ *token) { n.newLevel = e.Level }},
	game.Arrived:    {did: func(n *news, _ *game.Event, _ *token) { n.arrived = true }},
}

func (p *picture) read(e *game.Event) {
	r, actor, target := readings[e.Kind], p.token(e.Actor), p.token(e.Target)
	if r.did != nil && actor != nil {
		r.did(&actor.news, e, target)
	}
	if r.underwent != nil && target != nil {
		r.underwent(&target.news, e)
	}
}

func (n *news) walked(e *game.Event, _ *token) {
	if n.cameFrom.IsZero() {
		n.cameFrom, n.ordered = e.From, !e.Auto && e.Actor.Kind == game.HeroRef
	}
}

// isVisible takes an event with no reading to be worth seeing if it is done to a piece.
func isVisible(e game.Event) bool {
	r, special := readings[e.Kind]
	return r.visible || !special && !e.Target.IsZero()
}
