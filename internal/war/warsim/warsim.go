// Package warsim plays seeded seasons of a war, to measure how fair its rules are.
package warsim

import (
	"context"

	"troubadour/game"
	"troubadour/internal/war"
)

// Mean stars.
const (
	Ordinary = 1.6
	Good     = 2.5
)

// Conduct is how a player chooses a region.
type Conduct int

// The conducts. All but the first are a spy's, who marches daily and always wins the same stars.
const (
	Honest   Conduct = iota
	Loiter           // guards the banner's safest region
	Founder          // attacks the highest walls, where no friend goes
	Tagalong         // joins the banner's largest army
)

// Player is one member of a banner.
type Player struct {
	Skill   float64 // mean stars
	Conduct Conduct
}

// Host is a banner's players.
type Host struct {
	Players []Player
	Late    int // the days that they all miss at the start
}

// Of is a host of honest players of one skill.
func Of(size int, skill float64) Host {
	host := Host{Players: make([]Player, size)}
	for i := range host.Players {
		host.Players[i].Skill = skill
	}
	return host
}

// Report has shares from 0 to 1. A shared win is split.
type Report struct {
	Seasons int `json:"seasons"`
	// SeasonShare is the seasons that each host won, and SilenceShare those that none did.
	SeasonShare  []float64 `json:"season_share"`
	SilenceShare float64   `json:"silence_share"`
	// Comebacks are the seasons that the leader after week 2 lost.
	Comebacks float64 `json:"comeback_share"`
	// TakenPerDusk is how many regions change hands at a mean dusk.
	TakenPerDusk float64 `json:"taken_per_dusk"`
}

// Trial is some seasons between the same hosts, of whom the first is banner 1.
type Trial struct {
	Hosts    []Host
	Seasons  int
	Seed     uint64
	Progress func() // if set, is called after each season
}

// Run plays the seasons.
func (t Trial) Run(ctx context.Context) (Report, error) {
	hosts, seasons := t.Hosts, t.Seasons
	wins, comebacks, taken := make([]int, 1+len(hosts)), 0, 0
	const split = 60 // which any number of winners divides
	dice := game.NewDice(t.Seed)
	for range seasons {
		if err := ctx.Err(); err != nil {
			return Report{}, err
		}
		end, err := play(hosts, dice.Uint64())
		if err != nil {
			return Report{}, err
		}
		if t.Progress != nil {
			t.Progress()
		}
		comebacks, taken = comebacks+1, taken+end.taken
		for _, b := range end.winners {
			wins[b] += split / len(end.winners)
			if b == end.halfway {
				comebacks--
			}
		}
	}
	n := float64(max(1, seasons))
	report := Report{
		Seasons: seasons, SilenceShare: float64(wins[war.Silence]) / (split * n),
		Comebacks: float64(comebacks) / n, TakenPerDusk: float64(taken) / (war.Days * n),
	}
	for _, won := range wins[1:] {
		report.SeasonShare = append(report.SeasonShare, float64(won)/(split*n))
	}
	return report, nil
}

type ending struct {
	winners []war.Banner
	halfway war.Banner // the leader after week 2
	taken   int
}

func play(hosts []Host, seed uint64) (end ending, err error) {
	dice := game.NewDice(seed)
	s, err := war.New(dice.Uint64(), len(hosts))
	if err != nil {
		return end, err
	}
	camps := make([]camp, len(hosts))
	for i, host := range hosts {
		camps[i] = camp{Host: host, banner: war.Banner(i + 1), dice: game.NewDice(dice.Uint64()), saved: make([]int, len(host.Players)), multiplier: 100}
	}
	var day war.Day
	var report war.Report
	for !s.Over() {
		day.Marches = day.Marches[:0]
		for i := range camps {
			day.Marches = camps[i].march(&s, day.Marches)
		}
		if s, report, err = s.Dusk(day); err != nil {
			return end, err
		}
		for i := range camps {
			camps[i].multiplier = report.Multipliers[i+1]
		}
		for i := range report.Clashes {
			if report.Clashes[i].Result == war.Taken {
				end.taken++
			}
		}
		if s.Day == 2*war.Week {
			end.halfway = s.Leaders()[0]
		}
	}
	end.winners = report.Winners
	return end, nil
}
