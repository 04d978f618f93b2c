package workshop

import (
	"context"
	"slices"
	"strings"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game/content"
	"troubadour/internal/tomlfile"
)

// The limits on uploads.
const (
	MaxFile       = content.MaxUpload // bytes
	MaxStages     = 25                // in a server, which is one menu
	UploadsAnHour = 20                // in a server, whatever comes of them

	checksAtOnce  = 2 // in one process
	benchPatience = 2 * time.Second
)

// The reasons why a stage cannot be added.
const (
	TooManyUploads answer.Reason = "too_many_uploads" // Until
	TooManyStages  answer.Reason = "too_many_stages"
	BenchesBusy    answer.Reason = "benches_busy"
)

type (
	// Mistakes is the error for a file that is no stage.
	Mistakes = tomlfile.Problems
	// Mistake is one of them.
	Mistake = tomlfile.Problem
)

// Added is a stage that has been stored.
type Added struct {
	db.OwnStage
	Board *answer.Table
	// Rounds is the length of the median simulated win.
	Rounds int
	// Replaced is the stage that had its name, and KeptResults is set if that played alike.
	Replaced    *Blueprint
	KeptResults bool
	// Shadowed is set if typing its name opens a built-in stage.
	Shadowed bool
}

// AddStage checks and stores an upload, for a caller whom Discord has let moderate. Between its two
// short writes it is in no transaction: not while it fetches the file, reads it or simulates it.
func (a Area) AddStage(ctx context.Context, c work.Caller, fetch func() ([]byte, error)) (*Added, error) {
	c.User = 0 // a ban stops a player from playing, not from moderating
	present, err := work.Write(ctx, a.Core, c, func(w *work.Work) ([]db.OwnStage, error) { return w.OwnHeadings(), countUpload(w) })
	if err != nil {
		return nil, err
	}
	file, err := fetch()
	if err != nil {
		return nil, err
	}
	added, err := a.examine(ctx, file, present)
	if err != nil {
		return nil, err
	}
	c.Interaction = 0
	return work.Write(ctx, a.Core, c, func(w *work.Work) (*Added, error) { return added, store(w, added) })
}

// uploader holds a server's uploads among its limits.
const uploader db.BanHash = "server"

func countUpload(w *work.Work) error {
	w.Tx.ForgetLimits(w.Now, 2*UploadsAnHour)
	counted := sift.Keep(w.LimitsOf(uploader), func(l db.Limit) bool { return w.Running(l.ExpiresAt, time.Hour) })
	if len(counted) >= UploadsAnHour {
		return &answer.Refusal{Reason: TooManyUploads, Until: counted[0].ExpiresAt}
	}
	w.Tx.PutLimit(db.Limit{Hash: uploader, Kind: db.UploadLimit, Subject: w.Tx.NextID(), ExpiresAt: w.Now.Add(time.Hour)})
	return nil
}

// examine is the costly part, which only a few uploads can be in at once.
func (a Area) examine(ctx context.Context, file []byte, present []db.OwnStage) (*Added, error) {
	waiting, cancel := context.WithTimeout(ctx, benchPatience)
	defer cancel()
	if a.benches.Acquire(waiting, 1) != nil {
		return nil, &answer.Refusal{Reason: BenchesBusy}
	}
	defer a.benches.Release(1)

	stage, err := a.Core.Content.ReadStage(file)
	if err != nil {
		return nil, err
	}
	stage.ID = stages.OwnID(stage.Name)
	added := &Added{OwnStage: db.OwnStage{Stage: stage}}
	if err := hasRoom(present, added); err != nil {
		return nil, err
	}
	if added.Board, err = boardOf(a.Core.Content, stage); err != nil {
		return nil, err
	}
	return added, simulate(ctx, a.Core.Content, added)
}

func hasRoom(present []db.OwnStage, added *Added) error {
	if len(present) >= MaxStages && !slices.ContainsFunc(present, func(s db.OwnStage) bool { return s.ID == added.ID }) {
		return &answer.Refusal{Reason: TooManyStages}
	}
	return nil
}

func store(w *work.Work, added *Added) error {
	if err := hasRoom(w.OwnHeadings(), added); err != nil {
		return err
	}
	if old, taken := w.OwnStage(added.ID); taken {
		added.Replaced, added.KeptResults = &Blueprint{old.Stage}, content.PlaysAlike(old.Stage, added.Stage)
		if !added.KeptResults {
			w.Tx.DeleteOwnStage(added.ID)
		}
	}
	w.Tx.PutOwnStage(&added.OwnStage)
	added.Shadowed = stages.Shadows(w.Scope, stages.Builtin(w.Scope, db.Hero{}, ""), added.Name)
	return nil
}

// RemoveStage deletes a stage with its results, for a moderator, and hands it back. A part of a name is not enough, as the results are lost.
func (a Area) RemoveStage(ctx context.Context, c work.Caller, typed string) (*Blueprint, error) {
	c.User = 0
	return work.Write(ctx, a.Core, c, func(w *work.Work) (*Blueprint, error) {
		own := stages.OwnOffers(w.Scope, 0)
		if len(own) == 0 {
			return nil, &answer.Refusal{Reason: NoOwnStages}
		}
		offer, err := stages.PickAmong(w.Scope, typed, nil, own)
		if err != nil {
			return nil, err
		}
		if !stages.IsOwn(strings.TrimSpace(typed)) && spelling.Gist(spelling.WithoutDetails(typed)) != spelling.Gist(offer.Stage.Name) {
			return nil, &answer.Refusal{Reason: answer.Unknown, Thing: answer.AStage, Text: typed, Names: []string{offer.Stage.Name}}
		}
		w.Tx.DeleteOwnStage(offer.Stage.ID)
		return &Blueprint{offer.Stage}, nil
	})
}
