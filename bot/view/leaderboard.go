package view

import (
	"fmt"

	"troubadour/bot/service"
)

// Rankings lists the leaderboards.
func Rankings() []service.Ranking {
	return []service.Ranking{service.OfHeroes, service.OfFactions, service.OfArena, service.OfWeekly}
}

var emptyBoards = map[service.Ranking]string{
	service.OfHeroes:   "Nobody has a hero yet. `/play` makes one.",
	service.OfFactions: "Nobody has joined a faction yet. `/faction list` shows them.",
	service.OfArena:    "No arena has been fought yet. `/battle arena` opens one.",
	service.OfWeekly:   "Nobody has won it yet. A party's best result scores for each faction that all its players share.",
}

// Leaderboard is one page of a ranking.
func Leaderboard(b *service.Leaderboard) Screen {
	lines := []string{"🏆 **Leaderboard: " + string(b.Of) + "**"}
	if b.Of == service.OfWeekly {
		lines = append(lines, fmt.Sprintf("This week's stage is %s. The next comes %s.", plain(b.Stage), relative(b.WeekEnds)))
	}
	places := append(each(b.Heroes, func(h service.Hero) string { return heroPlace(b.Of, h) }),
		each(b.Factions, func(f service.FactionPlace) string { return factionPlace(b.Of, f) })...)
	for i, place := range places {
		lines = append(lines, fmt.Sprintf("**%d.** %s", b.Page*service.LeaderboardPage+i+1, place))
	}
	var tabs []Button
	for _, of := range Rankings() {
		if of != b.Of {
			tabs = append(tabs, Button{capital(of), Quiet, Control{Kind: Rank, Word: string(of)}})
		}
	}
	if b.Of == service.OfWeekly {
		tabs = append(tabs, Button{"Play the weekly stage", Go, Control{Kind: OpenRaid, Word: service.WeeklyStage}})
	}
	lines = append(lines, when(len(places) == 0, emptyBoards[b.Of]))
	if len(b.LastWeek) > 0 && b.Page == 0 {
		lines = append(lines, "**Last week**")
		for i, f := range b.LastWeek {
			lines = append(lines, fmt.Sprintf("**%d.** %s", i+1, factionPlace(b.Of, f)))
		}
	}
	return say(lines...).
		withPager(Control{Kind: Rank, Word: string(b.Of)}, b.Page, b.More).withButtons(tabs...)
}

func heroPlace(of service.Ranking, h service.Hero) string {
	if of == service.OfArena {
		return details(plain(h.Name), fmt.Sprintf("rating %d", h.Rating), fmt.Sprintf("won %d of %d", h.ArenaWins, h.Arenas))
	}
	return details(plain(h.Name), fmt.Sprintf("level %d", h.Level), when(h.Depth > 0, fmt.Sprintf("cleared stage %d", h.Depth)))
}

func factionPlace(of service.Ranking, f service.FactionPlace) string {
	if of == service.OfWeekly {
		return details(plain(f.Name), count(f.Score.Rounds, "round"), fmt.Sprintf("%d%% health left", f.Score.Health))
	}
	return details(plain(f.Name), count(f.Tally.Members, "member"), count(f.Tally.Depth, "stage")+" and "+count(f.Tally.Levels, "level")+" in all")
}
