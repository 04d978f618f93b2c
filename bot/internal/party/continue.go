package party

import (
	"cmp"
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Continue takes a finished raid's party on to the next stage, or back to one
// that they lost. Whoever asks first opens it; anyone later joins it.
func (a Area) Continue(ctx context.Context, c work.Caller, id db.BattleID) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, err := battles.LoadByID(w.Scope, id)
		if err != nil {
			return nil, err
		}
		if _, err := lb.SeatOf(hero); err != nil {
			return nil, &answer.Refusal{Reason: answer.NotOfParty}
		}
		if lb.Phase != game.Over || !battles.ModeOf(lb.Battle).Terms().GoesOn {
			return nil, &answer.Refusal{Reason: answer.NotOver}
		}
		w.Retract(db.Notice{Hero: hero.ID, Kind: db.EndNotice, Battle: lb.ID})
		return goOn(w, lb, hero, Opening{})
	})
}

// goOn is the one way forward for a party, whichever of its raids the hero last saw.
func goOn(w *work.Work, from *battles.Loaded, hero db.Hero, wish Opening) (*answer.Table, error) {
	w.Retract(db.Notice{Hero: hero.ID, Kind: db.LeftOutNotice, Battle: from.ID})
	if from.Sequel == 0 {
		return openNextRaid(w, from, hero, wish)
	}
	latest, err := battles.Load(w.Scope, latestOf(w.Scope, from.Battle))
	if err != nil {
		return nil, err
	}
	if latest.State.SeatOf(hero.ID) == 0 && latest.Phase != game.Over && hosted(w.Scope, from.Battle, hero) {
		w.TellIn(0, db.Notice{Hero: hero.ID, Kind: db.HostLostNotice, Battle: latest.ID})
	}
	if latest.Phase != game.Over {
		return rejoin(w, latest, hero)
	}
	if err := battles.Excluded(w.Scope, latest, hero); err != nil {
		return nil, err
	}
	return openNextRaid(w, latest, hero, wish)
}

// latestOf is the last of the battles that a raid's party has gone on to, or else the raid itself.
func latestOf(sc *work.Scope, b db.Battle) db.Battle {
	for b.Sequel != 0 {
		next, found := sc.Battle(b.Sequel)
		if !found {
			break
		}
		b = next
	}
	return b
}

// openNextRaid opens the sequel of a party's latest raid.
func openNextRaid(w *work.Work, from *battles.Loaded, hero db.Hero, wish Opening) (*answer.Table, error) {
	if wouldSeclude(w.Scope, from) {
		return nil, &answer.Refusal{Reason: answer.PartyIsPublic}
	}
	offer, err := nextOffer(w.Scope, from, hero)
	if err != nil {
		return nil, err
	}
	b, err := newBattle(w, Opening{Who: cmp.Or(wish.Who, from.Who), Pace: wish.Pace, After: from.ID})
	if err != nil {
		return nil, err
	}
	if from.Secluded {
		b.Place, b.Secluded = from.Place, true
	}
	taken, behind := comrades(w.Scope, from, hero)
	switch hostComes := slices.ContainsFunc(taken, func(h db.Hero) bool { return h.ID == from.Host }); {
	case hostComes && (b.Pace != from.Pace || b.Who != from.Who):
		return nil, &answer.Refusal{Reason: answer.NotPartyHost, Name: from.Players[from.Host].Name}
	case hostComes:
		b.Host = from.Host
	case wish.Who == db.Allies && len(battles.Fighter(w.Scope, hero).Factions) == 0:
		return nil, &answer.Refusal{Reason: answer.NoAllies}
	}
	from.Sequel = b.ID
	w.Tx.PutBattle(&from.Battle)
	table, err := open(w, battles.ModeOf(from.Battle), b, offer, append([]db.Hero{hero}, taken...)...)
	if err != nil {
		return nil, err
	}
	battles.CarryKicks(w, from, b.ID)
	for _, comrade := range behind {
		w.TellAbout(table.Battle, db.Notice{Hero: comrade.ID, Kind: db.LeftOutNotice, Battle: from.ID, From: hero.ID})
		if hosted(w.Scope, from.Battle, comrade) {
			w.TellIn(0, db.Notice{Hero: comrade.ID, Kind: db.HostLostNotice, Battle: b.ID})
		}
		if comrade.ID == from.Host {
			w.TellIn(0, db.Notice{Hero: hero.ID, Kind: db.HostNotice, Battle: b.ID})
		}
	}
	return table, nil
}

// hosted reports whether a hero hosted a raid, to its end or until the role passed on in their absence.
func hosted(sc *work.Scope, b db.Battle, hero db.Hero) bool {
	return b.Host == hero.ID || slices.ContainsFunc(sc.NoticesOf(hero.ID), func(n db.Notice) bool { return n.Kind == db.HostLostNotice && n.Battle == b.ID })
}

// wouldSeclude reports whether going on from where the caller is would draw a public party into a private thread.
func wouldSeclude(sc *work.Scope, from *battles.Loaded) bool {
	return sc.Caller.Secluded && !from.Secluded && !from.Private()
}

// lately reports whether a finished raid's party still counts as one.
func lately(sc *work.Scope, b db.Battle) bool { return sc.Now.Sub(b.EndedAt) < battles.PartyLife }

// nextOffer is the stage after a won one, or else the same again. It is open to the party, whatever the hero has cleared.
func nextOffer(sc *work.Scope, from *battles.Loaded, hero db.Hero) (stages.Offer, error) {
	t := from.SeenBy(0)
	if t.SequelNumber() == 0 {
		return stages.FindRaid(sc, hero, from.Stage)
	}
	offer := stages.OfferOf(sc.Core.Content.Stage(t.SequelNumber()), hero)
	offer.Difficulty = stages.SequelDifficulty(t)
	return offer, nil
}

