package game

import (
	"slices"

	"troubadour/game/grid"
)

// foresight stands in for the dice while a turn is forecast. The state is given
// the least damage of each roll, and what more there could have been is kept
// here. Nothing that a mob decides depends on health, but only on who is alive.
type foresight struct {
	Course
	script []Doubt // how the first doubts go; the rest go the likelier way
	slack  []slack

	// A rehearsal lists an order's effects. Whatever may survive does, so that what would follow is shown.
	rehearsal bool
	effects   []Effect
}

type slack struct {
	piece  Ref
	damage int
}

// foresee plays the rest of the round on a copy. The draft has been checked.
func (r *Room) foresee(s *State, draft *Action, script []Doubt) Course {
	t := r.forecastOn(s)
	t.hideFrom(0)
	t.sight.script = script
	if draft != nil {
		_ = t.order(*draft)
	}
	if steps := len(s.Marks) + s.MobsLeft(); t.sight.Steps == nil || cap(t.sight.Steps) < steps {
		t.sight.Steps = make([]Step, 0, steps)
	}
	t.enemyTurn()
	c := t.sight.Course
	c.Chance, c.Result, c.After = 100, t.outcome().Result, t.State
	for _, doubt := range c.Doubts {
		if !doubt.Falls {
			doubt.Chance = 100 - doubt.Chance
		}
		c.Chance = max(1, percent(c.Chance, doubt.Chance))
	}
	return c
}

// rehearse forecasts a plan whose effects depend on each other, by playing it on a copy.
func (s *State) rehearse(p *plan, from grid.Cell, r *Room) []Effect {
	if r == nil {
		r = new(Room)
	}
	t := r.forecastOn(s)
	t.sight.rehearsal, t.Hero(p.seat).Cell = true, from
	t.perform(p)
	return t.sight.effects
}

// begin and note do nothing in a turn that is really played, which has no foresight.
func (f *foresight) begin(step Step) {
	if f == nil {
		return
	}
	if spare := f.Steps[len(f.Steps):cap(f.Steps)]; len(spare) > 0 { // left by the room's last forecast
		step.Hits = spare[0].Hits[:0]
	}
	f.Steps = append(f.Steps, step)
}

func (f *foresight) note(e Effect) {
	if f != nil && f.rehearsal {
		f.effects = append(f.effects, e)
	}
}

func (f *foresight) slackOf(piece Ref) *int {
	i := slices.IndexFunc(f.slack, func(s slack) bool { return s.piece == piece })
	if i < 0 {
		i, f.slack = len(f.slack), append(f.slack, slack{piece: piece})
	}
	return &f.slack[i].damage
}

func (f *foresight) falls(target Ref, chance int) bool {
	doubt := Doubt{Target: target, Chance: min(max(chance, 1), 99), Falls: chance > 50 && !f.rehearsal}
	if n := len(f.Doubts); n < len(f.script) {
		doubt.Falls = f.script[n].Falls
	}
	f.Doubts = append(f.Doubts, doubt)
	return doubt.Falls
}

// suppose takes a hit whose Damage is known only as a range.
func (t *turn) suppose(h Hit) {
	f, before := t.sight, t.piece(h.Target)
	more, ward, health := f.slackOf(h.Target), &t.status(h.Target).Ward, t.health(h.Target)
	h.Amount = Range{max(0, h.Damage.Min-*ward), max(0, h.Damage.Max-max(0, *ward-*more))}
	drain(health, h.Damage.Min-drain(ward, h.Damage.Min))
	*more += h.Damage.Max - h.Damage.Min
	if left := *health + *ward; *health > 0 && *more >= left {
		if h.Doubtful = true; f.falls(h.Target, 100*(*more-left+1)/(*more+1)) {
			*health = 0
		}
		*more = left - 1
	}
	h.Falls, h.Health = *health == 0, Range{max(0, min(*health, *health+*ward-*more)), *health}
	if n := len(f.Steps); n > 0 {
		f.Steps[n-1].Hits = append(f.Steps[n-1].Hits, h)
	} else {
		f.Order = append(f.Order, h)
	}
	t.suffer(h.Source, h.Actor, h.Target, before.Health-*health)
}

func (s *State) health(r Ref) *int {
	if f := s.Hero(r.Seat()); f != nil {
		return &f.Health
	}
	if m := s.Mob(r); m != nil {
		return &m.Health
	}
	return &s.Fixture(r).Health
}

// WithoutDice is the battle as one can plan it: what an onlooker sees, with every roll at its middle from here on.
func (s *State) WithoutDice() *State {
	seen, setup := s.SeenBy(0), *s.Setup
	seen.Setup, setup.NoDice = &setup, true
	return seen
}

// rolls is what a roll can give in this battle.
func (s *State) rolls(r Range) Range {
	if s.Setup.NoDice {
		return exactly((r.Min + r.Max) / 2)
	}
	return r
}

func (t *turn) roll(r Range) int {
	if t.Setup.NoDice {
		return t.rolls(r).Min
	}
	return t.Dice.Roll(r)
}
