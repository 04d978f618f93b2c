// Package thumbs_test plays as someone on a phone: by /play and buttons, and with whatever they might type.
package thumbs_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/game/content"
)

var library = sync.OnceValues(func() (*content.Library, error) { return content.Load("testdata") })

// drawnGame has the stages in testdata beside the built-in ones.
func drawnGame(t *testing.T) *bottest.Game {
	t.Helper()
	stages, err := library()
	if err != nil {
		t.Fatal(err)
	}
	return bottest.New(t, local.Options{Content: stages})
}

// newGame draws no pictures, which is quicker and puts more in the text. Each player is a Mage.
func newGame(t *testing.T, players ...string) *bottest.Game {
	t.Helper()
	g := drawnGame(t)
	g.Discord.Revoke(sandbox.GeneralID, sandbox.AttachFiles)
	for _, player := range players {
		g.Do("%s: /hero create class:mage", player)
	}
	return g
}

// inYard has the players in one raid, in which a round waits for all of them.
func inYard(t *testing.T, players ...string) *bottest.Game {
	t.Helper()
	g := newGame(t, players...)
	g.Do("%s: /battle raid stage:yard", players[0])
	for _, player := range players[1:] {
		g.Do("%s: /battle join", player)
	}
	return g
}

// wound has ann, who is alone in the Yard, stand in the open until she has lost 10 health.
func wound(t *testing.T, g *bottest.Game) {
	t.Helper()
	for range 25 {
		if strings.Contains(g.Do("ann: /pass").Text(), "hexes ann") {
			return
		}
	}
	t.Fatal("the Hexer never picked ann")
}

// gear is a copy of the first thing in a Mage's kit.
func gear(name string) db.Belonging {
	item := content.Builtin().Class("mage").Kit[0]
	item.Name = name
	return db.Belonging{Item: &item}
}

// turns is how many turns the first battle has stored.
func turns(g *bottest.Game) (n int) {
	g.InDB(func(tx *db.Tx) {
		battle, _ := tx.Battle(1)
		n = battle.Turn
	})
	return n
}

func controlOf(id string) view.Control {
	control, _ := view.ParseControl(id) // a bad one has no kind, which no test expects
	return control
}

// confirmOn finds the button that would end the turn.
func confirmOn(m sandbox.Message) (sandbox.Component, bool) {
	i := slices.IndexFunc(m.Buttons(), func(b sandbox.Component) bool { return controlOf(b.CustomID).Kind == view.Confirm })
	if i < 0 {
		return sandbox.Component{}, false
	}
	return m.Buttons()[i], true
}

// pressConfirm presses that button on a snapshot of a panel, however old and whoever's it is.
func pressConfirm(t *testing.T, g *bottest.Game, player string, panel sandbox.Message) sandbox.Answer {
	t.Helper()
	button, _ := confirmOn(panel)
	answer, err := g.Discord.Player(player).Do(t.Context(), sandbox.Press{Message: panel, Component: button})
	if err != nil {
		t.Fatal(err)
	}
	g.Do("wait 1s")
	return answer
}

// everyEntry pages through a panel's menu, and lists its labels.
func everyEntry(g *bottest.Game, player string, panel script.Output, menu string) (labels []string) {
	const more = "More…"
	for !slices.Contains(labels, panel.Menus[menu][0]) {
		labels = append(labels, panel.Menus[menu]...)
		if slices.Contains(panel.Menus[menu], more) {
			panel = g.Do("%s: select %q %q", player, menu, more).Reply()
		}
	}
	return slices.DeleteFunc(labels, func(label string) bool { return label == more })
}

func withPrefix(labels []string, prefix string) []string {
	return slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return !strings.HasPrefix(label, prefix) })
}

// gameWithStage draws no pictures, and has one more stage.
func gameWithStage(t *testing.T, id, source string) *bottest.Game {
	t.Helper()
	stages := filepath.Join(t.TempDir(), "stages")
	if err := errors.Join(os.Mkdir(stages, 0o700), os.WriteFile(filepath.Join(stages, id+".toml"), []byte(source), 0o600)); err != nil {
		t.Fatal(err)
	}
	library, err := content.Load(filepath.Dir(stages))
	if err != nil {
		t.Fatal(err)
	}
	g := bottest.New(t, local.Options{Content: library})
	g.Discord.Revoke(sandbox.GeneralID, sandbox.AttachFiles)
	return g
}
