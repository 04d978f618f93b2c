package poster

import (
	"troubadour/game"
	"troubadour/internal/phrase"
)

// Card is a hero to be shown off.
type Card struct {
	Language    *phrase.Language
	Name, Class string
	// Title is already in the Language. It is empty if none is worn.
	Title  string
	Level  int
	Figure game.Figure
	// Theme is the land behind the figure.
	Theme game.Theme
	// Banner is nil for a hero who has not pledged.
	Banner  *Banner
	Gear    []game.Item
	Talents []Talent

	Stars, HeroicStars, Cleared int
	Deeds, AllDeeds             int
}

// Talent is what a hero has at one of the levels that bring a talent. Name is empty until they reach it.
type Talent struct {
	Level   int
	Name    string
	Element game.Element
}

// Worn finds the item in a slot.
func (c *Card) Worn(slot game.Slot) (game.Item, bool) {
	for _, item := range c.Gear {
		if item.Type.Slot == slot {
			return item, true
		}
	}
	return game.Item{}, false
}

// Alt describes the card in at most 1024 characters.
func (c *Card) Alt() string { return asAlt(c.Words(spoken)) }

// Words are all that the card shows, a sentence for each part. Each name passes through escape.
func (c *Card) Words(escape func(string) string) []string {
	l := c.Language
	words := []string{l.Say("card.words.hero", phrase.With("hero", escape(c.Name)), phrase.With("level", c.Level), phrase.With("class", escape(c.Class)))}
	if c.Title != "" {
		words = append(words, l.Say("card.words.title", phrase.With("title", c.Title)))
	}
	if b := c.Banner; b != nil {
		words = append(words, l.Say("card.words.banner", phrase.With("banner", escape(b.Name)), phrase.With("badge", b.Badge(l))))
	}
	words = append(words, l.Say("card.words.record", phrase.With("stars", c.Stars), phrase.With("heroic", c.HeroicStars),
		phrase.With("cleared", c.Cleared), phrase.With("deeds", c.Deeds), phrase.With("all", c.AllDeeds)))
	var talents, gear []string
	for _, talent := range c.Talents {
		if talent.Name != "" {
			talents = append(talents, escape(talent.Name))
		}
	}
	if len(talents) > 0 {
		words = append(words, l.Say("card.words.talents", phrase.With("talents", l.List(talents))))
	}
	for _, slot := range game.Slots() {
		if item, worn := c.Worn(slot); worn {
			gear = append(gear, l.Say("card.words.item", phrase.With("item", escape(item.Name)), phrase.With("rarity", l.Say("word.rarity."+phrase.Key(item.Rarity)))))
		}
	}
	if len(gear) > 0 {
		words = append(words, l.Say("card.words.gear", phrase.With("gear", l.List(gear))))
	}
	return words
}
