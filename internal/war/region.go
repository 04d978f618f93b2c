package war

import "troubadour/game"

// RegionID is a region's index in a season.
type RegionID int

// Middle is the region at the hub of the map.
const Middle RegionID = 0

const middleWorth = 3

// Turn is a full circle, in the unit of a Sector's angles.
const Turn = 720

// Rings is how many a map has, the middle included.
const Rings = 3

// Sector is a region's place on the map, which is a wheel. Ring 0 is the hub, and the last is the rim.
// Angles run clockwise from the top. From may be below 0, and To above Turn.
type Sector struct {
	Ring int `json:"ring"`
	From int `json:"from"`
	To   int `json:"to"`
}

// Region is what never changes about a part of the map.
type Region struct {
	Name       string     `json:"name"`
	Terrain    game.Theme `json:"terrain"`
	Worth      int        `json:"worth,omitempty"`
	Camp       Banner     `json:"camp,omitempty"` // whose it is, if it is one
	Sector     Sector     `json:"sector"`
	Neighbours []RegionID `json:"neighbours"`
}

// wheel is how many regions the two rings have, and how far the inner one is turned so that no four regions meet at a point.
type wheel struct{ inner, rim, twist int }

// wheels are by the number of banners, which divides both rings: so the map is the same from every camp.
var wheels = [1 + MaxBanners]wheel{
	1: {6, 12, 0}, 2: {6, 12, 0}, 3: {6, 12, 0}, 4: {8, 12, 0}, 5: {5, 15, Turn / 10}, 6: {6, 12, 0},
}

func drawMap(dice *game.Dice, banners int) []Region {
	w := wheels[banners]
	regions := []Region{{Worth: middleWorth, Sector: Sector{To: Turn}}}
	for i := range w.inner {
		regions = append(regions, Region{Worth: 1, Sector: sector(1, i, w.inner, w.twist)})
	}
	for i := range w.rim {
		region := Region{Worth: 1, Sector: sector(2, i, w.rim, 0)}
		if apart := w.rim / banners; i%apart == 0 {
			region.Worth, region.Camp = 0, Banner(1+i/apart)
		}
		regions = append(regions, region)
	}
	for i := range regions {
		for j := range regions {
			if i != j && regions[i].Sector.borders(regions[j].Sector) {
				regions[i].Neighbours = append(regions[i].Neighbours, RegionID(j))
			}
		}
	}
	christen(dice, regions)
	return regions
}

func sector(ring, i, of, twist int) Sector {
	width := Turn / of
	from := twist + i*width - width/2
	return Sector{ring, from, from + width}
}

func (a Sector) borders(b Sector) bool {
	for _, shift := range [...]int{-Turn, 0, Turn} {
		overlap := min(a.To, b.To+shift) - max(a.From, b.From+shift)
		if a.Ring == b.Ring && overlap == 0 || (a.Ring == b.Ring+1 || b.Ring == a.Ring+1) && overlap > 0 {
			return true
		}
	}
	return false
}
