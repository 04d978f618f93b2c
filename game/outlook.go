package game

import (
	"slices"

	"troubadour/game/grid"
)

// Outlook is what the omens and the mobs will do if no hero does anything more.
// It is worked out by the code that plays their turn, and without the dice.
type Outlook struct {
	// Course is the likeliest way for the turn to go, and Others are the rest,
	// which differ by who falls to a roll.
	Course
	Others []Course
	// Partial is set if there are more courses than are worth listing.
	Partial bool
	// Pending are the heroes who can yet change it.
	Pending []Seat
}

// maxCourses bounds the work of one outlook.
const maxCourses = 64

// Course is one way for the rest of a round to go.
type Course struct {
	Chance int     // roughly, in percent
	Doubts []Doubt // the deaths that rolls decide, in order, and how each goes here
	Order  []Hit   // of the drafted order, if there is one
	Steps  []Step
	Result Result // if the battle is decided by then; the round limit is not counted
	// After is the board once the mobs have acted. Each piece has the most health that it could.
	After *State
}

// Doubt is a hit that may or may not fell its target.
type Doubt struct {
	Target Ref
	Chance int // of falling: roughly, from 1 to 99 percent
	Falls  bool
}

// StepKind is what happens in a step.
type StepKind string

// The kinds of step, with the fields that each sets.
const (
	OmenStep    StepKind = "omen"    // Omen, Cells, Hits; Actor if it has a caster
	AttackStep  StepKind = "attack"  // Actor, From, To, Quarry, Target, Hits
	WalkStep    StepKind = "walk"    // Actor, From, To, Quarry: it can attack nobody, and may stay where it is
	StunnedStep StepKind = "stunned" // Actor, From, To, Quarry
)

// Step is one omen's strike or one mob's turn.
type Step struct {
	Kind     StepKind
	Actor    Ref
	Omen     int // an index in Stage.Omens
	Cells    grid.Set
	From, To grid.Cell
	Quarry   Ref
	Target   Ref   // whom it aims at; a guard may take the blow
	Hits     []Hit // the blow first, and then all that answers it
	// Hinges are the heroes yet to act whom it hits or hunts, and who can change it by moving.
	Hinges []Seat
}

// Hit is damage that is foreseen.
type Hit struct {
	Actor, Target Ref
	Source        Source // none for a blow
	Counter       bool
	Damage        Range // past armour, and before a ward
	Amount        Range // past the ward too
	Health        Range // the target's, afterwards
	Falls         bool
	Doubtful      bool // a roll decides whether it falls
}

// Forecast is the outlook as things stand. It is empty unless a raid is being played under rules that have one.
func (s *State) Forecast() Outlook {
	if !s.foreseeable() {
		return Outlook{}
	}
	return s.outlook(nil, maxCourses)
}

// ForecastAfter is the outlook if a hero gave an order, which is checked as Apply would check it.
func (s *State) ForecastAfter(seat Seat, o Order) (Outlook, error) {
	p, err := s.planOrder(seat, o)
	if err != nil || !s.foreseeable() {
		return Outlook{}, err
	}
	return s.outlook(&Action{Kind: DoOrder, Seat: seat, Order: p.order}, maxCourses), nil
}

// Likeliest is the Course of the Forecast, at the cost of that one alone.
func (s *State) Likeliest() Course { return new(Room).Likeliest(s) }

func (s *State) foreseeable() bool {
	return s.Phase == Playing && s.Setup.Tactical() && s.Traits().Mobs
}

// outlook follows the likeliest course, and then the other side of each doubt that it meets.
func (s *State) outlook(draft *Action, limit int) (o Outlook) {
	var courses []Course
	scripts := [][]Doubt{nil}
	for ; len(scripts) > 0 && len(courses) < limit; scripts = scripts[1:] {
		c := new(Room).foresee(s, draft, scripts[0])
		for i := len(scripts[0]); i < len(c.Doubts); i++ {
			other := slices.Clone(c.Doubts[:i+1])
			other[i].Falls = !other[i].Falls
			scripts = append(scripts, other)
		}
		courses = append(courses, c)
	}
	o.Pending = without(s.Pending(), func(seat Seat) bool { return draft != nil && seat == draft.Seat })
	for i := range courses {
		courses[i].hinge(o.Pending)
	}
	o.Course, o.Others, o.Partial = courses[0], courses[1:], len(scripts) > 0
	return o
}

func (c *Course) hinge(pending []Seat) {
	for i := range c.Steps {
		step := &c.Steps[i]
		step.Hinges = without(pending, func(seat Seat) bool {
			involved := step.Quarry == seat.Ref() || step.Target == seat.Ref() ||
				slices.ContainsFunc(step.Hits, func(h Hit) bool { return h.Target == seat.Ref() })
			return !involved || step.Kind == StunnedStep
		})
	}
}

// StepOf is a mob's turn. It has none if it falls first, or the battle is decided.
func (c *Course) StepOf(mob Ref) (Step, bool) {
	i := slices.IndexFunc(c.Steps, func(step Step) bool { return step.Actor == mob && step.Kind != OmenStep })
	if i < 0 {
		return Step{}, false
	}
	return c.Steps[i], true
}

// Toll is the damage that the omens and mobs do to a piece, and whether it falls to them.
func (c *Course) Toll(target Ref) (amount Range, falls bool) {
	for i := range c.Steps {
		for _, hit := range c.Steps[i].Hits {
			if hit.Target == target {
				amount, falls = Range{amount.Min + hit.Amount.Min, amount.Max + hit.Amount.Max}, hit.Falls
			}
		}
	}
	return amount, falls
}

// Peril says whether a piece has fallen by the end of some course, and of every one.
func (o *Outlook) Peril(target Ref) (may, must bool) {
	if o.After == nil {
		return false, false
	}
	may = o.After.piece(target).Health == 0
	must = may
	for i := range o.Others {
		falls := o.Others[i].After.piece(target).Health == 0
		may, must = may || falls, must && falls
	}
	return may, must
}
