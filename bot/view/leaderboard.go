package view

import (
	"fmt"

	"troubadour/bot/service"
)

// Rankings lists the leaderboards.
func Rankings() []service.Ranking {
	return []service.Ranking{service.OfHeroes, service.OfFactions, service.OfArena, service.OfWeekly}
}

// whyEmpty is true of a ranking whatever has emptied it: its heroes may have retired, or been banned.
func (v Voice) whyEmpty(b *service.Leaderboard) string {
	const scoring = " A party's best result scores for each faction that all its players share."
	switch {
	case b.Of == service.OfFactions:
		return "No faction has a member to rank. `/faction list` shows those that you can join."
	case b.Of == service.OfArena && b.Contested:
		return "Arenas have been fought, but no hero in play has a rating. That takes both a winner and a loser: `/battle arena` opens one."
	case b.Of == service.OfArena:
		return "No arena has been fought yet. `/battle arena` opens one."
	case b.Of == service.OfWeekly && b.Contested:
		return "It has been won, but no faction holds a score." + scoring
	case b.Of == service.OfWeekly:
		return "Nobody has won it yet." + scoring
	}
	return "There is no hero to rank. `/play` makes one."
}

// Leaderboard is one page of a ranking.
func (v Voice) Leaderboard(b *service.Leaderboard) Screen {
	lines := []string{"🏆 **Leaderboard: " + string(b.Of) + "**"}
	if b.Of == service.OfWeekly {
		lines = append(lines, fmt.Sprintf("This week's stage is %s. The next comes %s.", plain(b.Stage), relative(b.WeekEnds)))
	}
	places := append(each(b.Heroes, func(h service.Hero) string { return v.heroPlace(b.Of, h) }),
		each(b.Factions, func(f service.FactionPlace) string { return v.factionPlace(b.Of, f) })...)
	ranks, lastWeek := b.Ranks()
	for i, place := range places {
		lines = append(lines, fmt.Sprintf("**%d.** %s", ranks[i], place))
	}
	var tabs []Button
	for _, of := range Rankings() {
		if of != b.Of {
			tabs = append(tabs, Button{capital(of), Quiet, Control{Kind: Rank, Word: string(of)}})
		}
	}
	tone, warning := Go, ""
	if b.Weekly != nil {
		warning = v.weeklyWarning(b.Viewer, b.Weekly)
	}
	if warning != "" {
		tone = Quiet
	}
	if b.Of == service.OfWeekly {
		tabs = append(tabs, Button{"Play the weekly stage", tone, Control{Kind: OpenRaid, Word: service.WeeklyStage}})
	}
	lines = append(lines, when(len(places) == 0, v.whyEmpty(b)))
	if len(b.LastWeek) > 0 && b.Page == 0 {
		lines = append(lines, "**Last week**")
		for i, f := range b.LastWeek {
			lines = append(lines, fmt.Sprintf("**%d.** %s", lastWeek[i], v.factionPlace(b.Of, f)))
		}
	}
	return v.screen(append(lines, warning)...).
		withPager(Control{Kind: Rank, Word: string(b.Of)}, b.Page, b.More).withButtons(tabs...)
}

func (v Voice) heroPlace(of service.Ranking, h service.Hero) string {
	if of == service.OfArena {
		return details(plain(h.Name), fmt.Sprintf("rating %d", h.Rating), fmt.Sprintf("won %d of %d", h.ArenaWins, h.Arenas))
	}
	return details(plain(h.Name), fmt.Sprintf("level %d", h.Level), when(h.Depth > 0, fmt.Sprintf("cleared stage %d", h.Depth)))
}

func (v Voice) factionPlace(of service.Ranking, f service.FactionPlace) string {
	if of == service.OfWeekly {
		return details(plain(f.Name), v.counted("count.rounds", f.Score.Rounds), fmt.Sprintf("%d%% health left", f.Score.Health))
	}
	return details(plain(f.Name), v.counted("count.members", f.Tally.Members), v.counted("count.stages", f.Tally.Depth)+" and "+v.counted("count.levels", f.Tally.Levels)+" in all")
}
