package view

import (
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/service"
	"troubadour/internal/phrase"
)

// The controls that ask for a name.
const (
	NameHero      Kind = "rename"  //
	FoundFaction  Kind = "found"   //
	RenameFaction Kind = "retitle" // Faction
)

func init() {
	addForm(NameHero, nameForm("form.hero."))
	addForm(FoundFaction, nameForm("form.found."))
	addForm(RenameFaction, nameForm("form.faction."))
}

// nameForm has room for the longest name, however many parts its letters have.
func nameForm(words phrase.Key) func(Voice, Control) Form {
	return func(v Voice, _ Control) Form {
		return Form{Title: v.say(words + "title"), Fields: []Field{{
			Name: "name", Label: v.say("form.name.label"), Hint: v.counted("form.name.hint", parse.MaxName), Longest: parse.MaxName * spelling.UnitsPerLetter,
		}}}
	}
}

func (v Voice) renameButton() Button {
	return Button{v.say("form.hero.button"), Quiet, Control{Kind: NameHero}}
}

func (v Voice) foundButton() Button {
	return Button{v.say("form.found.button"), Quiet, Control{Kind: FoundFaction}}
}

func (v Voice) renameFactionButton(f service.Faction) Button {
	return Button{v.say("form.faction.button"), Quiet, Control{Kind: RenameFaction, Faction: f.ID}}
}

// OrRename lets a player who has just been given a hero choose its name.
func (s Screen) OrRename() Screen { return s.withMoreButtons(s.v.renameButton()) }
