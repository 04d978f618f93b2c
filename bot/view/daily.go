package view

import (
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/puzzles"
)

// The daily puzzle's controls.
const (
	TryPuzzle      Kind = "puzzle"
	PractisePuzzle Kind = "practise"
	GiveUpPuzzle   Kind = "giveup" // Battle
	SharePuzzle    Kind = "share"
	WatchSolution  Kind = "solution"
)

func (v Voice) puzzleTitle(s puzzles.Standing) string {
	return v.say("daily.title", with("date", s.Date.Format(time.DateOnly)))
}

func (v Voice) streak(s puzzles.Standing) string {
	return when(s.Streak > 0, v.say("daily.streak", with("count", s.Streak)))
}

func (v Voice) puzzleButton() Button {
	return Button{v.say("daily.button.today"), Quiet, Control{Kind: TryPuzzle}}
}

func (v Voice) solutionButtons(s puzzles.Standing) []Button {
	if !s.Yesterday {
		return nil
	}
	return []Button{{v.say("daily.button.solution"), Quiet, Control{Kind: WatchSolution}}}
}

// WithPuzzle adds a line and a button for today's puzzle.
func (s Screen) WithPuzzle(standing puzzles.Standing) Screen {
	v, line := s.v, s.v.say("daily.home.waiting")
	if standing.Status != "" {
		line = term(v, "daily.home.", standing.Status)
	}
	s.Text = joinLines(s.Text, sentences(line, v.streak(standing)))
	return s.withButtons(v.puzzleButton())
}

// PuzzleTry says on a puzzle's panel whether the try scores.
func (v Voice) PuzzleTry(panel Screen, s puzzles.Standing) Screen {
	terms := v.say("daily.practice")
	if s.Scores {
		terms = v.say("daily.scores", with("when", relative(s.Next)))
	}
	giveUp := Button{v.say("daily.button.give_up"), Grave, Control{Kind: GiveUpPuzzle, Battle: s.Battle}}
	return panel.Under(joinLines(v.puzzleTitle(s), "-# "+terms)).withButtons(append(v.solutionButtons(s), giveUp)...)
}

// Puzzle is how the day's first try went, and what can be done next.
func (v Voice) Puzzle(s puzzles.Standing) Screen {
	if s.Status == "" {
		return v.screen(v.puzzleTitle(s)).WithPuzzle(s)
	}
	buttons := []Button{{v.say("daily.button.practise"), Quiet, Control{Kind: PractisePuzzle}}}
	return v.screen(v.puzzleTitle(s), sentences(term(v, "daily.result.", s.Status), v.streak(s)), v.say("daily.next", with("when", relative(s.Next)))).
		withButtons(append(append(buttons, v.solutionButtons(s)...), v.hubButton())...)
}

// PuzzleShared answers the button that shares a result.
func (v Voice) PuzzleShared(s puzzles.Standing, shared bool) Screen {
	if shared {
		return v.Puzzle(s).Captioned(v.say("daily.shared"))
	}
	return v.Puzzle(s).Captioned(v.say("daily.nothing_to_share"))
}

// Solution shows yesterday's, as a replay and in words.
func (v Voice) Solution(story []*answer.Table) Screen {
	if len(story) == 0 {
		return v.screen(v.say("daily.no_solution")).withButtons(v.puzzleButton())
	}
	lines := []string{v.say("daily.solution", with("date", story[0].Battle.CreatedAt.Format(time.DateOnly))), v.goal(story[0])}
	for _, t := range story[1:] {
		lines = append(lines, v.narrate(t, t.Events).whole()...)
	}
	return Screen{v: v, Text: joinLines(lines...), Picture: v.replayPicture(story)}.withButtons(v.puzzleButton(), v.hubButton())
}
