package content

import (
	"testing"

	"troubadour/game"

	"github.com/google/go-cmp/cmp"
)

func TestEveryFitIsOfTheStageThatIsGeneratedToday(t *testing.T) {
	for _, slot := range FittedSlots() {
		fit := fits()[slot]
		if _, fingerprint := Builtin().Generate(Recipe{Slot: slot, Roll: fit.Roll, Pressure: slot.Formula().Pressure}); fingerprint != fit.Played {
			t.Errorf("%s:%d has changed since it was played; fit it again with game/sim/fitstages", slot.Series, slot.Number)
		}
	}
}

func TestAFitIsDroppedOnlyWhereAHostsMobChangesTheStage(t *testing.T) {
	const hag = "[hag]\nname = 'Hag'\nfigure = 'hexer'\ntype = 'melee'\nverb = 'claws'\nac = 5\ndamage = [200, 300]\nhealth = 300\nhaunts = ['crypt']\n"
	lib, changed := mustLoad(t, files{mobsFile: hag}), 0
	for _, slot := range FittedSlots()[:20] {
		got := lib.Stage(slot.Number)
		if cmp.Equal(got, Builtin().Stage(slot.Number)) {
			continue
		}
		changed++
		if want, _ := lib.Generate(slot.Formula()); got.Theme != "crypt" || !cmp.Equal(got, want) {
			t.Errorf("stage %d, in the %s, changed and differs from the formula's by:\n%s", slot.Number, got.Theme, cmp.Diff(want, got))
		}
	}
	if changed == 0 {
		t.Error("the host's mob changed no stage")
	}
}

func TestPastTheFitsABoardComesRoundAgainWithHarderBlows(t *testing.T) {
	for _, n := range []int{LastFitted + 1, 1000, MaxStage} {
		again, first := Builtin().Stage(n), Builtin().Stage(LastFitted-encores+1+(n-LastFitted-1)%encores)
		if again.Number != n || again.Depth != n || again.ID == first.ID || !cmp.Equal(again.Board, first.Board) || blows(again) <= blows(first) {
			t.Errorf("stage %d differs from stage %d by:\n%s", n, first.Number, cmp.Diff(first, again))
		}
	}
}

func blows(stage game.Stage) (sum int) {
	for _, kind := range stage.Kinds {
		sum += kind.Damage.Max
	}
	return sum
}
