package render

import (
	"strings"

	"troubadour/game"
	"troubadour/internal/poster"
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

var goldenPosters = map[string]Poster{"card": veteranCard(), "card-newcomer": newcomerCard(), "card-wordy": wordyCard()}
