package game_test

import (
	"testing"

	"troubadour/game"
)

// The corpus covers a preview's Hits and Healing.
func TestArmourStillGivesWhatABlowMeets(t *testing.T) {
	b := raid(t, `K g +`)
	equal(t, "armour", []int{
		b.Armour(b.Ref("K"), game.Melee, true), b.Armour(b.Ref("K"), game.Ranged, true), b.Armour(b.Ref("K"), game.Magic, false),
		b.Armour(b.Ref("g"), game.Ranged, true), b.Armour(b.Ref("+"), game.Melee, false),
	}, []int{50, 90, 0, 9, 0})
}
