package bot

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/orders"
	"troubadour/bot/view"
	"troubadour/game"
)

// tryPuzzle leads to the board while there is a try to play, and otherwise to the day's result.
func tryPuzzle(r *request) (view.Screen, error) {
	standing, err := r.service.TryPuzzle(r.ctx, r.caller, r.control.Kind == view.PractisePuzzle)
	if err != nil || standing.Battle == 0 {
		return r.voice.Puzzle(standing), err
	}
	return r.panel(standing.Battle)
}

// drafted words a draft's panel, with the terms of the try if it is a puzzle's. A puzzle and a march have endings of their own.
func (r *request) drafted(draft orders.Draft, word func(*orders.Panel) view.Screen) (view.Screen, error) {
	p, err := r.service.Panel(r.ctx, r.caller, draft)
	switch {
	case err != nil:
		return view.Screen{}, err
	case battles.IsMarch(p.Battle) && p.State.Phase == game.Over:
		return r.marchEnding(p.Table)
	case !battles.IsPuzzle(p.Battle):
		return word(p), nil
	case p.State.Phase == game.Over:
		return r.puzzleEnding(p.Table)
	}
	standing, err := r.service.PuzzleStanding(r.ctx, r.caller)
	return r.voice.PuzzleTry(word(p), p.Table, standing), err
}

func (r *request) puzzleEnding(t *answer.Table) (view.Screen, error) {
	story, err := r.service.Replay(r.ctx, r.caller, battles.Which{ID: t.Battle.ID})
	if err != nil {
		return view.Screen{}, err
	}
	standing, err := r.service.PuzzleStanding(r.ctx, r.caller)
	return r.voice.PuzzleEnding(t, story, standing), err
}

func askGiveUp(r *request) (view.Screen, error) { return r.voice.AskGiveUp(r.control), nil }

func giveUpPuzzle(r *request) (view.Screen, error) {
	return show(r.voice.Puzzle)(r.service.GiveUpPuzzle(r.ctx, r.caller, r.control.Battle))
}

func sharePuzzle(r *request) (view.Screen, error) {
	standing, shared, err := r.service.SharePuzzle(r.ctx, r.caller)
	return r.voice.PuzzleShared(standing, shared), err
}

func watchSolution(r *request) (view.Screen, error) {
	story, err := r.service.YesterdaysSolution(r.ctx, r.caller)
	return r.voice.Solution(story, r.control.InWords), err
}

var puzzleControls = map[view.Kind]route{
	view.TryPuzzle: {run: tryPuzzle}, view.PractisePuzzle: {run: tryPuzzle},
	view.AskGiveUp: {run: askGiveUp}, view.GiveUpPuzzle: {run: giveUpPuzzle},
	view.SharePuzzle: {run: sharePuzzle, places: true}, view.WatchSolution: {run: watchSolution},
}
