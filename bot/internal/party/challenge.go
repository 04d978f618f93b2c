package party

import (
	"cmp"
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Opponent is whom a challenge is for: a player who was named, or a hero from a menu.
type Opponent struct {
	User db.UserID
	Hero game.HeroID
}

// Challenge opens a lobby whose second seat is kept for one player, and tells them.
// To challenge one whose own challenge is waiting for the caller is to accept it.
func (a Area) Challenge(ctx context.Context, c work.Caller, typed Opening, whom Opponent) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		guest, err := findOpponent(w.Scope, whom)
		if err := cmp.Or(err, mayChallenge(w.Scope, hero, guest)); err != nil {
			return nil, err
		}
		if theirs, busy := battles.ArenaOf(w.Scope, guest); busy {
			return meetIn(w, theirs, hero, guest)
		}
		battle, offer, err := newArena(w, typed)
		if err != nil {
			return nil, err
		}
		battle.Guest = guest.ID
		table, err := open(w, battles.Arena{}, battle, offer, hero)
		if err != nil {
			return nil, err
		}
		if notice := (db.Notice{Hero: guest.ID, Kind: db.ChallengeNotice, From: hero.ID, Battle: battle.ID}); table.Battle.Secluded {
			w.Tell(notice) // a mention there would let them into a private thread
		} else {
			w.TellAbout(table.Battle, notice)
		}
		return table, nil
	})
}

func findOpponent(sc *work.Scope, whom Opponent) (db.Hero, error) {
	if whom.Hero != 0 {
		hero, found := sc.Hero(whom.Hero)
		if !found {
			return hero, &answer.Refusal{Reason: answer.Gone, Thing: answer.AHero}
		}
		whom.User = hero.User
	}
	if sc.Banned(sc.BanHash(whom.User)) {
		return db.Hero{}, &answer.Refusal{Reason: answer.RivalBanned, User: whom.User}
	}
	return sc.NeedHero(whom.User)
}

func mayChallenge(sc *work.Scope, hero, guest db.Hero) error {
	progress := func(h db.Hero) game.Progress { return answer.ProgressOf(h, sc.MembershipsOf(h.ID)) }
	switch {
	case guest.ID == hero.ID:
		return &answer.Refusal{Reason: answer.ToSelf}
	case progress(hero).AlliedWith(progress(guest)):
		return &answer.Refusal{Reason: answer.RivalIsAlly, Name: guest.Name}
	}
	return nil
}

// meetIn answers a challenge to one who is in an arena already.
func meetIn(w *work.Work, theirs db.Battle, hero, guest db.Hero) (*answer.Table, error) {
	if theirs.Guest != hero.ID || theirs.Phase != game.Lobby || len(battles.Shown(w.Scope, []db.Battle{theirs}, hero.ID)) == 0 {
		return nil, &answer.Refusal{Reason: answer.RivalBusy, Name: guest.Name}
	}
	lb, err := battles.Load(w.Scope, theirs)
	if err != nil {
		return nil, err
	}
	if err := admits(w.Scope, lb, hero, battles.Fighter(w.Scope, hero)); err != nil {
		return nil, err
	}
	return join(w, lb, hero)
}

// keptForAnother refuses all but a challenge's guest.
func keptForAnother(lb *battles.Loaded, hero game.HeroID) error {
	if lb.Guest != 0 && lb.Guest != hero {
		return &answer.Refusal{Reason: answer.NotChallenged}
	}
	return nil
}

// accept seats a challenge's guest, and starts it.
func accept(w *work.Work, lb *battles.Loaded, fighter *game.Hero) (*answer.Table, error) {
	if host := lb.Players[lb.Host]; host != nil && fighter.AlliedWith(answer.ProgressOf(host.Hero, host.Ties)) {
		return nil, &answer.Refusal{Reason: answer.RivalIsAlly, Name: host.Name}
	}
	if err := lb.Apply(fighter.ID, game.Action{Kind: game.DoJoin, Hero: fighter}); err != nil {
		return nil, err
	}
	return battles.Play(w, lb, fighter.ID, game.Action{Kind: game.DoStart})
}

// Decline closes a challenge, for its guest.
func (a Area) Decline(ctx context.Context, c work.Caller, id db.BattleID) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, err := battles.LoadByID(w.Scope, id)
		switch {
		case err != nil:
			return nil, err
		case lb.Guest != hero.ID:
			return nil, &answer.Refusal{Reason: answer.NotChallenged}
		case lb.Phase != game.Lobby:
			return nil, &answer.Refusal{Reason: answer.ChallengeClosed}
		}
		// The entry is what tells a refusal from a lapse.
		w.Tx.PutEntry(&db.Entry{Battle: id, Hero: hero.ID, Status: db.Left, Seniority: lb.Turn + 1})
		battles.LoadPlayers(w.Scope, lb)
		return battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoTimeout})
	})
}

// Rivals lists heroes whom the caller could challenge, those of the latest battles first.
// The order owes nothing to when each last played, which would tell of a march before dusk.
func (a Area) Rivals(ctx context.Context, c work.Caller) ([]db.Hero, error) {
	const recentBattles, most = 8, 20
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (rivals []db.Hero, _ error) {
		var known []game.HeroID
		for _, battle := range sc.OutlineFinishedBattles(hero.ID, recentBattles) {
			known = append(known, sc.Entrants(battle.ID)...)
		}
		known = append(known, sc.DeepestHeroes(0, most).Places...)
		for i, id := range known {
			if len(rivals) == most || id == hero.ID || slices.Contains(known[:i], id) || sc.Allied(hero.ID, id) {
				continue
			}
			if h, _ := sc.Hero(id); h.RetiredAt.IsZero() && !h.Absent && !sc.Banned(sc.BanHash(h.User)) {
				rivals = append(rivals, h)
			}
		}
		return rivals, nil
	})
}
