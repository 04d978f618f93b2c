package view

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

// largestControls have every field that their kind reads at its widest. An id in the content has at most 32 letters.
func largestControls() []Control {
	const number = 1<<40 - 1
	id, corner := strings.Repeat("x", 32), gametest.Cell("J10")
	cast := game.Order{Verb: game.Cast, From: corner, Target: game.MobAt(98), Spell: game.SpellID(id)}
	use := game.Order{Verb: game.Use, From: corner, Target: game.MobAt(98), Object: game.ObjectID(number).Ref(), Amount: 1 << 30}
	return []Control{
		{Kind: Confirm, Battle: number, Round: 99, Seat: 12, Order: cast, Check: math.MaxUint32, InWords: true},
		{Kind: Confirm, Battle: number, Round: 99, Seat: 12, Order: use, Check: math.MaxUint32, InWords: true},
		{Kind: TakeTurn, Battle: number, Seat: 12, Order: cast, Word: targetMenu, Page: 99, InWords: true},
		{Kind: PickClass, Battle: number, Word: id, InWords: true},
		{Kind: Consent, Battle: number, Hero: number, Faction: number},
		{Kind: Discard, Item: number, Check: math.MaxUint32},
	}
}

func TestTheLargestControlsFitAnIDAndComeBackWhole(t *testing.T) {
	for _, control := range largestControls() {
		id := control.String() + "|#44" // what makes it unique in its message
		if back, err := ParseControl(id); len(id) > 100 || err != nil || !reflect.DeepEqual(back, control) {
			t.Errorf("%s has %d characters, and comes back as %v, %v", id, len(id), back, err)
		}
	}
}

func FuzzAnIDIsRefusedOrMeansOneThing(f *testing.F) {
	for _, control := range largestControls() {
		f.Add(control.String())
	}
	for _, seed := range []string{"", "|", "do|b-1", "do|T", "turn|Tm-1|FZ99", "do|czzzzzzz", "turn|x|x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, id string) {
		control, err := ParseControl(id)
		if err != nil {
			return
		}
		if back, err := ParseControl(control.String()); err != nil || !reflect.DeepEqual(back, control) {
			t.Fatalf("%q is %#v, and then %#v, %v", id, control, back, err)
		}
	})
}
