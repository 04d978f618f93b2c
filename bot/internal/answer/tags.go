package answer

import (
	"slices"
	"strings"
	"unicode"

	"troubadour/bot/internal/spelling"
	"troubadour/game"
	"troubadour/internal/nametag"
)

// TagsOf gives the picture's tag for each hero who could not be known by it, as
// it is not the start of their name, or is another hero's whole name.
func TagsOf(t *Table) map[game.Seat]string {
	var names []string
	for seat := range t.State.Seats() {
		names = append(names, t.Name(seat.Ref()))
	}
	tags := map[game.Seat]string{}
	for i, tag := range nametag.Tags(names) {
		letters := strings.FieldsFunc(names[i], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		isTag := func(name string) bool { return spelling.Fits(name, tag) && spelling.Fits(tag, name) }
		namesAnother := !spelling.Fits(tag, names[i]) && slices.ContainsFunc(names, isTag)
		if namesAnother || !spelling.Fits(strings.Join(letters, ""), tag) {
			tags[game.Seat(i+1)] = tag
		}
	}
	return tags
}
