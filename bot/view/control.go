package view

import (
	"errors"
	"strconv"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/orders"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/grid"
)

// Kind is what a control does. These words are in messages that stay in
// Discord for good, so none may ever change its meaning.
type Kind string

// The kinds of control, with the fields that each reads.
const (
	Play         Kind = "play"
	Hub          Kind = "hub"
	Help         Kind = "help"     // Word
	PickClass    Kind = "class"    // Word; Battle to join then
	SkipTutorial Kind = "skip"     //
	OpenRaid     Kind = "raid"     // Word, the stage
	OpenSolo     Kind = "solo"     // Word, the stage
	OpenArena    Kind = "arena"    // Word, the stage; Battle, whose pace to keep
	Join         Kind = "join"     // Battle
	Leave        Kind = "leave"    // Battle
	LeaveLobby   Kind = "unjoin"   // Battle
	WriteOff     Kind = "scrap"    // Battle
	Start        Kind = "start"    // Battle
	Away         Kind = "away"     // Battle
	Back         Kind = "back"     // Battle
	Continue     Kind = "next"     // Battle
	ShowBoard    Kind = "board"    // Battle
	ListBattles  Kind = "battles"  // Page
	TakeTurn     Kind = "turn"     // Battle, Seat, Order; Word and Page for a long menu
	PickCell     Kind = "cell"     // Battle, Seat, Order; Page is the column
	Confirm      Kind = "do"       // Battle, Round, Seat, Order, Check
	LeaveShared  Kind = "unally"   // Battle
	Consent      Kind = "consent"  // Battle, Hero, Faction
	JoinFaction  Kind = "enlist"   // Faction; Hero, if it is for one alone
	ListFactions Kind = "factions" // Page
	ShowFaction  Kind = "faction"  // Faction, Page
	ShowSheet    Kind = "sheet"    //
	ListItems    Kind = "items"    // Page
	Equip        Kind = "equip"    // Item
	EquipDrop    Kind = "drop"     // Battle
	AskDiscard   Kind = "worse"    //
	Discard      Kind = "discard"  // Item, Check
	Retire       Kind = "retire"   // Hero
	Rank         Kind = "rank"     // Word, Page
	Prefer       Kind = "prefer"   // Word, a way of being told or a standing order
	Forget       Kind = "forget"   //
	Cancel       Kind = "cancel"   //
	Move         Kind = "move"     // Battle, Cell
	Inspect      Kind = "inspect"  // Battle; Order.Target or Cell
	ShowLog      Kind = "log"      // Battle; Page from 1, or Round, or neither for the latest
	ShowReplay   Kind = "replay"   // Battle
	ListReplays  Kind = "replays"  // Battle, to list those before
)

// Control is all that a button or menu entry knows. No screen lives in memory:
// its controls carry what is needed to build the next.
type Control struct {
	Kind    Kind
	Battle  service.BattleID
	Round   int
	Seat    game.Seat
	Order   game.Order // without Factions
	Check   uint32
	Hero    game.HeroID
	Faction game.FactionID
	Item    service.BelongingID
	Page    int
	Word    string // an id from the content or from this package, never typed text
	// InWords asks for the answer with no picture, whatever the kind.
	InWords bool
	// Cell is one that the player has chosen, which later choices keep if they can.
	Cell grid.Cell
	// Shown is when the control's screen was sent, on a clock that wraps; 0 if that does not matter.
	Shown int64
}

// ErrBadControl reports an id that no Control wrote.
var ErrBadControl = errors.New("not a control")

// field is one part of a control's id: a letter, then its value.
type field struct {
	tag   byte
	write func() string
	read  func(string) error
}

func number[T ~int | ~int64 | ~uint32](tag byte, n *T) field {
	return field{
		tag:   tag,
		write: func() string { return strings.TrimPrefix(strconv.FormatInt(int64(*n), 36), "0") },
		read: func(text string) error {
			parsed, err := strconv.ParseUint(text, 36, 40)
			*n = T(parsed)
			return err
		},
	}
}

func word[T ~string](tag byte, s *T) field {
	return field{tag, func() string { return string(*s) }, func(text string) error { *s = T(text); return nil }}
}

func flag(tag byte, set *bool) field {
	return field{tag, func() string { return when(*set, "1") }, func(string) error { *set = true; return nil }}
}

func textual(tag byte, value interface {
	String() string
	UnmarshalText([]byte) error
},
) field {
	return field{tag, value.String, func(text string) error { return value.UnmarshalText([]byte(text)) }}
}

func (c *Control) fields() []field {
	o := &c.Order
	return []field{
		number('b', &c.Battle), number('r', &c.Round), number('s', &c.Seat), number('c', &c.Check), number('h', &c.Hero),
		number('g', &c.Faction), number('i', &c.Item), number('p', &c.Page), word('w', &c.Word), flag('x', &c.InWords),
		word('V', &o.Verb), textual('F', &o.From), textual('T', &o.Target), textual('A', &o.At),
		word('S', &o.Spell), word('B', &o.Ability), textual('O', &o.Object), number('N', &o.Amount),
		textual('C', &c.Cell), number('t', &c.Shown),
	}
}

// String is the control as a component's id: "turn|b3|Vattack|Tm2".
func (c Control) String() string {
	id := string(c.Kind)
	for _, f := range c.fields() {
		if value := f.write(); value != "" {
			id += "|" + string(f.tag) + value
		}
	}
	return id
}

// ParseControl reads what String wrote. It skips tags that it does not know,
// such as the one that makes an id unique within its message.
func ParseControl(id string) (Control, error) {
	parts := strings.Split(id, "|")
	c := Control{Kind: Kind(parts[0])}
	fields := c.fields()
	for _, part := range parts[1:] {
		for _, f := range fields {
			if part == "" || part[0] == f.tag && f.read(part[1:]) != nil {
				return Control{}, ErrBadControl
			}
		}
	}
	return c, nil
}

// Promise is the order that a Confirm control offers.
func (c Control) Promise() answer.Promise {
	return answer.Promise{Battle: c.Battle, Round: c.Round, Seat: c.Seat, Order: c.Order, Fingerprint: c.Check}
}

// Draft is the order that a panel's control is putting together.
func (c Control) Draft() orders.Draft {
	return orders.Draft{Battle: c.Battle, Seat: c.Seat, Order: c.Order, Cell: c.Cell}
}

func confirm(t *answer.Table, seat game.Seat, preview game.Preview) Control {
	p := t.Promise(seat, preview)
	return Control{Kind: Confirm, Battle: p.Battle, Round: p.Round, Seat: p.Seat, Order: p.Order, Check: p.Fingerprint}
}

func inBattle(kind Kind, t *answer.Table) Control { return Control{Kind: kind, Battle: t.Battle.ID} }

func (v Voice) takeTurnButton(t *answer.Table) Button {
	return Button{v.say("control.take_turn"), Main, inBattle(TakeTurn, t)}
}

func (v Voice) joinButton(battle service.BattleID) Button {
	return Button{v.say("control.join"), Go, Control{Kind: Join, Battle: battle}}
}

func (v Voice) logButton(t *answer.Table) Button {
	return Button{v.say("control.log"), Quiet, inBattle(ShowLog, t)}
}

func (v Voice) playButton() Button { return Button{v.say("control.play"), Main, Control{Kind: Play}} }

func (v Voice) cancelButton() Button {
	return Button{v.say("control.cancel"), Quiet, Control{Kind: Cancel}}
}
