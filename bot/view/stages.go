package view

import (
	"strconv"

	"troubadour/bot/internal/stages"
)

// The controls of the list of stages and of Heroic, with the fields that each reads.
const (
	ShowChart      Kind = "stages"     // Page
	ShowStage      Kind = "stage"      // Word
	OpenHeroic     Kind = "heroic"     // Word, the stage
	OpenHeroicSolo Kind = "heroicsolo" // Word, the stage
)

// chartPage holds the campaign, the stage after it and the week's.
const chartPage = stages.Last + 2

func (v Voice) chartButton() Button {
	return Button{v.say("stars.button.chart"), Quiet, Control{Kind: ShowChart}}
}

// stageLabel is for a stage whose name is given, as plain text or as it is.
func (v Voice) stageLabel(o stages.Offer, name string) string {
	switch {
	case o.Key == stages.WeeklyStage:
		return v.say("stars.chart.weekly", with("name", name))
	case o.Stage.Number > 0:
		return v.say("stars.chart.numbered", with("stage", o.Stage.Number), with("name", name))
	}
	return name
}

// bestOn is a hero's stars on a stage, on each difficulty that is open.
func (v Voice) bestOn(o stages.Offer) string {
	return details(when(o.Stage.Depth > 0, starRow(o.Stars)),
		when(o.Cleared && stages.HasHeroic(o.Stage.Number), v.say("stars.on_heroic", with("stars", starRow(o.HeroicStars)))))
}

// Raids suggests raids to open, with the stars of those that have been won.
func (v Voice) Raids(offers []stages.Offer) []Suggestion {
	suggestions := v.AnyStages(offers)
	for i, o := range offers {
		suggestions[i].Label = details(suggestions[i].Label, when(o.Stars.Won, v.bestOn(o)))
	}
	return suggestions
}

// Chart is one page of the stages that a hero has reached, with their stars.
func (v Voice) Chart(c *stages.Chart, number int) Screen {
	part, shown, pages := page(c.Offers, number, chartPage)
	lines := []string{details(v.say("stars.chart.heading"), v.starTotal(c.Hero), v.pageLabel(shown, pages))}
	var entries []Entry
	for _, o := range part {
		lines = append(lines, "- "+details(v.stageLabel(o, plain(v.stageName(o.Stage.Name))), v.bestOn(o)))
		entries = append(entries, Entry{Label: v.stageLabel(o, v.stageName(o.Stage.Name)), Detail: v.bestOn(o), Control: Control{Kind: ShowStage, Word: o.Key}})
	}
	buttons := []Button{v.hubButton()}
	if c.Own > 0 {
		buttons = []Button{v.ownStagesButton(), v.hubButton()}
	}
	return v.screen(append(lines, "-# "+v.say("stars.chart.about"))...).withMenu(v.say("stars.chart.pick"), entries).
		withPager(Control{Kind: ShowChart}, shown, shown+1 < pages).withButtons(buttons...)
}

// Prospect shows what a stage's stars ask, and opens it on either difficulty.
func (v Voice) Prospect(p *stages.Prospect) Screen {
	lines := []string{"**" + v.stageLabel(p.Offer, plain(v.stageName(p.Stage.Name))) + "**", when(p.Stage.Intro != "", "> "+plain(v.prose(p.Stage.Intro)))}
	if p.Stage.Depth > 0 {
		lines = append(append(lines, v.say("stars.stage.normal")), v.starsInWords(p.Stars, p.Stage.FeatOrDefault())...)
	}
	screen := Screen{v: v}
	if p.Open {
		screen = screen.withButtons(Button{v.say("stars.button.start"), Go, Control{Kind: OpenRaid, Word: p.Key}}, v.soloButton(p.Key))
	}
	if p.HeroicFeat != nil {
		lines = append(append(lines, v.say("stars.stage.heroic")), v.starsInWords(p.HeroicStars, *p.HeroicFeat)...)
		screen = screen.withButtons(Button{v.say("stars.button.heroic"), Main, Control{Kind: OpenHeroic, Word: p.Key}},
			Button{v.say("stars.button.heroic_in_private"), Quiet, Control{Kind: OpenHeroicSolo, Word: p.Key}})
	} else if stages.HasHeroic(p.Stage.Number) {
		lines = append(lines, v.say("stars.stage.heroic_locked"))
	}
	screen.Text = joinLines(append(lines, when(p.Cleared && p.Stage.Number == stages.Last, v.closingPassage()))...)
	return screen.withButtons(v.chartButton(), v.hubButton())
}

func (r refused) heroicLocked() Screen {
	return r.tell(with("stage", r.Number), with("next", r.Next)).withButtons(r.v.startStageButton(strconv.Itoa(r.Next)), r.v.chartButton())
}

func (r refused) noHeroic() Screen { return r.tell().withButtons(r.v.chartButton()) }
