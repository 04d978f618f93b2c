package poster

import (
	"slices"
	"strings"
	"testing"

	"troubadour/internal/war"
)

func TestTheMapInWordsTellsWhatADuskDid(t *testing.T) {
	before, err := war.New(1, 2)
	if err != nil {
		t.Fatal(err)
	}
	won, missed := before.Reach(1)[0], before.Reach(2)[0]
	after, report, err := before.Dusk(war.Day{Marches: append(slices.Repeat([]war.March{{Banner: 1, Region: won, Stars: 3}}, 3), war.March{Banner: 2, Region: missed, Stars: 1})})
	if err != nil {
		t.Fatal(err)
	}
	after.Strikes = []war.Strike{{Region: won, Force: 241}}
	m := Map{Number: 3, Season: &after, Last: &report, Viewer: 2, Banners: []Banner{{Name: "owls"}, {Name: "foxes"}}}
	text := strings.Join(m.Words(strings.ToUpper), "\n")
	for _, want := range []string{
		"Season 3 of the war. Day 2 of 28.", "strikes next at " + m.RegionName(won) + " (force 2.5).", "last dusk: " + m.RegionName(won) + ".",
		"Held out: " + m.RegionName(missed) + ".", "FOXES: 0 points, camp at " + m.RegionName(after.Camp(2)) + ".\n",
		m.RegionName(after.Camp(1)) + ". It holds " + m.RegionName(won) + " (walls ", "your own land: " + m.RegionName(missed), "scores ×3",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestAltTextEndsBetweenSentencesWhenItIsTooLong(t *testing.T) {
	sentence := strings.Repeat("🐉", 200) + "."
	if alt := asAlt([]string{sentence, "", sentence, sentence}); alt != sentence+" "+sentence+"…" {
		t.Error(alt)
	}
}
