package service

import (
	"context"
	"time"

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
)

// LeaderboardPage is how many places a page has.
const LeaderboardPage = 10

// Leaderboard is one page of a ranking.
type Leaderboard struct {
	Of       Ranking
	Page     int // from 0
	More     bool
	Heroes   []Hero
	Factions []FactionPlace

	Stage    string // the week's
	WeekEnds time.Time
	// LastWeek is the week before's ranking, which raids that began then can still change.
	LastWeek []FactionPlace
}

// FactionPlace is a faction with its Tally or, in the weekly ranking, its Score.
type FactionPlace struct {
	Faction
	Tally db.Tally
	Score db.WeeklyScore
}

// Leaderboard ranks the server's heroes or factions.
func (s *Service) Leaderboard(ctx context.Context, c Caller, of Ranking, page int) (*Leaderboard, error) {
	return read(ctx, s, c, func(sc *scope) (*Leaderboard, error) {
		board, skip := &Leaderboard{Of: of, Page: page}, page*LeaderboardPage
		switch of {
		case OfFactions:
			places := sc.tallyPlaces()
			board.Factions, board.More = firstPage(places[min(skip, len(places)):])
		case OfWeekly:
			week, factions := weekOf(sc.now), sc.factionsByID()
			places := sc.weeklyPlaces(week, factions)
			board.Factions, board.More = firstPage(places[min(skip, len(places)):])
			board.LastWeek, _ = firstPage(sc.weeklyPlaces(week-1, factions))
			board.Stage, board.WeekEnds = sc.weekly().Name, weekEnd(week)
		case OfArena:
			board.Heroes, board.More = firstPage(sc.HeroesByRating(skip, LeaderboardPage+1))
		default:
			board.Heroes, board.More = firstPage(sc.HeroesByDepth(skip, LeaderboardPage+1))
		}
		return board, nil
	})
}

func firstPage[T Hero | FactionPlace](places []T) (page []T, more bool) {
	return places[:min(len(places), LeaderboardPage)], len(places) > LeaderboardPage
}

func (sc *scope) factionsByID() map[game.FactionID]Faction {
	factions := map[game.FactionID]Faction{}
	for _, faction := range sc.Factions() {
		factions[faction.ID] = faction
	}
	return factions
}

func (sc *scope) weeklyPlaces(week db.Week, factions map[game.FactionID]Faction) (places []FactionPlace) {
	for _, score := range sc.WeeklyScores(week) {
		if faction, exists := factions[score.Faction]; exists {
			places = append(places, FactionPlace{Faction: faction, Score: score})
		}
	}
	return places
}

func (sc *scope) tallyPlaces() (places []FactionPlace) {
	factions := sc.factionsByID()
	for _, tally := range sc.Tallies() {
		places = append(places, FactionPlace{Faction: factions[tally.Faction], Tally: tally})
	}
	return places
}
