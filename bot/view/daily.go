package view

import (
	"slices"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/puzzles"
	"troubadour/game"
)

// The daily puzzle's controls.
const (
	TryPuzzle      Kind = "puzzle"
	PractisePuzzle Kind = "practise"
	AskGiveUp      Kind = "askgiveup" // Battle, or 0 for a first try in another server
	GiveUpPuzzle   Kind = "giveup"    // likewise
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

// PuzzleTry says on a puzzle's panel whether the try scores. Giving up one that does takes two taps.
func (v Voice) PuzzleTry(panel Screen, t *answer.Table, s puzzles.Standing) Screen {
	terms, giveUp := v.say("daily.practice"), Control{Kind: GiveUpPuzzle, Battle: t.Battle.ID}
	switch {
	case t.Battle.CreatedAt.Before(s.Date):
		terms = v.say("daily.late")
	case s.Scores && len(t.State.Pending()) == len(t.State.Heroes):
		terms, giveUp.Kind = v.say("daily.first_order", with("when", relative(s.Next))), AskGiveUp
	case s.Scores:
		terms, giveUp.Kind = v.say("daily.scores"), AskGiveUp
	}
	return panel.Under(when(!panel.bare, small(terms))).withMoreButtons(append(v.solutionButtons(s), Button{v.say("daily.button.give_up"), Quiet, giveUp})...)
}

// AskGiveUp comes before a first try is given up.
func (v Voice) AskGiveUp(c Control) Screen {
	return v.screen(v.say("daily.ask_give_up")).withButtons(
		Button{v.say("daily.button.keep"), Main, Control{Kind: TryPuzzle}},
		Button{v.say("daily.button.give_up_surely"), Grave, Control{Kind: GiveUpPuzzle, Battle: c.Battle}})
}

// PuzzleEnding is a try's last turn, above how the day stands.
func (v Voice) PuzzleEnding(t *answer.Table, story []*answer.Table, s puzzles.Standing) Screen {
	lastTurn, _ := v.narrate(t, t.Events).onPhone(v)
	verdict := sentences(v.say("daily.missed"), v.goal(t))
	if t.State.Outcome.Result == game.Won {
		verdict = details(v.say("daily.met"), v.coinsWon(t.Players[t.Battle.Host].Entry.Reward))
	}
	screen := v.Puzzle(s).Under(joinLines(lastTurn, verdict, when(t.Battle.CreatedAt.Before(s.Date), v.say("daily.late"))))
	screen.Picture = v.replayPicture(story)
	return screen
}

// puzzlePost has nothing of the board.
func (v Voice) puzzlePost(letter *outbox.Letter) Screen {
	s, _ := letter.Facts.(puzzles.Standing)
	hero := with("hero", plain(letter.From.Name))
	result := v.say("daily.post.failed", hero)
	if s.Status == puzzles.Solved {
		result = v.say("daily.post.solved", hero, with("count", s.Streak))
	}
	return v.screen(v.puzzleTitle(s), result).withButtons(v.puzzleButton())
}

// Puzzle is how the day's first try went, and what can be done next.
func (v Voice) Puzzle(s puzzles.Standing) Screen {
	if s.Status == "" {
		return v.screen(v.puzzleTitle(s)).WithPuzzle(s).withButtons(v.solutionButtons(s)...)
	}
	buttons := []Button{{v.say("daily.button.practise"), Quiet, Control{Kind: PractisePuzzle}}}
	switch {
	case s.Scores:
		return v.screen(v.puzzleTitle(s)).WithPuzzle(s)
	case s.Status == puzzles.Open:
		buttons = []Button{{v.say("daily.button.give_up"), Quiet, Control{Kind: AskGiveUp}}}
	case s.CanShare:
		buttons = slices.Insert(buttons, 0, Button{v.say("daily.button.share"), Main, Control{Kind: SharePuzzle}})
	}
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

// Solution tells yesterday's, with a replay or else the opening in words.
func (v Voice) Solution(story []*answer.Table, inWords bool) Screen {
	if len(story) == 0 {
		return v.screen(v.say("daily.no_solution")).withButtons(v.puzzleButton())
	}
	lines := []string{v.say("daily.solution", with("date", story[0].Battle.CreatedAt.Format(time.DateOnly))), v.goal(story[0])}
	for _, t := range story[1:] {
		lines = append(lines, v.narrate(t, t.Events).whole()...)
	}
	screen := Screen{v: v, Text: joinLines(lines...), Picture: v.replayPicture(story)}
	if inWords {
		screen.Text = joinLines(lines[0], lines[1], v.boardInWords(story[0], v.picture(story[0]).Scene), v.say("daily.orders"), joinLines(lines[2:]...))
	}
	return screen.withButtons(v.puzzleButton(), v.wordsButton(Control{Kind: WatchSolution}), v.hubButton())
}
