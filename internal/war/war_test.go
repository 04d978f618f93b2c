package war

import (
	"encoding/json"
	"errors"
	"hash/fnv"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"troubadour/game"
)

func season(t testing.TB, seed uint64, banners int) Season {
	t.Helper()
	s, err := New(seed, banners)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func dusk(t testing.TB, s Season, day Day) (Season, Report) {
	t.Helper()
	next, report, err := s.Dusk(day)
	if err != nil {
		t.Fatal(err)
	}
	return next, report
}

func encoded(t *testing.T, s Season) string {
	t.Helper()
	text, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func randomDay(s Season, dice *game.Dice, most int) (day Day) {
	for b := Banner(1); int(b) <= s.Banners(); b++ {
		reach := s.Reach(b)
		for n := dice.Below(most + 1); n > 0 && len(reach) > 0; n-- {
			day.Marches = append(day.Marches, March{b, reach[dice.Below(len(reach))], dice.Below(MaxStars + 1)})
		}
		if dice.Below(100) == 0 {
			day.Furled = append(day.Furled, b)
		}
	}
	return day
}

func TestTheMapIsTheSameFromEveryCamp(t *testing.T) {
	for n := 1; n <= MaxBanners; n++ {
		s := season(t, 1, n)
		turned := func(id RegionID) RegionID {
			at := s.Regions[id].Sector
			return RegionID(slices.IndexFunc(s.Regions, func(r Region) bool {
				return r.Sector.Ring == at.Ring && (id == Middle || (at.From+Turn/n-r.Sector.From)%Turn == 0)
			}))
		}
		for id, r := range s.Regions {
			image := s.Regions[turned(RegionID(id))]
			var neighbours []RegionID
			for _, neighbour := range r.Neighbours {
				neighbours = append(neighbours, turned(neighbour))
				if !slices.Contains(s.Regions[neighbour].Neighbours, RegionID(id)) || r.Camp != 0 && s.Regions[neighbour].Camp != 0 {
					t.Errorf("with %d banners, %d wrongly borders %d", n, id, neighbour)
				}
			}
			if slices.Sort(neighbours); len(neighbours) < 3 || !slices.Equal(neighbours, image.Neighbours) || r.Worth != image.Worth {
				t.Errorf("with %d banners, %+v turns into %+v", n, r, image)
			}
		}
		if len(s.Regions) < 19 || len(s.Regions) > 21 || s.Land() != len(s.Regions)-n+2 {
			t.Errorf("%d banners have %d regions, worth %d", n, len(s.Regions), s.Land())
		}
	}
}

func TestNamesFitTheMapAndThreeLettersFindOne(t *testing.T) {
	seen := map[string]bool{}
	for i, land := range lands {
		for _, name := range land.names {
			start := strings.ToLower(name[:3])
			if seen[start] || len(name) > MaxName || land.terrain != game.Themes()[i] {
				t.Errorf("%s will not do", name)
			}
			seen[start] = true
		}
	}
}

func TestAnySeasonKeepsItsBoundsSurvivesJSONAndReplays(t *testing.T) {
	for seed := range uint64(60) {
		dice, banners := game.NewDice(seed), 1+int(seed)%MaxBanners
		s, days := season(t, seed, banners), []Day{}
		for !s.Over() {
			day, before := randomDay(s, &dice, 12), encoded(t, s)
			days = append(days, day)
			next, report := dusk(t, s, day)
			checkDusk(t, s, next, day, report)
			var stored Season
			if err := json.Unmarshal([]byte(before), &stored); err != nil || encoded(t, s) != before {
				t.Fatalf("seed %d: dusk changed its season, or %v", seed, err)
			}
			day.Marches = slices.Clone(day.Marches)
			shuffle(&dice, day.Marches)
			if again, _ := dusk(t, stored, day); encoded(t, again) != encoded(t, next) {
				t.Fatalf("seed %d: storage or the order of marches changes day %d", seed, next.Day)
			}
			s = next
		}
		if replayed, err := Replay(seed, banners, days); err != nil || encoded(t, replayed) != encoded(t, s) || len(days) != Days {
			t.Errorf("seed %d does not replay: %v", seed, err)
		}
	}
}

func checkDusk(t *testing.T, s, next Season, day Day, report Report) {
	t.Helper()
	for id, hold := range next.Holds {
		i := slices.IndexFunc(report.Clashes, func(c Clash) bool { return int(c.Region) == id })
		switch camp := s.Regions[id].Camp; {
		case camp != Silence && hold != Hold{Owner: camp}, camp == Silence && (hold.Walls < 1 || hold.Walls > MaxWalls || next.Sides[hold.Owner].Furled):
			t.Fatalf("region %d is %+v", id, hold)
		case i < 0 && hold.Owner != s.Holds[id].Owner, i >= 0 && report.Clashes[i].After != hold:
			t.Fatalf("the report misses that region %d is %+v", id, hold)
		}
	}
	for _, c := range report.Clashes {
		for _, army := range append([]Army{c.Defenders}, c.Attackers...) {
			for _, i := range army.Marches {
				if m := day.Marches[i]; m.Banner != army.Banner || m.Region != c.Region || m.Stars == 0 {
					t.Fatalf("%+v is credited in %+v", m, c)
				}
			}
		}
	}
	for b, side := range next.Sides {
		if gain := side.Score - s.Sides[b].Score; gain != report.Points[b] || gain != s.Rate()*next.Held(Banner(b)) {
			t.Fatalf("side %d gains %d", b, gain)
		}
	}
	if next.Over() != (report.Winners != nil) {
		t.Fatalf("day %d has the winners %v", next.Day, report.Winners)
	}
}

// A stored season is recomputed from its marches, so any change to this result needs a new RulesVersion.
func TestTheRulesGiveTheSameSeasonsOnEveryMachine(t *testing.T) {
	hash := fnv.New64a()
	for banners := 1; banners <= MaxBanners; banners++ {
		s, dice := season(t, 9, banners), game.NewDice(9)
		for !s.Over() {
			s, _ = dusk(t, s, randomDay(s, &dice, 9))
			hash.Write([]byte(encoded(t, s)))
		}
	}
	if got := hash.Sum64(); got != 0xe56a9c6b9d420756 {
		t.Errorf("the seasons hash to %#x", got)
	}
}

func TestAClashGoesByForce(t *testing.T) {
	for name, c := range map[string]struct {
		hold   Hold
		armies map[Banner]Force
		result Result
		after  Hold
	}{
		"what is left is the walls": {Hold{0, 2}, map[Banner]Force{1: 5}, Taken, Hold{1, 3}},
		"walls have a limit":        {Hold{0, 2}, map[Banner]Force{1: 20}, Taken, Hold{1, MaxWalls}},
		"a tie holds":               {Hold{2, 2}, map[Banner]Force{1: 5, 2: 3}, Held, Hold{2, 1}},
		"a siege wears walls down":  {Hold{2, 6}, map[Banner]Force{1: 2}, Held, Hold{2, 4}},
		"attackers do not add up":   {Hold{0, 3}, map[Banner]Force{1: 2, 2: 2}, Held, Hold{0, 1}},
		"the strongest takes it":    {Hold{0, 2}, map[Banner]Force{1: 3, 2: 4}, Taken, Hold{2, 2}},
		"level attackers fail":      {Hold{0, 2}, map[Banner]Force{1: 4, 2: 4}, Deadlock, Hold{0, 2}},
		"defenders build":           {Hold{1, 2}, map[Banner]Force{1: 3}, Fortified, Hold{1, 5}},
		"high walls crumble":        {Hold{1, 4}, nil, "", Hold{1, 3}},
		"low walls last":            {Hold{1, 3}, nil, "", Hold{1, 3}},
	} {
		s := season(t, 1, 2)
		s.Holds[Middle] = c.hold
		var armies []Army
		for b, stars := range c.armies {
			armies = append(armies, Army{Banner: b, Force: stars * Star})
		}
		if got := s.fight(Middle, armies); got.Result != c.result || got.After != c.after {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestMarchesInOneRegionCountLessAndLessBestFirst(t *testing.T) {
	marches := []March{{1, Middle, 2}, {1, Middle, 0}, {1, Middle, 3}, {1, Middle, 2}, {1, Middle, 2}, {1, Middle, 3}, {1, Middle, 2}}
	_, report := dusk(t, season(t, 1, 2), Day{Marches: marches})
	if got, want := report.Clashes[0].Attackers[0], (Army{1, 9 * Star, []int{2, 5, 0, 3, 4, 6}}); !cmp.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAMarchThatIsThrownAwayLeavesABannersSizeAlone(t *testing.T) {
	multiplier := func(spies ...March) int {
		s, report := season(t, 1, 2), Report{}
		for range 2 * Week {
			s.Holds, s.Strikes = season(t, 1, 2).Holds, nil
			s.Holds[Middle].Walls, s.Holds[5] = MaxWalls, Hold{1, MaxWalls}
			s, report = dusk(t, s, Day{Marches: append([]March{{1, 1, 3}, {1, 2, 3}, {1, 6, 3}, {2, 3, 3}, {2, 4, 3}, {2, 14, 3}}, spies...)})
		}
		return report.Multipliers[1]
	}
	honest := multiplier()
	for name, spy := range map[string]March{"loitering": {1, 5, 3}, "foundering": {1, Middle, 1}, "tagging along": {1, 1, 1}} {
		if got := multiplier(spy, spy, spy); got < honest-3 {
			t.Errorf("%s lowers the multiplier from %d to %d", name, honest, got)
		}
	}
	if got := multiplier(March{1, 8, 3}, March{1, 9, 3}, March{1, 10, 3}); got > honest-15 {
		t.Errorf("twice the conquests leave the multiplier at %d of %d", got, honest)
	}
}

func TestTheSilenceStrikesAThirdOfTheLargestBannerAsItAnnounced(t *testing.T) {
	s := season(t, 1, 2)
	s.Sides[2].Score = 100
	var day Day
	for id := range RegionID(6) {
		day.Marches = append(day.Marches, March{1, 1 + id, 3})
	}
	s, _ = dusk(t, s, day)
	_, report := dusk(t, s, Day{})
	if len(s.Strikes) != 2 || len(report.Clashes) != 2 {
		t.Fatalf("%+v brings %+v", s.Strikes, report.Clashes)
	}
	for i, c := range report.Clashes {
		if strike := s.Strikes[i]; c.Region != strike.Region || c.Before.Owner != 1 || c.Attackers[0].Force != strike.Force {
			t.Errorf("%+v brings %+v", strike, c)
		}
	}
}

func TestAFurledBannerLosesItsLandAndCannotWin(t *testing.T) {
	s, _ := dusk(t, season(t, 1, 2), Day{Marches: []March{{1, Middle, 3}, {2, 1, 3}}})
	s, report := dusk(t, s, Day{Marches: []March{{1, 2, 3}}, Furled: []Banner{1}})
	if s.Held(1) != 0 || s.Reach(1) != nil || !slices.Equal(s.Leaders(), []Banner{2}) || report.Clashes[0].Result != Forsaken {
		t.Errorf("got %+v and %+v", s.Holds, report)
	}
}

func TestTheWinGoesByPointsThenLandAndIsElseShared(t *testing.T) {
	for name, c := range map[string]struct {
		scores []int
		middle Banner
		want   []Banner
	}{
		"points":              {[]int{90, 5, 6}, 1, []Banner{2}},
		"land":                {[]int{90, 5, 5}, 2, []Banner{2}},
		"level":               {[]int{90, 5, 5, 4}, 3, []Banner{1, 2}},
		"nobody came":         {[]int{90, 0, 0}, 0, []Banner{Silence}},
		"alone and ahead":     {[]int{5, 6}, 0, []Banner{1}},
		"alone and not ahead": {[]int{5, 5}, 0, []Banner{Silence}},
	} {
		s := season(t, 1, len(c.scores)-1)
		for b, score := range c.scores {
			s.Sides[b].Score = score
		}
		if s.Holds[Middle].Owner = c.middle; !slices.Equal(s.Leaders(), c.want) {
			t.Errorf("%s: got %v", name, s.Leaders())
		}
	}
}

func TestWhatCannotBeIsRefused(t *testing.T) {
	s := season(t, 1, 2)
	over, newer := s, s
	over.Day, newer.Rules = Days, RulesVersion+1
	settle := func(s Season, day Day) error {
		_, _, err := s.Dusk(day)
		return err
	}
	for i, c := range [][2]error{
		{s.CanMarch(1, Middle), ErrOutOfReach}, {s.CanMarch(1, s.Camp(1)), ErrCamp}, {s.CanMarch(1, -1), ErrNoRegion},
		{s.CanMarch(Silence, 1), ErrNoBanner}, {s.CanMarch(3, 1), ErrNoBanner}, {over.CanMarch(1, 1), ErrOver},
		{settle(over, Day{}), ErrOver}, {settle(newer, Day{}), ErrRules}, {settle(s, Day{Furled: []Banner{3}}), ErrNoBanner},
		{settle(s, Day{Marches: []March{{1, 1, 4}}}), ErrStars}, {settle(s, Day{Marches: []March{{1, 99, 1}}}), ErrNoRegion},
	} {
		if !errors.Is(c[0], c[1]) {
			t.Errorf("case %d gives %v, not %v", i, c[0], c[1])
		}
	}
	for _, banners := range []int{0, MaxBanners + 1} {
		if _, err := New(1, banners); err == nil {
			t.Errorf("%d banners make a war", banners)
		}
	}
	if got := s.Reach(1); !cmp.Equal(got, s.Regions[s.Camp(1)].Neighbours, cmpopts.EquateEmpty()) {
		t.Errorf("a camp reaches %v", got)
	}
}

func BenchmarkDuskOfAThousandMarches(b *testing.B) {
	s, dice := season(b, 1, MaxBanners), game.NewDice(1)
	var day Day
	for len(day.Marches) < 1000 {
		day.Marches = append(day.Marches, randomDay(s, &dice, 1).Marches...)
	}
	for b.Loop() {
		dusk(b, s, day)
	}
}
