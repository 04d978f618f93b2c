package service

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"troubadour/db"
	"troubadour/game"
)

// More reasons about factions. With NotFounder and NotInvited, User and Text are the founder's id and
// their hero's name, if there is one. With NotFounder and no Name, Number is 1 for a player who cannot found another.
const (
	FactionGone   Reason = "faction_gone"
	TheyAreBanned Reason = "they_are_banned" // User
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
		if status == db.Member {
			f.Founder = sc.rightfulFounder(f).ID
		}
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
	if id, err := strconv.ParseInt(strings.TrimPrefix(typed, "#"), 10, 64); err == nil && typed == FactionKey(game.FactionID(id)) {
		f, exists := sc.Faction(game.FactionID(id))
		if !exists {
			return f, &Refusal{Reason: FactionGone}
		}
		return f, nil
	}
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
	Leader Hero // its founder, who may have left it for an arena
}

// Faction describes the typed faction. If its founder's role is due to pass on, it does so first.
func (s *Service) Faction(ctx context.Context, c Caller, typed string) (*Roll, error) {
	due := false
	roll, err := read(ctx, s, c, func(sc *scope) (*Roll, error) {
		faction, err := sc.pickFaction(typed)
		if err != nil {
			return nil, err
		}
		hero, _ := sc.HeroOf(c.User)
		due = sc.rightfulFounder(faction).ID != faction.Founder
		return sc.roll(hero, faction), nil
	})
	if err != nil || !due {
		return roll, err
	}
	c.Interaction = 0 // looking twice does no harm
	return write(ctx, s, c, func(w *work) (*Roll, error) {
		faction, err := w.pickFaction(FactionKey(roll.ID))
		if err != nil {
			return nil, err
		}
		hero, _ := w.HeroOf(c.User)
		return w.roll(hero, w.settleFounder(faction)), nil
	})
}

func (sc *scope) roll(viewer Hero, faction Faction) *Roll {
	leader, _ := sc.Hero(faction.Founder)
	return &Roll{Listing: sc.listings(viewer, faction)[0], Heroes: sc.Members(faction.ID), Leader: leader}
}

func (w *work) addFaction(f Faction) Faction {
	f.ID, f.NameKey = game.FactionID(w.tx.NextID()), fold(f.Name)
	w.tx.PutFaction(&f)
	return f
}

// nameFaction credits a name to whoever typed it, unless they only changed its case or spacing.
func (sc *scope) nameFaction(f *Faction, typed string, by game.HeroID) error {
	name, err := cleanName(typed)
	if err != nil {
		return err
	}
	key := fold(name)
	if sc.factionNameTaken(*f, name) {
		return &Refusal{Reason: NameTaken}
	}
	if key != f.NameKey {
		f.Namer = by
	}
	f.Name, f.NameKey = name, key
	return nil
}

// Found makes the caller's one faction, with them in it.
func (s *Service) Found(ctx context.Context, c Caller, name string, palette Palette) (*Allegiance, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Allegiance, error) {
		if w.hasFounded(hero) {
			return nil, &Refusal{Reason: AlreadyFounded}
		}
		if arena, in := w.arenaOf(hero); in && arena.Phase == game.Playing {
			return nil, &Refusal{Reason: FoundInArena}
		}
		faction := Faction{Founder: hero.ID, Maker: hero.ID}
		if err := w.nameFaction(&faction, name, hero.ID); err != nil {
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
			if err := w.nameFaction(&f, charter.Name, hero.ID); err != nil {
				return nil, err
			}
		}
		if charter.Founder != 0 {
			if f, err = w.handOver(f, charter.Founder); err != nil {
				return nil, err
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

func (w *work) ledFaction(hero Hero, typed string) (Faction, error) {
	if fold(typed) != "" {
		f, err := w.pickFaction(typed)
		if err != nil {
			return f, err
		}
		if f = w.settleFounder(f); f.Founder != hero.ID {
			return f, w.forFounder(NotFounder, f)
		}
		return f, nil
	}
	var led []Faction
	refusal := &Refusal{Reason: NotFounder}
	for _, f := range w.factionsOf(hero) {
		if founder := w.rightfulFounder(f); founder.ID == hero.ID {
			led, refusal.Names = append(led, w.settleFounder(f)), append(refusal.Names, f.Name)
		} else {
			refusal.User = cmp.Or(refusal.User, founder.User)
		}
	}
	switch {
	case len(led) == 1:
		return led[0], nil
	case len(led) > 1:
		return Faction{}, &Refusal{Reason: Ambiguous, Thing: AFaction, Names: refusal.Names}
	case w.hasFounded(hero):
		refusal.Number = 1
	}
	return Faction{}, refusal
}

// Invite lets another player join a faction, and tells them so the first time.
// Any member can invite to an open faction, and only its founder to a closed one.
func (s *Service) Invite(ctx context.Context, c Caller, typed string, user UserID) (*Roll, error) {
	return writeAs(ctx, s, c, func(w *work, hero Hero) (*Roll, error) {
		f, err := w.pickFaction(typed)
		if err != nil {
			return nil, err
		}
		f = w.settleFounder(f)
		guest, err := w.heroOf(user)
		status := statusIn(w.MembershipsOf(guest.ID), f.ID)
		switch {
		case statusIn(w.MembershipsOf(hero.ID), f.ID) != db.Member && f.Founder != hero.ID:
			return nil, &Refusal{Reason: NotMember, Name: f.Name}
		case !f.Open && f.Founder != hero.ID:
			return nil, w.forFounder(NotFounder, f)
		case w.Banned(w.banHash(user)):
			return nil, &Refusal{Reason: TheyAreBanned, User: user}
		case err != nil:
			return nil, err
		case guest.ID == hero.ID:
			return nil, &Refusal{Reason: ToSelf}
		case status == db.Member:
			return nil, &Refusal{Reason: TheyAreMember, Name: f.Name}
		case status == "":
			w.tx.PutMembership(db.Membership{Hero: guest.ID, Faction: f.ID, Status: db.Invited})
			fallthrough
		case status == db.Former && len(invitationsFor(f.ID, w.InvitationsTo(guest.ID))) == 0:
			w.announceInvitation(Notice{Hero: guest.ID, Kind: db.InvitationNotice, From: hero.ID, Faction: f.ID})
		}
		w.tx.PutInvitation(db.Invitation{Hero: guest.ID, Faction: f.ID, From: hero.ID})
		return w.roll(hero, f), w.consentByInvitation(hero, guest, f)
	})
}

// announceInvitation tells the guest in public, unless that would pester them or there is nowhere to.
func (w *work) announceInvitation(n Notice) {
	channel := w.pingPlace()
	if channel == 0 || !w.mayDisturb(n) {
		w.tell(n)
		return
	}
	w.tellIn(w.post(Post{Kind: InvitationPost, Hero: n.From, Guest: n.Hero, Faction: n.Faction, Channel: channel}), n)
}
