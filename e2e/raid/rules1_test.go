package raid_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
)

// ofRules2 matches what no battle of rules 1 has.
var ofRules2 = regexp.MustCompile(`(?i)quarry|forecast|will hit|would hit|damage to come|\bfeat\b|\bstars?\b|Shield Bash|Pinning Shot|Gust|Dazzle|Skyfall|Ranger first|Lead all|🎓`)

func underRules1(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "rules1", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// begunUnderRules1 has ann and bob in a raid, and cyd and dee in an arena.
func begunUnderRules1(t *testing.T) *bottest.Game {
	t.Helper()
	t.Parallel()
	database := filepath.Join(t.TempDir(), "begun.db")
	if err := os.WriteFile(database, underRules1(t, "begun.db"), 0o600); err != nil {
		t.Fatal(err)
	}
	g := bottest.New(t, local.Options{Database: database})
	for _, player := range []string{"ann", "bob", "cyd", "dee"} { // a sandbox numbers its players as it meets them
		g.Discord.Player(player)
	}
	return g
}

func showsOnlyRules1(t *testing.T, seen bottest.Seen) {
	t.Helper()
	for _, output := range seen.Outputs {
		shown := slices.Concat([]string{output.Text, output.Alt}, output.Buttons, output.Menus["Action"], output.Menus["Target"], output.Menus["Cell"])
		if text := strings.Join(shown, "\n"); ofRules2.MatchString(text) {
			t.Fatalf("%q is in:\n%s", ofRules2.FindString(text), text)
		}
	}
}

// takeOffers wants each panel to offer what the file has, plays that, and gives what the last order brought.
func takeOffers(t *testing.T, g *bottest.Game, file string) (last bottest.Seen) {
	t.Helper()
	for line := range strings.Lines(string(underRules1(t, file))) {
		showsOnlyRules1(t, last)
		player, offer, _ := strings.Cut(strings.TrimSpace(line), ": ")
		panel := g.Do("%s: /play", player)
		if text := strings.NewReplacer("**", "", `\`, "").Replace(panel.Reply().Text); !slices.Contains(strings.Split(text, "\n"), offer) {
			t.Fatalf("%s should be offered %q, and has:\n%s", player, offer, text)
		}
		showsOnlyRules1(t, panel)
		last = g.Do("%s: click %q", player, panel.Reply().Buttons[0])
	}
	return last
}

func TestARaidBegunUnderRules1IsShownAndPlayedByThemToItsEnd(t *testing.T) {
	g := begunUnderRules1(t)
	if cells := g.Do("ann: /play").Reply().Menus["Cell"]; !strings.Contains(cells[0], "risk") {
		t.Errorf("the cells are %q", cells)
	}
	for _, look := range []string{"/board", "/board text:true", "/inspect target:ann", "/inspect target:C3", "/battle log"} {
		showsOnlyRules1(t, g.Do("ann: %s", look))
	}
	before := turnsOf(g)
	if g.Do(`ann: /ability name:"shield bash" target:1`).Refused("no abilities"); turnsOf(g) != before {
		t.Error("an ability was played")
	}
	g.Do("restart")
	takeOffers(t, g, "raid.txt").Says("**Victory** in 5 rounds")

	if actions := g.Do(`ann: click "Next stage"`).Reply().Menus["Action"]; !slices.Contains(actions, "Shield Bash") {
		t.Errorf("the next battle, which is under rules 2, has the actions %q", actions)
	}
}

func TestAnArenaBegunUnderRules1HasNoSkyfallAndAllowsASecondHeal(t *testing.T) {
	g := begunUnderRules1(t)
	g.Do("dee: /ability name:skyfall target:cyd").Refused("no abilities")
	takeOffers(t, g, "arena.txt").Says("**cyd wins** at the round limit")
}
