package view

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"troubadour/bot/internal/calendar"
	"troubadour/bot/internal/herald"
	"troubadour/bot/internal/hub"
	"troubadour/bot/internal/realm"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// mostDeeds is how many one post tells.
const mostDeeds = 5

// tell says one of a sentence's wordings, which are numbered from 1. Counting up goes through them all before any repeats.
func (v Voice) tell(kind phrase.Key, variant int, facts ...phrase.Fact) string {
	wordings := 1
	for phrase.Has(kind + phrase.Key(strconv.Itoa(wordings+1))) {
		wordings++
	}
	return v.say(kind+phrase.Key(strconv.Itoa(1+variant%wordings)), facts...)
}

func (v Voice) heraldPost(b *herald.Bulletin, pinged bool) Screen {
	screen := v.bulletin(b, pinged)
	screen.blocked = "herald.blocked"
	return screen
}

func (v Voice) bulletin(b *herald.Bulletin, pinged bool) Screen {
	switch {
	case b.Arrival != nil:
		return v.screen(v.say("herald.arrival")).withButtons(v.playButton(), v.warButton(), v.puzzleButton(), v.callsButton(true))
	case b.Dusk != nil:
		return v.duskPost(b.Dusk)
	case b.Call != nil:
		return v.callPost(b.Call, pinged)
	}
	var lines []string
	var buttons []Button
	if b.Puzzle != nil {
		lines, buttons = append(lines, v.puzzleCry(b.Puzzle)), append(buttons, v.puzzleButton())
	}
	if b.Week != nil {
		lines = append(lines, v.tell(either(len(b.Week.Winners) > 1, "herald.week.shared.", "herald.week.won."), b.Week.Variant,
			with("factions", v.and(v.atMost(4, v.factionNames(b.Week.Winners)))), with("rounds", v.counted("count.rounds", b.Week.Score.Rounds)), with("health", b.Week.Score.Health)))
		buttons = append(buttons, Button{v.say("herald.button.weekly"), Quiet, Control{Kind: Rank, Word: string(hub.OfWeekly)}})
	}
	if len(b.Deeds) > 0 {
		if b.Puzzle != nil {
			lines = append(lines, v.tell("herald.untold.", b.Puzzle.Variant))
		}
		lines = append(lines, v.greatDeeds(b.Deeds)...)
	}
	if b.Puzzle == nil && len(b.Deeds) > 0 {
		buttons = append(buttons, Button{v.say("herald.button.replay"), Quiet, Control{Kind: ShowReplay, Battle: b.Deeds[len(b.Deeds)-1].Battle.ID}})
	}
	return v.screen(lines...).withButtons(append(buttons, v.playButton())...)
}

func (v Voice) puzzleCry(p *herald.PuzzleItem) string {
	cry := v.tell("herald.puzzle.midweek.", p.Variant)
	if day := p.Date.Weekday(); day == time.Monday || day == time.Sunday {
		cry = v.tell(either(day == time.Monday, "herald.puzzle.easiest.", "herald.puzzle.hardest."), int(calendar.WeekOf(p.Date)))
	}
	return joinLines(cry, small(v.say("herald.puzzle.ends", with("when", relative(p.Date.Add(calendar.Day))))))
}

// greatDeeds leaves out the commonest kind first, if there are too many.
func (v Voice) greatDeeds(deeds []herald.DeedItem) []string {
	rarest := []herald.Kind{herald.Slaying, herald.Upset, herald.Mastery, herald.Legend}
	deeds = slices.Clone(deeds)
	slices.SortStableFunc(deeds, func(a, b herald.DeedItem) int { return slices.Index(rarest, a.Kind) - slices.Index(rarest, b.Kind) })
	lines := each(deeds[:min(len(deeds), mostDeeds)], func(d herald.DeedItem) string {
		heroes, favourite := d.Heroes, ""
		if d.Kind == herald.Upset {
			heroes, favourite = d.Heroes[:1], plain(d.Heroes[1].Name)
		}
		return v.tell("herald.deed."+phrase.Key(d.Kind+"."), d.Variant,
			with("heroes", v.famed(4, realm.Roster{Heroes: heroes})), with("favourite", favourite), with("thing", plain(firstKnown(d.Thing, v.gearName, v.mobName))), with("stage", plain(v.battleTitle(d.Battle))))
	})
	if more := len(deeds) - len(lines); more > 0 {
		lines = append(lines, small(v.counted("herald.more_deeds", more)))
	}
	return lines
}

// famed lists heroes in bold.
func (v Voice) famed(most int, roster realm.Roster) string {
	if len(roster.Heroes) == 0 {
		return ""
	}
	return v.and(v.someOf(most, each(roster.Heroes, func(h service.Hero) string { return fmt.Sprintf("**%s**", plain(h.Name)) }), roster.Others))
}

func (v Voice) callPost(c *herald.CallItem, pinged bool) Screen {
	b := c.Table.Battle
	screen := v.screen(
		v.tell(either(b.Phase == game.Lobby, "herald.call.arena.", "herald.call.raid."), c.Variant, with("host", plain(c.Host.Name)), with("stage", plain(v.battleTitle(b)))),
		small(details(plain(v.battleName(b)), v.say("post.pace", with("pace", v.duration(b.Pace))))))
	if pinged {
		return screen.withButtons(v.joinButton(b.ID), v.callsButton(true), v.callsButton(false))
	}
	return screen.withButtons(v.joinButton(b.ID), v.callsButton(true))
}
