package answer

import (
	"time"

	"troubadour/db"
	"troubadour/game"
	"troubadour/game/grid"
)

// Reason is why a request was refused.
type Reason string

// The reasons, with the facts that each sets.
const (
	AgainstRules Reason = "against_rules" // Rule, Table, Seat, Order
	Banned       Reason = "banned"

	// What was typed.
	Unknown     Reason = "unknown"      // Thing, Text, Names to choose from; Table for a target
	Ambiguous   Reason = "ambiguous"    // Thing, Text, Names
	BadCell     Reason = "bad_cell"     // Text, Table
	BadDuration Reason = "bad_duration" // Text
	NeedsUnit   Reason = "needs_unit"   // Text
	BadPace     Reason = "bad_pace"
	BadWait     Reason = "bad_wait"
	BadLimit    Reason = "bad_limit" // Number, the most allowed
	BelowZero   Reason = "below_zero"

	NameEmpty     Reason = "name_empty"
	NameTooLong   Reason = "name_too_long"
	NameForbidden Reason = "name_forbidden" // Text, the character
	NameHidden    Reason = "name_hidden"    // has characters that cannot be seen, or pile up
	NameConfusing Reason = "name_confusing" // would be read as a cell or a mob's number
	NameTaken     Reason = "name_taken"

	// Heroes and their packs.
	NoHero         Reason = "no_hero"
	TheyHaveNoHero Reason = "they_have_no_hero" // User
	HasHero        Reason = "has_hero"          // Name
	ClassRemoved   Reason = "class_removed"     // Text
	NotYours       Reason = "not_yours"         // the button is another player's
	Gone           Reason = "gone"              // Thing: what a button names is no longer there
	CannotWear     Reason = "cannot_wear"       // Name, Text of the class
	NotGear        Reason = "not_gear"          // Name
	AlreadyWorn    Reason = "already_worn"      // Name
	NotWorn        Reason = "not_worn"          // Name
	PackFull       Reason = "pack_full"         // Name
	ToSelf         Reason = "to_self"
	NothingWorse   Reason = "nothing_worse"
	NoDrop         Reason = "no_drop"

	// Factions. Name is the faction's.
	AlreadyFounded Reason = "already_founded"
	FoundInArena   Reason = "found_in_arena"
	AlreadyMember  Reason = "already_member"
	TheyAreMember  Reason = "they_are_member"
	NotMember      Reason = "not_member"
	NotInvited     Reason = "not_invited"
	NotFounder     Reason = "not_founder"
	TooSoon        Reason = "too_soon"    // Until
	BadgeTaken     Reason = "badge_taken" // by the faction named
	RequestLapsed  Reason = "request_lapsed"

	// Battles.
	NotInBattle    Reason = "not_in_battle" // Table, if one battle is meant
	WhichBattle    Reason = "which_battle"  // Choices
	NotOfParty     Reason = "not_of_party"
	ArenaElsewhere Reason = "arena_elsewhere" // Table, whose turn a change of sides would take
	NoneOpen       Reason = "none_open"
	LobbyWorn      Reason = "lobby_worn" // too many have come and gone
	NoOpenBattle   Reason = "no_open_battle"
	TooManyBattles Reason = "too_many_battles"
	OneArena       Reason = "one_arena"
	ServerFull     Reason = "server_full"   // Number
	WrongChannel   Reason = "wrong_channel" // Channels
	CannotPost     Reason = "cannot_post"
	StageLocked    Reason = "stage_locked" // Number, the stage asked for; Next, the one that is open
	AlliesOnly     Reason = "allies_only"  // Name of the host
	NoAllies       Reason = "no_allies"
	NoClock        Reason = "no_clock"
	WasKicked      Reason = "was_kicked"
	NotHost        Reason = "not_host"       // Name and User of the host
	NotPartyHost   Reason = "not_party_host" // Name of the host
	PartyIsPublic  Reason = "party_is_public"
	WasBanned      Reason = "was_banned"
	NotSeated      Reason = "not_seated" // a target that mentions an outsider
	TheyAreNotIn   Reason = "they_are_not_in"
	KickRival      Reason = "kick_rival"
	Paused         Reason = "paused"
	AlreadyPaused  Reason = "already_paused"
	NotPaused      Reason = "not_paused"
	NotOver        Reason = "not_over"
	NoReplay       Reason = "no_replay"
	NoneFinished   Reason = "none_finished"
	NotBanned      Reason = "not_banned"
)

// Thing is a kind of thing that a player can name.
type Thing string

// The things.
const (
	ATarget  Thing = "target"
	ASpell   Thing = "spell"
	AnObject Thing = "object"
	AnItem   Thing = "item"
	AFaction Thing = "faction"
	AClass   Thing = "class"
	AStage   Thing = "stage"
	ABattle  Thing = "battle"
	AHero    Thing = "hero"
)

// Refusal is a request that changed nothing, with the facts to say why. Text,
// Name and Names may hold what a player typed.
type Refusal struct {
	Reason Reason

	Thing        Thing
	Text, Name   string
	Names        []string
	Number, Next int
	Until        time.Time
	User         db.UserID
	Channels     []db.ChannelID
	Battle       db.BattleID
	Battles      []db.Battle // those that Names lists, to be named in the player's language
	Choices      []Choice
	Elsewhere    bool // the choice is put because the caller is in another battle's thread
	Threadless   bool // with Elsewhere: that battle has a channel, and no thread

	Rule  *game.Refusal
	Table *Table
	Seat  game.Seat
	Order game.Order
}

// Choice is one of the battles that a request might mean.
type Choice struct {
	Table *Table
	// Preview is the typed order as it would be played there, if it is legal.
	Preview *game.Preview
	// Cell is where a typed move would go there, and Target what was to be inspected.
	Cell   grid.Cell
	Target game.Ref
	// Refusal is why what was typed would not work there.
	Refusal *Refusal
}

func (r *Refusal) Error() string {
	if r.Rule != nil {
		return r.Rule.Error()
	}
	return "refused: " + string(r.Reason)
}

// More reasons about factions. With NotFounder and NotInvited, User and Text are the founder's id and
// their hero's name, if there is one. With NotFounder and no Name, Number is 1 for a player who cannot found another.
const (
	FactionGone   Reason = "faction_gone"
	TheyAreBanned Reason = "they_are_banned" // User
)

// The reasons about gifts.
const (
	GiftToBanned  Reason = "gift_to_banned" // Name of the hero
	GiftLapsed    Reason = "gift_lapsed"
	GiftTouched   Reason = "gift_touched"   // Name of the receiver, Text of the thing
	GiftTraded    Reason = "gift_traded"    // Name of the receiver, Text of the thing
	GiftIsBack    Reason = "gift_is_back"   // Text of the thing
	GiftNoRoom    Reason = "gift_no_room"   // Text of the thing; Until
	ReceiverGone  Reason = "receiver_gone"  //
	GiverReplaced Reason = "giver_replaced" //
)