// comrades parts the rest of a raid's party into those who were there to the end and are free to go on, and those left behind.
// An old raid drafts nobody.
func comrades(sc *work.Scope, lb *battles.Loaded, leader db.Hero) (taken, behind []db.Hero) {
	for _, seat := range lb.State.Players() {
		f := lb.State.Hero(seat)
		switch p := lb.Players[f.ID]; {
		case p == nil || p.ID == leader.ID || !p.RetiredAt.IsZero() || sc.Banned(sc.BanHash(p.User)):
		case f.Away || !lately(sc, lb.Battle) || HasRoom(sc, p.Hero, battles.ModeOf(lb.Battle)) != nil:
			behind = append(behind, p.Hero)
		default:
			taken = append(taken, p.Hero)
		}
	}
	return taken, behind
}

// rejoin takes one of the old party into its sequel, even if they are no ally of its host.
func rejoin(w *work.Work, lb *battles.Loaded, hero db.Hero) (*answer.Table, error) {
	if seated(lb, hero) {
		return lb.SeenBy(hero.ID), nil
	}
	if err := admits(w.Scope, lb, hero, battles.Fighter(w.Scope, hero)); err != nil {
		return nil, err
	}
	return join(w, lb, hero)
}

func seated(lb *battles.Loaded, hero db.Hero) bool {
	_, err := lb.SeatOf(hero)
	return err == nil
}

// mayFollow reports whether a hero is in their party's unfinished sequel, or would be let in.
func mayFollow(sc *work.Scope, sequel *battles.Loaded, hero db.Hero) bool {
	return seated(sequel, hero) || admits(sc, sequel, hero, battles.Fighter(sc, hero)) == nil
}

// ShutOut reports whether a raid's party has gone on to where the caller cannot follow.
func (a Area) ShutOut(ctx context.Context, c work.Caller, raid db.Battle) (bool, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (bool, error) {
		if raid.Sequel == 0 {
			return false, nil
		}
		latest, err := battles.Load(sc, latestOf(sc, raid))
		switch {
		case battles.Damaged(err), battles.UnknownRules(err):
			return true, nil
		case err != nil:
			return false, err
		case latest.Phase == game.Over:
			return battles.Excluded(sc, latest, hero) != nil, nil
		}
		return !mayFollow(sc, latest, hero), nil
	})
}

// LastRaid is the raid that a hero's party was last in to the end, if they can still go on from it, and the battle that it has gone on to.
func LastRaid(sc *work.Scope, hero db.Hero) (last, next *battles.Loaded) {
	b, found := lastShared(sc, hero)
	if !found {
		return nil, nil
	}
	last, err := battles.Load(sc, b)
	if err != nil || len(last.State.Players()) < 2 && b.Sequel == 0 {
		return nil, nil
	}
	if b = latestOf(sc, b); b.ID == last.ID {
		return last, nil
	}
	if next, err = battles.Load(sc, b); err != nil || b.Phase == game.Over {
		return nil, nil
	}
	if !mayFollow(sc, next, hero) {
		return nil, nil
	}
	return last, next
}

// partyBoundFor is the hero's party's last raid, if the stage that they ask for is where it goes next. Opening that stage
// by any other way would split the party. One who is in it already and types the stage again does mean another battle.
func partyBoundFor(sc *work.Scope, hero db.Hero, offer stages.Offer, wish Opening) *battles.Loaded {
	if wish.Who == db.Me || offer.Stage.Number == 0 {
		return nil
	}
	switch last, next := LastRaid(sc, hero); {
	case last == nil, wouldSeclude(sc, last):
	case next == nil && last.SeenBy(0).SequelNumber() == offer.Stage.Number && stages.SequelDifficulty(last.SeenBy(0)) == offer.Difficulty:
		return last
	case next != nil && next.Stage == offer.Key && next.Difficulty == offer.Difficulty && (wish.Offered || next.State.SeatOf(hero.ID) == 0):
		return last
	}
	return nil
}

// keepKicks holds a host's kicks in the stage that their last raid leads to, when no party comes with them.
func keepKicks(w *work.Work, host db.Hero, offer stages.Offer, to db.Battle) {
	b, found := lastPublic(w.Scope, host, func(b db.Battle) bool { return b.Host == host.ID && lately(w.Scope, b) })
	if !found || to.Private() {
		return
	}
	if last, err := battles.Load(w.Scope, b); err == nil && (b.Stage == offer.Key || offer.Stage.Number > 0 && last.SeenBy(0).SequelNumber() == offer.Stage.Number) {
		battles.CarryKicks(w, last, to.ID)
	}
}

// lastShared is the newest raid that a hero finished with others, if that was lately or the party has gone on from it.
func lastShared(sc *work.Scope, hero db.Hero) (db.Battle, bool) {
	return lastPublic(sc, hero, func(b db.Battle) bool { return (lately(sc, b) || b.Sequel != 0) && len(sc.Entries(b.ID)) > 1 })
}

// lastPublic is the newest public battle that fits, of those that a hero was in to the end and that a party can go on from.
func lastPublic(sc *work.Scope, hero db.Hero, fits func(db.Battle) bool) (db.Battle, bool) {
	const recent = 10
	for _, id := range sc.FinishedBy(hero.ID, recent) {
		b, _ := sc.Battle(id)
		if battles.ModeOf(b).Terms().GoesOn && !b.Private() && fits(b) {
			return b, true
		}
	}
	return db.Battle{}, false
}
