package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/deeds"
	"troubadour/bot/service"
	"troubadour/internal/phrase"
)

// The controls of deeds and titles.
const (
	ShowDeeds Kind = "deeds" // Word: a player, or none for whoever presses it
	WearTitle Kind = "title" // Word
)

func (v Voice) deedsButton(hero service.Hero, own bool) Button {
	return Button{v.say("deed.button.deeds"), Quiet, aboutPlayer(ShowDeeds, hero, own)}
}

// titleName is empty for no title, and for one that a newer version has given.
func (v Voice) titleName(id deeds.ID) string {
	_, known := deeds.Named(id)
	return when(known, term(v, "deed.title.", id))
}

// titles is the detail after a hero's name.
func (v Voice) titles(hero service.Hero) string {
	name := v.titleName(deeds.Worn(hero))
	return when(name != "", "🎖️ "+name)
}

func (v Voice) deedTask(d deeds.Deed) string {
	return v.counted("deed.task."+phrase.Key(d.ID), d.Count)
}

// newTitles names those that a battle has brought a player. The ending tells of its own.
func (v Voice) newTitles(player *answer.Player, wording phrase.Key) string {
	reward := player.Entry.Reward
	fresh := slices.DeleteFunc(slices.Clone(reward.Deeds), func(id deeds.ID) bool { return id == deeds.Finisher && reward.Ending })
	return when(len(fresh) > 0, v.say(wording, with("count", len(fresh)), with("titles", v.and(each(fresh, v.titleName)))))
}

// Deeds lists what a hero has done and has still to do. Own says whether they are the viewer's, who can then pick a title.
func (v Voice) Deeds(r deeds.Record, own bool) Screen {
	var done, open []string
	entries := []Entry{{Label: v.say("deed.no_title"), Chosen: deeds.Worn(r.Hero) == "", Control: Control{Kind: WearTitle, Word: string(deeds.NoTitle)}}}
	for _, d := range deeds.Roll {
		line := "- " + v.say("deed.line", with("title", v.titleName(d.ID)), with("task", v.deedTask(d)))
		if !r.Has(d.ID) {
			open = append(open, line)
			continue
		}
		done = append(done, line)
		entries = append(entries, Entry{Label: v.titleName(d.ID), Detail: v.deedTask(d), Chosen: deeds.Worn(r.Hero) == d.ID, Control: Control{Kind: WearTitle, Word: string(d.ID)}})
	}
	screen := v.screen(details("**"+plain(r.Hero.Name)+"**", v.titles(r.Hero)),
		v.say("deed.done", with("count", len(done)), with("all", len(deeds.Roll))), joinLines(done...),
		when(own && len(open) > 0, joinLines(v.say("deed.to_do"), joinLines(open...), small(v.say("deed.about")))))
	if own && len(done) > 0 {
		screen = screen.withMenu(v.say("deed.menu"), entries)
	}
	return screen.withButtons(v.cardButton(r.Hero, own), v.hubButton())
}

// TitleChosen answers a player who has picked a title, which they may not have earned.
func (v Voice) TitleChosen(r deeds.Record, worn bool) Screen {
	notice := v.say("deed.not_earned")
	switch title := v.titleName(deeds.Worn(r.Hero)); {
	case worn && title == "":
		notice = v.say("deed.wears_none")
	case worn:
		notice = v.say("deed.wears", with("title", title))
	}
	return v.Deeds(r, true).Captioned(notice)
}
