package party

import (
	"cmp"
	"context"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// Join seats the caller in a battle: the one named, else the one whose thread
// they are in, else the only one that would have them.
func (a Area) Join(ctx context.Context, c work.Caller, which battles.Which) (*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
		lb, err := locateToJoin(w.Scope, hero, which)
		if err != nil {
			return nil, err
		}
		fighter := battles.Fighter(w.Scope, hero)
		if err := cmp.Or(admits(w.Scope, lb, hero, fighter), welcomes(lb, fighter)); err != nil {
			return nil, err
		}
		return join(w, lb, hero)
	})
}

func locateToJoin(sc *work.Scope, hero db.Hero, which battles.Which) (*battles.Loaded, error) {
	open := battles.Shown(sc, battles.OpenFor(sc, which), hero.ID)
	if !battles.Unnamed(which) {
		return battles.Named(sc, which, hero.ID, open)
	}
	if battle, found := battles.Here(sc, open); found {
		return battles.Load(sc, battle)
	}
	loaded, err := Joinable(sc, hero, open)
	switch {
	case err != nil:
		return nil, err
	case len(loaded) > 0:
		return battles.TheOnly(loaded, hero.ID)
	case len(open) == 1:
		return battles.Load(sc, open[0]) // so that the hero is told why not
	}
	return nil, &answer.Refusal{Reason: answer.NoOpenBattle}
}

// Joinable lists a few of the newest battles that would seat the hero.
func Joinable(sc *work.Scope, hero db.Hero, open []db.Battle) (loaded []*battles.Loaded, err error) {
	const wanted, tried = 5, battles.RecentOpen
	fighter := battles.Fighter(sc, hero)
	for i, battle := range slices.Backward(open) {
		if len(loaded) == wanted || i < len(open)-tried {
			break
		}
		switch lb, err := battles.Load(sc, battle); {
		case battles.Damaged(err), battles.UnknownRules(err):
		case err != nil:
			return nil, err
		case lb.Stall == "" && admits(sc, lb, hero, fighter) == nil && welcomes(lb, fighter) == nil:
			loaded = append(loaded, lb)
		}
	}
	return loaded, nil
}

// mostLobbyTurns bounds a lobby's log, as coming and going there costs nothing. Past it
// nobody can come back, and past twice as many nobody can come.
const mostLobbyTurns = 60

// admits checks all that could keep a hero from a seat, but for the host's choice of who may join.
func admits(sc *work.Scope, lb *battles.Loaded, hero db.Hero, fighter *game.Hero) error {
	if err := battles.Excluded(sc, lb, hero); err != nil {
		return err
	}
	fighter.Unsettled = !lb.State.Traits().Lobby
	if err := lb.State.MayJoin(fighter); err != nil {
		return answer.Refuse(lb.SeenBy(hero.ID), err, 0, game.Order{})
	}
	if lb.Phase == game.Lobby && lb.Turn >= mostLobbyTurns && (lb.Players[hero.ID] != nil || lb.Turn >= 2*mostLobbyTurns) {
		return &answer.Refusal{Reason: answer.LobbyWorn}
	}
	return lb.MustNotBePaused()
}

// welcomes checks a stranger against the host's choice of who may join.
func welcomes(lb *battles.Loaded, fighter *game.Hero) error {
	host := lb.Players[lb.Host]
	if lb.Who == db.Allies && host != nil && !fighter.AlliedWith(answer.ProgressOf(host.Hero, host.Ties)) {
		return &answer.Refusal{Reason: answer.AlliesOnly, Name: host.Name}
	}
	return keptForAnother(lb, fighter.ID)
}

func join(w *work.Work, lb *battles.Loaded, hero db.Hero) (*answer.Table, error) {
	fighter, err := enter(w, &lb.Battle, &lb.State.Setup.Stage, hero)
	if err != nil {
		return nil, err
	}
	battles.LoadPlayers(w.Scope, lb)
	battles.AddToThread(w, lb.Battle, hero)
	_, lb.Players[hero.ID].SpentGear = battles.Outfit(w.Scope, lb.ID, hero)
	if lb.Guest != 0 {
		return accept(w, lb, fighter)
	}
	late := lb.Phase == game.Playing && !lb.Deadline.IsZero() && lb.Deadline.Sub(w.NetNow()) < lb.Pace/2
	return battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoJoin, Hero: fighter, Excused: late})
}

// Leave takes the caller out of a battle, whatever state it is in.
func (a Area) Leave(ctx context.Context, c work.Caller, which battles.Which) (*answer.Table, error) {
	return battles.ChangeOwn(ctx, a.Core, c, which, battles.AnyBattle, func(w *work.Work, lb *battles.Loaded, hero db.Hero, seat game.Seat) (*answer.Table, error) {
		return battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoLeave, Seat: seat})
	})
}

