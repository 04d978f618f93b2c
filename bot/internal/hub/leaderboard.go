package hub

import (
	"context"
	"math"
	"time"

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
		board, page := &Leaderboard{Of: of}, min(max(0, page), math.MaxInt32/LeaderboardPage)
		board.Viewer, _ = sc.HeroOf(c.User)
		switch of {
		case OfFactions:
			for _, tally := range turnTo(board, sc.DeepestFactions(page, LeaderboardPage)) {
				faction, _ := sc.Faction(tally.Faction)
				board.Factions = append(board.Factions, FactionPlace{Faction: faction, Tally: tally})
			}
		case OfWeekly:
			week, stage := calendar.WeekOf(sc.Now), stages.Weekly(sc)
			board.Factions = weeklyPlaces(sc, turnTo(board, sc.BestOfWeek(week, page, LeaderboardPage)))
			board.LastWeek = weeklyPlaces(sc, sc.BestOfWeek(week-1, 0, LeaderboardPage).Places)
			board.Weekly, board.Stage, board.WeekEnds = &stage, stage.Name, calendar.WeekEnd(week)
			board.Contested = len(board.Factions) == 0 && sc.WeeklyWon(week)
		case OfArena:
			board.Heroes = sc.HeroesAmong(turnTo(board, sc.BestRatedHeroes(page, LeaderboardPage)))
			board.Contested = len(board.Heroes) == 0 && sc.ArenaFought()
		case OfStars:
			board.Heroes = sc.HeroesAmong(turnTo(board, sc.StarriestHeroes(page, LeaderboardPage)))
		default:
			board.Heroes = sc.HeroesAmong(turnTo(board, sc.DeepestHeroes(page, LeaderboardPage)))
		}
		return board, nil
	})
}

// turnTo notes where in its ranking the board's page is, and gives its places.
func turnTo[T game.HeroID | db.Tally | db.WeeklyScore](b *Leaderboard, page db.Page[T]) []T {
	b.Page, b.More, b.tied = page.Number, page.More, page.Tied
	return page.Places
}

func weeklyPlaces(sc *work.Scope, scores []db.WeeklyScore) (places []FactionPlace) {
	for _, score := range scores {
		faction, _ := sc.Faction(score.Faction)
		places = append(places, FactionPlace{Faction: faction, Score: score})
	}
	return places
}
