package view

import (
	"fmt"

	"troubadour/bot/internal/hub"
	"troubadour/bot/internal/stages"
	"troubadour/bot/service"
)

// Rankings lists the leaderboards.
func Rankings() []hub.Ranking {
	return []hub.Ranking{hub.OfHeroes, hub.OfStars, hub.OfFactions, hub.OfArena, hub.OfWeekly}
}

// whyEmpty is true of a ranking whatever has emptied it: its heroes may have retired, or been banned.
func (v Voice) whyEmpty(b *hub.Leaderboard) string {
	switch {
	case b.Of == hub.OfStars:
		return v.say("leaderboard.no_stars")
	case b.Of == hub.OfFactions:
		return v.say("leaderboard.no_factions")
	case b.Of == hub.OfArena && b.Contested:
		return v.say("leaderboard.no_ratings")
	case b.Of == hub.OfArena:
		return v.say("leaderboard.no_arenas")
	case b.Of == hub.OfWeekly && b.Contested:
		return sentences(v.say("leaderboard.no_scores"), v.say("leaderboard.scoring"))
	case b.Of == hub.OfWeekly:
		return sentences(v.say("leaderboard.no_wins"), v.say("leaderboard.scoring"))
	}
	return v.say("leaderboard.no_heroes")
}

// Leaderboard is one page of a ranking.
func (v Voice) Leaderboard(b *hub.Leaderboard) Screen {
	lines := []string{term(v, "leaderboard.heading.", b.Of)}
	if b.Of == hub.OfWeekly {
		lines = append(lines, v.say("leaderboard.this_week", with("stage", plain(v.stageName(b.Stage))), with("when", relative(b.WeekEnds))))
	}
	places := append(each(b.Heroes, func(h service.Hero) string { return v.heroPlace(b.Of, h) }),
		each(b.Factions, func(f hub.FactionPlace) string { return v.factionPlace(b.Of, f) })...)
	ranks, lastWeek := b.Ranks()
	for i, place := range places {
		lines = append(lines, fmt.Sprintf("**%d.** %s", ranks[i], place))
	}
	var tabs []Button
	for _, of := range Rankings() {
		if of != b.Of {
			tabs = append(tabs, Button{term(v, "leaderboard.tab.", of), Quiet, Control{Kind: Rank, Word: string(of)}})
		}
	}
	tone, warning := Go, ""
	if b.Weekly != nil {
		warning = v.weeklyWarning(b.Viewer, b.Weekly)
	}
	if warning != "" {
		tone = Quiet
	}
	if b.Of == hub.OfWeekly {
		tabs = append(tabs, Button{v.say("leaderboard.play_weekly"), tone, Control{Kind: OpenRaid, Word: stages.WeeklyStage}})
	}
	lines = append(lines, when(len(places) == 0, v.whyEmpty(b)))
	if len(b.LastWeek) > 0 && b.Page == 0 {
		lines = append(lines, v.say("leaderboard.last_week"))
		for i, f := range b.LastWeek {
			lines = append(lines, fmt.Sprintf("**%d.** %s", lastWeek[i], v.factionPlace(b.Of, f)))
		}
	}
	return v.screen(append(lines, warning)...).
		withPager(Control{Kind: Rank, Word: string(b.Of)}, b.Page, b.More).withButtons(tabs...)
}

func (v Voice) heroPlace(of hub.Ranking, h service.Hero) string {
	if of == hub.OfStars {
		return details(plain(h.Name), v.starTotal(h), v.titles(h))
	}
	if of == hub.OfArena {
		return details(plain(h.Name), v.say("leaderboard.rating", with("rating", h.Rating)), v.say("leaderboard.wins", with("won", h.ArenaWins), with("fought", h.Arenas)))
	}
	return details(plain(h.Name), v.say("hero.level", with("level", h.Level)), when(h.Depth > 0, v.say("leaderboard.cleared", with("stage", h.Depth))))
}

func (v Voice) factionPlace(of hub.Ranking, f hub.FactionPlace) string {
	if of == hub.OfWeekly {
		return details(plain(v.factionName(f.Name)), v.counted("count.rounds", f.Score.Rounds), v.say("leaderboard.health_left", with("percent", f.Score.Health)))
	}
	return details(plain(v.factionName(f.Name)), v.counted("count.members", f.Tally.Members),
		v.say("leaderboard.tally", with("stages", v.counted("count.stages", f.Tally.Depth)), with("levels", v.counted("count.levels", f.Tally.Levels))))
}
