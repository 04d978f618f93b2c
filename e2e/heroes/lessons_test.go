package heroes_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"troubadour/bot/bottest"
	"troubadour/game/content"
)

var (
	lessonLine = regexp.MustCompile(`🎓 (.*)`)
	advice     = regexp.MustCompile(`(Attack|Cast \w+ on) the (\w+)|Guard at \w+|Heal|Shield Bash|Pinning Shot|Ice Wall|Dazzle`)
)

// lessonOn gives a panel's lesson, having checked that a button does what it says.
func lessonOn(t *testing.T, seen bottest.Seen) (lesson, button string) {
	t.Helper()
	found := lessonLine.FindStringSubmatch(seen.Text())
	if found == nil || utf8.RuneCountInString(found[1]) > 200 || strings.Contains(found[1], "{") {
		t.Fatalf("there is no short, whole lesson in:\n%s", seen.Text())
	}
	said, buttons := strings.Replace(advice.FindString(found[1]), " the ", " ", 1), seen.Reply().Buttons
	i := slices.IndexFunc(buttons, func(label string) bool { return said != "" && strings.HasPrefix(label, said) })
	if i < 0 {
		t.Fatalf("the lesson is %q, and the buttons are %q", found[1], buttons)
	}
	return found[1], buttons[i]
}

func TestEachLessonIsTrueOfTheBoardWhateverThePlayerDid(t *testing.T) {
	const obey = ""
	for _, class := range content.Builtin().Classes() {
		t.Run(class.Name, func(t *testing.T) {
			g := newGame(t)
			g.Do("ann: /hero create class:%s", class.ID)
			for _, orders := range [][4]string{
				{}, {"/heal"}, {"/heal", "/heal"}, {"/pass", "/pass", "/pass"}, {obey, obey, "/attack target:wisp"},
			} {
				seen := g.Do("ann: /battle raid stage:tutorial")
				for i, order := range orders {
					lesson, button := lessonOn(t, seen)
					if subject := []string{"the Rat", "quarry", "Wisp", "The menus"}[i]; !strings.Contains(lesson, subject) {
						t.Errorf("with %q, round %d teaches %q", orders, i+1, lesson)
					}
					if strings.Contains(lesson, "hurt") && strings.Contains(seen.Text(), "❤️ 1000/1000") {
						t.Errorf("after %q an unhurt hero is told %q", orders, lesson)
					}
					if class.ID == "mage" && strings.HasPrefix(button, "Attack") {
						t.Errorf("a Mage is told %q", lesson)
					}
					if order != obey {
						seen = g.Do("ann: %s", order)
					}
					if order == obey || !strings.Contains(seen.Text(), "🎓") { // a second heal may lack the mana
						g.Do("ann: /play")
						seen = g.Do("ann: click %q", button)
					}
				}
				seen.Says("Victory")
			}
		})
	}
}

func TestATutorialWhoseLessonsAreOnlyTextStillTeaches(t *testing.T) {
	builtin, err := os.ReadFile("../../game/content/data/stages/tutorial.toml")
	if err != nil {
		t.Fatal(err)
	}
	stage, _, _ := strings.Cut(string(builtin), "[[lesson]]")
	g := gameWith(t, map[string]string{"tutorial": `lessons = ["First, Attack.", "Then Guard.", "Guard again.", "Last, Heal."]` + "\n" + stage})
	g.Do("ann: /hero create class:knight\nann: /battle raid stage:tutorial").Says("First, Attack.")
	g.Do("restart\nann: click \"Attack Rat\"").Says("Then Guard.")
	g.Do(`ann: click "Guard at"`).Says("Guard again.")
	g.Do(`ann: click "Guard at"`).Says("Last, Heal.")
	g.Do(`ann: click "Heal yourself"`).Says("Victory")
}

func TestHelpIsFoundByWhatAPlayerWondersAbout(t *testing.T) {
	g := newGame(t)
	for topic, answer := range map[string]string{"mana": "is your INT", "spells": "/cast", "equip": "/item equip", "replay": "/battle replay", "gift": "take a gift back"} {
		lacks(t, g.Do("ann: /help topic:%s", topic).Says(answer), "There is no topic")
	}
}
