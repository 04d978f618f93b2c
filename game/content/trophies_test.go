package content

import (
	"strings"
	"testing"
)

const horn = `[horn]
name = "Ogre's Horn"
story = "It was louder than he was."
boss = "ogre"
best = { helm = "str" }
keeps_percent = 20
`

func TestAHostAddsATrophyToTheBuiltInOnes(t *testing.T) {
	trophies := mustLoad(t, files{trophiesFile: horn}).Trophies()
	if last := trophies[len(trophies)-1]; len(trophies) != len(Builtin().Trophies())+1 || last.ID != "horn" || last.Boss != "ogre" || last.Keeps != 20 {
		t.Errorf("the trophies are %+v", trophies)
	}
}

func TestAMistakeInATrophyIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ old, wrong, line, want string }{
		{"Ogre's Horn", "Warlord's Coat", ":2:", "has this name too"},
		{"It was louder than he was.", "", ":3:", "text of 1 to"},
		{`"ogre"`, `"orge"`, ":4:", `"orge" is unknown`},
		{"helm", "helms", ":5:", `did you mean "helm"?`},
		{`"str"`, `"luck"`, ":5:", `"luck" is unknown`},
		{`{ helm = "str" }`, "{}", ":5:", "a table of item types"},
		{"20", "100", ":6:", "from 0 to 75"},
	} {
		_, problems := files{trophiesFile: edit(horn, c.old, c.wrong)}.load(t)
		if !strings.Contains(problems, trophiesFile+c.line) || !strings.Contains(problems, c.want) {
			t.Errorf("%s in place of %s gives %q, want line %s and %q", c.wrong, c.old, problems, c.line, c.want)
		}
	}
}
