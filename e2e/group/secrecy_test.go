package group_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
	"troubadour/game"
)

// generatedID matches the ids that the sandbox makes afresh in each run.
var generatedID = regexp.MustCompile(`\d{17,}`)

// witness writes down all that reaches anyone but the player with the secret:
// words, pings, the bytes of pictures and what controls hold.
type witness struct {
	keeper string
	record strings.Builder
}

func (w *witness) note(seen bottest.Seen) {
	for _, output := range seen.Outputs {
		if output.Private && output.To == w.keeper {
			continue
		}
		fmt.Fprintln(&w.record, output.To, output.Text, output.Alt, output.Pings, output.Choices)
		for _, control := range append(output.Message.Buttons(), output.Message.Menus()...) {
			fmt.Fprintln(&w.record, control.Caption(), control.CustomID, control.Options)
		}
		for _, file := range output.Message.Files {
			if file.IsImage() {
				fmt.Fprintf(&w.record, "%x\n", sha256.Sum256(file.Data))
			} else {
				w.record.WriteString(generatedID.ReplaceAllString(string(file.Data), "ID"))
			}
		}
	}
}

// prying is what a rival (bob), an ally (cat) and an onlooker (dan) can try.
const prying = `bob: /board
bob: /board text:true
bob: /inspect ann
bob: /inspect C3
bob: /play
bob: select Action Guard
bob: click "Other cell"
bob: complete /attack target:
bob: complete /attack target:ann from:
bob: complete /move to:
bob: complete /inspect target:
bob: /move C3
bob: /attack ann
bob: /hero sheet player:@ann
bob: /faction info Emberguard
bob: /faction info Oakwardens
bob: /battle replay battle:1
bob: /privacy export
cat: /play
cat: complete /heal target:
dan: /board
dan: /battle list
dan: /leaderboard of:factions
dan: /admin pause
dan: /admin resume
wait 20h
dan: /admin end
dan: /battle replay`

func TestNothingThatAnotherPlayerSeesRevealsASealedOrder(t *testing.T) {
	t.Parallel()
	const unsealed = "/board"
	watch := func(t *testing.T, order string) string {
		t.Helper()
		s := startServer(t, 1, "dan", "ann:mage", "bob:ranger", "cat:cleric")
		s.InDB(func(tx *db.Tx) {
			tx.PutBelonging(&db.Belonging{
				ID: db.BelongingID(tx.NextID()), Hero: bottest.HeroOf(tx, "ann").ID,
				Object: &game.Object{Kind: game.MagicalWeapon, Name: "Wand", Health: 1, MaxHealth: 1, Damage: 77},
			})
		})
		s.each([]string{"ann", "cat"}, "/faction join Emberguard")
		s.arena("ann", "bob", "cat")
		w := &witness{keeper: "ann"}
		w.note(s.Do("ann: %s", order))
		equal(t, "sealed", s.fighter(1, "ann").Acted, order != unsealed)
		for line := range strings.Lines(prying) {
			w.note(s.Do("%s", line))
		}
		return w.record.String()
	}
	orders := []string{
		"/cast spell:fireball target:bob from:C3", "/faction leave Emberguard",
		"/use object:Wand target:bob", "/guard ally:cat", "/attack bob", "/faction join Oakwardens",
	}
	if testing.Short() {
		orders = orders[:2]
	}
	want := watch(t, "/pass")
	equal(t, "the witness can tell that there is an order", watch(t, unsealed) != want, true)
	for _, order := range orders {
		t.Run(order, func(t *testing.T) {
			t.Parallel()
			equalLines(t, watch(t, order), want)
		})
	}
}

func equalLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		equal(t, fmt.Sprintf("line %d", i+1), gotLines[i], wantLines[i])
	}
	equal(t, "lines", len(gotLines), len(wantLines))
}

func TestTheOrderOfSubmittingDoesNotChangeTheResult(t *testing.T) {
	t.Parallel()
	// All three want the hill, so the dice place two of them, and then roll for damage.
	orders := []string{"ann: /move C3\nann: /attack bob", "bob: /attack target:cat from:C3", "cat: /cast spell:spark target:ann from:C3"}
	outcome := func(sequence ...int) *game.State {
		s := startServer(t, 1, "ann", "bob:ranger", "cat:mage").withoutPictures()
		s.arena("ann", "bob", "cat")
		s.Do("%s", strings.Split(orders[sequence[0]], ":")[0]+": /guard")
		for _, i := range sequence {
			s.Do("%s", orders[i])
		}
		s.expectRound(1, 2)
		return s.state(1)
	}
	want := outcome(0, 1, 2)
	for _, sequence := range [][]int{{0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		equal(t, fmt.Sprint("the state after ", sequence), outcome(sequence...), want)
	}
}
