package content

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/ai"
)

const (
	learner game.Seat = iota + 1
	knight
	ranger
)

func TestTheTutorialHasTheTroubadourAndTheLongswordAtTheirSmallNumbers(t *testing.T) {
	stage := Builtin().Tutorial()
	if k := stage.Kinds["troubadour"]; k.Type != game.Melee || k.AC != 7 || k.Damage != (game.Range{Min: 1, Max: 10}) {
		t.Errorf("the Troubadour is %+v", k)
	}
	longsword := game.Damage{Range: game.Range{Min: 2, Max: 8}, Plus: 1}
	if k, r := stage.Escort[0], stage.Escort[1]; k.Class != "knight" || k.Outfit.AC != 10 || k.Outfit.Damage != longsword ||
		r.Class != "ranger" || r.Outfit.AC != 3 {
		t.Errorf("the escort is %+v", stage.Escort)
	}
}

func beginTutorial(t *testing.T, class game.ClassID, depth int, seed uint64) *game.State {
	t.Helper()
	hero := Builtin().Veteran(seed, class, depth)
	hero.ID = 1
	state, _, err := game.NewRaid(Builtin().Setup(Builtin().Tutorial()), game.NewDice(seed), hero)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

// playRound gives the learner's order, and lets the escort follow.
func playRound(t *testing.T, state *game.State, order game.Order) (*game.State, []game.Event) {
	t.Helper()
	state, _, err := game.Apply(state, game.Action{Kind: game.DoOrder, Seat: learner, Order: order})
	if err != nil {
		t.Fatal(err)
	}
	state, _, events, err := ai.Attend(state)
	if err != nil {
		t.Fatal(err)
	}
	return state, events
}

func TestWhateverPlainOrderComesFirstTheTroubadourPassesTheKnightForTheRanger(t *testing.T) {
	for _, class := range Builtin().Classes() {
		for _, depth := range []int{1, MaxStage} {
			state := beginTutorial(t, class.ID, depth, 1)
			for _, option := range state.Options(learner) {
				if option.Order.Verb == game.Invoke { // which can stop him
					continue
				}
				for cell := range option.Cells.All() {
					option.Order.From = cell
					after, events := playRound(t, state, option.Order)
					if !slices.ContainsFunc(events, func(e game.Event) bool {
						return e.Blow.Spurned == knight && after.Mob(e.Actor).Kind == "troubadour" && (e.Target == ranger.Ref() || e.Blow.Meant == ranger)
					}) {
						t.Fatalf("not after a %s of depth %d orders %+v", class.ID, depth, option.Order)
					}
				}
			}
		}
	}
}

func TestTheTutorialIsAlwaysWonInItsLastRoundByALivingPlayer(t *testing.T) {
	seeds := uint64(300)
	if testing.Short() {
		seeds = 30
	}
	for _, class := range Builtin().Classes() {
		for seed := range seeds {
			state, dice := beginTutorial(t, class.ID, 1+int(seed%2)*40, seed), game.NewDice(seed)
			for state.Phase == game.Playing {
				option := pick(&dice, state.Options(learner))
				option.Order.From = dice.Pick(option.Cells)
				state, _ = playRound(t, state, option.Order)
			}
			if state.Round != 4 || !slices.Equal(state.Outcome.Winners, []game.Seat{learner}) || len(state.Living()) != 3 {
				t.Fatalf("%s, seed %d: %+v in round %d with %v alive", class.ID, seed, state.Outcome, state.Round, state.Living())
			}
		}
	}
}

func TestTheTutorialCannotKillEvenIfEveryBlowLandsOnThePlayer(t *testing.T) {
	stage := Builtin().Tutorial()
	worst := stage.Wounds
	for _, wave := range stage.Waves {
		for _, spawn := range wave.Mobs {
			worst += stage.Rounds * stage.Kinds[spawn.Kind].Damage.Max
		}
	}
	if stage.Wounds == 0 || worst >= game.NewProgress().MaxHealth() {
		t.Errorf("the player starts %d down and could lose %d in all", stage.Wounds, worst)
	}
}

func TestAMistakeInALessonIsNamed(t *testing.T) {
	builtin, err := embedded.ReadFile("data/stages/tutorial.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ right, wrong, complaint string }{
		{`action = "heal"`, `action = "heel"`, `did you mean "heal"`},
		{`mob = "wisp"`, `mob = "ogre"`, `"ogre" is unknown`},
		{"round = 2\naction", "round = 5\naction", "from 1 to 4"},
		{"Guard at {cell}, out", "Cast {spell}, out", `"{spell}" cannot be filled in`},
		{`ability = "dazzle"`, `ability = "dazle"`, `did you mean "dazzle"`},
		{"You are hurt", strings.Repeat("long ", 40), "1 to 200 characters"},
		{"wounds = 300", `lessons = ["a", "b", "c"]`, "[[lesson]] tables instead"},
	} {
		stages := filepath.Join(t.TempDir(), "stages")
		if err := os.Mkdir(stages, 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(stages, "tutorial.toml"), []byte(strings.Replace(string(builtin), c.right, c.wrong, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(filepath.Dir(stages)); err == nil || !strings.Contains(err.Error(), c.complaint) {
			t.Errorf("%s: %v", c.wrong, err)
		}
	}
}
