package render

import (
	"slices"

	"troubadour/game"
	"troubadour/game/grid"
)

// fate is how sure a piece is to fall.
type fate int

const (
	survives fate = iota
	mayFall
	falls
)

// prospect is what rules 2 say of a token, and what is foreseen for it.
type prospect struct {
	state game.Status
	boss  bool
	// inOmen has a sign of its own, since a figure hides most of its cell.
	inOmen bool
	casts  []game.Element // of its omens that are yet to strike

	// hunting is set for a mob in a battle that has a forecast. Its victim takes the blow, if one lands.
	hunting        bool
	quarry, victim *token
	blow           game.Range

	dealt, healed game.Range // by the draft
	slain         bool       // by the draft, whatever is rolled
	toll          game.Range // by the omens and the mobs
	fate          fate
}

// tactics is what a picture of rules 2 has besides its tokens. It is zero under rules 1.
type tactics struct {
	// planning is set on a picture of what is to come, which leaves out what has been.
	planning bool
	omens    []game.Mark
	arrivals grid.Set
	shoves   []shove
	guesses  []*game.Event
	key      [][]entry
}

// readTactics fills in the prospects, from a State that has the draft played on it.
func (p *picture) readTactics() {
	s := p.State
	for i := range s.Mobs {
		p.mobs[i].boss = s.Mobs[i].Boss
	}
	if puzzle := s.Setup.Puzzle; puzzle != nil {
		for t := range p.tokens() {
			t.marked = puzzle.Task.Kind == game.SlayTarget && t.Ref == puzzle.Task.Target
		}
	}
	if s.Phase != game.Playing {
		return
	}
	for t := range p.tokens() {
		t.state, t.inOmen = s.StatusOf(t.Ref), s.OmenDamage(t.Cell) > 0
	}
	for _, spawn := range s.Arriving() {
		p.arrivals = p.arrivals.With(spawn.Cell)
	}
	p.omens = s.Omens()
	for _, mark := range p.omens {
		if caster, element := p.token(mark.Caster), p.omenOf(mark).Element; caster != nil && !slices.Contains(caster.casts, element) {
			caster.casts = append(caster.casts, element)
		}
	}
	if !p.traits.Mobs {
		return
	}
	outlook := p.Outlook
	if outlook == nil {
		outlook = &game.Outlook{Course: s.Likeliest()}
	}
	p.readOutlook(outlook)
}

func (p *picture) omenOf(mark game.Mark) *game.Omen { return &p.State.Setup.Stage.Omens[mark.Omen] }

func (p *picture) readOutlook(outlook *game.Outlook) {
	for i := range p.mobs {
		t := &p.mobs[i]
		if t.hunting = t.alive(); !t.hunting || t.slain {
			continue
		}
		t.quarry = p.token(p.State.Mobs[i].Quarry)
		if step, acts := outlook.StepOf(t.Ref); acts && len(step.Hits) > 0 {
			t.victim, t.blow = p.token(step.Hits[0].Target), step.Hits[0].Amount
		}
	}
	for t := range p.tokens() {
		if !t.alive() || t.slain {
			continue
		}
		t.toll, _ = outlook.Toll(t.Ref)
		may, must := outlook.Peril(t.Ref)
		// One course alone has no others to differ from, so its doubts are asked too.
		doubted := len(outlook.Others) == 0 && slices.ContainsFunc(outlook.Doubts, func(d game.Doubt) bool { return d.Target == t.Ref })
		switch {
		case must && !doubted && !outlook.Partial:
			t.fate = falls
		case may || doubted:
			t.fate = mayFall
		}
	}
}

// strays reports whether a mob's blow will land on another than its quarry.
func (t *token) strays() bool { return t.victim != nil && t.quarry != nil && t.victim != t.quarry }
