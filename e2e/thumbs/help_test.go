package thumbs_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestHelpExplainsEachIdeaUnderTheWordsThatPlayersKnowItBy(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	for answer, words := range map[string][]string{
		"picks its **quarry**": {"quarry", "forecast"}, "`/ability`": {"ability", "abilities", "push", "stun", "ward"},
		"`/hero talents`": {"talents", "class"}, "bursts a **keg**": {"omen", "keg", "boss"}, "three **stars**": {"stars", "feat", "Heroic"},
		"**Lead all**": {"companions", "commanding"}, "`/puzzle` opens": {"puzzle", "daily", "streak"}, "**Skyfall** is": {"arena", "skyfall"},
		"first to fall loses most": {"duel", "challenge", "practice", "placing", "rating"}, "the only command": {"start"},
	} {
		for _, word := range words {
			if text := g.Do("ann: /help topic:%s", word).Text(); !strings.Contains(text, answer) {
				t.Errorf("%s gives:\n%s", word, text)
			}
		}
	}
}

func TestEveryHelpTopicFitsAPhoneAndNamesOnlyCommandsThatExist(t *testing.T) {
	t.Parallel()
	const screenful = 800 // twenty lines of forty letters
	g, usage := newGame(t), regexp.MustCompile("`/([a-z]+(?: [a-z]+)?)[` ]")
	menus := g.Do("ann: /help").Reply().Menus
	topics := slices.Concat(menus["Topics: battles"], menus["Topics: your hero and your server"])
	if len(topics) < 26 {
		t.Fatalf("the menus offer only %v", menus)
	}
	for _, topic := range topics {
		text := g.Do("ann: /help topic:%q", topic).Reply().Text
		if length := utf8.RuneCountInString(text); length > screenful {
			t.Errorf("%s has %d letters", topic, length)
		}
		for _, named := range usage.FindAllStringSubmatch(text, -1) {
			exists := false
			for command := range everyCommand {
				exists = exists || strings.HasPrefix(command+" ", named[1]+" ")
			}
			if !exists {
				t.Errorf("%s names /%s", topic, named[1])
			}
		}
	}
}
