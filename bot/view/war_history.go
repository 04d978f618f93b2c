package view

import (
	"slices"

	"troubadour/bot/internal/realm"
	"troubadour/bot/service"
	"troubadour/internal/phrase"
	"troubadour/internal/poster"
	"troubadour/internal/war"
)

// duskPicture is the map as a dusk left it.
func (v Voice) duskPicture(c *realm.Chronicle) *Picture {
	return v.warPicture(&poster.Map{Number: c.Season, Season: &c.Map, Last: &c.Report}, c.Banners)
}

func (v Voice) heroList(most int, heroes []service.Hero) string {
	return v.and(v.atMost(most, each(heroes, func(h service.Hero) string { return plain(h.Name) })))
}

func duskControl(date realm.Date) Control {
	return Control{Kind: ShowDusk, Round: date.Season, Page: date.Day}
}

// WarHistory is one past dusk, with the way to the others and to the hall of fame.
func (v Voice) WarHistory(h realm.History) Screen {
	if h.Chronicle == nil {
		return v.screen(v.say("war.history.none")).withButtons(v.warButton())
	}
	lines := []string{v.say("war.history.heading", with("season", h.Season), with("day", h.Day), with("when", relative(h.At)))}
	switch {
	case h.Day == 0:
		lines = []string{v.say("war.history.mustered", with("season", h.Season), with("when", relative(h.At)),
			with("banners", v.and(each(h.Banners, func(b realm.Banner) string { return plain(v.bannerName(b)) }))))}
	case realm.Ended(h.Map):
		lines = append(lines, v.fame(h.Chronicle))
	}
	lines = append(lines, v.clashes(h.Chronicle)...)
	screen := Screen{v: v, Text: joinLines(lines...), Picture: v.duskPicture(h.Chronicle)}
	if h.Fame != nil {
		screen.Footer = v.fame(h.Fame)
	}
	var buttons []Button
	if h.Earlier.Season != 0 {
		buttons = append(buttons, Button{v.say("war.button.earlier"), Quiet, duskControl(h.Earlier)})
	}
	if h.Later.Season != 0 {
		buttons = append(buttons, Button{v.say("war.button.later"), Quiet, duskControl(h.Later)})
	}
	return screen.withButtons(append(buttons, Button{v.say("war.button.fame"), Quiet, Control{Kind: ShowFame}},
		v.wordsButton(duskControl(realm.Date{Season: h.Season, Day: h.Day})), v.warButton())...)
}

// clashes tells a dusk, the changes of hands first.
func (v Voice) clashes(c *realm.Chronicle) (lines []string) {
	for _, side := range c.Furled {
		lines = append(lines, "- "+v.say("war.clash.furled", with("region", c.Map.Regions[c.Map.Camp(side)].Name)))
	}
	for _, result := range []war.Result{war.Taken, war.Forsaken, war.Deadlock, war.Held, war.Fortified} {
		for _, clash := range c.Report.Clashes {
			if clash.Result == result {
				lines = append(lines, "- "+v.clash(c, clash))
			}
		}
	}
	if len(lines) == 0 && c.Day > 0 {
		return []string{v.say("war.history.quiet")}
	}
	return lines
}

func (v Voice) clash(c *realm.Chronicle, clash war.Clash) string {
	region, owner := with("region", c.Map.Regions[clash.Region].Name), with("owner", v.sideName(c.Banners, clash.Before.Owner))
	force := (&poster.Map{Language: v.language}).Force
	var armies []string
	for _, army := range append(slices.Clone(clash.Attackers), clash.Defenders) {
		switch heroes := c.Marchers(army); {
		case len(heroes) > 0:
			armies = append(armies, v.say("war.clash.army_of", with("banner", v.sideName(c.Banners, army.Banner)), with("force", force(army.Force)), with("heroes", v.heroList(3, heroes))))
		case army.Force > 0:
			armies = append(armies, v.say("war.clash.army", with("banner", v.sideName(c.Banners, army.Banner)), with("force", force(army.Force))))
		}
	}
	what := v.say("war.clash.forsaken", region)
	switch clash.Result {
	case war.Taken:
		what = v.say("war.clash.taken", region, owner, with("taker", v.sideName(c.Banners, clash.After.Owner)))
	case war.Held:
		what = v.say("war.clash.held", region, owner)
	case war.Deadlock:
		what = v.say("war.clash.deadlock", region, owner)
	case war.Fortified:
		what = v.say("war.clash.fortified", region, owner, with("walls", clash.After.Walls))
	case war.Forsaken:
	}
	return sentences(what, details(append(armies, when(len(clash.Attackers) > 0, v.counted("war.region.walls", clash.Before.Walls)))...))
}

// fame is a season's entry in the hall, from its last dusk.
func (v Voice) fame(c *realm.Chronicle) string {
	winners := c.Map.Leaders()
	lines := []string{v.say("war.fame.silence", with("season", c.Season))}
	if winners[0] != war.Silence {
		names := each(winners, func(side war.Banner) string { return v.sideName(c.Banners, side) })
		lines[0] = v.say("war.fame.won", with("season", c.Season), with("banners", v.and(names)), with("count", c.Map.Sides[winners[0]].Score))
	}
	for _, title := range realm.Titles() {
		if heroes := c.Titled(title); len(heroes) > 0 {
			lines = append(lines, small(v.say("war.fame.title."+phrase.Key(title), with("heroes", v.heroList(6, heroes)), with("count", len(heroes)))))
		}
	}
	return joinLines(lines...)
}

// HallOfFame is a page of finished seasons.
func (v Voice) HallOfFame(hall realm.Hall) Screen {
	lines := append([]string{v.say("war.fame.heading"), when(len(hall.Seasons) == 0, v.say("war.fame.empty"))}, each(hall.Seasons, v.fame)...)
	return v.screen(lines...).withButtons(each(hall.Seasons, func(c *realm.Chronicle) Button {
		return Button{v.say("war.button.season", with("season", c.Season)), Quiet, duskControl(realm.Date{Season: c.Season, Day: c.Day})}
	})...).withPager(Control{Kind: ShowFame}, hall.Page, hall.More).withButtons(v.historyButton(), v.warButton())
}
