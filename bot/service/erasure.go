package service

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"troubadour/db"
	"troubadour/game"
)

// Forget erases a player from every server; the next Scrub clears the files.
// Their battles go on without them. It is safe to repeat if it fails part way.
func (s *Service) Forget(ctx context.Context, user UserID) error {
	servers, err := s.db.ServersOf(ctx, user)
	for _, server := range servers {
		err = errors.Join(err, s.transact(ctx, Caller{Server: server}, func(w *work) error { return w.forget(user) }))
	}
	return err
}

// Scrub clears what has been erased out of the database's files, and reports
// whether there was any. It briefly holds up every writer, so call it sparingly.
func (s *Service) Scrub(ctx context.Context) (bool, error) { return s.db.ScrubIfRequested(ctx) }

func (w *work) forget(user UserID) error {
	heroes := w.AllHeroesOf(user)
	if len(heroes) == 0 {
		return nil
	}
	for _, hero := range heroes {
		if err := w.withdraw(hero); err != nil {
			return err
		}
	}
	for _, duel := range w.todaysDuels() {
		if duel.Involves(user) {
			w.noteMeeting(duel)
		}
	}
	w.disown(heroes)
	for _, hero := range heroes {
		w.erase(hero)
	}
	w.tx.RequestScrub()
	return nil
}

// erase deletes a hero who has withdrawn.
func (w *work) erase(hero Hero) {
	w.keepExclusions(hero)
	for _, invitation := range w.Posts(0) {
		if invitation.Hero == hero.ID || invitation.Guest == hero.ID {
			w.tx.DeletePost(invitation)
		}
	}
	w.tx.DeleteHero(hero.ID)
}

// disown takes one player's heroes out of the record of each faction. One that they made
// goes if nobody else is in it, a name that they typed is replaced, and their founding still counts.
func (w *work) disown(heroes []Hero) {
	theirs, joined := map[game.HeroID]bool{}, map[game.FactionID]bool{}
	for _, hero := range heroes {
		theirs[hero.ID] = true
		for _, tie := range w.MembershipsOf(hero.ID) {
			joined[tie.Faction] = joined[tie.Faction] || tie.Status != db.Invited
		}
	}
	founded, factions := heroes[0].Founded, w.Factions()
	limit := db.Limit{Hash: w.banHash(heroes[0].User), Kind: db.FoundedLimit, ExpiresAt: w.now.Add(foundingRest)}
	madeIsKnown := slices.ContainsFunc(factions, func(f Faction) bool { return theirs[f.Maker] })
	for _, f := range factions {
		made := theirs[f.Maker]
		mayHaveMade := f.Maker == db.UnknownHero && founded && !madeIsKnown && joined[f.ID]
		named := theirs[f.Namer] || f.Namer == db.UnknownHero &&
			(made || mayHaveMade && slices.ContainsFunc(heroes, func(h Hero) bool { return namedAfter(f, h) }))
		if made && f.Founder == 0 && len(w.Members(f.ID)) == 0 {
			w.tx.DeleteFaction(f.ID)
			continue
		}
		if made || mayHaveMade {
			limit = db.Limit{Hash: limit.Hash, Kind: limit.Kind, Subject: int64(f.ID)}
		}
		if made {
			f.Maker = 0
			w.tx.PutFaction(&f)
		}
		if named {
			w.unname(f)
		}
	}
	if founded {
		w.tx.PutLimit(limit)
	}
}

// unname gives a faction a name that nobody typed.
func (w *work) unname(f Faction) {
	for n := f.ID; w.nameFaction(&f, fmt.Sprintf("Faction %d", n), 0) != nil; {
		n++
	}
	f.Namer = 0
	w.tx.PutFaction(&f)
	w.tellUnlessCaller(Notice{Hero: f.Founder, Kind: db.RenamedNotice, Faction: f.ID, From: db.UnknownHero})
}

// namedAfter reports whether a faction's name holds a hero's. A short one must
// be a word of it, as "Ann" is in "Ann's Own" and is not in "Red Banner".
func namedAfter(faction Faction, hero Hero) bool {
	const tooLongForChance = 6 // bytes
	if len(hero.NameKey) >= tooLongForChance {
		return strings.Contains(faction.NameKey, hero.NameKey)
	}
	return strings.Contains(words(faction.Name), words(hero.Name))
}

// words is a name's folded words, with a space on either side of each.
func words(name string) string {
	spaced := " "
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }) {
		spaced += fold(word) + " "
	}
	if spaced == " " {
		return name
	}
	return spaced
}
