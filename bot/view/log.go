package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/hub"
	"troubadour/game"
)

// logRoom is how much of a private message a page of the log takes.
const logRoom = 3000

// logPage is a round, or a part of a long one.
type logPage struct {
	round, size int
	lines       []string
}

func (v Voice) logPages(turns []*answer.Table) (pages []logPage) {
	for _, t := range turns {
		for _, text := range v.narrate(t, t.Events).whole() {
			if len(pages) == 0 || pages[len(pages)-1].round != roundOf(t) || pages[len(pages)-1].size+units(text) > logRoom {
				pages = append(pages, logPage{round: roundOf(t)})
			}
			last := &pages[len(pages)-1]
			last.lines, last.size = append(last.lines, text), last.size+units(text)
		}
	}
	return pages
}

// Log is one page of a battle's whole story, with every sum: the page or the round that the control asks for, or else the latest.
func (v Voice) Log(now *answer.Table, turns []*answer.Table, asked Control) Screen {
	back := Button{v.say("log.button.back"), Main, inBattle(TakeTurn, now)}
	if f := now.State.Hero(now.Seat()); (f == nil || f.Left) && !now.Wanted() {
		back.Control.Kind = ShowBoard
	}
	pages := v.logPages(turns)
	if len(pages) == 0 {
		return v.screen(v.title(now), v.say("log.empty")).withButtons(back)
	}
	shown := len(pages) - 1
	if i := slices.IndexFunc(pages, func(p logPage) bool { return p.round == asked.Round }); i >= 0 {
		shown = i
	} else if asked.Page > 0 {
		shown = min(asked.Page-1, shown)
	}
	turnTo := func(label string, page int) Button {
		return Button{label, Quiet, Control{Kind: ShowLog, Battle: now.Battle.ID, Page: page + 1}}
	}
	var buttons []Button
	if shown > 0 {
		buttons = append(buttons, turnTo(v.say("log.button.earlier"), shown-1))
	}
	if shown < len(pages)-1 {
		buttons = append(buttons, turnTo(v.say("log.button.later"), shown+1))
	}
	heading := details("**"+plain(v.battleName(now.Battle))+"**", v.say("log.of_round", with("round", pages[shown].round)), v.pageLabel(shown, len(pages)))
	return v.screen(heading, joinLines(pages[shown].lines...), when(shown == len(pages)-1 && now.State.Phase == game.Over, v.verdict(now))).withButtons(append(buttons, back)...)
}

// ReplayList is one page of the battles that can be watched again.
func (v Voice) ReplayList(r hub.Replays) Screen {
	lines := []string{v.say("log.replays"), when(len(r.Battles) == 0, v.say("log.no_replays"))}
	var entries []Entry
	for _, b := range r.Battles {
		lines = append(lines, "- "+details("**"+plain(v.battleName(b))+"**", term(v, "word.mode.", b.Mode), term(v, "word.result.", b.Result), relative(b.EndedAt)))
		entries = append(entries, Entry{Label: v.battleName(b), Detail: v.battleFacts(b), Control: Control{Kind: ShowReplay, Battle: b.ID}})
	}
	var buttons []Button
	if r.Before != 0 {
		buttons = append(buttons, Button{v.say("log.button.newest"), Quiet, Control{Kind: ListReplays}})
	}
	if r.Older != 0 {
		buttons = append(buttons, Button{v.say("log.button.older"), Quiet, Control{Kind: ListReplays, Battle: r.Older}})
	}
	return v.screen(lines...).withMenu(v.say("log.pick_replay"), entries).withButtons(append(buttons, v.hubButton())...)
}

func (v Voice) replaysButton() Button {
	return Button{v.say("log.button.replays"), Quiet, Control{Kind: ListReplays}}
}
