package view

import (
	"cmp"
	"slices"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/realm"
	"troubadour/bot/service"
	"troubadour/internal/poster"
	"troubadour/internal/war"
)

// urge is how much a region needs a march.
type urge int

const (
	threatened urge = iota // the viewer's, and the Silence strikes it tonight
	foreign
	exposed // the viewer's, beside a rival's
	safe
)

func urgeOf(f *realm.Front, id war.RegionID) urge {
	m := f.Last.Map
	switch {
	case m.Holds[id].Owner != f.Side:
		return foreign
	case m.StrikeOn(id) > 0:
		return threatened
	case slices.ContainsFunc(m.Regions[id].Neighbours, func(n war.RegionID) bool { return m.Holds[n].Owner != f.Side && m.Holds[n].Owner != war.Silence }):
		return exposed
	}
	return safe
}

// targets lists the viewer's reach, the most pressing first.
func targets(f *realm.Front) []war.RegionID {
	m := f.Last.Map
	return slices.SortedStableFunc(slices.Values(f.Reach()), func(a, b war.RegionID) int {
		return cmp.Or(cmp.Compare(urgeOf(f, a), urgeOf(f, b)), m.Regions[b].Worth-m.Regions[a].Worth, m.Holds[a].Walls-m.Holds[b].Walls)
	})
}

// regionFacts are what a player chooses a region by. Each banner's name passes through escape.
func (v Voice) regionFacts(f *realm.Front, id war.RegionID, escape func(string) string) string {
	m, stars := f.Last.Map, f.Sent[id]
	hold, strike := m.Holds[id], m.StrikeOn(id)
	owner := v.say("war.region.silence")
	if hold.Owner == f.Side {
		owner = v.say("war.region.yours")
	} else if hold.Owner != war.Silence {
		owner = v.say("war.region.rival", with("banner", escape(v.bannerName(f.Banners[hold.Owner-1]))))
	}
	return details(owner, v.counted("war.region.walls", hold.Walls),
		when(m.Regions[id].Worth > 1, v.say("war.region.worth", with("worth", m.Regions[id].Worth))),
		when(strike > 0, v.say("war.region.struck", with("force", (&poster.Map{Language: v.language}).Force(strike)))),
		when(len(stars.Best) > 0, v.say("war.region.sent", with("stars", v.list(v.someOf(4, each(stars.Best, func(n int) string { return strings.Repeat("★", n) }), stars.Others))))))
}

// MarchPicker has a line and a button for each region within reach.
func (v Voice) MarchPicker(f *realm.Front) Screen {
	lines := []string{sentences(v.say("war.pick.heading"), v.counted("war.marches.saved", len(f.Saved)), v.say("war.dusk_falls", with("when", v.moment(f.Next))))}
	var buttons []Button
	for _, id := range targets(f) {
		name := v.regionName(f.Last.Map.Regions[id].Name)
		button := Button{v.say("war.button.defend", with("region", name)), Quiet, Control{Kind: March, Word: f.Last.Map.Regions[id].Name}}
		switch urgeOf(f, id) {
		case foreign:
			button.Label, button.Tone = v.say("war.button.attack", with("region", name)), Main
		case threatened:
			button.Tone = Main
		case exposed, safe:
		}
		lines, buttons = append(lines, "- "+details("**"+plain(name)+"**", v.regionFacts(f, id, plain))), append(buttons, button)
	}
	screen := Screen{v: v, Text: joinLines(lines...), Caption: small(v.say("war.pick.advice")), Picture: v.frontPicture(f)}
	return screen.withButtons(buttons...).withButtons(v.wordsButton(Control{Kind: March}), v.warButton())
}

// Regions suggests those within reach.
func (v Voice) Regions(f *realm.Front) []Suggestion {
	return each(targets(f), func(id war.RegionID) Suggestion {
		name := v.regionName(f.Last.Map.Regions[id].Name)
		return Suggestion{details(name, v.regionFacts(f, id, anchored)), f.Last.Map.Regions[id].Name}
	})
}

// SetOut is the notice above a march's first panel.
func (v Voice) SetOut(f *realm.Front) string {
	return v.say("war.set_out", with("banner", v.sideName(f.Banners, f.Side)), with("when", relative(f.Next)))
}

// StillMarching is the notice for a player who asks for a march while one is under way.
func (v Voice) StillMarching() string { return v.say("war.still_marching") }

// MarchEnding is a march's last turn, its stars, and what they count for.
func (v Voice) MarchEnding(t *answer.Table, story []*answer.Table, r realm.Return) Screen {
	lastTurn, _ := v.narrate(t, t.Events).onPhone(v)
	stars := t.State.Outcome.Stars
	screen := v.screen("**"+plain(v.battleName(t.Battle))+"**", lastTurn, v.verdict(t),
		when(stars.Won, details(v.starsInWords(stars, t.State.Setup.Stage.FeatOrDefault())...)), v.marchWorth(t.Battle, r), v.marchesLeft(r.Standing))
	screen.Picture = v.replayPicture(story)
	return screen.withButtons(append(v.marchButtons(r.Standing), v.warButton(), v.logButton(t), v.hubButton())...)
}

func (v Voice) marchWorth(b service.Battle, r realm.Return) string {
	m, region := r.March, with("region", plain(v.stageName(b.Title)))
	switch {
	case m.Day < m.SetOut:
		return v.say("war.result.lapsed")
	case m.Stars == 0:
		return v.say("war.result.nothing", region)
	case r.Phase != realm.Fighting || m.Season != r.Number || m.Day != r.Today():
		return v.say("war.result.counted", with("count", m.Stars), with("day", m.Day))
	case m.Banner != r.Side:
		return v.say("war.result.disbanded")
	}
	return joinLines(v.say("war.result.counts", with("count", m.Stars), region, with("when", relative(r.Next))),
		small(details(plain(v.stageName(b.Title)), v.regionFacts(r.Front, m.Region, plain))))
}
