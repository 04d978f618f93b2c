package game

import "troubadour/game/grid"

// Tag ties omens to the mobs or totems that bear it.
type Tag string

// Shape is the cells that an omen marks.
type Shape string

// The shapes, with what Size means to each.
const (
	LineShape   Shape = "line"   // a ray from its origin, or with none a whole row or column; Size cells are added to each side
	RingShape   Shape = "ring"   // the cells Size away from a centre
	SquareShape Shape = "square" // the cells within Size of a centre
	ConeShape   Shape = "cone"   // a quarter of the cells within Size of its origin
	HeroesShape Shape = "heroes" // the cells within Size of each hero
	SafestShape Shape = "safest" // the Size cells that mobs threaten least
)

// Shapes lists every shape.
func Shapes() []Shape {
	return []Shape{LineShape, RingShape, SquareShape, ConeShape, HeroesShape, SafestShape}
}

// Focus is what a line, ring, square or cone is laid over.
type Focus string

// The focuses.
const (
	OnHeroes   Focus = "heroes"
	OnSafest   Focus = "safest"   // the cells that mobs threaten least
	OnOrigin   Focus = "origin"   // a ring or square is centred there
	OnFountain Focus = "fountain" // the cells that it can be drunk from
	OnShrine   Focus = "shrine"   // which no other omen strikes
)

// Focuses lists every focus.
func Focuses() []Focus { return []Focus{OnHeroes, OnSafest, OnOrigin, OnFountain, OnShrine} }

// Omen is magic that marks cells as a round begins, and strikes whatever stands on them before the mobs act.
type Omen struct {
	Name    string  `json:"name"`
	Element Element `json:"element,omitempty"`
	Shape   Shape   `json:"shape"`
	Size    int     `json:"size,omitempty"`
	Focus   Focus   `json:"focus,omitempty"`
	Damage  int     `json:"damage"`
	First   int     `json:"first,omitempty"` // the round of its first coming
	Every   int     `json:"every,omitempty"` // rounds from one to the next; 0 is as 1
	// Tie has each living mob or totem with that tag cast it. Its origin is At, or else the caster's cell.
	Tie Tag       `json:"tie,omitempty"`
	At  grid.Cell `json:"at,omitzero"`
}

// Due reports whether the omen comes in a round, if its caster lives.
func (o *Omen) Due(round int) bool {
	first := max(1, o.First)
	return round >= first && (round-first)%max(1, o.Every) == 0
}

// Mark is an omen that has been cast and is yet to strike.
type Mark struct {
	Omen   int       `json:"omen"` // its index in Stage.Omens
	Caster Ref       `json:"caster,omitzero"`
	Origin grid.Cell `json:"origin,omitzero"` // if set, a wall shields the cells behind it
	Cells  grid.Set  `json:"cells"`
	Damage int       `json:"damage"`
}

// Omens lists the marks as they would strike: without those whose caster has fallen, or the cells that walls shield.
func (s *State) Omens() (marks []Mark) {
	for _, mark := range s.Marks {
		if mark.Cells = s.strikes(mark); !mark.Cells.Empty() {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (s *State) strikes(mark Mark) grid.Set {
	switch {
	case !mark.Caster.IsZero() && s.piece(mark.Caster).Health == 0:
		return grid.Set{}
	case mark.Origin.IsZero():
		return mark.Cells.Minus(s.Walls)
	}
	return mark.Cells.Intersect(s.Board().Sight(mark.Origin))
}

// OmenDamage is what the omens would deal on a cell.
func (s *State) OmenDamage(c grid.Cell) (damage int) {
	for _, mark := range s.Marks {
		if mark.Cells.Has(c) && s.strikes(mark).Has(c) {
			damage += mark.Damage
		}
	}
	return damage
}

// castOmens marks the cells of each omen that is due.
func (t *turn) castOmens() {
	for i := range t.Setup.Stage.Omens {
		omen := &t.Setup.Stage.Omens[i]
		if !omen.Due(t.Round) {
			continue
		}
		for _, caster := range t.castersOf(omen) {
			mark := t.lay(omen, t.piece(caster).Cell)
			mark.Omen, mark.Caster, mark.Damage = i, caster, grown(omen.Damage, t.Growth.Damage)
			if !mark.Cells.Empty() {
				t.Marks = append(t.Marks, mark)
				t.emit(Event{Kind: Foretold, Actor: caster, Omen: i, Cells: mark.Cells, Amount: mark.Damage})
			}
		}
	}
}

// castersOf gives the zero Ref for an omen that is tied to nothing.
func (s *State) castersOf(omen *Omen) (casters []Ref) {
	if omen.Tie == "" {
		return []Ref{{}}
	}
	for piece := range s.Pieces() {
		if m, x := s.Mob(piece.Ref), s.Fixture(piece.Ref); m != nil && m.Tag == omen.Tie || x != nil && x.Tag == omen.Tie {
			casters = append(casters, piece.Ref)
		}
	}
	return casters
}

// omensStrike plays each mark in turn, until the battle is decided.
func (t *turn) omensStrike() {
	for _, mark := range t.Marks {
		cells := t.strikes(mark)
		if cells.Empty() || !t.undecided() {
			continue
		}
		t.sight.begin(Step{Kind: OmenStep, Actor: mark.Caster, Omen: mark.Omen, Cells: cells})
		t.emit(Event{Kind: OmenStruck, Actor: mark.Caster, Omen: mark.Omen, From: mark.Origin, Cells: cells})
		for piece := range t.Pieces() {
			if cells.Has(piece.Cell) {
				t.harm(FromOmen, mark.Caster, piece.Ref, mark.Damage)
			}
		}
	}
	t.Marks = nil
}
