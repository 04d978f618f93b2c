package factions

import (
	"context"
	"math"
	"slices"

	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
)

// How many factions, and how many of one's members, a page lists.
const (
	PageSize       = 15
	MemberPageSize = 20
)

// Listing is a faction as one player sees it in a list.
type Listing struct {
	db.Faction
	Members  int
	Mine     bool
	Joinable bool // open to them, by invitation or otherwise
	Led      bool // they are its founder
}

func listingsOf(sc *work.Scope, hero db.Hero, factions ...db.Counted) (listings []Listing) {
	ties := sc.MembershipsOf(hero.ID)
	for _, f := range factions {
		status := StatusIn(ties, f.ID)
		if status == db.Member {
			f.Founder = rightfulFounder(sc, f.Faction).ID
		}
		listings = append(listings, Listing{
			Faction: f.Faction, Members: f.Members, Mine: status == db.Member,
			Joinable: status != db.Member && (f.Open || status != ""), Led: f.Founder != 0 && f.Founder == hero.ID,
		})
	}
	return listings
}

// tiedTo lists the factions that still exist of a hero's ties that pass a test, oldest first.
func tiedTo(sc *work.Scope, hero db.Hero, test func(db.Membership) bool) (factions []db.Counted) {
	for _, tie := range sift.Keep(sc.MembershipsOf(hero.ID), test) {
		if f, exists := sc.CountedFaction(tie.Faction); exists {
			factions = append(factions, f)
		}
	}
	return oldestFirst(factions)
}

func isCurrent(tie db.Membership) bool { return tie.Status == db.Member }

// Page is a page of the server's factions, the viewer's own first.
type Page struct {
	Listings      []Listing
	Number, Pages int
}

// turnTo bounds the number of a page, and counts the pages.
func turnTo(number, size, total int) (shown, pages int) {
	pages = max(1, (total+size-1)/size)
	return min(max(number, 0), pages-1), pages
}

// Factions lists all the server's factions, the caller's own first.
func (a Area) Factions(ctx context.Context, c work.Caller) ([]Listing, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]Listing, error) { return pageOf(sc, 0, math.MaxInt32/2).Listings, nil })
}

// FactionPage is one page of Factions. One past the end gives the last.
func (a Area) FactionPage(ctx context.Context, c work.Caller, number int) (Page, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (Page, error) { return pageOf(sc, number, PageSize), nil })
}

func pageOf(sc *work.Scope, number, size int) (page Page) {
	hero, _ := sc.HeroOf(sc.Caller.User)
	page.Number, page.Pages = turnTo(number, size, sc.FactionCount())
	own, first := tiedTo(sc, hero, isCurrent), page.Number*size
	shown := own[min(first, len(own)):min(first+size, len(own))]
	page.Listings = listingsOf(sc, hero, slices.Concat(shown, sc.FactionsWithout(hero.ID, max(0, first-len(own)), size-len(shown)))...)
	return page
}

// FactionChoices lists the wanted factions, the caller's own first, with enough of those that may fit what has been typed to fill the suggestions.
func (a Area) FactionChoices(ctx context.Context, c work.Caller, typed string, wanted func(Listing) bool) ([]Listing, error) {
	// These are how an open and a closed faction look to one who has no tie with them.
	anyOpen, anyClosed := wanted(Listing{Faction: db.Faction{Open: true}, Joinable: true}), wanted(Listing{})
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]Listing, error) {
		hero, _ := sc.HeroOf(c.User)
		found := tiedTo(sc, hero, func(db.Membership) bool { return true })
		switch {
		case !anyOpen && !anyClosed:
		case spelling.Head(typed) == "":
			found = append(found, sc.OldestFactions(!anyClosed, db.MostFound+len(found))...)
		default:
			more, _ := search(sc, typed, !anyClosed)
			found = append(found, more...)
		}
		listings := sift.Keep(listingsOf(sc, hero, oldestFirst(found)...), wanted)
		return slices.Concat(sift.Keep(listings, func(l Listing) bool { return l.Mine }), sift.Keep(listings, func(l Listing) bool { return !l.Mine })), nil
	})
}

// Roll is a faction with its members, longest-standing first.
type Roll struct {
	Listing
	Heroes []db.Hero
	Leader db.Hero // its founder, who may have left it for an arena

	// Pages is set if Heroes are only those of the page numbered Page. LeaderIsMember is set only then.
	Page, Pages    int
	LeaderIsMember bool
}

// RollOf describes a faction for a viewer, with the first page of its members.
func RollOf(sc *work.Scope, viewer db.Hero, faction db.Faction) *Roll {
	return rollPage(sc, viewer, faction, 0)
}

func rollPage(sc *work.Scope, viewer db.Hero, faction db.Faction, number int) *Roll {
	stored, _ := sc.CountedFaction(faction.ID)
	roll := &Roll{Listing: listingsOf(sc, viewer, db.Counted{Faction: faction, Members: stored.Members})[0]}
	roll.Page, roll.Pages = turnTo(number, MemberPageSize, roll.Members)
	roll.Heroes = sc.MembersFrom(faction.ID, roll.Page*MemberPageSize, MemberPageSize)
	roll.Leader, _ = sc.Hero(faction.Founder)
	roll.LeaderIsMember = StatusIn(sc.MembershipsOf(faction.Founder), faction.ID) == db.Member
	return roll
}

// FactionRoll describes the typed faction, with a page of its members. If its founder's role is due to pass on, it does so first.
func (a Area) FactionRoll(ctx context.Context, c work.Caller, typed string, page int) (*Roll, error) {
	due := false
	roll, err := work.Read(ctx, a.Core, c, func(sc *work.Scope) (*Roll, error) {
		faction, err := Pick(sc, typed)
		if err != nil {
			return nil, err
		}
		hero, _ := sc.HeroOf(c.User)
		due = rightfulFounder(sc, faction).ID != faction.Founder
		return rollPage(sc, hero, faction, page), nil
	})
	if err != nil || !due {
		return roll, err
	}
	c.Interaction = 0 // looking twice does no harm
	return work.Write(ctx, a.Core, c, func(w *work.Work) (*Roll, error) {
		faction, err := Pick(w.Scope, Key(roll.ID))
		if err != nil {
			return nil, err
		}
		hero, _ := w.HeroOf(c.User)
		return rollPage(w.Scope, hero, SettleFounder(w, faction), page), nil
	})
}

// Whole gives a roll all of its members in place of a page of them.
func Whole(ctx context.Context, core *work.Core, server db.ServerID, roll *Roll) error {
	if roll.Pages > 1 {
		if err := core.DB.Read(ctx, server, func(r *db.Reader) error {
			roll.Heroes = r.Members(roll.ID)
			return nil
		}); err != nil {
			return err
		}
	}
	roll.Page, roll.Pages, roll.LeaderIsMember = 0, 0, false
	return nil
}
