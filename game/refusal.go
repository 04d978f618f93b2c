package game

import "troubadour/game/grid"

// Code is the reason for a refusal.
type Code string

const allowed Code = ""

// The reasons why the moment is wrong.
const (
	BattleOver     Code = "battle_over"
	NotStarted     Code = "not_started"
	AlreadyStarted Code = "already_started"
	AlreadyActed   Code = "already_acted"
	StaleRound     Code = "stale_round"
	Dead           Code = "dead"
	NoSuchSeat     Code = "no_such_seat"
	NoSuchAction   Code = "no_such_action"
	UnknownRules   Code = "unknown_rules" // Need is the battle's version, and Have the newest that is known
)

// The reasons why a hero cannot join, or an arena cannot start.
const (
	AlreadySeated Code = "already_seated"
	LeftBefore    Code = "left_before"
	BattleFull    Code = "battle_full"
	UnknownClass  Code = "unknown_class"
	NoRivals      Code = "no_rivals"
)

// The reasons why a cell will not do.
const (
	OffBoard     Code = "off_board"
	NotFloor     Code = "not_floor"
	CellTaken    Code = "cell_taken"      // by Target
	OutOfReach   Code = "out_of_reach"    // Cell is not beside Target
	LineBlocked  Code = "line_blocked"    // by Blocker
	NoCellWillDo Code = "no_cell_will_do" // no free cell makes the order legal
	EmptyArea    Code = "empty_area"
)

// The reasons why a target will not do.
const (
	NoTarget      Code = "no_target"
	TargetDown    Code = "target_down"
	NotAHero      Code = "not_a_hero"
	HarmsSelf     Code = "harms_self"
	HarmsAlly     Code = "harms_ally"
	HarmsWard     Code = "harms_ward" // the object that the heroes must protect
	HealsNonAlly  Code = "heals_non_ally"
	HealsNonHero  Code = "heals_non_hero"
	FullHealth    Code = "full_health"
	GuardsNonAlly Code = "guards_non_ally"
)

// The reasons why a spell, an object or a change of sides will not do.
const (
	UnknownSpell  Code = "unknown_spell"
	SpellTooHigh  Code = "spell_too_high" // Need is its level
	NoMana        Code = "no_mana"
	NoSuchObject  Code = "no_such_object"
	NotOwner      Code = "not_owner"
	ObjectSpent   Code = "object_spent"
	GivesNoHealth Code = "gives_no_health"
	DealsNoDamage Code = "deals_no_damage"
	BadAmount     Code = "bad_amount"
	AlreadyMember Code = "already_member"
	NotMember     Code = "not_member"
	NeedsConsent  Code = "needs_consent" // of Seats
	HealedOnce    Code = "healed_once"   // the hero has healed or drunk in this arena
)

// The reasons why an ability will not do. The last five are also why one of its effects is void.
const (
	UnknownAbility Code = "unknown_ability"
	NeedsTalent    Code = "needs_talent" // of level Need, which the hero, of level Have, has not reached or has not picked
	NotOffered     Code = "not_offered"  // in this mode
	Resting        Code = "resting"      // Need is the round in which it is ready, and Have this one
	HelpsNonAlly   Code = "helps_non_ally"
	NeedsFreeCell  Code = "needs_free_cell" // Target, if any, is what it was aimed at
	SealsCells     Code = "seals_cells"     // a wall on Cell would
	HeldLastRound  Code = "held_last_round"
	AlreadySo      Code = "already_so" // Target has that status
	Immovable      Code = "immovable"
	Lifeless       Code = "lifeless"    // an object cannot be stunned, rooted or taunted
	CannotHurt     Code = "cannot_hurt" // Target cannot be taunted by one who is immune to it
)

// Refusal is why an action was not taken. Facts that do not apply are zero.
type Refusal struct {
	Code    Code        `json:"code"`
	Target  Ref         `json:"target,omitzero"`
	Cell    grid.Cell   `json:"cell,omitzero"`
	Blocker grid.Cell   `json:"blocker,omitzero"`
	Instead []grid.Cell `json:"instead,omitempty"` // good cells that would do
	Need    int         `json:"need,omitempty"`
	Have    int         `json:"have,omitempty"`
	Seats   []Seat      `json:"seats,omitempty"`
}

func (r *Refusal) Error() string { return "refused: " + string(r.Code) }

// refuse is nil for what is allowed.
func refuse(code Code) error { return refuseOn(code, Ref{}) }

func refuseOn(code Code, target Ref) error {
	if code == allowed {
		return nil
	}
	return &Refusal{Code: code, Target: target}
}
