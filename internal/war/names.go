package war

import (
	"slices"

	"troubadour/game"
)

// MaxName is the most letters in a region's name, which must fit on the map.
const MaxName = 9

// lands are the terrains, with names that each begin differently, so that three letters find one.
var lands = []struct {
	terrain game.Theme
	names   []string
}{
	{game.Meadow, []string{"Larkfield", "Foxley", "Elmstead", "Haywick", "Clover", "Millbrook", "Oakshaw", "Wrenwood", "Applegate", "Bramble"}},
	{game.Crypt, []string{"Barrow", "Gravelow", "Knell", "Tombwell", "Yewgate", "Dirge", "Vesper", "Mournhold", "Crowmere", "Urnfield"}},
	{game.Desert, []string{"Saltpan", "Haze", "Dunemouth", "Amber", "Drywell", "Sunreach", "Jackal", "Ochre", "Quicksand", "Zenith"}},
	{game.Snow, []string{"Rimefell", "Icemere", "Hoarwood", "Sleet", "Wintering", "Coldwater", "Frostby", "Northgate", "Glacier", "Palecrag"}},
	{game.Volcano, []string{"Ashfall", "Cinder", "Emberly", "Brimstone", "Smoulder", "Forge", "Kiln", "Pyre", "Scoria", "Tinder"}},
}

// christen gives each region a terrain and a name. The terrains lie in five countries around
// the wheel, so that the map looks like a land and not a quilt.
func christen(dice *game.Dice, regions []Region) {
	countries := slices.Clone(lands)
	shuffle(dice, countries)
	for i := range countries {
		countries[i].names = slices.Clone(countries[i].names)
		shuffle(dice, countries[i].names)
	}
	twist := dice.Below(Turn)
	for i := range regions {
		r := &regions[i]
		country := &countries[((r.Sector.From+r.Sector.To)/2+twist)%Turn*len(countries)/Turn]
		r.Terrain, r.Name, country.names = country.terrain, country.names[0], country.names[1:]
	}
}

func shuffle[T any](dice *game.Dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := dice.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
