package view

import (
	"regexp"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/stages"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// These put the game's own names and texts into the Voice's language. Each takes what is stored,
// which is English, and leaves a host's or a player's words as they are. None escapes its result.
// A table's state and events need none: see [answer.Table.In].

func (v Voice) className(name string) string { return v.language.Name(phrase.Class, name) }

// skillName is a spell's, an ability's or a talent's.
func (v Voice) skillName(name string) string { return v.language.Name(phrase.Skill, name) }

func (v Voice) mobName(name string) string { return v.language.Name(phrase.Mob, name) }

func (v Voice) stageName(name string) string { return v.language.Name(phrase.Stage, name) }

// battleTitle leaves the name of a server's own stage alone, even if it reads like one of the game's.
func (v Voice) battleTitle(b service.Battle) string {
	if stages.IsOwn(b.Stage) {
		return b.Title
	}
	return v.stageName(b.Title)
}

func (v Voice) regionName(name string) string { return v.language.Name(phrase.Region, name) }

func (v Voice) factionName(name string) string { return v.language.Name(phrase.Faction, name) }

// prose is a stage's intro, a trophy's story, or what a class or an ability says about itself.
func (v Voice) prose(text string) string { return v.language.Prose(text) }

var ownKey = regexp.MustCompile(` #\d+$`)

// gearName is for an item or an object of which only the stored name is known. Its key may follow it.
func (v Voice) gearName(name string) string {
	if v.language.IsSource() {
		return name
	}
	key := keyOf(name)
	return v.language.Name(phrase.Gear, strings.TrimSuffix(name, key)) + key
}

func (v Voice) itemName(item game.Item) string { return v.gearName(item.Name) }

func (v Voice) thingName(b service.Belonging) string { return v.gearName(b.Name()) }

// firstKnown translates a name by the first of the ways that knows it.
func firstKnown(name string, ways ...func(string) string) string {
	for _, translate := range ways {
		if translated := translate(name); translated != name {
			return translated
		}
	}
	return name
}

// nameOf translates the name of a thing that can be typed, or of an unstated kind.
func (v Voice) nameOf(thing answer.Thing, name string) string {
	switch thing {
	case answer.ATarget, answer.ASpell, answer.AnObject, answer.AHero, answer.ABattle:
		return name
	case answer.AClass:
		return v.className(name)
	case answer.AStage:
		return v.stageName(name)
	case answer.AFaction:
		return v.factionName(name)
	case answer.AnItem:
	}
	return firstKnown(name, v.gearName, v.factionName, v.stageName)
}

// keyOf is what follows a belonging's name in its label, such as " #12".
func keyOf(label string) string { return ownKey.FindString(label) }

// forPictures is the Voice in which pictures are worded.
func (v Voice) forPictures() Voice { return Voice{v.language.ForPictures()} }

// permissions lists some of Discord's by the names that its client gives them.
func (v Voice) permissions(english []string) string {
	return v.and(each(english, func(name string) string {
		if key := "word.permission." + phrase.Key(strings.ReplaceAll(strings.ToLower(name), " ", "_")); phrase.Has(key) {
			return v.say(key)
		}
		return name
	}))
}
