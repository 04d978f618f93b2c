package battles

import (
	"slices"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/ai"
)

// Play applies one action for a hero, or for the clock, and commits the turn.
func Play(w *work.Work, lb *Loaded, by game.HeroID, action game.Action) (*answer.Table, error) {
	if err := lb.Apply(by, action); err != nil {
		return nil, err
	}
	return Commit(w, lb, by)
}

// Commit finishes the turn and stores it with all that follows from it: the
// heroes' progress, rewards, the clock and the post. The loaded battle is then spent.
func Commit(w *work.Work, lb *Loaded, by game.HeroID) (*answer.Table, error) {
	if !lb.Paused {
		state, actions, events, err := ai.Attend(lb.State)
		if err != nil {
			return nil, err
		}
		lb.State, lb.actions, lb.events = state, append(lb.actions, actions...), append(lb.events, events...)
	}
	opensRound := lb.Turn == 0 || lb.State.Round != lb.Round
	lb.Phase, lb.Round, lb.Result = lb.State.Phase, lb.State.Round, lb.State.Outcome.Result
	storeTurn(w, lb)
	if ModeOf(lb.Battle).Terms().OwnHeroes {
		fieldGear(w, lb, opensRound)
		carryBack(w, lb)
	}
	updateEntries(w, lb, by)
	if opensRound {
		StopClock(&lb.Battle)
	}
	if lb.Phase == game.Over {
		finish(w, lb)
	}
	if by != 0 {
		noteFallback(w, &lb.Battle)
	}
	outgoing := lb.Host
	lb.Host = lb.rightfulHost()
	w.Tx.PutBattle(&lb.Battle)
	announce(w, lb, by, opensRound)
	tellOfHost(w, lb, outgoing)
	for _, then := range onlookers {
		then(w, lb, by)
	}
	if lb.Phase == game.Over {
		w.Tx.FoldLog(lb.ID)
	}
	return lb.TurnSeenBy(db.Position{State: lb.State, Events: lb.events}, by), w.Err()
}

// carryBack is the one place where a turn changes its heroes' lasting state.
// Those who were alive began the turn refreshed, so their seats are the truth.
func carryBack(w *work.Work, lb *Loaded) {
	for _, f := range lb.State.Seats() {
		if player := lb.Players[f.ID]; player != nil && player.Entry.Status == db.Alive {
			ModeOf(lb.Battle).CarryBack(w, lb, f)
		}
	}
}

func carryProgress(w *work.Work, lb *Loaded, f *game.Fighter) {
	if player := lb.Players[f.ID]; player.Level != f.Level || player.Survived != f.Survived {
		player.Level, player.Survived = f.Level, f.Survived
		w.Tx.PutHero(&player.Hero)
	}
	for _, held := range lb.objects[f.ID] {
		if object := f.Carried(game.ObjectID(held.ID)); object != nil {
			inventory.Use(w, held, object.Health)
		}
	}
}

// updateEntries follows the seats.
func updateEntries(w *work.Work, lb *Loaded, by game.HeroID) {
	if lb.State.Traits().StandIns {
		followPuzzle(w, lb)
		return
	}
	for id, player := range lb.Players {
		entry, f := player.Entry, lb.State.Hero(lb.State.SeatOf(id))
		switch {
		case entry.Status == db.Kicked:
		case f == nil || f.Left:
			entry.Status = db.Left
		case lb.Phase == game.Over:
			entry.Status = db.Finished
		case !f.Alive():
			entry.Status = db.Dead
		}
		if id == by && slices.ContainsFunc(lb.actions, func(a game.Action) bool { return isOwnOrder(a) && a.Seat == lb.State.SeatOf(id) }) {
			entry.LastTurn = lb.Turn
		}
		if entry.Status != player.Entry.Status || entry.LastTurn != player.Entry.LastTurn {
			player.Entry = entry
			w.Tx.PutEntry(&player.Entry)
		}
	}
}

func isOwnOrder(a game.Action) bool { return a.Kind == game.DoOrder && !a.Auto }

func finish(w *work.Work, lb *Loaded) {
	StopClock(&lb.Battle)
	lb.EndedAt, lb.Paused, lb.DueAt = w.Now, false, time.Time{}
	if lb.Stall != "" {
		ResumePosting(w, &lb.Battle)
	}
	CloseDown(w, &lb.Battle)
	if lb.Result == game.Won {
		ModeOf(lb.Battle).Pay(w, lb)
	}
	for _, then := range endings {
		then(w, lb)
	}
}

// threadLife is how long after its battle a thread stays open, for the party to talk and go on.
const threadLife = calendar.Day

// CloseDown lets go of what only an unfinished battle needs.
func CloseDown(w *work.Work, b *db.Battle) {
	endExclusions(w, b.ID)
	w.Tx.ForgetFielded(b.ID)
	if b.OwnThread {
		b.DueAt = w.NetNow().Add(threadLife)
	}
}
