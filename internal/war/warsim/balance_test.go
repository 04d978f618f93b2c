package warsim

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var sweep = flag.Bool("sweep", false, "play 2,000 seasons for each figure, and allow no slack")

// sample is how many seasons a figure takes, and by how many points chance may then move it past a bound.
func sample() (seasons int, slack float64) {
	if *sweep {
		return 2000, 0
	}
	return 150, 8
}

// points plays a war, and gives each host's share and the comebacks as percentages.
func points(t *testing.T, hosts ...Host) (shares []float64, comebacks float64) {
	t.Helper()
	seasons, _ := sample()
	report, err := Trial{Hosts: hosts, Seasons: seasons, Seed: 1}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, share := range report.SeasonShare {
		shares = append(shares, 100*share)
	}
	return shares, 100 * report.Comebacks
}

func first(t *testing.T, hosts ...Host) float64 {
	t.Helper()
	shares, _ := points(t, hosts...)
	return shares[0]
}

func within(t *testing.T, figure string, got, least, most float64) {
	t.Helper()
	t.Logf("%s: %.1f", figure, got)
	if _, slack := sample(); got < least-slack || got > most+slack {
		t.Errorf("%s is %.1f, outside %v to %v", figure, got, least, most)
	}
}

func ordinary(sizes ...int) (hosts []Host) {
	for _, size := range sizes {
		hosts = append(hosts, Of(size, Ordinary))
	}
	return hosts
}

func joined(hosts []Host, i int, players ...Player) []Host {
	hosts = slices.Clone(hosts)
	hosts[i].Players = slices.Concat(hosts[i].Players, players)
	return hosts
}

func TestEqualBannersWinEquallyAndEveryWeekMatters(t *testing.T) {
	for n := 2; n <= 6; n++ {
		hosts := slices.Repeat(ordinary(6), n)
		shares, comebacks := points(t, hosts...)
		within(t, fmt.Sprintf("the spread of %.1f", shares), slices.Max(shares)-slices.Min(shares), 0, 8)
		within(t, "seasons lost by the leader after week 2", comebacks, 25, 100)
		hosts[0].Late = 7
		within(t, "the cost of skipping week 1", 100/float64(n)-first(t, hosts...), 5, 100)
	}
}

func TestNumbersHelpButDoNotDecide(t *testing.T) {
	shares, comebacks := points(t, ordinary(12, 6, 3)...)
	within(t, "the share of 12", shares[0], shares[1], 60)
	within(t, "the share of 6", shares[1], shares[2], 60)
	within(t, "the share of 3", shares[2], 10, 100)
	within(t, "seasons lost by the leader after week 2", comebacks, 25, 100)
}

func TestFourGoodPlayersBeatEightOrdinaryOnes(t *testing.T) {
	within(t, "their share", first(t, Of(4, Good), Of(8, Ordinary)), 60, 100)
}

func TestNoHonestRecruitHurtsABanner(t *testing.T) {
	good := Of(4, Good)
	wars := [][]Host{ordinary(12, 6, 3), {good, good, good}, ordinary(6, 6), {good, good}, ordinary(1), ordinary(4)}
	if !*sweep {
		wars = wars[1:2]
	}
	for _, hosts := range wars {
		before, _ := points(t, hosts...)
		for i, host := range hosts {
			if i > 0 && len(host.Players) == len(hosts[0].Players) {
				continue
			}
			for _, skill := range []float64{0.8, Ordinary, Good} {
				after, _ := points(t, joined(hosts, i, Player{Skill: skill})...)
				figure := fmt.Sprintf("among %d banners, what a recruit of %v adds to %d of %v", len(hosts), skill, len(host.Players), host.Players[0].Skill)
				within(t, figure, after[i]-before[i], -4, 100)
			}
		}
	}
}

func TestThreeSpiesDoLittleHarm(t *testing.T) {
	for name, conduct := range map[string]Conduct{"loiter": Loiter, "founder": Founder, "tag along": Tagalong} {
		for _, stars := range []float64{1, 2, 3} {
			hosts := joined(ordinary(6, 6, 6), 0, slices.Repeat([]Player{{stars, conduct}}, 3)...)
			within(t, fmt.Sprintf("the share of one of three banners, whose spies %s with %v", name, stars), first(t, hosts...), 20, 100)
		}
	}
}

func TestABannerAloneHasAFairFightThatSkillTilts(t *testing.T) {
	for _, size := range []int{1, 4, 30} {
		usual := first(t, Of(size, Ordinary))
		within(t, fmt.Sprint("the share of ", size), usual, 35, 80)
		within(t, "what good play adds", first(t, Of(size, Good))-usual, 10, 100)
	}
}

func TestTheSameSeedGivesTheSameReportAndEverySeasonHasAWinner(t *testing.T) {
	trial := Trial{Hosts: ordinary(3, 2, 1), Seasons: 10, Seed: 7}
	a, err := trial.Run(t.Context())
	b, _ := trial.Run(t.Context())
	if sum := a.SeasonShare[0] + a.SeasonShare[1] + a.SeasonShare[2]; err != nil || !cmp.Equal(a, b) || math.Abs(sum-1) > 1e-9 {
		t.Errorf("got %+v and %+v, %v", a, b, err)
	}
}

func BenchmarkSeason(b *testing.B) {
	trial := Trial{Hosts: ordinary(12, 6, 3), Seasons: 1}
	for b.Loop() {
		trial.Seed++
		if _, err := trial.Run(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}
