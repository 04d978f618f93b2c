package realm

import (
	"context"
	"slices"
	"time"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/war"
)

// Standing is the war as one player may see it. Nothing in it depends on a rival's marches since the last dusk.
type Standing struct {
	Clock
	Phase   Phase
	Number  int // the season's; at rest, the last one's
	Banners []Banner
	Last    db.Dusk // with the map as it stands, while Fighting

	Hero   db.Hero    // the zero Hero if the caller has none
	Pledge db.Pledge  // the zero Pledge if they have made none
	Side   war.Banner // the Silence, unless they have a banner that is still in the war
	Saved  []db.BattleID
	// UnderWay is their unfinished march, or 0.
	UnderWay db.BattleID

	season db.Season
}

// StandingOf reads a hero's, or with the zero Hero an onlooker's.
func StandingOf(sc *work.Scope, hero db.Hero) *Standing {
	season := sc.LastSeason()
	s := &Standing{Clock: ClockOf(sc), Phase: phaseOf(season), Number: season.Number, Hero: hero, season: season}
	if s.Phase == Resting {
		return s
	}
	s.Banners, s.Saved = bannersOf(sc, season), sc.SavedMarches(hero.User)
	s.Last, _ = sc.LastDusk(season.Number)
	s.Pledge, _ = sc.PledgeOf(hero.User)
	if side := sideIn(s.Banners, s.Pledge.Faction); side != war.Silence && !s.Banners[side-1].Gone {
		s.Side = side
	}
	for _, b := range sift.Keep(sc.BattlesOf(hero.ID), battles.IsMarch) {
		s.UnderWay = b.ID
	}
	return s
}

// Today is the day that the next dusk settles.
func (s *Standing) Today() int { return s.Last.Day + 1 }

// Begins is when the muster ends.
func (s *Standing) Begins() time.Time {
	at := s.Next
	for range s.season.Muster - 1 {
		at = s.after(at)
	}
	return at
}

// Reach lists the regions that the player's banner can march on.
func (s *Standing) Reach() []war.RegionID {
	if s.Phase != Fighting {
		return nil
	}
	return s.Last.Map.Reach(s.Side)
}

// CanMarch reports whether a march waits for the player.
func (s *Standing) CanMarch() bool { return len(s.Saved) > 0 && len(s.Reach()) > 0 }

// CanEarn reports whether a raid can still bring the player a march today.
func (s *Standing) CanEarn() bool {
	return s.Phase == Fighting && s.Side != war.Silence && s.Pledge.ExtraDay != s.Today()
}

// Free reports whether the player can choose a banner.
func (s *Standing) Free() bool {
	return s.Side == war.Silence || s.Pledge.Carried && s.Phase == Mustering
}

// WarStanding is the caller's, who need have no hero.
func (a Area) WarStanding(ctx context.Context, c work.Caller) (*Standing, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (*Standing, error) {
		hero, _ := sc.HeroOf(c.User)
		return StandingOf(sc, hero), nil
	})
}

// Front is a Standing with what the player could do about it.
type Front struct {
	*Standing
	// Choices are the factions that they could pledge to, and Joinable those that they would first have to join.
	Choices, Joinable []db.Faction
	// Sent is what their own banner has won for tonight's dusk.
	Sent map[war.RegionID]Stars
}

// Stars are those of a region's best marches, the best first.
type Stars struct {
	Best   []int
	Others int // how many more marches won any
}

func sentBy(sc *work.Scope, s *Standing) map[war.RegionID]Stars {
	const mostShown = 4
	sent := map[war.RegionID]Stars{}
	for _, region := range s.Reach() {
		army := db.Army{Season: s.Number, Day: s.Today(), Banner: s.Side, Region: region}
		if size := sc.ArmySize(army); size > 0 {
			sent[region] = Stars{sc.BestStars(army, mostShown), max(0, size-mostShown)}
		}
	}
	return sent
}

func frontOf(sc *work.Scope, hero db.Hero) *Front {
	f := &Front{Standing: StandingOf(sc, hero)}
	if f.Phase == Fighting && f.Side != war.Silence {
		f.Sent = sentBy(sc, f.Standing)
	}
	if hero.ID == 0 || !f.Free() {
		return f
	}
	ties, bound := sc.MembershipsOf(hero.ID), boundTo(sc, f.Standing)
	for _, faction := range withinSight(sc, f.Standing, ties, bound) {
		switch status := factions.StatusIn(ties, faction.ID); {
		case f.admits(faction) != nil, bound != 0 && bound != faction.ID:
		case status == db.Member:
			f.Choices = append(f.Choices, faction)
		case faction.Open || status != "":
			f.Joinable = append(f.Joinable, faction)
		}
	}
	return f
}

// withinSight lists the factions that a player could be offered, oldest first: those that they
// have a tie with or are bound to, the banners, and as many other open ones as a screen shows.
func withinSight(sc *work.Scope, s *Standing, ties []db.Membership, bound game.FactionID) (found []db.Faction) {
	const mostShown = 10
	ids := []game.FactionID{bound}
	for _, tie := range ties {
		ids = append(ids, tie.Faction)
	}
	for _, banner := range s.Banners {
		ids = append(ids, banner.ID)
	}
	for _, open := range sc.OldestFactions(true, mostShown) {
		ids = append(ids, open.ID)
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if faction, exists := sc.Faction(id); exists {
			found = append(found, faction)
		}
	}
	return found
}

// boundTo is the banner that a player had when they were erased, if that still holds them.
func boundTo(sc *work.Scope, s *Standing) game.FactionID {
	for _, limit := range sc.LimitsOf(sc.BanHash(s.Hero.User)) {
		faction := game.FactionID(limit.Subject)
		if limit.Kind == db.PledgedLimit && s.Pledge.User == 0 && (s.Phase == Mustering || slices.Contains(s.season.Banners, faction)) {
			return faction
		}
	}
	return 0
}

// WarFront is the caller's, who need have no hero.
func (a Area) WarFront(ctx context.Context, c work.Caller) (*Front, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (*Front, error) {
		hero, _ := sc.HeroOf(c.User)
		return frontOf(sc, hero), nil
	})
}
