package render

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/phrase"
	"troubadour/internal/poster"
	"troubadour/internal/typeface"
	"troubadour/internal/war"
)

// widest is the one of some texts that takes the most room.
func widest(texts []string) string {
	return slices.MaxFunc(texts, func(a, b string) int { return typeface.Width(a, typeface.Em) - typeface.Width(b, typeface.Em) })
}

func namesIn(l *phrase.Language, kind phrase.Kind) (names []string) {
	for _, english := range phrase.Names(kind) {
		names = append(names, l.Name(kind, english))
	}
	return names
}

// opening is a stage as it begins, with the names that its header and its key show in a language.
func opening(t *testing.T, l *phrase.Language, setup *game.Setup) Scene {
	setup.Stage.Name, setup.Stage.Omens = l.Name(phrase.Stage, setup.Stage.Name), slices.Clone(setup.Stage.Omens)
	for i, omen := range setup.Stage.Omens {
		setup.Stage.Omens[i].Name = l.Name(phrase.Omen, omen.Name)
	}
	if setup.Stage.Mode == game.Arena {
		return Scene{State: game.NewArena(setup, game.NewDice(1))}
	}
	hero := content.Builtin().Veteran(1, "knight", 1)
	hero.ID = 1
	state, _, err := game.NewRaid(setup, game.NewDice(1), hero)
	if err != nil {
		t.Fatal(err)
	}
	return Scene{State: state}
}

// grandestCard wears the widest of many drops, and has the widest of each other name.
func grandestCard(l *phrase.Language) *poster.Card {
	card, dice := veteranCard(), game.NewDice(1)
	var items, titles []string
	for range 2000 {
		items = append(items, l.Name(phrase.Gear, content.Builtin().Drop(&dice, 1+dice.Below(60), "").Item.Name))
	}
	for key := range phrase.English().Under("deed.title.") {
		titles = append(titles, l.Say(key))
	}
	card.Language, card.Class, card.Title = l, widest(namesIn(l, phrase.Class)), widest(titles)
	card.Gear[0].Name, card.Talents[0].Name, card.Banner.Name = widest(items), widest(namesIn(l, phrase.Skill)), widest(namesIn(l, phrase.Faction))
	return card
}

func textsIn(t *testing.T, l *phrase.Language) (texts []string) {
	library := content.Builtin()
	scenes := slices.Concat([]Scene{dangerScene(t), lobby(t), omensStrike(t), draftedBash(t), starsEarned(t), puzzleScene(t)}, endings(heroTurn(t)))
	stages := slices.Concat([]game.Stage{library.Tutorial()}, library.Raids(), library.Arenas())
	for n := range 20 {
		stages = append(stages, library.Stage(content.CampaignLength+1+n))
	}
	for _, stage := range stages {
		scenes = append(scenes, opening(t, l, library.Setup(stage)))
	}
	for _, scene := range scenes {
		scene.Language = l
		texts = append(texts, wordsIn(scene)...)
	}
	for _, name := range namesIn(l, phrase.Mob) {
		shown, _ := cardName(name)
		texts = append(texts, shown)
	}
	for _, name := range namesIn(l, phrase.Skill) {
		shown, _ := abilityName(name)
		texts = append(texts, shown)
	}
	newcomer, underWay, over := newcomerCard(), warMap(t), warMap(t)
	mustering := &poster.Map{Language: l, Number: 1, Banners: plainBanners, Pledged: []int{2, 1, 1}}
	newcomer.Language, underWay.Language, over.Language = l, l, l
	underWay.Viewer, over.Season.Day, over.Season.Sides[3].Furled = 2, war.Days, true
	regions := phrase.Names(phrase.Region)
	over.Season.Regions[0].Name = regions[slices.Index(namesIn(l, phrase.Region), widest(namesIn(l, phrase.Region)))]
	for _, p := range []Poster{grandestCard(l), newcomer, underWay, over, mustering} {
		texts = append(append(texts, textsOn(t, p)...), p.Alt())
	}
	return texts
}

func TestNoPictureIsCutInAnyLanguage(t *testing.T) {
	for _, l := range phrase.Builtin().Languages() {
		t.Run(string(l.Locale()), func(t *testing.T) {
			cut := map[string]bool{}
			for _, text := range textsIn(t, l) {
				if strings.HasSuffix(text, "…") || strings.Contains(text, "{") {
					cut[text] = true
				}
			}
			for _, text := range slices.Sorted(maps.Keys(cut)) {
				t.Errorf("a picture says %q", text)
			}
		})
	}
}
