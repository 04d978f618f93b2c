package privacy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/heroes"
	"troubadour/bot/internal/realm"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/stash"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Forget erases a player from every server; the next Scrub clears the files.
// Their battles go on without them. It is safe to repeat if it fails part way.
func (a Area) Forget(ctx context.Context, user db.UserID) error {
	if err := a.Core.DB.EraseTries(ctx, hashOf(user), db.DayOf(a.Core.Now())); err != nil {
		return err
	}
	if err := a.forgetLanguages(ctx, user); err != nil {
		return err
	}
	servers, err := a.Core.DB.ServersOf(ctx, user)
	for _, server := range servers {
		err = errors.Join(err, a.Core.Transact(ctx, work.Caller{Server: server}, func(w *work.Work) error { return forget(w, user) }))
	}
	return err
}

// Scrub clears what has been erased out of the database's files, and reports
// whether there was any. It briefly holds up every writer, so call it sparingly.
func (a Area) Scrub(ctx context.Context) (bool, error) { return a.Core.DB.ScrubIfRequested(ctx) }

func forget(w *work.Work, user db.UserID) error {
	theirs := w.AllHeroesOf(user)
	if len(theirs) == 0 {
		return nil
	}
	for _, hero := range theirs {
		if err := heroes.Withdraw(w, hero); err != nil {
			return err
		}
	}
	for _, duel := range battles.TodaysDuels(w.Scope) {
		if duel.Involves(user) {
			battles.NoteMeeting(w, duel)
		}
	}
	realm.Forget(w, user, theirs)
	disown(w, theirs)
	w.Tx.DeleteListener(user)
	for _, hero := range theirs {
		erase(w, hero)
	}
	w.Tx.RequestScrub()
	return nil
}

// erase deletes a hero who has withdrawn.
func erase(w *work.Work, hero db.Hero) {
	battles.KeepExclusions(w, hero)
	for _, invitation := range w.Posts(0) {
		if invitation.Hero == hero.ID || invitation.Guest == hero.ID {
			w.Tx.DeletePost(invitation)
		}
	}
	w.Tx.ForgetTrader(hero.ID)
	w.Tx.DeleteHero(hero.ID)
}

// disown takes one player's heroes out of the record of each faction. One that they made
// goes if nobody else is in it or pledged to it, a name that they typed is replaced, and their founding still counts.
func disown(w *work.Work, heroes []db.Hero) {
	theirs, joined := map[game.HeroID]bool{}, map[game.FactionID]bool{}
	var all []db.Faction
	for _, hero := range heroes {
		theirs[hero.ID], all = true, append(all, w.FactionsOwedTo(hero.ID)...)
		for _, tie := range w.MembershipsOf(hero.ID) {
			joined[tie.Faction] = joined[tie.Faction] || tie.Status != db.Invited
		}
	}
	slices.SortFunc(all, func(a, b db.Faction) int { return cmp.Compare(a.ID, b.ID) })
	founded, all := heroes[0].Founded, slices.Compact(all)
	limit := db.Limit{Hash: w.BanHash(heroes[0].User), Kind: db.FoundedLimit, ExpiresAt: w.Now.Add(factions.FoundingRest)}
	madeIsKnown := slices.ContainsFunc(all, func(f db.Faction) bool { return theirs[f.Maker] })
	for _, f := range all {
		made := theirs[f.Maker]
		mayHaveMade := f.Maker == db.UnknownHero && founded && !madeIsKnown && joined[f.ID]
		named := theirs[f.Namer] || f.Namer == db.UnknownHero &&
			(made || mayHaveMade && slices.ContainsFunc(heroes, func(h db.Hero) bool { return namedAfter(f, h) }))
		if made && f.Founder == 0 && len(w.MembersFrom(f.ID, 0, 1)) == 0 && !realm.HasPledges(w.Scope, f.ID) {
			stash.Dissolve(w, f)
			w.Tx.DeleteFaction(f.ID)
			continue
		}
		if made || mayHaveMade {
			limit = db.Limit{Hash: limit.Hash, Kind: limit.Kind, Subject: int64(f.ID)}
		}
		if made {
			f.Maker = 0
			w.Tx.PutFaction(&f)
		}
		if named {
			unname(w, f)
		}
	}
	if founded {
		w.Tx.PutLimit(limit)
	}
}

// unname gives a faction a name that nobody typed.
func unname(w *work.Work, f db.Faction) {
	for n := f.ID; factions.Name(w.Scope, &f, fmt.Sprintf("Faction %d", n), 0) != nil; {
		n++
	}
	f.Namer = 0
	w.Tx.PutFaction(&f)
	w.TellUnlessCaller(db.Notice{Hero: f.Founder, Kind: db.RenamedNotice, Faction: f.ID, From: db.UnknownHero})
}

// namedAfter reports whether a faction's name holds a hero's. A short one must
// be a word of it, as "Ann" is in "Ann's Own" and is not in "Red Banner".
func namedAfter(faction db.Faction, hero db.Hero) bool {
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
		spaced += spelling.Fold(word) + " "
	}
	if spaced == " " {
		return name
	}
	return spaced
}
