package realm

import (
	"slices"
	"time"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/war"
)

const (
	musterDusks = 2
	// MostSaved is how many marches dusk tops a player up to. A raid can bring one over.
	MostSaved = 3
)

// Phase is what a server's war is doing.
type Phase string

// The phases.
const (
	Resting   Phase = "resting" // until somebody pledges
	Mustering Phase = "mustering"
	Fighting  Phase = "fighting"
)

func phaseOf(s db.Season) Phase {
	switch {
	case s.Number == 0, !s.EndedAt.IsZero():
		return Resting
	case s.Muster > 0:
		return Mustering
	}
	return Fighting
}

// Banner is a side of the war, under its faction's present name and badge.
type Banner struct {
	db.Faction // only its ID, if it is Gone
	Gone       bool
	Players    int // pledged to it; set only for the season under way
}

func bannerOf(sc *work.Scope, id game.FactionID) Banner {
	faction, exists := sc.Faction(id)
	faction.ID = id
	return Banner{Faction: faction, Gone: !exists}
}

// bannersOf lists a season's, from war.Banner 1. During the muster they are the factions that have pledges.
func bannersOf(sc *work.Scope, s db.Season) (banners []Banner) {
	for _, id := range s.Banners {
		banners = append(banners, bannerOf(sc, id))
	}
	if phaseOf(s) == Resting {
		return banners
	}
	for _, tally := range sc.Pledged() {
		if phaseOf(s) == Mustering {
			banners = append(banners, bannerOf(sc, tally.Faction))
		}
		if side := sideIn(banners, tally.Faction); side != war.Silence {
			banners[side-1].Players = tally.Members
		}
	}
	return banners
}

// sideIn is the Silence for a faction that is none of the banners.
func sideIn(banners []Banner, faction game.FactionID) war.Banner {
	return war.Banner(1 + slices.IndexFunc(banners, func(b Banner) bool { return b.ID == faction }))
}

// BannerOf is the faction that a player is pledged to, if it still exists.
func BannerOf(sc *work.Scope, user db.UserID) (db.Faction, bool) {
	if pledge, pledged := sc.PledgeOf(user); pledged {
		return sc.Faction(pledge.Faction)
	}
	return db.Faction{}, false
}

// HasPledges reports whether a faction is anybody's banner.
func HasPledges(sc *work.Scope, faction game.FactionID) bool {
	return slices.ContainsFunc(sc.Pledged(), func(t db.Tally) bool { return t.Faction == faction })
}

// draw is a random number of a season's. No battle's number is below 0, so these are no battle's dice.
func draw(w *work.Work, season, which int) uint64 {
	dice := w.Core.Dice(w.Caller.Server, db.BattleID(-2*season-which))
	return dice.Uint64()
}

func openMuster(w *work.Work, number int) {
	w.Tx.PutSeason(&db.Season{Number: number, Secret: int64(draw(w, number, 0) >> 1), Muster: musterDusks, OpenedAt: w.Now})
}

// wake opens a muster in a realm at rest. As nothing can be gained by it, its first dusk can be moved to any time.
func wake(w *work.Work, last db.Season) {
	openMuster(w, last.Number+1)
	wind(w, firstFrom(realmOf(w.Scope).Hour, w.Now.Add(time.Second)), w.Now)
}

// The titles of a season.
const (
	Champion       db.SeasonTitle = "champion"        // won a star for the banner that won
	Warlord        db.SeasonTitle = "warlord"         // won the most stars of all
	StandardBearer db.SeasonTitle = "standard_bearer" // won the most stars of their banner
)

// Titles lists them, the rarest first.
func Titles() []db.SeasonTitle { return []db.SeasonTitle{Warlord, StandardBearer, Champion} }

// Ended reports whether a dusk was its season's last: the days have run out, or the banners.
func Ended(m war.Season) bool {
	return m.Over() || !slices.ContainsFunc(m.Sides[1:], func(side war.Side) bool { return !side.Furled })
}

// endSeason gives the titles, and opens the next muster if anyone marched.
func endSeason(w *work.Work, s db.Season, m war.Season) {
	best, winners := map[war.Banner]int{}, m.Leaders()
	pledges := w.PledgesWithStars()
	for _, p := range pledges {
		side := war.Banner(1 + slices.Index(s.Banners, p.Faction))
		best[side] = max(best[side], p.Stars)
		give := func(title db.SeasonTitle, earned bool) {
			if earned {
				w.Tx.PutHonour(db.Honour{Season: s.Number, Title: title, Hero: p.Hero, Banner: side, Stars: p.Stars})
			}
		}
		give(Champion, slices.Contains(winners, side))
		give(Warlord, p.Stars == pledges[0].Stars)
		give(StandardBearer, p.Stars == best[side])
	}
	s.EndedAt = w.Now
	w.Tx.PutSeason(&s)
	if w.Tx.CarryPledges(); len(w.Pledged()) > 0 {
		openMuster(w, s.Number+1)
	}
}
