package view

import (
	"troubadour/bot/service"
	"troubadour/game"
)

// These put the game's own names and texts into the Voice's language. Each takes what is stored,
// which is English, and leaves a host's or a player's words as they are. None escapes its result.

func (v Voice) className(name string) string { return name }

func (v Voice) mobName(name string) string { return name }

// skillName is a spell's, an ability's or a talent's.
func (v Voice) skillName(name string) string { return name }

// stageName is also for a battle's title.
func (v Voice) stageName(name string) string { return name }

func (v Voice) regionName(name string) string { return name }

func (v Voice) factionName(name string) string { return name }

// prose is a stage's intro, or what a class or an ability says about itself.
func (v Voice) prose(text string) string { return text }

// gearName is for an item or an object of which only the stored name is known.
func (v Voice) gearName(name string) string { return name }

func (v Voice) itemName(item game.Item) string { return v.gearName(item.Name) }

func (v Voice) thingName(b service.Belonging) string { return v.gearName(b.Name()) }
