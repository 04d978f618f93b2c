package thumbs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
)

// longName costs as much as a name can: each letter is two UTF-16 units or needs an escape.
func longName(i int) string {
	return fmt.Sprintf("%c%c", 'a'+i/26, 'a'+i%26) + strings.Repeat("𝓐*", (service.MaxName-2)/2)
}

// withAndWithoutEmbeds runs a test twice. The sandbox fails it for any message past Discord's limits.
func withAndWithoutEmbeds(t *testing.T, test func(*testing.T, *bottest.Game)) {
	for name, lacking := range map[string]sandbox.Permissions{"embeds": 0, "no embeds": sandbox.EmbedLinks} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t)
			g.Discord.Revoke(sandbox.GeneralID, lacking)
			test(t, g)
		})
	}
}

func everyPage(g *bottest.Game, command string) (text string) {
	for page := g.Do("%s", command).Reply(); ; page = g.Do(`p0: click "Next"`).Reply() {
		if text += page.Text; !slices.Contains(page.Buttons, "Next") {
			return unescaped.Replace(text)
		}
	}
}

func fill(g *bottest.Game, players int, open string) {
	for i := range players {
		g.Do("p%d: /hero create class:mage name:%q", i, longName(i))
		g.Do("p%d: %s", i, open)
		open = "/battle join"
	}
}

func TestAllOfAFullPackCanBeReached(t *testing.T) {
	withAndWithoutEmbeds(t, func(t *testing.T, g *bottest.Game) {
		var things []db.Belonging
		for i := range service.PackSize - 3 {
			things = append(things, bottest.Wand(fmt.Sprintf("Legendary Wand of the Longest Name No %03d", i), 9))
		}
		g.Do("p0: /hero create class:mage")
		g.Grant("p0", things...)
		pack := everyPage(g, "p0: /item list")
		actions := everyEntry(g, "p0", g.Do("p0: /battle raid stage:yard\np0: /play").Reply(), "Action")
		for i, thing := range things {
			suggested := g.Do("p0: complete /use object:%03d", i).Outputs[0].Choices
			if !strings.Contains(pack, thing.Name()) || !slices.Contains(actions, "Use "+thing.Name()) ||
				!slices.ContainsFunc(suggested, func(c script.Choice) bool { return strings.HasPrefix(c.Name, thing.Name()) }) {
				t.Fatalf("%s is not in the list, the menu %q or the suggestions %v", thing.Name(), actions, suggested)
			}
		}
	})
}

func TestAllOfTwoHundredFactionsCanBeReached(t *testing.T) {
	withAndWithoutEmbeds(t, func(t *testing.T, g *bottest.Game) {
		const factions = 200
		g.Do("p0: /hero create class:mage")
		g.InDB(func(tx *db.Tx) {
			for i := range factions {
				tx.PutFaction(&db.Faction{ID: game.FactionID(tx.NextID()), Name: longName(i), NameKey: fmt.Sprint(i), Open: true})
			}
		})
		list := everyPage(g, "p0: /faction list")
		for i := range factions {
			if !strings.Contains(list, longName(i)) {
				t.Fatalf("faction %d is on no page", i)
			}
		}
		suggested := g.Do("p0: complete /faction join faction:%q", longName(factions - 1)[:2]).Outputs[0].Choices
		g.Do("p0: /faction join faction:%q", suggested[0].Name).Says("You have joined")
	})
}

func TestEveryTargetOfAFullRaidCanBeReached(t *testing.T) {
	withAndWithoutEmbeds(t, func(t *testing.T, g *bottest.Game) {
		fill(g, game.MaxRaiders, "/battle raid stage:crowd")
		targets := everyEntry(g, "p0", g.Do("p0: /play\np0: select \"Action\" \"Cast Fireball\"").Reply(), "Target")
		if mobs := withPrefix(targets, "Hexer"); len(mobs) != 20 || len(targets) < 30 {
			t.Errorf("%d mobs are among the %d targets %q", len(mobs), len(targets), targets)
		}
		for i := range game.MaxRaiders {
			g.Do("p%d: /cast spell:fireball target:%d", i, 12+i)
		}
		panel := g.Do(`p0: click "Take turn"`).Says("round 2").Reply()
		if _, offered := confirmOn(panel.Message); !offered {
			t.Errorf("there is no order on:\n%s", panel.Text)
		}
		board := unescaped.Replace(g.Do("p0: /board text:True").Text())
		for _, piece := range []string{longName(0), longName(game.MaxRaiders - 1), "Hexer 1 at", "Hexer 20 at"} {
			if !strings.Contains(board, piece) {
				t.Errorf("%s is not on the board:\n%s", piece, board)
			}
		}
	})
}

func TestEveryRivalOfAFullArenaCanBeReached(t *testing.T) {
	withAndWithoutEmbeds(t, func(t *testing.T, g *bottest.Game) {
		fill(g, game.MaxGladiators, "/battle arena")
		g.Do("p0: /battle start")
		for i := range game.MaxGladiators {
			g.Do("p%d: /attack target:%q", i, longName((i+1)%game.MaxGladiators))
		}
		panel := g.Do(`p0: click "Take turn"`).Says("round 2").Reply()
		targets, board := everyEntry(g, "p0", panel, "Target"), unescaped.Replace(g.Do("p0: /board text:True").Text())
		for i := 1; i < game.MaxGladiators; i++ {
			if len(withPrefix(targets, longName(i))) != 1 || !strings.Contains(board, longName(i)) {
				t.Errorf("rival %d is not among %q, or on:\n%s", i, targets, board)
			}
		}
	})
}
