// Package content holds what battles are made of: classes, spells, abilities, item types,
// mobs and stages. It reads them from embedded TOML and from a host's folder,
// and generates the stages past the campaign. docs/content.md gives the format.
package content

import (
	"maps"
	"slices"

	"troubadour/game"
	"troubadour/game/loot"
)

// The numbered stages: the campaign, and then generated ones.
const (
	CampaignLength = 12
	MaxStage       = 1_000_000
)

// The stages that are asked for by a word.
const (
	TutorialID game.StageID = "tutorial"
	WeeklyID   game.StageID = "weekly"
)

// Library is checked content. It never changes, so it is safe for concurrent
// use. What it hands out shares slices and maps with it: do not write into them.
type Library struct {
	classes   []game.Class
	types     map[game.ItemTypeID]loot.Type
	abilities []game.AbilityID
	mobs      []mob
	trophies  []loot.Trophy
	campaign  map[int]game.Stage
	tutorial  game.Stage
	named     []game.Stage
	arenas    []game.Stage
}

// Classes lists the classes, the built-in ones first.
func (l *Library) Classes() []game.Class { return slices.Clone(l.classes) }

// Class finds a class, or gives nil.
func (l *Library) Class(id game.ClassID) *game.Class {
	for _, class := range l.classes {
		if class.ID == id {
			return &class
		}
	}
	return nil
}

// Stage is the raid with a number, which is held between 1 and MaxStage. Past
// the campaign, the same number always generates the same stage.
func (l *Library) Stage(n int) game.Stage {
	n = min(max(n, 1), MaxStage)
	if stage, found := l.campaign[n]; found {
		return stage
	}
	return l.fitted(Slot{Series: Endless, Number: n})
}

// Tutorial is the stage that teaches one player the game.
func (l *Library) Tutorial() game.Stage { return l.tutorial }

// Raids lists the campaign, and then the host's own raids, which have no number.
func (l *Library) Raids() []game.Stage {
	var raids []game.Stage
	for n := range CampaignLength {
		raids = append(raids, l.Stage(n+1))
	}
	return append(raids, l.named...)
}

// Arenas lists the arenas, the built-in ones first.
func (l *Library) Arenas() []game.Stage { return slices.Clone(l.arenas) }

// Setup is all that a battle on the stage needs. It names the newest rules.
func (l *Library) Setup(stage game.Stage) *game.Setup {
	stage.Kinds, stage.Heroic = maps.Clone(stage.Kinds), game.Hardening{}
	setup := &game.Setup{Stage: stage, Classes: l.Classes(), Rules: game.RulesVersion}
	if stage.Mode.Traits().Sealed {
		setup.Guess = guess()
	}
	if stage.Mode.Traits().Companions {
		for _, class := range l.classes {
			setup.Companions = append(setup.Companions, l.Veteran(companionSeed, class.ID, stage.Depth))
		}
	}
	return setup
}

// Drop rolls a reward whose item the class can wear. A class that the library
// no longer has gets an item of any type.
func (l *Library) Drop(dice *game.Dice, depth int, class game.ClassID) loot.Drop {
	return l.BetterDrop(dice, depth, class, 0)
}

// BetterDrop is Drop with an item that is some steps of rarity better.
func (l *Library) BetterDrop(dice *game.Dice, depth int, class game.ClassID, steps int) loot.Drop {
	var wears []game.ItemTypeID
	if known := l.Class(class); known != nil {
		wears = known.Wears
	} else {
		wears = slices.Sorted(maps.Keys(l.types))
	}
	types := make([]loot.Type, len(wears))
	for i, id := range wears {
		types[i] = l.types[id]
	}
	return loot.RollBetter(dice, depth, types, steps)
}
