package nametag

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/typeface"
)

var oddNames = []string{"", " ", "B4", "12", "勇者", "🐉Kai🐉", "𝓐da", "\u202eabc", "@everyone", "\xff", "ﷺ", "Nguye\u0302\u0303n", strings.Repeat("W", 200)}

func TestAnyNamesGetDistinctDrawableTags(t *testing.T) {
	name := rapid.OneOf(rapid.String(), rapid.SampledFrom(oddNames), rapid.SampledFrom(spares), rapid.StringMatching(`[AaWЩl1I4 _]{1,8}`))
	plain := regexp.MustCompile(`^\pL[\pL\p{Nd}]*$`)
	rapid.Check(t, func(t *rapid.T) {
		looks := map[string]bool{}
		for _, label := range Tags(rapid.SliceOfN(name, 1, game.MaxGladiators).Draw(t, "names")) {
			_, err := grid.ParseCell(label)
			switch {
			case !plain.MatchString(label) || err == nil:
				t.Fatalf("%q is not a plain word", label)
			case !fitsToken(label) || strings.ContainsFunc(label, func(r rune) bool { return !typeface.CanDraw(r) }):
				t.Fatalf("%q cannot be drawn in a cell", label)
			case looks[lookOf(label)]:
				t.Fatalf("%q looks like another label", label)
			}
			looks[lookOf(label)] = true
		}
	})
}
