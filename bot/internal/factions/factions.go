package factions

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Listing is a faction as one player sees it in a list.
type Listing struct {
	db.Faction
	Members  int
	Mine     bool
	Joinable bool // open to them, by invitation or otherwise
	Led      bool // they are its founder
}

// Factions lists the server's factions, the caller's own first.
func (a Area) Factions(ctx context.Context, c work.Caller) ([]Listing, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) ([]Listing, error) {
		hero, _ := sc.HeroOf(c.User)
		listings := listingsOf(sc, hero, sc.Factions()...)
		return slices.Concat(sift.Keep(listings, func(l Listing) bool { return l.Mine }), sift.Keep(listings, func(l Listing) bool { return !l.Mine })), nil
	})
}

func listingsOf(sc *work.Scope, hero db.Hero, factions ...db.Faction) (listings []Listing) {
	sizes, ties := map[game.FactionID]int{}, sc.MembershipsOf(hero.ID)
	for _, tally := range sc.Tallies() {
		sizes[tally.Faction] = tally.Members
	}
	for _, f := range factions {
		status := StatusIn(ties, f.ID)
		if status == db.Member {
			f.Founder = rightfulFounder(sc, f).ID
		}
		listings = append(listings, Listing{
			Faction: f, Members: sizes[f.ID], Mine: status == db.Member,
			Joinable: status != db.Member && (f.Open || status != ""), Led: f.Founder != 0 && f.Founder == hero.ID,
		})
	}
	return listings
}

// Key is a way to type one faction that no name can be mistaken for.
func Key(id game.FactionID) string { return fmt.Sprintf("#%d", id) }

// Pick finds a typed faction.
func Pick(sc *work.Scope, typed string) (db.Faction, error) {
	if id, err := strconv.ParseInt(strings.TrimPrefix(typed, "#"), 10, 64); err == nil && typed == Key(game.FactionID(id)) {
		f, exists := sc.Faction(game.FactionID(id))
		if !exists {
			return f, &answer.Refusal{Reason: answer.FactionGone}
		}
		return f, nil
	}
	var candidates []spelling.Candidate[db.Faction]
	for _, f := range sc.Factions() {
		candidates = append(candidates, spelling.Candidate[db.Faction]{Value: f, Name: f.Name, Keys: []string{Key(f.ID)}})
	}
	return answer.Pick(answer.AFaction, typed, candidates)
}

// Roll is a faction with its members, longest-standing first.
type Roll struct {
	Listing
	Heroes []db.Hero
	Leader db.Hero // its founder, who may have left it for an arena
}

// Faction describes the typed faction. If its founder's role is due to pass on, it does so first.
func (a Area) Faction(ctx context.Context, c work.Caller, typed string) (*Roll, error) {
	due := false
	roll, err := work.Read(ctx, a.Core, c, func(sc *work.Scope) (*Roll, error) {
		faction, err := Pick(sc, typed)
		if err != nil {
			return nil, err
		}
		hero, _ := sc.HeroOf(c.User)
		due = rightfulFounder(sc, faction).ID != faction.Founder
		return RollOf(sc, hero, faction), nil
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
		return RollOf(w.Scope, hero, SettleFounder(w, faction)), nil
	})
}

// RollOf describes a faction for a viewer.
func RollOf(sc *work.Scope, viewer db.Hero, faction db.Faction) *Roll {
	leader, _ := sc.Hero(faction.Founder)
	return &Roll{Listing: listingsOf(sc, viewer, faction)[0], Heroes: sc.Members(faction.ID), Leader: leader}
}

// Add stores a new faction, and gives it with its id.
func Add(w *work.Work, f db.Faction) db.Faction {
	f.ID, f.NameKey = game.FactionID(w.Tx.NextID()), spelling.Fold(f.Name)
	w.Tx.PutFaction(&f)
	return f
}

// Name credits a name to whoever typed it, unless they only changed its case or spacing.
func Name(sc *work.Scope, f *db.Faction, typed string, by game.HeroID) error {
	name, err := parse.Name(typed)
	if err != nil {
		return err
	}
	key := spelling.Fold(name)
	if factionNameTaken(sc, *f, name) {
		return &answer.Refusal{Reason: answer.NameTaken}
	}
	if key != f.NameKey {
		f.Namer = by
	}
	f.Name, f.NameKey = name, key
	return nil
}

// Charter is a founder's changes to a faction. What is left empty stays as it is.
type Charter struct {
	Faction string // as typed; empty for the one that the caller leads
	Name    string
	Open    *bool
	Badge   Badge
	Founder db.UserID // a member to hand it to
}

// Manage changes a faction, for its founder.
func (a Area) Manage(ctx context.Context, c work.Caller, charter Charter, palette Palette) (*Roll, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Roll, error) {
		f, err := ledFaction(w, hero, charter.Faction)
		if err != nil {
			return nil, err
		}
		if charter.Name != "" {
			if err := Name(w.Scope, &f, charter.Name, hero.ID); err != nil {
				return nil, err
			}
		}
		if charter.Founder != 0 {
			if f, err = handOver(w, f, charter.Founder); err != nil {
				return nil, err
			}
		}
		if err := changeBadge(w.Scope, &f, charter.Badge, palette); err != nil {
			return nil, err
		}
		f.Open = *cmp.Or(charter.Open, &f.Open)
		w.Tx.PutFaction(&f)
		return RollOf(w.Scope, hero, f), nil
	})
}

func ledFaction(w *work.Work, hero db.Hero, typed string) (db.Faction, error) {
	if spelling.Fold(typed) != "" {
		f, err := Pick(w.Scope, typed)
		if err != nil {
			return f, err
		}
		if f = SettleFounder(w, f); f.Founder != hero.ID {
			return f, ForFounder(w.Scope, answer.NotFounder, f)
		}
		return f, nil
	}
	var led []db.Faction
	refusal := &answer.Refusal{Reason: answer.NotFounder}
	for _, f := range Of(w.Scope, hero) {
		if founder := rightfulFounder(w.Scope, f); founder.ID == hero.ID {
			led, refusal.Names = append(led, SettleFounder(w, f)), append(refusal.Names, f.Name)
		} else {
			refusal.User = cmp.Or(refusal.User, founder.User)
		}
	}
	switch {
	case len(led) == 1:
		return led[0], nil
	case len(led) > 1:
		return db.Faction{}, &answer.Refusal{Reason: answer.Ambiguous, Thing: answer.AFaction, Names: refusal.Names}
	case HasFounded(w.Scope, hero):
		refusal.Number = 1
	}
	return db.Faction{}, refusal
}

// factionNameTaken is heroNameTaken for a faction.
func factionNameTaken(sc *work.Scope, f db.Faction, name string) bool {
	key := spelling.Fold(name)
	wanted := strings.Map(spelling.Straighten, key)
	return key != f.NameKey && slices.ContainsFunc(sc.Factions(), func(other db.Faction) bool {
		return other.ID != f.ID && strings.Map(spelling.Straighten, other.NameKey) == wanted
	})
}
