package view

import (
	"strconv"

	"troubadour/bot/internal/workshop"
	"troubadour/internal/phrase"
)

const (
	// mistakeRoom is what a private screen has for the list, and choicesShown how many words one line offers.
	mistakeRoom  = 3400
	choicesShown = 24
)

// Mistakes lists what is wrong with an upload, line by line, as far as there is room.
func (v Voice) Mistakes(mistakes workshop.Mistakes) Screen {
	lines, room := []string{v.counted("workshop.mistakes", len(mistakes))}, mistakeRoom
	for i, m := range mistakes {
		line := "- " + v.mistake(m)
		if room -= units(line) + 1; room < 0 {
			lines = append(lines, v.counted("workshop.more_mistakes", len(mistakes)-i))
			break
		}
		lines = append(lines, line)
	}
	return v.screen(append(lines, small(v.say("workshop.start_from_export")))...).withButtons(v.workshopHelpButton())
}

// StageFileTooLarge refuses an upload that was not worth fetching.
func (v Voice) StageFileTooLarge() Screen {
	return v.screen(v.say("mistake.too_large", with("most", workshop.MaxFile>>10)), small(v.say("workshop.start_from_export"))).withButtons(v.workshopHelpButton())
}

func (v Voice) mistake(m workshop.Mistake) string {
	var facts []phrase.Fact
	for _, fact := range m.Gist.Facts {
		if fact.Texts == nil {
			facts = append(facts, with(fact.Name, fact.Number))
		} else {
			facts = append(facts, with(fact.Name, v.or(v.atMost(choicesShown, each(fact.Texts, v.quoted)))))
		}
	}
	cause := sentences(when(m.Gist.Missing, v.say("mistake.missing")), v.say("mistake."+phrase.Key(m.Gist.Kind), facts...))
	line := with("line", strconv.Itoa(m.Line)) // as an editor shows it
	switch {
	case m.Line == 0:
		return cause
	case m.Key == "":
		return v.say("workshop.on_line", line, with("cause", cause))
	}
	return v.say("workshop.at_key", line, with("key", v.quoted(m.Key)), with("cause", cause))
}
