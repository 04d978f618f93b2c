package render

import (
	"slices"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/internal/poster"
	"troubadour/internal/war"
)

func item(name string, kind game.ItemTypeID, slot game.Slot, rarity game.Rarity) game.Item {
	return game.Item{Name: name, Rarity: rarity, Type: game.ItemType{ID: kind, Slot: slot, Reach: game.Melee}}
}

func veteranCard() *poster.Card {
	return &poster.Card{
		Name: "Bartholomew", Class: "Knight", Title: "Breaker of Kegs", Level: 7, Figure: "knight", Theme: game.Meadow,
		Banner: &poster.Banner{Name: "The Ember Guard", Colour: "red", Emblem: "tower"},
		Gear: []game.Item{
			item("Dawnbringer", "longsword", game.WeaponSlot, game.Legendary), item("Stout Kite Shield of the Bear", "kite-shield", game.ShieldSlot, game.Epic),
			item("Keen Helm", "helm", game.HeadSlot, game.Uncommon), item("Breastplate of Embers", "plate", game.BodySlot, game.Rare),
			item("Gauntlets", "gauntlets", game.HandsSlot, game.Common), item("Swift Greaves", "greaves", game.FeetSlot, game.Uncommon),
			item("Amulet of the Owl", "amulet", game.TrinketSlot, game.Rare),
		},
		Talents: []poster.Talent{{Level: 2, Name: "Chain Hook", Element: game.Storm}, {Level: 3, Name: "Sundering Bash", Element: game.Fire}, {Level: 6, Name: "Earthshaker", Element: game.Holy}},
		Stars:   31, HeroicStars: 9, Cleared: 14, Deeds: 11, AllDeeds: 22,
	}
}

func newcomerCard() *poster.Card {
	return &poster.Card{
		Name: "勇者", Class: "Mage", Level: 1, Figure: "mage", Theme: game.Crypt, AllDeeds: 22,
		Gear:    []game.Item{item("Staff", "staff", game.WeaponSlot, game.Common), item("Pointed Hat", "hat", game.HeadSlot, game.Common), item("Robe", "robe", game.BodySlot, game.Common)},
		Talents: []poster.Talent{{Level: 2}, {Level: 3}, {Level: 6}},
	}
}

func wordyCard() *poster.Card {
	c := veteranCard()
	c.Name, c.Class, c.Figure, c.Theme, c.Level = strings.Repeat("Щ", 32), "Ranger", "ranger", game.Volcano, 10
	c.Banner = &poster.Banner{Name: "紅蓮の騎士団", Colour: "teal", Emblem: "moon"}
	c.Gear[0] = game.Item{Name: "Merciless Longbow of the Everlasting Winter", Rarity: game.Epic, Type: game.ItemType{Slot: game.WeaponSlot, Reach: game.Ranged}}
	c.Gear[1].Type.ID, c.Gear[2].Type.ID, c.Gear[3].Type.ID, c.Gear[6].Type.ID = "grimoire", "hood", "jerkin", "ring"
	c.Stars, c.HeroicStars, c.Cleared = 1234, 1000, 412
	return c
}

var (
	plainBanners = []poster.Banner{
		{Name: "The Ember Guard", Colour: "red", Emblem: "tower"}, {Name: "Night Owls", Colour: "blue", Emblem: "moon"},
		{Name: "Merry Thieves", Colour: "yellow", Emblem: "star"},
	}
	awkwardBanners = []poster.Banner{
		{Name: strings.Repeat("W", 32), Colour: "white", Emblem: "diamond"}, {Name: "紅蓮の騎士団", Colour: "orange", Emblem: "bolt"},
		{Name: "Орден Вечного Пламени и Пепла", Colour: "purple", Emblem: "cross"}, {Name: "🐉 Ἀργοναῦται 🐉", Colour: "teal", Emblem: "triangle"},
		{Name: "فرسان الصحراء", Colour: "pink", Emblem: "heart"}, {Name: "The Most Honourable Company of X", Colour: "green", Emblem: "circle"},
	}
)

// stagedMap is a map with its holdings set by hand, so that retuning the war changes no picture. Each banner has the
// regions beside its camp, and the first has the middle too. The last dusk did one of everything.
func stagedMap(t testing.TB, banners []poster.Banner) *poster.Map {
	t.Helper()
	s, err := war.New(7, len(banners))
	if err != nil {
		t.Fatal(err)
	}
	s.Day = 11
	last := &war.Report{Day: s.Day, Points: make([]int, len(s.Sides))}
	for b := war.Banner(len(banners)); b > war.Silence; b-- {
		land := slices.Clone(s.Regions[s.Camp(b)].Neighbours)
		if b == 1 {
			land = append(land, war.Middle)
			s.Strikes = []war.Strike{{Region: land[len(land)-2], Force: 450}, {Region: war.Middle, Force: 3 * war.Star}}
		}
		for i, id := range land {
			s.Holds[id] = war.Hold{Owner: b, Walls: 1 + (i*2+int(b))%war.MaxWalls}
		}
	}
	for id, hold := range s.Holds {
		clash := war.Clash{Region: war.RegionID(id), Before: hold, After: hold}
		switch {
		case s.Regions[id].Worth == 0:
			continue
		case id%5 == 3 && hold.Owner != war.Silence:
			clash.Before.Owner = war.Silence
		case id%7 == 2:
			clash.Attackers = []war.Army{{Force: war.Star}}
		case id%7 == 1 && hold.Owner != war.Silence:
			clash.Before.Walls--
		}
		last.Clashes = append(last.Clashes, clash)
		last.Points[hold.Owner] += 3 * s.Regions[id].Worth
	}
	for b := range s.Sides {
		s.Sides[b].Score = 7*last.Points[b] + b
	}
	return &poster.Map{Number: 2, Season: &s, Banners: banners, Last: last}
}

func warMap(t testing.TB) *poster.Map { return stagedMap(t, plainBanners) }

func crowdedMap(t testing.TB) *poster.Map {
	m := stagedMap(t, awkwardBanners[:5])
	m.Viewer = 2
	return m
}

func goldenPosters(t testing.TB) map[string]Poster {
	alone := stagedMap(t, plainBanners[1:2])
	alone.Viewer = 1
	return map[string]Poster{
		"card": veteranCard(), "card-newcomer": newcomerCard(), "card-wordy": wordyCard(),
		"map": warMap(t), "map-five": crowdedMap(t), "map-alone": alone,
		"muster": &poster.Map{Number: 1, Banners: append(plainBanners[:2:2], awkwardBanners[1:3]...), Pledged: []int{12, 6, 1, 3}},
	}
}
