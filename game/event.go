package game

import "troubadour/game/grid"

// EventKind is what happened.
type EventKind string

// The kinds of event, with the fields that each sets.
const (
	RoundBegan EventKind = "round"   // Round
	Moved      EventKind = "moved"   // Actor, From, To
	Charged    EventKind = "charged" // Actor, Target, From, To
	Blasted    EventKind = "blasted" // Actor, Spell, From, To: an area spell, before its blows
	Struck     EventKind = "struck"  // Actor, Target, From, To, Blow, Amount, Health; Spell or Object if used; Level and Survived of a hero who was hit
	Healed     EventKind = "healed"  // Actor, Target, From, To, Amount, Health; Object if used
	Guarded    EventKind = "guarded" // Actor, Amount of AC; Target if an ally is guarded
	Passed     EventKind = "passed"  // Actor
	Fell       EventKind = "fell"    // Target, To: died or was destroyed
	Levelled   EventKind = "level"   // Actor, Level
	Arrived    EventKind = "arrived" // Actor, To: a mob

	Invoked    EventKind = "invoked"   // Actor, Ability, From, To, Cells; Target if it has one: an ability, before its effects
	Shoved     EventKind = "shoved"    // Actor, Target, From, To, Cells of its path; Stop if it was stopped short
	Stunned    EventKind = "stunned"   // Actor, Target, To
	Rooted     EventKind = "rooted"    // Actor, Target, To
	Resisted   EventKind = "resisted"  // Actor, Target, To: it was held last round, and so is not in this one
	Exposed    EventKind = "exposed"   // Actor, Target, To, Amount in percent
	Taunted    EventKind = "taunted"   // Target, To; Actor is its new quarry
	Warded     EventKind = "warded"    // Actor, Target, To, Amount
	Walled     EventKind = "walled"    // Actor, To
	LostTurn   EventKind = "lost_turn" // Actor, To: it is stunned
	Harmed     EventKind = "harmed"    // Source, its Actor, Target, From, To, Amount, Absorbed, Health; Level and Survived of a hero
	Burst      EventKind = "burst"     // Actor, To, Cells: a keg, before its harm
	Foretold   EventKind = "foretold"  // Omen, Cells, Amount; Actor if it has a caster
	OmenStruck EventKind = "omen"      // Omen, Cells, before its harm; Actor and From if it has them
	Grew       EventKind = "grew"      // Amount: the percent more health that the mobs have; see State.Growth

	Seated   EventKind = "seated"    // Actor, Hero; Class of the companion who gave way
	Departed EventKind = "departed"  // Hero; Actor unless the seat is gone
	TimedOut EventKind = "timed_out" // Actor
	WentAway EventKind = "went_away" // Actor
	CameBack EventKind = "came_back" // Actor

	Failed        EventKind = "failed"         // Actor, Refusal: a sealed order had become impossible
	JoinedFaction EventKind = "joined_faction" // Actor, Faction
	LeftFaction   EventKind = "left_faction"   // Actor, Faction
	Ended         EventKind = "ended"          // see State.Outcome
)

// Event is one thing that happened, in facts.
type Event struct {
	Kind     EventKind `json:"kind"`
	Actor    Ref       `json:"actor,omitzero"`
	Target   Ref       `json:"target,omitzero"`
	From     grid.Cell `json:"from,omitzero"`
	To       grid.Cell `json:"to,omitzero"`
	Auto     bool      `json:"auto,omitempty"` // part of a turn that no player ordered
	Blow     Blow      `json:"blow,omitzero"`
	Amount   int       `json:"amount,omitempty"` // health lost or gained
	Health   int       `json:"health,omitempty"` // the target's, afterwards
	Level    int       `json:"level,omitempty"`
	Survived int       `json:"survived,omitempty"`
	Spell    SpellID   `json:"spell,omitempty"`
	Object   Object    `json:"object,omitzero"` // as it is afterwards
	Round    int       `json:"round,omitempty"`
	Hero     HeroID    `json:"hero,omitempty"`
	Class    ClassID   `json:"class,omitempty"`
	Faction  FactionID `json:"faction,omitempty"`
	Refusal  *Refusal  `json:"refusal,omitempty"`

	Ability  AbilityID `json:"ability,omitempty"`
	Cells    grid.Set  `json:"cells,omitzero"`
	Stop     Stop      `json:"stop,omitempty"`
	Source   Source    `json:"source,omitempty"`
	Absorbed int       `json:"absorbed,omitempty"` // by a ward, of a blow or of harm
	Omen     int       `json:"omen,omitempty"`     // an index in Stage.Omens
}

// Blow is the sum behind one hit:
// Damage = max(0, Attack + Skill + Roll + Plus - Armour) x Scale / 100,
// and then Share percent of that, and Opening percent more.
type Blow struct {
	Reach  Reach `json:"reach"`
	Attack int   `json:"attack,omitempty"` // from ATT
	Skill  int   `json:"skill,omitempty"`  // from STR or ACC
	Roll   int   `json:"roll"`
	Plus   int   `json:"plus,omitempty"`
	Armour int   `json:"armour,omitempty"`
	Scale  int   `json:"scale"`
	Damage int   `json:"damage"`

	Share   int `json:"share,omitempty"`   // an ability's; 0 is all
	Opening int `json:"opening,omitempty"` // the target is exposed

	Covered bool `json:"covered,omitempty"` // Armour includes cover
	Counter bool `json:"counter,omitempty"` // a guard striking back
	Meant   Seat `json:"meant,omitempty"`   // whom it was aimed at, if a guard took it instead
	Spurned Seat `json:"spurned,omitempty"` // a hero in reach whom the mob passed for being immune
}
