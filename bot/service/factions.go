package service

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"troubadour/db"
	"troubadour/game"
)

var builtinFactions = []string{"Emberguard", "Tidecallers", "Oakwardens"}

// Listing is a faction as one player sees it in a list.
type Listing struct {
	Faction
	Members  int
	Mine     bool
	Joinable bool // open to them, by invitation or otherwise
	Led      bool // they are its founder
}

// Factions lists the server's factions, the caller's own first.
func (s *Service) Factions(ctx context.Context, c Caller) ([]Listing, error) {
	return read(ctx, s, c, func(sc *scope) ([]Listing, error) {
		hero, _ := sc.HeroOf(c.User)
		listings := sc.listings(hero, sc.Factions()...)
		return slices.Concat(keep(listings, func(l Listing) bool { return l.Mine }), keep(listings, func(l Listing) bool { return !l.Mine })), nil
	})
}

func (sc *scope) listings(hero Hero, factions ...Faction) (listings []Listing) {
	sizes, ties := map[game.FactionID]int{}, sc.MembershipsOf(hero.ID)
	for _, tally := range sc.Tallies() {
		sizes[tally.Faction] = tally.Members
	}
	for _, f := range factions {
		status := statusIn(ties, f.ID)
		listings = append(listings, Listing{
			Faction: f, Members: sizes[f.ID], Mine: status == db.Member,
			Joinable: status != db.Member && (f.Open || status != ""), Led: f.Founder != 0 && f.Founder == hero.ID,
		})
	}
	return listings
}

func statusIn(ties []db.Membership, faction game.FactionID) db.MemberStatus {
	for _, tie := range ties {
		if tie.Faction == faction {
			return tie.Status
		}
	}
	return ""
}

// FactionKey is a way to type one faction that no name can be mistaken for.
func FactionKey(id game.FactionID) string { return fmt.Sprintf("#%d", id) }

func (sc *scope) pickFaction(typed string) (Faction, error) {
	var candidates []candidate[Faction]
	for _, f := range sc.Factions() {
		candidates = append(candidates, candidate[Faction]{value: f, name: f.Name, keys: []string{FactionKey(f.ID)}})
	}
	return pick(AFaction, typed, candidates)
}

// Roll is a faction with its members, longest-standing first.
type Roll struct {
	Listing
	Heroes []Hero
}

// Faction describes the typed faction.
func (s *Service) Faction(ctx context.Context, c Caller, typed string) (*Roll, error) {
	return read(ctx, s, c, func(sc *scope) (*Roll, error) {
		faction, err := sc.pickFaction(typed)
		if err != nil {
			return nil, err
		}
		hero, _ := sc.HeroOf(c.User)
		return sc.roll(hero, faction), nil
	})
}

func (sc *scope) roll(viewer Hero, faction Faction) *Roll {
	return &Roll{Listing: sc.listings(viewer, faction)[0], Heroes: sc.Members(faction.ID)}
}

func (w *work) addFaction(f Faction) Faction {
	f.ID, f.NameKey = game.FactionID(w.tx.NextID()), fold(f.Name)
	w.tx.PutFaction(&f)
	return f
}

func (sc *scope) nameFaction(f *Faction, typed string) error {
	name, err := cleanName(typed)
	if err != nil {
		return err
	}
	key := fold(name)
	if slices.ContainsFunc(sc.Factions(), func(other Faction) bool { return other.NameKey == key && other.ID != f.ID }) {
		return &Refusal{Reason: NameTaken}
	}
	f.Name, f.NameKey = name, key
	return nil
}

// Found makes the caller's one faction, with them in it.
func (s *Service) Found(ctx context.Context, c Caller, name string, palette Palette) (*Allegiance, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Allegiance, error) {
		if hero.Founded {
			return nil, &Refusal{Reason: AlreadyFounded}
		}
		if arena, in := w.arenaOf(hero); in && arena.Phase == game.Playing {
			return nil, &Refusal{Reason: FoundInArena}
		}
		faction := Faction{Founder: hero.ID}
		if err := w.nameFaction(&faction, name); err != nil {
			return nil, err
		}
		hero.Founded = true
		w.giveBadge(&faction, palette)
		faction = w.addFaction(faction)
		w.tx.PutMembership(db.Membership{Hero: hero.ID, Faction: faction.ID, Status: db.Invited})
		return w.joinFaction(hero, faction)
	})
}

// Charter is a founder's changes to a faction. What is left empty stays as it is.
type Charter struct {
	Faction string // as typed; empty for the one that the caller leads
	Name    string
	Open    *bool
	Badge   Badge
	Founder UserID // a member to hand it to
}

// Manage changes a faction, for its founder.
func (s *Service) Manage(ctx context.Context, c Caller, charter Charter, palette Palette) (*Roll, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Roll, error) {
		f, err := w.ledFaction(hero, charter.Faction)
		if err != nil {
			return nil, err
		}
		if charter.Name != "" {
			if err := w.nameFaction(&f, charter.Name); err != nil {
				return nil, err
			}
		}
		if charter.Founder != 0 {
			heir, _ := w.HeroOf(charter.Founder)
			if f.Founder = heir.ID; statusIn(w.MembershipsOf(heir.ID), f.ID) != db.Member {
				return nil, &Refusal{Reason: TheyAreNotIn, User: charter.Founder, Name: f.Name}
			}
		}
		if err := w.changeBadge(&f, charter.Badge, palette); err != nil {
			return nil, err
		}
		f.Open = *cmp.Or(charter.Open, &f.Open)
		w.tx.PutFaction(&f)
		return w.roll(hero, f), nil
	})
}

func (sc *scope) ledFaction(hero Hero, typed string) (Faction, error) {
	if fold(typed) != "" {
		f, err := sc.pickFaction(typed)
		if err == nil && f.Founder != hero.ID {
			err = &Refusal{Reason: NotFounder, Name: f.Name}
		}
		return f, err
	}
	led := keep(sc.Factions(), func(f Faction) bool { return f.Founder == hero.ID })
	if len(led) == 1 {
		return led[0], nil
	}
	refusal := &Refusal{Reason: NotFounder}
	for _, f := range led {
		refusal.Reason, refusal.Thing, refusal.Names = Ambiguous, AFaction, append(refusal.Names, f.Name)
	}
	return Faction{}, refusal
}

// Invite lets another player join a faction, and tells them so in public the
// first time. Any member can invite to an open faction, and only its founder to a closed one.
func (s *Service) Invite(ctx context.Context, c Caller, typed string, user UserID) (*Roll, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Roll, error) {
		f, err := w.pickFaction(typed)
		if err != nil {
			return nil, err
		}
		guest, err := w.heroOf(user)
		status := statusIn(w.MembershipsOf(guest.ID), f.ID)
		switch {
		case statusIn(w.MembershipsOf(hero.ID), f.ID) != db.Member:
			return nil, &Refusal{Reason: NotMember, Name: f.Name}
		case !f.Open && f.Founder != hero.ID:
			return nil, &Refusal{Reason: NotFounder, Name: f.Name}
		case err != nil:
			return nil, err
		case status == db.Member:
			return nil, &Refusal{Reason: TheyAreMember, Name: f.Name}
		case status == "":
			w.tx.PutMembership(db.Membership{Hero: guest.ID, Faction: f.ID, Status: db.Invited})
			if w.canHostHere() {
				w.post(Post{Kind: InvitationPost, Hero: hero.ID, Guest: guest.ID, Faction: f.ID, Channel: c.Channel})
			}
		}
		return w.roll(hero, f), w.consentByInvitation(hero, guest, f)
	})
}
