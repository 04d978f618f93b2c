package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// someOf is atMost for a list whose other items are only counted.
func (v Voice) someOf(most int, items []string, others int) []string {
	if others == 0 {
		return v.atMost(most, items)
	}
	shown := min(len(items), most-1)
	return append(slices.Clone(items[:shown]), v.say("format.more", with("count", len(items)-shown+others)))
}

func (v Voice) heroList(most int, roster realm.Roster) string {
	return v.and(v.someOf(most, each(roster.Heroes, func(h service.Hero) string { return plain(h.Name) }), roster.Others))
}

func duskControl(date realm.Date) Control {
	return Control{Kind: ShowDusk, Round: date.Season, Page: date.Day}
}

// historyRoom is a private screen's, less the note that pictures are not allowed.
const historyRoom = 3900

// WarHistory is one past dusk, with the way to the others and to the hall of fame.
// It tells as many regions as fit beside the map in words, from the one named.
func (v Voice) WarHistory(h realm.History, from string) Screen {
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
	for _, side := range h.Furled {
		lines = append(lines, "- "+v.say("war.clash.furled", with("region", plain(v.regionName(h.Map.Regions[h.Map.Camp(side)].Name)))))
	}
	lines = append(lines, when(h.Day > 0 && len(h.Furled)+len(h.Report.Clashes) == 0, v.say("war.history.quiet")), v.starRates(h.Chronicle))
	screen := Screen{v: v, Text: joinLines(lines...), Picture: v.duskPicture(h.Chronicle)}
	if h.Fame != nil {
		screen.Footer = v.fame(h.Fame)
	}
	var buttons []Button
	here := duskControl(realm.Date{Season: h.Season, Day: h.Day})
	for i, clash := range clashesFrom(h.Chronicle, from) {
		text := joinLines(screen.Text, "- "+v.clash(h.Chronicle, clash))
		if i > 0 && units(text+screen.Footer+screen.Picture.Figure.Words) > historyRoom {
			more := here
			more.Word = h.Map.Regions[clash.Region].Name
			buttons = append(buttons, Button{v.say("war.button.more"), Main, more})
			break
		}
		screen.Text = text
	}
	here.Word = from
	if h.Earlier.Season != 0 {
		buttons = append(buttons, Button{v.say("war.button.earlier"), Quiet, duskControl(h.Earlier)})
	}
	if h.Later.Season != 0 {
		buttons = append(buttons, Button{v.say("war.button.later"), Quiet, duskControl(h.Later)})
	}
	return screen.withButtons(append(buttons, Button{v.say("war.button.fame"), Quiet, Control{Kind: ShowFame}},
		v.wordsButton(here), v.warButton())...)
}

// clashesFrom lists a dusk's, the changes of hands first, and leaves out those before the region named.
func clashesFrom(c *realm.Chronicle, region string) []war.Clash {
	order := []war.Result{war.Taken, war.Forsaken, war.Deadlock, war.Held, war.Fortified}
	clashes := slices.SortedStableFunc(slices.Values(c.Report.Clashes), func(a, b war.Clash) int {
		return slices.Index(order, a.Result) - slices.Index(order, b.Result)
	})
	return clashes[max(0, slices.IndexFunc(clashes, func(clash war.Clash) bool { return c.Map.Regions[clash.Region].Name == region })):]
}

func (v Voice) clash(c *realm.Chronicle, clash war.Clash) string {
	region, owner := with("region", plain(v.regionName(c.Map.Regions[clash.Region].Name))), with("owner", v.sideName(c.Banners, clash.Before.Owner))
	force := (&poster.Map{Language: v.language}).Force
	var armies []string
	for _, army := range append(slices.Clone(clash.Attackers), clash.Defenders) {
		switch heroes := c.Marchers(clash.Region, army); {
		case len(heroes.Heroes) > 0:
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
	forces := details(append(armies, when(len(clash.Attackers) > 0, v.counted("war.region.walls", clash.Before.Walls)))...)
	return sentences(what, when(forces != "", v.say("war.clash.forces", with("armies", forces))))
}

// starRates says what a star counted for each banner that won any.
func (v Voice) starRates(c *realm.Chronicle) string {
	var rates []string
	for i, percent := range c.Report.Multipliers {
		side := war.Banner(i)
		if c.Map.Sides[side].Furled || !c.WonStars(side) {
			continue
		}
		force := strconv.Itoa(percent / 100)
		if fraction := strings.TrimRight(fmt.Sprintf("%02d", percent%100), "0"); fraction != "" {
			force = v.say("chart.decimal", with("whole", percent/100), with("tenths", fraction))
		}
		rates = append(rates, v.say("war.history.rate", with("force", force), with("banner", v.sideName(c.Banners, side))))
	}
	return when(len(rates) > 0, small(v.say("war.history.rates", with("rates", v.and(rates)))))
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
		if heroes := c.Titled(title); len(heroes.Heroes) > 0 {
			lines = append(lines, small(v.say("war.fame.title."+phrase.Key(title), with("heroes", v.heroList(6, heroes)), with("count", heroes.Count()))))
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
