package game_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/game/gametest"
)

func TestASetupThatNamesNoRulesHasRules1AndANewOneTheNewest(t *testing.T) {
	old := loaded[game.Setup](t, `{}`)
	equal(t, "version", old.Version(), 1)
	equal(t, "error", old.CheckRules(), nil)

	library := content.Builtin()
	stored := saved(t, library.Setup(library.Stage(1)))
	equal(t, "names its rules", strings.Contains(stored, fmt.Sprintf(`"rules":%d`, game.RulesVersion)), true)
}

func TestABattleOfUnknownRulesIsNeitherBegunPlayedNorPreviewed(t *testing.T) {
	for _, version := range []int{game.RulesVersion + 1, -1} {
		for _, b := range []*gametest.Battle{raid(t, `K _ d`), arena(t, `K R`), gametest.Lobby(t, `K _`)} {
			b.Setup.Rules = version
			_, _, begun := game.Begin(b.Setup, b.Dice)
			_, _, raided := game.NewRaid(b.Setup, b.Dice)
			_, _, halted := game.Apply(b.State, game.Action{Kind: game.DoHalt})
			_, previewed := b.Preview(1, pass)
			for _, err := range []error{b.Setup.CheckRules(), begun, raided, halted, previewed, b.MayJoin(join(9, "mage").Hero)} {
				refusal, _ := errors.AsType[*game.Refusal](err)
				equal(t, "refusal", refusal, &game.Refusal{Code: game.UnknownRules, Need: version, Have: game.RulesVersion})
			}
			equal(t, "options", len(b.Options(1))+len(ai.Rank(b.State, 1)), 0)
		}
	}
}
