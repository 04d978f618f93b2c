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
	var names, stems []string
	for seat, f := range t.State.Seats() {
		name := t.Name(seat.Ref())
		if names = append(names, name); f.IsCompanion() {
			name = t.language.Abbreviated(name)
		}
		stems = append(stems, name)
	}
	tags := map[game.Seat]string{}
	for i, tag := range nametag.Tags(stems) {
		letters := strings.FieldsFunc(names[i], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		isTag := func(name string) bool { return spelling.Fits(name, tag) && spelling.Fits(tag, name) }
		namesAnother := !spelling.Fits(tag, names[i]) && slices.ContainsFunc(names, isTag)
		if namesAnother || !spelling.Fits(strings.Join(letters, ""), tag) {
			tags[game.Seat(i+1)] = tag
		}
	}
	return tags
}
