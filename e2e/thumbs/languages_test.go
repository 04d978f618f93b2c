package thumbs_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/phrase"
)

// The sandbox fails the test for whatever is over one of Discord's limits. The pictures' texts are checked in render.
func TestRandomPressesCutNoLabelInAnyLanguage(t *testing.T) {
	t.Parallel()
	for n, language := range phrase.Builtin().Languages() {
		t.Run(string(language.Locale()), func(t *testing.T) {
			presses := 60
			if chosen := bottest.ChosenLanguage(t); chosen == language {
				presses = *monkeyPresses
			} else if chosen != nil {
				t.Skip("another language is chosen")
			}
			m := monkeyIn(t, language, uint64(n))
			for spell := 1; m.presses < presses; spell++ {
				m.startSpell(spell)
				for end := m.presses + 45; m.presses < end; {
					m.step()
				}
			}
			t.Logf("%d presses played %v", m.presses, m.played)
		})
	}
}

// monkeyIn has players who read a language as their server does. They, their faction and their spare items have the longest names.
func monkeyIn(t *testing.T, language *phrase.Language, seed uint64) *monkey {
	stages, err := library()
	if err != nil {
		t.Fatal(err)
	}
	m := &monkey{
		Game: bottest.New(t, local.Options{Content: stages, Words: phrase.Builtin()}), t: t, dice: rand.New(rand.NewPCG(seed, 2)), language: language,
		players: []string{"knight", "ranger", "mage", "cleric"}, played: map[string]int{}, battles: map[db.BattleID]string{},
	}
	t.Cleanup(m.Discord.Subscribe(m.remember))
	t.Cleanup(m.Discord.Subscribe(func(e sandbox.Event) { m.checkWhole(e.Message) }))
	for _, class := range m.players {
		name := (class + strings.Repeat("W", service.MaxName))[:service.MaxName]
		m.Do("%[1]s: /settings language:%s\n%[1]s: /hero create class:%[1]s name:%[3]s", class, language.Locale(), name).Says(name)
		m.Grant(class, db.Belonging{Item: new(longestItem(language, game.ClassID(class)))})
	}
	faction := strings.Repeat("Щ", service.MaxName)
	m.Do("knight: /admin settings language:%s\nknight: /faction create name:%s", language.Locale(), faction).
		Says(language.Say("faction.founded", phrase.With("faction", faction)))
	m.InDB(func(tx *db.Tx) {
		for _, player := range veterans {
			hero := bottest.HeroOf(tx, player)
			hero.Level, hero.Depth, hero.Cleared = 6, 1, []int{1}
			tx.PutHero(&hero)
		}
	})
	return m
}

// longestItem is the one of many drops that has the longest name in a language.
func longestItem(language *phrase.Language, class game.ClassID) (longest game.Item) {
	dice, most := game.NewDice(1), 0
	for range 1000 {
		item := content.Builtin().Drop(&dice, 1+dice.Below(60), class).Item
		if length := utf8.RuneCountInString(language.Name(phrase.Gear, item.Name)); length > most {
			longest, most = item, length
		}
	}
	return longest
}

func (m *monkey) checkWhole(message sandbox.Message) {
	for _, button := range message.Buttons() {
		m.checkUncut(button.Label)
	}
	for _, menu := range message.Menus() {
		m.checkUncut(menu.Placeholder)
		for _, option := range menu.Options {
			m.checkUncut(option.Label)
		}
	}
	if strings.Contains(message.Text(), "{") {
		m.t.Errorf("a fact is not filled in:\n%s", message.Text())
	}
}

// checkUncut tells a cut from a label's own ellipsis, as in "More…", by the least room that Discord gives one.
func (m *monkey) checkUncut(labels ...string) {
	const leastRoom = 45
	for _, label := range labels {
		if strings.HasSuffix(label, "…") && utf8.RuneCountInString(label) >= leastRoom-1 || strings.Contains(label, "{") {
			m.t.Errorf("a label is not whole: %s", label)
		}
	}
}
