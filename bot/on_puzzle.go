package bot

import (
	"troubadour/bot/internal/battles"
	"troubadour/bot/view"
)

// tryPuzzle leads to the board while there is a try to play, and otherwise to the day's result.
func tryPuzzle(r *request) (view.Screen, error) {
	standing, err := r.service.TryPuzzle(r.ctx, r.caller, r.control.Kind == view.PractisePuzzle)
	if err != nil || standing.Battle == 0 {
		return r.voice.Puzzle(standing), err
	}
	panel, err := r.panel(standing.Battle)
	return r.voice.PuzzleTry(panel, standing), err
}

func giveUpPuzzle(r *request) (view.Screen, error) {
	if _, err := r.service.Leave(r.ctx, r.caller, battles.Which{ID: r.control.Battle}); err != nil {
		return view.Screen{}, err
	}
	return show(r.voice.Puzzle)(r.service.PuzzleStanding(r.ctx, r.caller))
}

func sharePuzzle(r *request) (view.Screen, error) {
	standing, shared, err := r.service.SharePuzzle(r.ctx, r.caller)
	return r.voice.PuzzleShared(standing, shared), err
}

func watchSolution(r *request) (view.Screen, error) {
	return show(r.voice.Solution)(r.service.YesterdaysSolution(r.ctx, r.caller))
}

var puzzleControls = map[view.Kind]route{
	view.TryPuzzle: {run: tryPuzzle}, view.PractisePuzzle: {run: tryPuzzle}, view.GiveUpPuzzle: {run: giveUpPuzzle},
	view.SharePuzzle: {run: sharePuzzle, places: true}, view.WatchSolution: {run: watchSolution},
}
