package thumbs_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/internal/phrase"
)

// The sandbox fails the test for whatever is over one of Discord's limits.
func TestRandomPressesCutNoLabelInAnyLanguage(t *testing.T) {
	t.Parallel()
	for _, language := range phrase.Builtin().Languages()[1:] {
		t.Run(string(language.Locale()), func(t *testing.T) {
			presses := 60
			if chosen := bottest.ChosenLanguage(t); chosen == language {
				presses = *monkeyPresses
			} else if chosen != nil {
				t.Skip("another language is chosen")
			}
			m := monkeyIn(t, language)
			for spell := 1; m.presses < presses; spell++ {
				m.startSpell(spell)
				for end := m.presses + 45; m.presses < end; {
					m.step()
				}
			}
			m.mu.Lock()
			defer m.mu.Unlock()
			for _, message := range m.shown {
				checkWhole(t, message)
			}
		})
	}
}

// monkeyIn has players with the longest names, in a faction with one, who read a language as their server does.
func monkeyIn(t *testing.T, language *phrase.Language) *monkey {
	stages, err := library()
	if err != nil {
		t.Fatal(err)
	}
	m := &monkey{
		Game: bottest.New(t, local.Options{Content: stages, Words: phrase.Builtin()}), t: t, dice: rand.New(rand.NewPCG(1, 2)),
		players: []string{"knight", "ranger", "mage", "cleric"}, played: map[string]int{}, battles: map[db.BattleID]string{},
	}
	t.Cleanup(m.Discord.Subscribe(m.remember))
	const longestName = 32
	for _, class := range m.players {
		m.Do("%[1]s: /settings language:%s\n%[1]s: /hero create class:%[1]s name:%[3]s", class, language.Locale(), (class + strings.Repeat("W", longestName))[:longestName])
	}
	m.Do("knight: /admin settings language:%s\nknight: /faction found name:%s", language.Locale(), strings.Repeat("Щ", longestName))
	m.InDB(func(tx *db.Tx) {
		for _, player := range veterans {
			hero := bottest.HeroOf(tx, player)
			hero.Level, hero.Depth, hero.Cleared = 6, 1, []int{1}
			tx.PutHero(&hero)
		}
	})
	return m
}

func checkWhole(t *testing.T, message sandbox.Message) {
	t.Helper()
	const buttonLimit = 80
	for _, button := range message.Buttons() {
		if strings.HasSuffix(button.Label, "…") && len([]rune(button.Label)) >= buttonLimit-1 {
			t.Fatalf("a button is cut: %s", button.Label)
		}
	}
	if strings.Contains(message.Text(), "{") {
		t.Fatalf("a fact is not filled in:\n%s", message.Text())
	}
}
