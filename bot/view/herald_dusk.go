package view

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/herald"
	"troubadour/bot/internal/realm"
	"troubadour/internal/phrase"
	"troubadour/internal/war"
)

// duskRoom is a message's, less the note that pictures are not allowed.
const duskRoom = 1900

// duskPost tells less, if it must, to leave room for the map in words.
func (v Voice) duskPost(d *herald.DuskItem) Screen {
	screen := Screen{v: v, Picture: v.duskPicture(d.Chronicle)}
	for most := herald.MostFeats; most > 0 && (screen.Text == "" || units(screen.Text+screen.Picture.Figure.Words) > duskRoom); most-- {
		screen.Text = joinLines(v.duskLines(d, most)...)
	}
	if realm.Ended(d.Map) {
		return screen.withButtons(v.warButton(), Button{v.say("war.button.fame"), Quiet, Control{Kind: ShowFame}})
	}
	return screen.withButtons(Button{v.say("war.button.march"), Go, Control{Kind: March}}, v.warButton(),
		Button{v.say("herald.button.report"), Quiet, duskControl(realm.Date{Season: d.Season, Day: d.Day})})
}

func (v Voice) duskLines(d *herald.DuskItem, most int) []string {
	season, next := with("season", d.Season), with("when", v.moment(d.Next))
	switch {
	case d.Day == 0:
		banners := each(d.Banners, func(b realm.Banner) string { return "**" + plain(v.bannerName(b)) + "**" })
		return []string{
			v.say("herald.heading.muster", season),
			v.tell(either(d.Map.Alone(), "herald.muster.alone.", "herald.muster.rivals."), d.Variant, with("banners", v.and(banners))),
			small(v.say("herald.first_dusk", next)),
		}
	case realm.Ended(d.Map):
		lines := slices.Concat([]string{v.say("herald.heading.end", season), v.victors(d)}, v.feats(d, most-1))
		for _, title := range realm.Titles() {
			if heroes := d.Titled(title); len(heroes.Heroes) > 0 {
				lines = append(lines, small(v.say("war.fame.title."+phrase.Key(title), with("heroes", v.heroList(most+2, heroes)), with("count", heroes.Count()))))
			}
		}
		return append(lines, v.say(either(d.Next.IsZero(), "herald.rest", "herald.new_muster")))
	}
	feats := v.feats(d, most)
	opening := v.tell(either(len(feats) == 0, "herald.quiet.", "herald.opening."), d.Variant)
	return slices.Concat([]string{sentences(v.say("herald.heading.dusk", season, with("day", d.Day), with("days", war.Days)), opening)}, feats,
		[]string{sentences(v.lead(d), v.threat(d)), small(v.say(either(d.Day == war.Days-1, "herald.last_dusk", "herald.next_dusk"), next))})
}

// feats tells the greatest few, and all that the Silence took.
func (v Voice) feats(d *herald.DuskItem, most int) (lines []string) {
	for _, f := range d.Feats[:min(len(d.Feats), most)] {
		heroes := cmp.Or(v.famed(max(2, most-1), d.Marchers(f.Region, f.Army)), v.say("herald.nameless"))
		lines = append(lines, "- "+v.tell("herald.feat."+phrase.Key(f.Kind+"."), f.Variant, with("heroes", heroes),
			with("region", v.regionOf(d, f.Region)), with("banner", v.sideName(d.Banners, f.Army.Banner)), with("owner", v.sideName(d.Banners, f.Before.Owner))))
	}
	var lost []string
	for _, c := range d.Report.Clashes {
		if c.After.Owner == war.Silence && c.Before.Owner != war.Silence {
			lost = append(lost, v.regionOf(d, c.Region))
		}
	}
	if len(lost) > 0 {
		lines = append(lines, "- "+v.tell("herald.lost.", d.Variant, with("regions", v.and(v.atMost(herald.MostFeats, lost)))))
	}
	if more := len(d.Feats) - most; more > 0 {
		lines = append(lines, "- "+v.counted("herald.more_feats", more))
	}
	return lines
}

func (v Voice) regionOf(d *herald.DuskItem, id war.RegionID) string {
	return plain(v.regionName(d.Map.Regions[id].Name))
}

func (v Voice) sides(d *herald.DuskItem, sides []war.Banner) string {
	return v.and(each(sides, func(side war.Banner) string { return v.sideName(d.Banners, side) }))
}

// lead says who is ahead on points, and by how much.
func (v Voice) lead(d *herald.DuskItem) string {
	order := d.Map.Standings()
	if len(order) == 0 || d.Map.Sides[order[0]].Score == 0 {
		return ""
	}
	best := d.Map.Sides[order[0]].Score
	level := slices.DeleteFunc(slices.Clone(order), func(side war.Banner) bool { return d.Map.Sides[side].Score < best })
	switch {
	case len(level) > 1:
		return v.tell("herald.lead.level.", d.Variant, with("banners", v.sides(d, level)), with("points", v.counted("herald.points", best)))
	case len(order) == 1:
		return ""
	}
	return v.tell(either(slices.Equal(d.Led, level), "herald.lead.kept.", "herald.lead.taken."), d.Variant, with("banner", v.sides(d, level)),
		with("second", v.sideName(d.Banners, order[1])), with("margin", v.counted("herald.points", best-d.Map.Sides[order[1]].Score)))
}

func (v Voice) threat(d *herald.DuskItem) string {
	struck := each(d.Map.Strikes, func(s war.Strike) string { return v.regionOf(d, s.Region) })
	return when(len(struck) > 0, v.tell("herald.threat.", d.Variant, with("regions", v.and(struck))))
}

func (v Voice) victors(d *herald.DuskItem) string {
	winners, kind := d.Map.Leaders(), phrase.Key("herald.end.won.")
	switch {
	case winners[0] == war.Silence:
		kind = "herald.end.silence."
	case len(winners) > 1:
		kind = "herald.end.shared."
	}
	return v.tell(kind, d.Season, with("banners", v.sides(d, winners)), with("points", v.counted("herald.points", d.Map.Sides[winners[0]].Score)))
}
