package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/workshop"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// The controls of a server's own stages, with the fields that each reads.
const (
	ListOwnStages Kind = "ownstages" //
	ShowOwnStage  Kind = "ownstage"  // Word
	ExportStage   Kind = "stagefile" // Word
)

func init() {
	refusals[stages.StageRemoved] = func(r refused) Screen { return r.v.aboutOwnStages(r.v.say("workshop.refusal.removed")) }
	refusals[workshop.NoOwnStages] = func(r refused) Screen { return r.v.OwnStages(nil) }
	refusals[workshop.BenchesBusy] = func(r refused) Screen { return r.v.aboutOwnStages(r.v.say("workshop.refusal.busy")) }
	refusals[workshop.TooManyStages] = func(r refused) Screen {
		return r.v.aboutOwnStages(r.v.say("workshop.refusal.full", with("most", workshop.MaxStages)))
	}
	refusals[workshop.TooManyUploads] = func(r refused) Screen {
		return r.v.aboutOwnStages(r.v.say("workshop.refusal.uploads", with("most", workshop.UploadsAnHour), with("until", relative(r.Until))))
	}
}

func (v Voice) ownStagesButton() Button {
	return Button{v.say("workshop.button.list"), Quiet, Control{Kind: ListOwnStages}}
}

func (v Voice) workshopHelpButton() Button {
	return Button{v.say("workshop.button.help"), Quiet, Control{Kind: Help, Word: "workshop"}}
}

func (v Voice) aboutOwnStages(lines ...string) Screen {
	return v.screen(lines...).withButtons(v.ownStagesButton(), v.playButton())
}

// AnyStages is [Voice.Stages] for a list that may hold a server's own, which it marks.
func (v Voice) AnyStages(offers []stages.Offer) []Suggestion {
	suggestions := v.Stages(offers)
	for i, o := range offers {
		if stages.IsOwn(o.Key) {
			suggestions[i].Label = details(o.Stage.Name, stages.OwnMark+" "+v.say("workshop.mark"), v.ownFacts(&o.Stage))
		}
	}
	return suggestions
}

func (v Voice) ownFacts(stage *game.Stage) string {
	if !stage.Mode.Traits().Mobs {
		return term(v, "word.mode.", stage.Mode)
	}
	return details(term(v, "word.goal.", stage.Goal), v.say("workshop.depth", with("depth", stage.Depth)))
}

// OwnStages lists a server's stages, with the viewer's stars.
func (v Voice) OwnStages(offers []stages.Offer) Screen {
	lines := []string{v.say("workshop.heading"), when(len(offers) == 0, v.say("workshop.none"))}
	var entries []Entry
	for _, o := range offers {
		facts := details(v.ownFacts(&o.Stage), v.bestOn(o))
		lines = append(lines, "- "+details(plain(o.Stage.Name), facts))
		entries = append(entries, Entry{Label: o.Stage.Name, Detail: facts, Control: Control{Kind: ShowOwnStage, Word: o.Key}})
	}
	screen := v.screen(lines...)
	screen.Footer = small(v.say("workshop.how_to_add"))
	return screen.withMenu(v.say("stars.chart.pick"), entries).withButtons(v.workshopHelpButton(), v.hubButton())
}

// difficulty is how a number of simulated battles went.
func (v Voice) difficulty(wins, trials int) string {
	if trials == 0 {
		return v.say("workshop.arena")
	}
	grades := []struct {
		percent int
		key     phrase.Key
	}{{90, "workshop.grade.easy"}, {60, "workshop.grade.fair"}, {25, "workshop.grade.hard"}, {1, "workshop.grade.brutal"}}
	grade := phrase.Key("workshop.grade.unbeaten")
	for _, g := range slices.Backward(grades) {
		if 100*wins >= g.percent*trials {
			grade = g.key
		}
	}
	return sentences(v.say(grade), v.say("workshop.simulated", with("wins", wins), with("count", trials)))
}

