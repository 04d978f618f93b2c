package render

import (
	"troubadour/game"
	"troubadour/internal/nametag"
)

// Labels gives each seat the short name that the picture shows on its token. Labels can always be drawn,
// differ from each other to the eye, and never read as a cell or a mob's number. They hold only letters and
// digits. Only the scene's State and Heroes matter, and of two like names the earlier seat keeps the plainer label.
func Labels(scene Scene) map[game.Seat]string {
	labels := map[game.Seat]string{}
	if !scene.hasBattle() {
		return labels
	}
	var names []string
	for seat, f := range scene.State.Seats() {
		name := scene.name(seat)
		if f.IsCompanion() {
			name = scene.Language.Abbreviated(name)
		}
		names = append(names, name)
	}
	for i, tag := range nametag.Tags(names) {
		labels[game.Seat(i+1)] = tag
	}
	return labels
}

// name is a seat's name, or else its class's.
func (s Scene) name(seat game.Seat) string {
	if name := s.Heroes[seat].Name; name != "" {
		return name
	}
	return s.State.ClassOf(s.State.Hero(seat)).Name
}