// LeaveLobby is Leave for a lobby's button, which must not forfeit an arena that has started since.
func (a Area) LeaveLobby(ctx context.Context, c work.Caller, id db.BattleID) (*answer.Table, error) {
	return battles.ChangeOwn(ctx, a.Core, c, battles.Which{ID: id}, battles.AnyBattle, func(w *work.Work, lb *battles.Loaded, hero db.Hero, seat game.Seat) (*answer.Table, error) {
		if lb.Phase == game.Playing {
			return nil, answer.Refuse(lb.SeenBy(hero.ID), &game.Refusal{Code: game.AlreadyStarted}, seat, game.Order{})
		}
		return battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoLeave, Seat: seat})
	})
}

// Kick lets a host remove a player for good, if the mode allows that.
func (a Area) Kick(ctx context.Context, c work.Caller, which battles.Which, user db.UserID) (*answer.Table, error) {
	hostsThem := func(t *answer.Table) bool {
		return t.Hosting() && slices.ContainsFunc(t.State.Players(), func(seat game.Seat) bool {
			return t.PlayerAt(seat) != nil && t.PlayerAt(seat).User == user
		})
	}
	return battles.ChangeOwn(ctx, a.Core, c, which, hostsThem, func(w *work.Work, lb *battles.Loaded, host db.Hero, _ game.Seat) (*answer.Table, error) {
		if err := lb.MustBeHost(host); err != nil {
			return nil, err
		}
		hero, _ := w.HeroOf(user)
		seat, err := lb.SeatOf(hero)
		switch {
		case err != nil:
			return nil, &answer.Refusal{Reason: answer.TheyAreNotIn, User: user}
		case hero.ID == host.ID:
			return nil, &answer.Refusal{Reason: answer.ToSelf}
		}
		if err := battles.ModeOf(lb.Battle).MayKick(lb, seat); err != nil {
			return nil, err
		}
		entry := &lb.Players[hero.ID].Entry
		entry.Status = db.Kicked
		w.Tx.PutEntry(entry)
		table, err := battles.Play(w, lb, host.ID, game.Action{Kind: game.DoLeave, Seat: seat})
		w.TellAbout(lb.Battle, db.Notice{Hero: hero.ID, Kind: db.KickNotice, Battle: lb.ID, From: host.ID})
		return table, err
	})
}

// Start closes an arena's lobby, for its host.
func (a Area) Start(ctx context.Context, c work.Caller, which battles.Which) (*answer.Table, error) {
	inLobby := func(t *answer.Table) bool { return t.State.Phase == game.Lobby }
	return battles.ChangeOwn(ctx, a.Core, c, which, inLobby, func(w *work.Work, lb *battles.Loaded, hero db.Hero, _ game.Seat) (*answer.Table, error) {
		if err := cmp.Or(lb.MustBeHost(hero), lb.MustNotBePaused()); err != nil {
			return nil, err
		}
		if guest, challenged := w.Hero(lb.Guest); challenged && lb.Phase == game.Lobby {
			return nil, &answer.Refusal{Reason: answer.NotAccepted, Name: guest.Name}
		}
		return battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoStart})
	})
}

// SetAway says that the caller is away from, or back in, the battle named or
// the one whose thread they are in. Elsewhere it holds for all their public battles.
func (a Area) SetAway(ctx context.Context, c work.Caller, which battles.Which, away bool) ([]*answer.Table, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (tables []*answer.Table, err error) {
		affected := sift.Keep(battles.LivingBattles(w.Scope, hero), func(b db.Battle) bool { return !b.Private() })
		own, locate := w.BattlesOf(hero.ID), battles.Locate
		unsure := away && battles.InOtherThread(w.Scope, own) // going away can spend a turn
		if unsure {
			locate = battles.LocateSurely
		}
		if _, inThread := battles.Here(w.Scope, own); inThread || unsure || !battles.Unnamed(which) || len(affected) == 0 {
			lb, err := locate(w.Scope, hero, which)
			if err != nil {
				return nil, err
			}
			affected = []db.Battle{lb.Battle}
		}
		var refusal error
		for _, battle := range affected {
			table, err := setAway(w, battle, hero, away)
			switch {
			case battles.UnknownRules(err):
				refusal = err
			case err != nil:
				return nil, err
			default:
				tables = append(tables, table)
			}
		}
		if len(tables) == 0 {
			return nil, refusal
		}
		return tables, nil
	})
}

func setAway(w *work.Work, battle db.Battle, hero db.Hero, away bool) (*answer.Table, error) {
	if battle.Private() {
		return nil, &answer.Refusal{Reason: answer.NoClock}
	}
	lb, err := battles.Load(w.Scope, battle)
	if err != nil {
		return nil, err
	}
	seat, err := lb.SeatOf(hero)
	if err != nil {
		return nil, err
	}
	action := game.Action{Kind: game.DoReturn, Seat: seat}
	if away {
		action.Kind = game.DoAway
	}
	if f := lb.State.Hero(seat); f.Away == away && f.Alive() && lb.Phase != game.Over {
		return lb.SeenBy(hero.ID), nil
	}
	return battles.Play(w, lb, hero.ID, action)
}
