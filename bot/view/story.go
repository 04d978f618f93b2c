package view

import (
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/rivo/uniseg"

	"troubadour/bot/internal/answer"
	"troubadour/game"
)

// weight is how much a line matters to the reader, for when not all will fit.
type weight int

const (
	incidental weight = iota
	notable           // a death among the mobs, or a blow on any hero
	painful           // a blow on the viewer
	social            // what became of a player
	own               // the viewer's own order or, in public, any player's
	fatal             // the viewer's death or, in public, any player's
)

// line is one deed, told in full and without its sums.
type line struct {
	full, brief string
	head        string // an ability's use, without all that came of it
	weight      weight
	news        []upshot
}

// upshot is what must not be lost with its line: a death, or health that a hero or a shrine lost.
type upshot struct {
	name string
	lost int // 0 for a death
}

// story is what happened, in order.
type story []line

func weigh(t *answer.Table, e game.Event) weight {
	isPlayer := func(ref game.Ref) bool { f := t.State.Hero(ref.Seat()); return f != nil && !f.IsCompanion() }
	isReader := func(ref game.Ref) bool { return isPlayer(ref) && (t.Seat() == 0 || t.Seat() == ref.Seat()) }
	switch {
	case e.Kind == game.Fell && isReader(e.Target):
		return fatal
	case e.Kind == game.Exposed && t.Viewer != 0: // a panel tells of each opening anyway
		return incidental
	case e.Kind == game.Seated && t.Viewer != 0 && t.State.Setup.Tactical(): // and its picture shows who is there
		return incidental
	case isReader(e.Actor) && !e.Auto && !e.Blow.Counter && e.Source != game.FromWard, isCommanded(t, e):
		return own
	case e.Kind == game.Fell && isPlayer(e.Target), e.Hero != 0, e.Kind == game.TimedOut, e.Kind == game.Exposed, e.Kind == game.Levelled && isPlayer(e.Actor):
		return social
	case isReader(e.Target):
		return painful
	case e.Kind == game.Fell, e.Target.Kind == game.HeroRef, e.Kind == game.Invoked, e.Kind == game.Burst, e.Kind == game.Foretold:
		return notable
	}
	return incidental
}

// isCommanded reports whether an event is a companion's deed that the host ordered.
func isCommanded(t *answer.Table, e game.Event) bool {
	f := t.State.Hero(e.Actor.Seat())
	return t.State.Setup.Tactical() && f != nil && f.IsCompanion() && !e.Auto && !e.Blow.Counter && e.Source != game.FromWard
}

func (s story) whole() []string { return each(s, func(l line) string { return l.full }) }

// within tells as much as fits a room, by some measure of a line: all of it, or all in brief, or
// the weightiest lines and the latest of those. The reader's death is told whatever the room, and so is their order in a small one.
func (s story) within(v Voice, room int, measure func(string) int) (lines []string, shortened bool) {
	fits := func(lines []string) bool {
		total := 0
		for _, text := range lines {
			total += measure(text)
		}
		return total <= room
	}
	if fits(s.whole()) {
		return s.whole(), false
	}
	if brief := each(s, func(l line) string { return l.brief }); fits(brief) {
		return brief, true
	}
	cut := 0
	for i, text := range s.weightiest(room, room-measure(sentences(s.digest(v), v.leftOut(len(s)))), measure) {
		if text != "" {
			lines = append(lines, text)
		}
		if text != s[i].brief {
			cut++
		}
	}
	if cut > 0 {
		lines = append(lines, sentences(s.digest(v), v.leftOut(cut)))
	}
	return lines, true
}

// weightiest gives, for each line, as much as there is room left for: its brief form, its head or nothing.
func (s story) weightiest(room, left int, measure func(string) int) []string {
	kept := make([]string, len(s))
	keep := func(i int, text string, anyway bool) {
		cost := measure(text)
		if kept[i] != "" {
			cost -= measure(kept[i])
		}
		if text != "" && (cost <= left || anyway) {
			kept[i], left = text, left-cost
		}
	}
	for w := fatal; w >= incidental; w-- {
		for i, l := range slices.Backward(s) {
			if l.weight == w {
				keep(i, l.head, false)
			}
		}
		for i, l := range slices.Backward(s) {
			if l.weight == w {
				keep(i, l.brief, w == fatal && left > -max(room, phoneLines)/2 || w == own && room < phoneLines)
			}
		}
	}
	return kept
}

// digest sums up the whole story, for when not all of it can be told.
func (s story) digest(v Voice) string {
	var dead, hurt []string
	lost := map[string]int{}
	for _, l := range s {
		for _, n := range l.news {
			if n.lost == 0 {
				dead = append(dead, n.name)
			} else if lost[n.name] += n.lost; !slices.Contains(hurt, n.name) {
				hurt = append(hurt, n.name)
			}
		}
	}
	losses := each(hurt, func(name string) string {
		return v.say("story.digest.loss", with("target", name), with("damage", lost[name]))
	})
	return sentences(
		when(len(dead) > 0, v.say("story.digest.dead", with("targets", v.and(v.atMost(3, dead))), with("count", len(dead)))),
		when(len(hurt) > 0, v.say("story.digest.hurt", with("losses", v.list(v.atMost(4, losses))))))
}

func (v Voice) leftOut(lines int) string { return v.counted("story.left_out", lines) }

const (
	// phoneLines is how many lines of a story fit above a panel's buttons, on a phone that has phoneWidth letters to a line.
	phoneLines, phoneWidth = 7, 40
	// panelLines is how many fit there in all. A story is never cut to fewer than leastStory.
	panelLines, leastStory = 12, 4
	// How much of a post may go to its story, beside a picture and beside a board in words.
	postRoom, wordyPostRoom = 1300, 400
)

// onPhone is as much of a story as can be read without scrolling away from the buttons.
func (s story) onPhone(v Voice) (text string, shortened bool) { return s.inLines(v, phoneLines) }

func (s story) inLines(v Voice, room int) (text string, shortened bool) {
	lines, shortened := s.within(v, room, onPhone)
	return joinLines(lines...), shortened
}

// onPhone is how many of a phone's lines a text takes.
func onPhone(text string) (lines int) {
	for line := range strings.Lines(text) {
		lines += (uniseg.StringWidth(line) + phoneWidth - 1) / phoneWidth
	}
	return lines
}

func (s story) inPost(v Voice, room int) (text string, shortened bool) {
	lines, shortened := s.within(v, room, units)
	return joinLines(lines...), shortened
}

// units is the room that a line takes of Discord's limits.
func units(text string) int { return len(utf16.Encode([]rune(text))) + len("\n") }

// roundOf is the round in which a turn took place, which is before any that it began.
func roundOf(t *answer.Table) int {
	if t.State.Round > 1 && slices.ContainsFunc(t.Events, isRoundStart) {
		return t.State.Round - 1
	}
	return t.State.Round
}
