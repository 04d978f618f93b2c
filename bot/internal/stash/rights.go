package stash

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// mayTake is true of all while there is no founder, or nobody could ever empty the stash.
func mayTake(sc *work.Scope, f db.Faction, hero db.Hero) bool {
	return f.Founder == 0 || f.Founder == hero.ID || sc.MayTake(f.ID, hero.ID)
}

// Takers is whom a founder lets take from the stash, unless they say otherwise of one member.
type Takers string

// The choices.
const (
	AllMembers  Takers = "members"
	FounderOnly Takers = "founder"
)

// Ruling is a founder's changes to who may take. What is left empty stays as it is.
type Ruling struct {
	Takers          Takers // replaces all that they have said of single members
	Allow, Disallow Named
	// After is the seniority that the page of members to show follows, or 0.
	After int64
}

// Named is a member: a player's hero, or one hero.
type Named struct {
	User db.UserID
	Hero game.HeroID
}

// Changes reports whether the ruling says anything.
func (r Ruling) Changes() bool { return r.Takers != "" || r.Allow != Named{} || r.Disallow != Named{} }

// Right is whether one member may take.
type Right struct {
	db.Hero
	MayTake   bool
	Seniority int64
}

// Rights is who may take from a stash, with a page of the members other than its founder.
type Rights struct {
	Faction db.Faction
	AllMay  bool
	Members []Right
	After   int64
	More    bool
	Changed []Right
}

// RuleStash changes who may take from the typed faction's stash, for its founder, and shows that.
func (a Area) RuleStash(ctx context.Context, c work.Caller, faction string, ruling Ruling) (*Rights, error) {
	if !ruling.Changes() {
		return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (*Rights, error) {
			f, err := ledFaction(sc, hero, faction)
			return rightsOf(sc, f, ruling.After), err
		})
	}
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Rights, error) {
		f, err := ledFaction(w.Scope, hero, faction)
		if err != nil {
			return nil, err
		}
		changed, err := ruling.apply(w, f)
		rights := rightsOf(w.Scope, f, ruling.After)
		rights.Changed = changed
		return rights, err
	})
}

func ledFaction(sc *work.Scope, hero db.Hero, typed string) (db.Faction, error) {
	f, err := ownFaction(sc, hero, typed)
	switch {
	case err != nil || f.Founder == hero.ID:
		return f, err
	case f.Founder == 0:
		return f, &answer.Refusal{Reason: NoFounder, Name: f.Name}
	}
	return f, factions.ForFounder(sc, answer.NotFounder, f)
}

func (r Ruling) apply(w *work.Work, f db.Faction) (changed []Right, err error) {
	if r.Takers != "" {
		w.Tx.PutStashRight(db.StashRight{Faction: f.ID, MayTake: r.Takers == AllMembers})
	}
	for i, named := range []Named{r.Allow, r.Disallow} {
		if named == (Named{}) {
			continue
		}
		member, err := named.in(w.Scope, f)
		if err != nil {
			return nil, err
		}
		right := Right{Hero: member, MayTake: i == 0}
		if member.ID == f.Founder && !right.MayTake {
			return nil, &answer.Refusal{Reason: IsFounder, Name: f.Name}
		}
		w.Tx.PutStashRight(db.StashRight{Faction: f.ID, Hero: member.ID, MayTake: right.MayTake})
		changed = append(changed, right)
	}
	return changed, nil
}

func (n Named) in(sc *work.Scope, f db.Faction) (db.Hero, error) {
	hero, exists := sc.Hero(n.Hero)
	if n.User != 0 {
		hero, _ = sc.HeroOf(n.User)
		hero.User = n.User
	} else if !exists {
		return hero, &answer.Refusal{Reason: answer.Gone, Thing: answer.AHero}
	}
	if hero.ID != f.Founder && !isMember(sc, hero, f) {
		return hero, &answer.Refusal{Reason: answer.TheyAreNotIn, User: hero.User, Name: f.Name}
	}
	return hero, nil
}

func rightsOf(sc *work.Scope, f db.Faction, after int64) *Rights {
	const page = 20
	rights := &Rights{Faction: f, AllMay: sc.MayTake(f.ID, 0), After: after}
	for _, tie := range sc.MemberTies(f.ID, after, page+2) {
		switch {
		case tie.Hero == f.Founder:
		case len(rights.Members) == page:
			rights.More = true
		default:
			member, _ := sc.Hero(tie.Hero)
			rights.Members = append(rights.Members, Right{member, sc.MayTake(f.ID, member.ID), tie.Seniority})
		}
	}
	return rights
}
