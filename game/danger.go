package game

import (
	"cmp"
	"slices"

	"troubadour/game/grid"
)

// Threat is where one enemy could hurt a hero this round, and how badly.
type Threat struct {
	Source Ref
	Strike Strike
	// Open holds the cells that it can attack, and Hidden those that it can
	// only shoot at past cover. The damage to expect in each follows.
	Open, Hidden             grid.Set
	OpenDamage, HiddenDamage int
}

// At is the damage to expect from the threat on a cell.
func (t Threat) At(c grid.Cell) int {
	switch {
	case t.Open.Has(c):
		return t.OpenDamage
	case t.Hidden.Has(c):
		return t.HiddenDamage
	}
	return 0
}

// Threats lists the enemies who might attack the hero: each mob after its walk,
// or each rival hero from where they stand.
func (s *State) Threats(seat Seat) (threats []Threat) {
	board, defence, blocked := s.Board(), s.DefenceOf(seat.Ref()), s.occupied().Without(s.Hero(seat).Cell)
	for piece := range s.Pieces() {
		if piece.Ref.Kind == FixtureRef || !s.IsEnemy(seat, piece.Ref) {
			continue
		}
		t, stands := Threat{Source: piece.Ref}, grid.SetOf(piece.Cell)
		if m := s.Mob(piece.Ref); m != nil {
			t.Strike, stands = s.KindOf(m).Strike(), board.Walk(stands, s.Steps(m), blocked).Reached
		} else {
			rival := s.Hero(piece.Ref.Seat())
			t.Strike = s.BestStrike(rival, rival.Mana)
		}
		if !s.StatusOf(piece.Ref).Stunned {
			if t.Open = s.openTo(t.Strike.Reach, stands); t.Strike.Reach == Ranged {
				t.Hidden = board.Cells().Minus(t.Open)
			}
		}
		t.OpenDamage, t.HiddenDamage = t.Strike.MeanAgainst(defence, false), t.Strike.MeanAgainst(defence, true)
		threats = append(threats, t)
	}
	return threats
}

// openTo holds the cells that can be attacked, with no cover in the way, from any of the given ones.
func (s *State) openTo(reach Reach, stands grid.Set) grid.Set {
	if reach == Melee {
		return s.Board().TouchingAny(stands)
	}
	return s.Board().SightOfAny(stands)
}

// Risk is what a hero faces on one cell.
type Risk struct {
	Attackers int // how many enemies could hurt them there
	Damage    int // what to expect if all of those did, and from omens
}

// Danger is the risk to one hero on every floor cell.
type Danger = grid.Map[Risk]

// Danger adds up the threats to a hero.
func (s *State) Danger(seat Seat) *Danger { return s.dangerOf(s.Threats(seat)) }

// DangerAfter leaves out the enemies whom an order is sure to kill. Of a sealed order nothing is sure.
func (s *State) DangerAfter(seat Seat, p Preview) *Danger {
	return s.dangerOf(slices.DeleteFunc(s.Threats(seat), func(t Threat) bool {
		return !s.Traits().Sealed && slices.ContainsFunc(p.Effects, func(e Effect) bool { return e.Target == t.Source && e.Kills() })
	}))
}

func (s *State) dangerOf(threats []Threat) *Danger {
	danger := &Danger{}
	for c := range s.Board().Floor().All() {
		risk := Risk{Damage: s.OmenDamage(c)}
		for i := range threats {
			if damage := threats[i].At(c); damage > 0 {
				risk = Risk{Attackers: risk.Attackers + 1, Damage: risk.Damage + damage}
			}
		}
		danger.Put(c, risk)
	}
	return danger
}

// Safest sorts cells from least danger to most, and then by nearness to the hero.
func (s *State) Safest(seat Seat, cells grid.Set) []grid.Cell {
	danger, here, sorted := s.Danger(seat), s.Standpoint(seat), cells.Cells()
	slices.SortStableFunc(sorted, func(a, b grid.Cell) int {
		return cmp.Or(danger.At(a).Damage-danger.At(b).Damage, grid.Distance(here, a)-grid.Distance(here, b))
	})
	return sorted
}
