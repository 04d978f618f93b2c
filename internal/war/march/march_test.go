package march

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
	"troubadour/internal/war"
)

var (
	sweep  = flag.Bool("sweep", false, "play 400 boards with each class")
	refill = flag.Int("refill", 0, "write pool.json, with up to this many boards of each scene and terrain")
)

var classes = []game.ClassID{"knight", "ranger", "mage", "cleric"}

type policy func(*game.State) game.Action

func planner() policy { return new(ai.Planner).Next }

func tactical() policy {
	return func(s *game.State) game.Action {
		seat := s.Pending()[0]
		return game.Action{Kind: game.DoOrder, Seat: seat, Order: ai.Choose(s, seat)}
	}
}

func play(t *testing.T, setup *game.Setup, next policy) *game.State {
	t.Helper()
	s, _, err := game.Begin(setup, game.Dice{})
	for err == nil && s.Phase == game.Playing {
		s, _, err = game.Apply(s, next(s))
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func siteOf(n int) Site {
	return Site{Secret: 1, Day: n % war.Days, Region: war.RegionID(n / war.Days), Name: "Foxley", Terrain: game.Themes()[n%len(game.Themes())]}
}

// TestRefillThePool is run after a change to the boards, the classes or the mobs: go test -run Refill -refill 30.
func TestRefillThePool(t *testing.T) {
	if *refill == 0 {
		t.Skip("it takes -refill")
	}
	const patience = 12 // tries for each board
	seeds := map[game.Theme][]uint64{}
	for _, terrain := range game.Themes() {
		for scene := range scenes {
			for try, found := 0, 0; found < *refill && try < patience**refill; try++ {
				if seed := uint64(try*len(scenes) + scene); fit(t, terrain, seed) {
					seeds[terrain], found = append(seeds[terrain], seed), found+1
				}
			}
		}
		slices.Sort(seeds[terrain])
	}
	text, err := json.Marshal(seeds)
	if err == nil {
		err = os.WriteFile("pool.json", append(text, '\n'), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// fit tries both pairs, as the knight and the mage are never in one.
func fit(t *testing.T, terrain game.Theme, seed uint64) bool {
	t.Helper()
	stars := func(class game.ClassID, next policy) int {
		return play(t, setupOf(content.Builtin(), terrain, seed, class), next).Outcome.Stars.Count()
	}
	a, b := stars("knight", tactical()), stars("mage", tactical())
	return max(a, b) < war.MaxStars && max(a-b, b-a) <= 1 && stars("knight", planner()) == war.MaxStars && stars("mage", planner()) == war.MaxStars
}

func TestThoughtWinsStarsWhateverTheClass(t *testing.T) {
	boards, slack := 35, 0.25
	if *sweep {
		boards, slack = 400, 0
	}
	for name, c := range map[string]struct {
		policy      func() policy
		least, most float64
	}{"tactical": {tactical, 1, 1.8}, "planner": {planner, 2.6, 3}} {
		stars, rounds := map[game.ClassID]float64{}, 0
		for _, class := range classes {
			for n := range boards {
				s := play(t, Setup(content.Builtin(), siteOf(n), class), c.policy())
				stars[class] += float64(s.Outcome.Stars.Count())
				if rounds += s.Round; s.Round > Rounds {
					t.Errorf("board %d lasts %d rounds", n, s.Round)
				}
			}
			stars[class] /= float64(boards)
		}
		t.Logf("%s wins %v stars in %.1f rounds", name, stars, float64(rounds)/float64(len(classes)*boards))
		means := slices.Sorted(maps.Values(stars))
		if least, most := means[0], means[len(means)-1]; least < c.least-slack || most > c.most+slack || most-least > 0.3+slack {
			t.Errorf("%s wins %v", name, stars)
		}
	}
}

func TestASiteHasOneBoardForEveryClassAndAnotherEachDay(t *testing.T) {
	s, err := war.New(1, 2)
	if err != nil {
		t.Fatal(err)
	}
	seen, moved := map[string]bool{}, 0
	for s.Day = range war.Days {
		site := At(7, s, war.Middle)
		stage := Setup(content.Builtin(), site, "bard").Stage
		for _, class := range classes {
			setup := Setup(content.Builtin(), site, class)
			if party := setup.StandIns; !cmp.Equal(setup.Stage, stage) || len(party) != 2 || (party[0].Class == class) == (party[1].Class == class) {
				t.Errorf("on day %d the %s has another board, or the party %+v", s.Day, class, party)
			}
		}
		text, err := json.Marshal(stage)
		if region := s.Regions[war.Middle]; err != nil || seen[string(text)] || stage.Name != region.Name || stage.Theme != region.Terrain {
			t.Errorf("day %d has %s, %v", s.Day, text, err)
		}
		seen[string(text)] = true
		if At(8, s, war.Middle).seed() != site.seed() {
			moved++
		}
	}
	if moved < war.Days-2 {
		t.Errorf("another secret changes only %d boards", moved)
	}
}

func TestEveryBoardHasRoomForAllThatIsOnIt(t *testing.T) {
	for _, terrain := range game.Themes() {
		for _, seed := range pool[terrain] {
			stage := setupOf(content.Builtin(), terrain, seed, "mage").Stage
			cells, open := slices.Clone(stage.Starts), stage.Board.Floor()
			for _, m := range stage.Waves[0].Mobs {
				cells = append(cells, m.Cell)
			}
			for _, x := range stage.Fixtures {
				cells = append(cells, x.Cell)
			}
			for _, cell := range cells {
				if !open.Has(cell) {
					t.Errorf("%s %d has no room at %s", terrain, seed, cell)
				}
				open = open.Without(cell)
			}
		}
	}
}

func TestAMarchIsTheHostsAloneAndPlaysTheSameFromStorage(t *testing.T) {
	setup, stored := Setup(content.Builtin(), siteOf(0), "cleric"), new(game.Setup)
	text, err := json.Marshal(setup)
	if err == nil {
		err = json.Unmarshal(text, stored)
	}
	if err != nil {
		t.Fatal(err)
	}
	a, b := play(t, setup, planner()), play(t, stored, planner())
	if traits := b.Traits(); !cmp.Equal(a.Heroes, b.Heroes) || !b.Outcome.Stars.Won || b.Outcome.Winners != nil || traits.Drops || !traits.StandIns {
		t.Errorf("got %+v and %+v, with %+v", a.Outcome, b.Outcome, traits)
	}
	if _, _, err := game.Begin(stored, game.Dice{}, game.Hero{ID: 1, Class: "mage"}); err == nil {
		t.Error("a hero can enter a march")
	}
}

func BenchmarkSetup(b *testing.B) {
	for n := 0; b.Loop(); n++ {
		Setup(content.Builtin(), siteOf(n), "knight")
	}
}
