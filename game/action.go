package game

import (
	"slices"

	"troubadour/game/grid"
)

// ActionKind is what an action does.
type ActionKind string

// The kinds of action, with the fields that each reads.
const (
	DoOrder   ActionKind = "order"   // Seat, Order, Auto
	DoMove    ActionKind = "move"    // Seat, Order.From
	DoJoin    ActionKind = "join"    // Hero, Excused
	DoLeave   ActionKind = "leave"   // Seat
	DoStart   ActionKind = "start"   // closes a lobby
	DoTimeout ActionKind = "timeout" // Round
	DoAway    ActionKind = "away"    // Seat
	DoReturn  ActionKind = "return"  // Seat
	DoAsk     ActionKind = "ask"     // Request
	DoConsent ActionKind = "consent" // Consent
	DoRefresh ActionKind = "refresh" // Seat, Hero
	DoHalt    ActionKind = "halt"    // ends the battle with no result
	DoResume  ActionKind = "resume"  // does what was held back
)

// Action is one input to a battle.
type Action struct {
	Kind    ActionKind `json:"kind"`
	Seat    Seat       `json:"seat,omitempty"`
	Order   Order      `json:"order,omitzero"`
	Auto    bool       `json:"auto,omitempty"` // chosen for the hero, not by a player
	Hero    *Hero      `json:"hero,omitempty"`
	Round   int        `json:"round,omitempty"`
	Request Request    `json:"request,omitzero"`
	Consent Consent    `json:"consent,omitzero"`
	// Excused marks a joiner who came so near the deadline that missing it costs them nothing.
	Excused bool `json:"excused,omitempty"`
	// Held marks an action in a paused battle. It is taken, but nothing follows from
	// it: nobody wins and no round ends until an action comes that is not held.
	Held bool `json:"held,omitempty"`
}

// Verb is what a hero does with their turn.
type Verb string

// The verbs. The last two are for a mode with sides.
const (
	Attack        Verb = "attack"
	Cast          Verb = "cast"
	Heal          Verb = "heal"
	Defend        Verb = "guard"
	Use           Verb = "use"
	Pass          Verb = "pass"
	Invoke        Verb = "ability"
	JoinFaction   Verb = "join"
	LeaveFactions Verb = "leave"
)

// Order is a hero's turn: a move, then one action.
type Order struct {
	Verb Verb `json:"verb,omitempty"`
	// From is where to act from. Left out, the hero stays if the order is legal
	// there, and otherwise takes the safest cell where it is.
	From   grid.Cell `json:"from,omitzero"`
	Target Ref       `json:"target,omitzero"`
	// At stands for Target: whatever is on the cell, or the centre of an area spell.
	At       grid.Cell   `json:"at,omitzero"`
	Spell    SpellID     `json:"spell,omitempty"`
	Ability  AbilityID   `json:"ability,omitempty"`
	Object   Ref         `json:"object,omitzero"`
	Amount   int         `json:"amount,omitempty"` // of health to take; 0 is as much as can be
	Factions []FactionID `json:"factions,omitempty"`
}

// trimmed drops the fields that the verb does not read. Nothing checks those,
// and a sealed order is saved with the battle, which must load again.
func (o Order) trimmed() Order {
	kept := Order{Verb: o.Verb, From: o.From}
	switch o.Verb {
	case Pass:
	case JoinFaction, LeaveFactions:
		kept.Factions = slices.Clone(o.Factions)
	case Attack, Heal, Defend:
		kept.Target, kept.At = o.Target, o.At
	case Cast:
		kept.Target, kept.At, kept.Spell = o.Target, o.At, o.Spell
	case Invoke:
		kept.Target, kept.At, kept.Ability = o.Target, o.At, o.Ability
	case Use:
		kept.Target, kept.At, kept.Object, kept.Amount = o.Target, o.At, o.Object, o.Amount
	}
	return kept
}
