package puzzles

import (
	"context"
	"slices"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/puzzle"
)

// The post that shares a result, and how a first try can stand.
const (
	SharePost = db.PuzzlePost
	Open      = db.TryOpen
	Solved    = db.TrySolved
	Failed    = db.TryFailed
	Erased    = db.TryErased
)

// Standing is where a user stands with a day's puzzle.
type Standing struct {
	Date, Next time.Time
	Status     db.TryStatus // of their first try; empty if it is still to come
	Streak     int
	CanShare   bool
	// Battle is their unfinished try in this server, or 0. Scores is set if it is their first.
	Battle db.BattleID
	Scores bool
	// Yesterday is set if there is a solution to watch.
	Yesterday bool
}

func tryOf(sc *work.Scope, user db.UserID, day db.Day) (db.Try, bool) {
	return sc.Try(day, work.SaltedHash(sc.PuzzleSalt(day), user))
}

func standingOf(sc *work.Scope, hero db.Hero, day db.Day) Standing {
	s := Standing{Date: day.Start(), Next: (day + 1).Start(), Yesterday: sc.PuzzleSalt(day-1) != ""}
	try, tried := tryOf(sc, hero.User, day)
	if tried {
		s.Status, s.Streak, s.CanShare = try.Status, try.Streak(), !try.Shared && (try.Status == Solved || try.Status == Failed)
	} else if last, _ := tryOf(sc, hero.User, day-1); last.Status == Solved {
		s.Streak = last.Streak()
	}
	own := sc.BattlesOf(hero.ID)
	if i := slices.IndexFunc(own, func(b db.Battle) bool { return battles.IsPuzzle(b) && db.DayOf(b.CreatedAt) == day }); i >= 0 {
		s.Battle, s.Scores = own[i].ID, try.Server == sc.Caller.Server && try.Battle == own[i].ID
	}
	return s
}

// PuzzleStanding is the caller's, today.
func (a Area) PuzzleStanding(ctx context.Context, c work.Caller) (Standing, error) {
	return work.ReadAs(ctx, a.Core, c, func(sc *work.Scope, hero db.Hero) (Standing, error) {
		return standingOf(sc, hero, db.DayOf(sc.Now)), nil
	})
}

// TryPuzzle opens today's puzzle, unless the caller is playing it. After their first try it does so only for practice,
// and while that is open in another server not at all.
func (a Area) TryPuzzle(ctx context.Context, c work.Caller, practice bool) (Standing, error) {
	now := a.Core.Now()
	day := db.DayOf(now)
	if err := a.prepare(ctx, day); err != nil {
		return Standing{}, err
	}
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (Standing, error) {
		s := standingOf(w.Scope, hero, day)
		if s.Battle != 0 || s.Status == Open || s.Status != "" && !practice {
			return s, nil
		}
		if err := battles.DepartAll(w, hero, battles.IsPuzzle); err != nil {
			return s, err
		}
		p, found := w.Puzzle(day)
		if !found {
			return s, &answer.Refusal{Reason: answer.Gone, Thing: answer.ABattle}
		}
		b := db.Battle{ID: w.Tx.NextBattleID(), Host: hero.ID, Pace: w.Server.Settings.Pace, CreatedAt: now}
		try := db.Try{Day: day, Hash: work.SaltedHash(p.Salt, hero.User), Server: c.Server, Battle: b.ID, Status: Open, Run: s.Streak}
		if s.Status == "" && !w.Tx.ClaimTry(try) { // another server was quicker
			s.Status = Open
			return s, nil
		}
		_, err := battles.OpenForStandIns(w, battles.Puzzle{}, b, p.Setup)
		return standingOf(w.Scope, hero, day), err
	})
}

// GiveUpPuzzle ends one of the caller's tries here or, with 0, a first try that is open anywhere.
func (a Area) GiveUpPuzzle(ctx context.Context, c work.Caller, battle db.BattleID) (Standing, error) {
	return work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (Standing, error) {
		day := db.DayOf(w.Now)
		if try, tried := tryOf(w.Scope, hero.User, day); tried && battle == 0 && try.Server != c.Server {
			w.Tx.ForfeitTry(try)
		}
		err := battles.DepartAll(w, hero, func(b db.Battle) bool { return b.ID == battle && battles.IsPuzzle(b) })
		return standingOf(w.Scope, hero, day), err
	})
}

// SharePuzzle posts the result of the caller's first try where they are, and reports whether there was one left to share.
func (a Area) SharePuzzle(ctx context.Context, c work.Caller) (s Standing, shared bool, err error) {
	s, err = work.WriteAs(ctx, a.Core, c, func(w *work.Work, hero db.Hero) (Standing, error) {
		day := db.DayOf(w.Now)
		s := standingOf(w.Scope, hero, day)
		switch {
		case !s.CanShare:
			return s, nil
		case !w.ChannelAllowed():
			return s, &answer.Refusal{Reason: answer.WrongChannel, Channels: w.Server.Settings.Channels}
		case !c.CanPost:
			return s, &answer.Refusal{Reason: answer.CannotPost}
		}
		try, _ := tryOf(w.Scope, hero.User, day)
		if s.CanShare, shared = false, w.Tx.ShareTry(try); shared {
			w.Queue(db.Post{Kind: SharePost, Hero: hero.ID, Channel: c.Channel, Turn: int(day)})
		}
		return s, nil
	})
	return s, shared, err
}

func init() { outbox.OnPost(SharePost, writeShare) }

// writeShare gives a letter a Standing for its facts, which has nothing of the board.
func writeShare(sc *work.Scope, letter *outbox.Letter) (bool, error) {
	letter.From, _ = sc.Hero(letter.Hero)
	s := standingOf(sc, letter.From, db.Day(letter.Turn))
	letter.Facts = s
	return s.Status == Solved || s.Status == Failed, nil
}

// YesterdaysSolution lists its turns from the opening, or none if the host had no puzzle then.
func (a Area) YesterdaysSolution(ctx context.Context, c work.Caller) ([]*answer.Table, error) {
	return work.Read(ctx, a.Core, c, func(sc *work.Scope) (story []*answer.Table, _ error) {
		p, found := sc.Puzzle(db.DayOf(sc.Now) - 1)
		if !found {
			return nil, nil
		}
		turns, err := puzzle.Play(p.Setup, p.Solution)
		b := db.Battle{Mode: battles.Puzzle{}.Name(), Title: p.Setup.Stage.Name, Who: db.Me, Phase: game.Over, Result: game.Won, CreatedAt: p.Day.Start()}
		for _, turn := range turns {
			story = append(story, (&answer.Table{Battle: b, State: turn.State, Events: turn.Events}).In(c.Language))
		}
		return story, err
	})
}