// ownBoard is a stage's picture and heading above some lines, with the ways to play it.
func (v Voice) ownBoard(board *answer.Table, lines ...string) Screen {
	board = board.In(v.language)
	stage := &board.State.Setup.Stage
	key := string(stage.ID)
	screen := v.screen(append([]string{details("**"+plain(stage.Name)+"**", v.ownFacts(stage)), when(stage.Intro != "", "> "+plain(stage.Intro))}, lines...)...)
	screen.Picture = v.picture(board)
	switch {
	case !stage.Mode.Traits().Mobs:
		screen = screen.withButtons(Button{v.say("stars.button.start"), Go, Control{Kind: OpenArena, Word: key}})
	case len(stage.Escort) > 0:
		screen = screen.withButtons(v.soloButton(key))
	default:
		screen = screen.withButtons(Button{v.say("stars.button.start"), Go, Control{Kind: OpenRaid, Word: key}}, v.soloButton(key))
	}
	return screen.withButtons(v.wordsButton(Control{Kind: ShowOwnStage, Word: key}),
		Button{v.say("workshop.button.export"), Quiet, Control{Kind: ExportStage, Word: key}}, v.ownStagesButton())
}

// OwnStage shows a server's stage, and how the viewer and the server have done on it.
func (v Voice) OwnStage(s *workshop.Showing) Screen {
	lines := []string{v.difficulty(s.Wins, s.Trials)}
	if s.Mode.Traits().Mobs {
		lines = append(append(lines, v.starsInWords(s.Best.Stars, s.FeatOrDefault())...),
			when(s.Best.Stars.Won, v.say("workshop.best", with("count", s.Best.Rounds), with("health", 100-s.Best.Lost))),
			when(len(s.Holders) > 0, v.say("workshop.record", with("count", s.Record.Rounds), with("health", 100-s.Record.Lost),
				with("heroes", v.and(v.atMost(4, each(s.Holders, plain)))))))
	}
	return v.ownBoard(s.Board, append(lines, small(v.say("workshop.stand_ins")))...)
}

// StageAdded answers an upload that has been stored.
func (v Voice) StageAdded(a *workshop.Added) Screen {
	screen := v.ownBoard(a.Board, sentences(v.difficulty(a.Wins, a.Trials), when(a.Wins > 0, v.counted("workshop.length", a.Rounds))),
		when(a.Trials > 0, small(v.say("workshop.tuning"))), when(a.Shadowed, v.say("workshop.shadowed")))
	if a.Replaced == nil {
		return screen.Under(v.say("workshop.added"))
	}
	screen.File = v.stageFile(a.Replaced)
	screen.File.Name = "old-" + screen.File.Name
	return screen.Under(sentences(v.say("workshop.replaced"), v.say(either(a.KeptResults, "workshop.results_kept", "workshop.results_cleared")), v.say("workshop.battles_go_on")))
}

// StageRemoved hands back what a moderator has removed.
func (v Voice) StageRemoved(b *workshop.Blueprint) Screen {
	screen := v.aboutOwnStages(sentences(v.say("workshop.removed", with("name", plain(b.Stage.Name))), v.say("workshop.battles_go_on")))
	screen.File = v.stageFile(b)
	return screen
}

// StageExported hands over a stage as a starting point.
func (v Voice) StageExported(b *workshop.Blueprint) Screen {
	name := b.Stage.Name
	if !stages.IsOwn(string(b.Stage.ID)) {
		name = v.stageName(name)
	}
	screen := v.screen(v.say("workshop.exported", with("name", plain(name)))).withButtons(v.ownStagesButton(), v.workshopHelpButton())
	screen.File = v.stageFile(b)
	return screen
}

func (v Voice) stageFile(b *workshop.Blueprint) *File {
	return &File{Name: b.FileName(), ContentType: "text/plain; charset=utf-8", Data: b.File(func(part string) string { return term(v, "blueprint.", part) })}
}

// standIns says, of a battle on a server's own stage, that it changes no hero.
func (v Voice) standIns(t *answer.Table) string {
	if !battles.OnOwnStage(t.Battle) {
		return ""
	}
	for _, seat := range t.State.Outcome.Winners {
		if player := t.PlayerAt(seat); player != nil && t.State.Traits().Mobs && !player.Entry.Reward.Stars.Won {
			return small(v.say("workshop.not_counted"))
		}
	}
	return small(v.say("workshop.stand_ins"))
}
