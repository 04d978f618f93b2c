package game

import "slices"

// AbilityID names an ability, such as "shield-bash".
type AbilityID string

// Aim is what an ability is aimed at.
type Aim string

// The aims, with the fields of Order that each reads.
const (
	AtEnemy Aim = "enemy" // Target: an enemy or a keg
	AtAlly  Aim = "ally"  // Target: an ally, the shrine to protect, or with none the hero
	AtSelf  Aim = "self"  // nothing: it is centred on where the hero stands
	AtArea  Aim = "area"  // Target or At, as an area spell is
	AtFloor Aim = "floor" // At: a free cell
)

// Ability is an action that is made of data.
type Ability struct {
	ID      AbilityID `json:"id"`
	Name    string    `json:"name"`
	About   string    `json:"about,omitempty"`
	Element Element   `json:"element,omitempty"`
	Aim     Aim       `json:"aim"`
	Reach   Reach     `json:"reach,omitempty"`  // Magic is any clear line
	Radius  int       `json:"radius,omitempty"` // 1 catches an area of 3 by 3
	Line    bool      `json:"line,omitempty"`   // it catches every enemy on the line through its target
	Rest    int       `json:"rest,omitempty"`   // whole rounds before it is ready again
	Mana    int       `json:"mana,omitempty"`
	Renews  bool      `json:"renews,omitempty"` // it needs no rest after a kill
	// Effects are applied in this order, each to all its targets before the next.
	Effects []AbilityEffect `json:"effects"`
}

// Scope narrows whom an effect is for. The zero Scope is all that the ability
// catches: its enemies for a hostile effect, and its allies for a ward or healing.
type Scope string

// The scopes.
const (
	OnSelf   Scope = "self"
	OnTarget Scope = "target" // only what the ability was aimed at
	OnHeld   Scope = "held"   // only enemies who are stunned or rooted
)

// AbilityEffect is one effect of an ability. The file of each kind says which fields it reads.
type AbilityEffect struct {
	Kind    EffectKind `json:"kind"`
	On      Scope      `json:"on,omitempty"`
	Weapon  int        `json:"weapon,omitempty"` // a percentage of the hero's weapon attack
	Spell   int        `json:"spell,omitempty"`  // a percentage of the hero's best free spell
	Damage  Range      `json:"damage,omitzero"`  // a roll of its own, which is magic
	Cells   int        `json:"cells,omitempty"`
	Amount  int        `json:"amount,omitempty"`
	Sting   int        `json:"sting,omitempty"`
	Percent int        `json:"percent,omitempty"`
}

// Has reports whether the ability has an effect of the kind.
func (a *Ability) Has(kind EffectKind) bool {
	return slices.ContainsFunc(a.Effects, func(e AbilityEffect) bool { return e.Kind == kind })
}

// Rest is an ability that has been used, and the round in which it is ready again.
type Rest struct {
	Ability AbilityID `json:"ability"`
	Ready   int       `json:"ready"`
}

// Abilities lists what the hero has in this battle, resting or not.
func (s *State) Abilities(seat Seat) []*Ability {
	f := s.Hero(seat)
	if f == nil || !s.Setup.Tactical() {
		return nil
	}
	abilities := slices.DeleteFunc(s.ClassOf(f).AbilitiesAt(f.Level, f.Talents), func(a *Ability) bool { return !s.offers(a) || s.IsGuess(a.ID) })
	if s.Setup.Guess != nil {
		abilities = slices.Insert(abilities, 0, s.Setup.Guess)
	}
	return abilities
}

// abilityOf finds one of a hero's abilities, or says why they do not have it.
func (s *State) abilityOf(f *Fighter, id AbilityID) (*Ability, error) {
	if s.IsGuess(id) {
		return s.Setup.Guess, nil
	}
	return s.ClassOf(f).ability(id, f.Level, f.Talents)
}

// ReadyIn is the round from which the hero can use an ability: this one, unless it is resting.
func (s *State) ReadyIn(seat Seat, id AbilityID) int {
	for _, rest := range s.Hero(seat).Rests {
		if rest.Ability == id {
			return max(s.Round, rest.Ready)
		}
	}
	return s.Round
}

// rest never writes into the old list, which other states share.
func (t *turn) rest(f *Fighter, a *Ability) {
	if a.Rest > 0 {
		f.Rests = append(without(f.Rests, func(r Rest) bool { return r.Ready <= t.Round }), Rest{a.ID, t.Round + a.Rest + 1})
	}
}
