package thumbs_test

import (
	"fmt"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
)

// huddle packs its mobs round C2, where one ability catches them all. Each casts the omen.
const huddle = `
name = "Huddle"
map = '''
o o o o o . .
o o . o o . .
. o k o . . .
. . . . . . .
@ @ @ @ . . .
. . . . . . .
'''
[mobs]
o = { kind = "ogre", name = "Ogre of the Far Hill", health = 99999, damage = [1, 1], boss = false }
[objects]
k = { kind = "keg", damage = 20 }
[[omen]]
name = "Growl"
shape = "square"
size = 0
tied_to = "o"
damage = 1
`

// inHuddle has ann, a Mage with every talent's level, and bob in one raid.
func inHuddle(t *testing.T) *bottest.Game {
	t.Helper()
	g := gameWithStage(t, "huddle", huddle)
	g.Do("ann: /hero create class:mage\nbob: /hero create class:knight")
	g.InDB(func(tx *db.Tx) {
		ann := bottest.HeroOf(tx, "ann")
		ann.Level, ann.Talents = 6, append(ann.Talents, "brittle")
		tx.PutHero(&ann)
	})
	g.Do("ann: /battle raid stage:huddle")
	g.Do("bob: /battle join")
	return g
}

func TestAnOrderTooLongToTellIsStillNamed(t *testing.T) {
	t.Parallel()
	g := inHuddle(t)
	seen := g.Do("ann: /ability name:gust target:C2")
	for _, text := range []string{seen.Reply().Text, seen.Posts()[0].Text} {
		if !strings.Contains(text, "ann uses Gust on C2") || !strings.Contains(text, "in the **Log**") {
			t.Errorf("the order is told as:\n%s", text)
		}
	}
}

func TestACrashKeepsAMobsNumberApartFromItsDamage(t *testing.T) {
	t.Parallel()
	g := onQuay(t, "ann", "knight", "bob", "mage")
	g.Do("ann: /ability name:bash target:1 from:B2").Says("The crash hurts Ogre 1 for 80.")
}

func TestMobsThatAreExposedTogetherAreToldTogether(t *testing.T) {
	t.Parallel()
	g := inHuddle(t)
	g.Do("ann: /ability name:brittle target:C2")
	for _, line := range []string{"bob: /play", "bob: /battle log"} {
		text := g.Do("%s", line).Text()
		_, opening, _ := strings.Cut(text, "ann has exposed")
		if opening, _, _ = strings.Cut(opening, "\n"); strings.Count(text, "has exposed") > 2 || !strings.Contains(opening, "Hill 3") {
			t.Errorf("%s shows:\n%s", line, text)
		}
	}
}

func TestAnOmenWithManyCastersIsToldOnce(t *testing.T) {
	t.Parallel()
	g := inHuddle(t)
	if text := g.Do("bob: /battle log").Text(); strings.Count(text, "Growl") != 1 || !strings.Contains(text, "Growl is cast 11 times") {
		t.Errorf("the log says:\n%s", text)
	}
}

func TestAShortenedRecapPrefersWhatWasDoneToWhoJoined(t *testing.T) {
	t.Parallel()
	var players []string
	for i := range 8 {
		players = append(players, fmt.Sprint("player", string(rune('a'+i))), "ranger")
	}
	g := onQuay(t, players...)
	g.Do("playerb: /attack 1\nplayerc: /attack 2")
	g.Do("playera: /play").Says("in the **Log**", "playerc hits Hexer 2")
}
