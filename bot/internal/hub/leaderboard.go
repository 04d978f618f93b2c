package hub

import (
	"cmp"
	"context"
	"slices"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Ranking is what a leaderboard ranks.
type Ranking string

// The rankings.
const (
	OfHeroes   Ranking = "heroes"
	OfFactions Ranking = "factions"
	OfArena    Ranking = "arena"
	OfWeekly   Ranking = "weekly"
	OfStars    Ranking = "stars"
)

// LeaderboardPage is how many places a page has.
const LeaderboardPage = 10

// Leaderboard is one page of a ranking.
type Leaderboard struct {
	Of       Ranking
	Page     int // from 0
	More     bool
	Heroes   []db.Hero
	Factions []FactionPlace
	// Contested is set on an empty ranking if a battle has been played for it all the same.
	Contested bool
	tied      int // how many on earlier pages have the score of this page's first

	Viewer   db.Hero     // the zero Hero if the caller has none
	Weekly   *game.Stage // set in the weekly ranking
	Stage    string      // the week's
	WeekEnds time.Time
	// LastWeek is the week before's ranking, which raids that began then can still change.
	LastWeek []FactionPlace
}

// FactionPlace is a faction with its Tally or, in the weekly ranking, its Score.
type FactionPlace struct {
	db.Faction
	Tally db.Tally
	Score db.WeeklyScore
}

// score is what a ranking shows and compares. Places with equal scores share a rank.
type score [2]int

func (of Ranking) scoreHero(h db.Hero) score {
	if of == OfArena {
		return score{h.Rating}
	}
	if of == OfStars {
		return score{h.StarTotal()}
	}
	return score{h.Depth, h.Level}
}

func (of Ranking) scoreFaction(f FactionPlace) score {
	if of == OfWeekly {
		return score{f.Score.Rounds, f.Score.Health}
	}
	return score{f.Tally.Depth, f.Tally.Levels}
}

// Ranks numbers the places on this page, and last week's.
func (b *Leaderboard) Ranks() (page, lastWeek []int) {
	skipped := b.Page * LeaderboardPage
	page = append(ranks(b.Heroes, b.Of.scoreHero, skipped, b.tied), ranks(b.Factions, b.Of.scoreFaction, skipped, b.tied)...)
	return page, ranks(b.LastWeek, b.Of.scoreFaction, 0, 0)
}

func ranks[T db.Hero | FactionPlace](places []T, scoreOf func(T) score, skipped, tied int) (numbers []int) {
	rank := skipped - tied + 1
	for i, place := range places {
		if i > 0 && scoreOf(place) != scoreOf(places[i-1]) {
			rank = skipped + i + 1
		}
		numbers = append(numbers, rank)
	}
	return numbers
}

// Leaderboard ranks the server's heroes or factions, leaving out banned players. A page past the end gives the last.
func (a Area) Leaderboard(ctx context.Context, c work.Caller, of Ranking, page int) (*Leaderboard, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (*Leaderboard, error) {
		board := &Leaderboard{Of: of, Page: max(0, page)}
		board.Viewer, _ = sc.HeroOf(c.User)
		switch of {
		case OfFactions:
			board.Factions = turnTo(board, tallyPlaces(sc), of.scoreFaction)
		case OfWeekly:
			week, factions, stage := calendar.WeekOf(sc.Now), factionsByID(sc), stages.Weekly(sc)
			board.Factions = turnTo(board, weeklyPlaces(sc, week, factions), of.scoreFaction)
			board.LastWeek = turnTo(&Leaderboard{}, weeklyPlaces(sc, week-1, factions), of.scoreFaction)
			board.Weekly, board.Stage, board.WeekEnds = &stage, stage.Name, calendar.WeekEnd(week)
			board.Contested = len(board.Factions) == 0 && sc.WeeklyWon(week)
		case OfArena:
			board.Heroes = turnTo(board, bestHeroes(sc, sc.HeroesByRating, board.Page), of.scoreHero)
			board.Contested = len(board.Heroes) == 0 && sc.ArenaFought()
		case OfStars:
			board.Heroes = turnTo(board, bestHeroes(sc, sc.HeroesByStars, board.Page), of.scoreHero)
		default:
			board.Heroes = turnTo(board, bestHeroes(sc, sc.HeroesByDepth, board.Page), of.scoreHero)
		}
		return board, nil
	})
}

// turnTo cuts the board's page out of a ranking, and notes where in it that is.
func turnTo[T db.Hero | FactionPlace](b *Leaderboard, places []T, scoreOf func(T) score) []T {
	b.Page = min(b.Page, max(0, len(places)-1)/LeaderboardPage)
	first := b.Page * LeaderboardPage
	for b.tied < first && scoreOf(places[first-b.tied-1]) == scoreOf(places[first]) {
		b.tied++
	}
	b.More = len(places) > first+LeaderboardPage
	return places[first:min(len(places), first+LeaderboardPage)]
}

// bestHeroes lists a ranking to one place past a page. A ban hides at most one hero, so few more need be read.
func bestHeroes(sc *work.Scope, list func(offset, limit int) []db.Hero, page int) []db.Hero {
	bans := banSet(sc)
	return slices.DeleteFunc(list(0, (page+1)*LeaderboardPage+1+len(bans)), func(h db.Hero) bool { return bans[sc.BanHash(h.User)] })
}

func banSet(sc *work.Scope) map[db.BanHash]bool {
	bans := map[db.BanHash]bool{}
	for _, hash := range sc.Bans() {
		bans[hash] = true
	}
	return bans
}

// bannedHeroes has to try every player's hash, so it does that only in a server with bans.
func bannedHeroes(sc *work.Scope) (heroes []db.Hero) {
	bans := banSet(sc)
	if len(bans) == 0 {
		return nil
	}
	for _, user := range sc.Users() {
		if bans[sc.BanHash(user)] {
			hero, _ := sc.HeroOf(user)
			heroes = append(heroes, hero)
		}
	}
	return heroes
}

func factionsByID(sc *work.Scope) map[game.FactionID]db.Faction {
	factions := map[game.FactionID]db.Faction{}
	for _, faction := range sc.Factions() {
		factions[faction.ID] = faction
	}
	return factions
}

func weeklyPlaces(sc *work.Scope, week db.Week, factions map[game.FactionID]db.Faction) (places []FactionPlace) {
	for _, score := range sc.WeeklyScores(week) {
		if faction, exists := factions[score.Faction]; exists {
			places = append(places, FactionPlace{Faction: faction, Score: score})
		}
	}
	return places
}

func tallyPlaces(sc *work.Scope) (places []FactionPlace) {
	banned := map[game.FactionID][]db.Hero{}
	for _, hero := range bannedHeroes(sc) {
		for _, faction := range answer.ProgressOf(hero, sc.MembershipsOf(hero.ID)).Factions {
			banned[faction] = append(banned[faction], hero)
		}
	}
	factions := factionsByID(sc)
	for _, tally := range sc.Tallies() {
		for _, hero := range banned[tally.Faction] {
			tally.Members, tally.Levels, tally.Depth = tally.Members-1, tally.Levels-hero.Level, tally.Depth-hero.Depth
		}
		if tally.Members > 0 {
			places = append(places, FactionPlace{Faction: factions[tally.Faction], Tally: tally})
		}
	}
	slices.SortStableFunc(places, func(a, b FactionPlace) int {
		return cmp.Or(b.Tally.Depth-a.Tally.Depth, b.Tally.Levels-a.Tally.Levels)
	})
	return places
}
