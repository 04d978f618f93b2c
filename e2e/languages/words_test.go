package languages_test

import (
	"slices"
	"strings"
	"testing"

	"troubadour/bot/sandbox/script"
)

func TestALengthOfTimeCanBeTypedAsItIsSaid(t *testing.T) {
	g := speaking(t)
	for _, c := range [][3]string{
		{"pt-BR", "duas horas", "2 horas"}, {"pt-BR", "uma hora e meia", "90 minutos"}, {"es-ES", "dos horas y media", "150 minutos"},
		{"es-ES", "hora y media", "90 minutos"}, {"ru", "полчаса", "30 мин"}, {"ru", "двое суток", "2 дня"}, {"ru", "час", "1 час"},
		{"de", "eine halbe Stunde", "30 Minuten"}, {"fr", "trois heures", "3 heures"},
	} {
		has(t, g.Do("ann: locale %s\nann: /admin settings pace:%q", c[0], c[1]).Reply().Text, c[2])
	}
}

func TestTheEndOfACompoundWordNamesAThing(t *testing.T) {
	g := hosting(t, map[string]string{"de.toml": "named.gear.robe = 'Zaubermantel'"})
	g.Do("ann: locale de\nann: /hero create class:mage\nann: /item unequip item:mantel")
	for _, thing := range g.Pack("ann") {
		if thing.Worn == (thing.Name() == "Robe") {
			t.Errorf("%s is worn: %t", thing.Name(), thing.Worn)
		}
	}
}

func TestAMissingPermissionHasTheNameThatDiscordShows(t *testing.T) {
	g := speaking(t)
	g.Do("ann: locale de\nann: /hero create class:mage\nrevoke \"Send Messages\"\nann: /battle raid stage:1").Refused("Nachrichten senden")
}

func TestAltTextGivesACompanionsWholeName(t *testing.T) {
	g := speaking(t)
	alt := g.Do("ann: locale ru\nann: /hero create class:mage\nann: /battle raid stage:1 who:me\nann: /board").Reply().Alt
	if has(t, alt, "Рыцарь"); strings.Contains(alt, "рыцарь") {
		t.Errorf("a companion's class is told twice: %s", alt)
	}
}

func TestAServersStageKeepsItsNameAndHasBuiltInNamesTranslated(t *testing.T) {
	g := speaking(t)
	exported := g.Do("locale ru\nann: locale ru\nann: /hero create class:knight\nann: /stage export stage:1").Download().Data
	// The generator could have made this name.
	file := g.File("stage.toml", []byte(strings.ReplaceAll(string(exported), "The Mill Road", "The Misty Ruins")))
	for _, shown := range []script.Output{
		g.Do("ann: /admin add-stage file:%q", file).Reply(),
		g.Do("ann: /battle raid stage:Misty who:me\nann: /board").Reply(),
	} {
		has(t, shown.Text, "The Misty Ruins")
		has(t, shown.Alt, "The Misty Ruins", "Крыса", "Жрец")
	}
}

func TestTwoFountainsAreToldApartInAMenu(t *testing.T) {
	g := speaking(t)
	g.Do("ann: /hero create class:ranger\nann: /battle arena practice:true stage:oases")
	for range 12 {
		var fountains []string
		for _, labels := range g.Do("ann: /play").Reply().Menus {
			fountains = append(fountains, slices.DeleteFunc(labels, func(label string) bool { return !strings.HasPrefix(label, "Use Fountain") })...)
		}
		if len(fountains) > 0 {
			has(t, fountains[0], "Use Fountain at ")
			return
		}
		g.Do("ann: /pass")
	}
	t.Error("no fountain was offered")
}
