package render

import (
	"slices"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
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

func TestAFullArenaOfOneNameHasTwelveLabels(t *testing.T) {
	for _, name := range hostileNames {
		labels := labelsFor(t, slices.Repeat([]string{name}, game.MaxGladiators)...)
		slices.Sort(labels)
		if labels[0] == "" || len(slices.Compact(labels)) != game.MaxGladiators {
			t.Errorf("%q gave %q", name, labels)
		}
	}
}
