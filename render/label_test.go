package render

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"troubadour/game"
	"troubadour/game/gametest"
	"troubadour/game/grid"
	"troubadour/render/internal/paint"
)

func labelsFor(t gametest.TB, names ...string) (labels []string) {
	scene := named(gametest.Lobby(t, seatsFor(len(names))), names...)
	bySeat := Labels(scene)
	for seat := range scene.State.Seats() {
		labels = append(labels, bySeat[seat])
	}
	return labels
}

// seatsFor is a board with so many Knights.
func seatsFor(count int) string {
	cells := slices.Concat(slices.Repeat([]string{"K"}, count), slices.Repeat([]string{"."}, game.MaxGladiators-count))
	return strings.Join(cells[:6], " ") + "\n" + strings.Join(cells[6:], " ")
}

func TestALabelIsTheStartOfTheName(t *testing.T) {
	for _, c := range []struct {
		rule        string
		names, want []string
	}{
		{"whole if it fits", []string{"Ann", "Zoë", "Юля", "Q"}, []string{"Ann", "Zoë", "Юля", "Q"}},
		{"else a word or four letters", []string{"Ann of Green Gables", "Bartholomew"}, []string{"Ann", "Bart"}},
		{"the class for no name", []string{""}, []string{"Knight"}},
		{"plain letters for styled ones", []string{"𝓐da", "ＢＯＢ", "\u202eabc", "🐉Kai🐉"}, []string{"Ada", "BOB", "abc", "Kai"}},
		{"a spare for no letters", []string{"勇者", "🐉", "B4", "12"}, []string{"Ash", "Bay", "Cedar", "Dill"}},
		{"whole letters or none", []string{"Nguye\u0302\u0303n", "🇧🇷Bia", "क्षिRaj", "ที่รัก"}, []string{"Nguy", "Bia", "Raj", "Dill"}},
		{"a real name beats a spare", []string{"勇者", "Ash"}, []string{"Bay", "Ash"}},
		{"like names differ by an ending", []string{"Maximilian", "Maximus Rex", "player_one1", "player_one2"}, []string{"Maxi", "MaxR", "player", "plaO"}},
		{"look-alikes are like names", []string{"Ana", "Аnа", "ANA"}, []string{"Ana", "АnаB", "ANAC"}},
	} {
		if got := labelsFor(t, c.names...); !slices.Equal(got, c.want) {
			t.Errorf("%s: %q gave %q, want %q", c.rule, c.names, got, c.want)
		}
	}
}

func TestAnyNamesGetDistinctDrawableLabels(t *testing.T) {
	name := rapid.OneOf(rapid.String(), rapid.SampledFrom(hostileNames), rapid.SampledFrom(spares), rapid.StringMatching(`[AaWЩl1I4 _]{1,8}`))
	plain := regexp.MustCompile(`^\pL[\pL\p{Nd}]*$`)
	rapid.Check(t, func(t *rapid.T) {
		looks := map[string]bool{}
		for _, label := range labelsFor(t, rapid.SliceOfN(name, 1, game.MaxGladiators).Draw(t, "names")...) {
			_, err := grid.ParseCell(label)
			switch {
			case !plain.MatchString(label) || err == nil:
				t.Fatalf("%q is not a plain word", label)
			case !fitsToken(label) || strings.ContainsFunc(label, func(r rune) bool { return !paint.CanDraw(r) }):
				t.Fatalf("%q cannot be drawn in a cell", label)
			case looks[lookOf(label)]:
				t.Fatalf("%q looks like another label", label)
			}
			looks[lookOf(label)] = true
		}
	})
}

func TestAFullArenaOfOneNameHasTwelveLabels(t *testing.T) {
	for _, name := range hostileNames {
		labels := labelsFor(t, slices.Repeat([]string{name}, game.MaxGladiators)...)
		slices.Sort(labels)
		if labels[0] == "" || len(slices.Compact(labels)) != game.MaxGladiators {
			t.Errorf("%q gave %q", name, labels)
		}
	}
}
