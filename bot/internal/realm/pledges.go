package realm

import (
	"context"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/war"
)

// Pledge makes the typed faction the caller's banner for the season. The first pledge opens a muster.
func (a Area) Pledge(ctx context.Context, c work.Caller, typed string) (*Front, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*Front, error) {
		faction, err := factions.Pick(w.Scope, typed)
		if err != nil {
			return nil, err
		}
		s := StandingOf(w.Scope, hero)
		if s.Pledge.Faction == faction.ID {
			s.Pledge.Carried = false
			w.Tx.PutPledge(s.Pledge)
			return frontOf(w.Scope, hero), nil
		}
		bound := boundTo(w.Scope, s)
		if err := mayPledge(w.Scope, s, faction, bound); err != nil {
			return nil, err
		}
		pledge := db.Pledge{User: hero.User, Faction: faction.ID, ExtraDay: s.Pledge.ExtraDay}
		if bound != 0 && s.Phase == Fighting { // they may have had today's already
			pledge.ExtraDay = s.Today()
		}
		w.Tx.PutPledge(pledge)
		switch {
		case s.Phase == Resting:
			wake(w, s.season)
		case s.Phase == Fighting && s.Pledge.User == 0 && bound == 0:
			w.Tx.SaveMarch(hero.User, w.Tx.NextBattleID())
		}
		return frontOf(w.Scope, hero), nil
	})
}

func mayPledge(sc *work.Scope, s *Standing, faction db.Faction, bound game.FactionID) error {
	if !s.Free() {
		bound = s.Pledge.Faction
	}
	if bound != 0 && bound != faction.ID {
		return &answer.Refusal{Reason: PledgedAlready, Name: bannerOf(sc, bound).Name}
	}
	status := factions.StatusIn(sc.MembershipsOf(s.Hero.ID), faction.ID)
	if err := s.admits(faction); err != nil || status == db.Member {
		return err
	}
	refusal := &answer.Refusal{Reason: PledgeOutside, Name: faction.Name}
	if faction.Open || status != "" {
		refusal.Number = int(faction.ID)
	}
	return refusal
}

// admits refuses a faction that is no banner, and cannot become one.
func (s *Standing) admits(faction db.Faction) error {
	camps := len(s.Banners)
	if s.Side != war.Silence && s.Banners[s.Side-1].Players == 1 { // the player would leave theirs empty
		camps--
	}
	if sideIn(s.Banners, faction.ID) != war.Silence || s.Phase != Fighting && camps < war.MaxBanners {
		return nil
	}
	refusal := &answer.Refusal{Reason: NoCampLeft, Name: faction.Name}
	if s.Phase == Fighting {
		refusal.Reason = NotABanner
	}
	for _, banner := range s.Banners {
		if !banner.Gone {
			refusal.Names = append(refusal.Names, banner.Name)
		}
	}
	return refusal
}

// Forget takes a player out of the war, before their heroes are erased. Their marches
// stay under no name, and a hash holds them to their banner until the season ends.
func Forget(w *work.Work, user db.UserID, heroes []db.Hero) {
	for _, hero := range heroes {
		w.Tx.DisownMarches(hero.ID)
	}
	pledge, pledged := w.PledgeOf(user)
	if pledged && (!pledge.Carried || phaseOf(w.LastSeason()) == Fighting) {
		w.Tx.PutLimit(db.Limit{Hash: w.BanHash(user), Kind: db.PledgedLimit, Subject: int64(pledge.Faction)})
	}
	w.Tx.DeletePledge(user)
}
