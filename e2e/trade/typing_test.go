package trade_test

import (
	"fmt"
	"strings"
	"testing"

	"troubadour/db"
	"troubadour/internal/phrase"
)

func (g town) idOf(player, name string) db.BelongingID {
	g.t.Helper()
	for _, thing := range g.Pack(player) {
		if thing.Name() == name {
			return thing.ID
		}
	}
	g.t.Fatalf("%s has no %s", player, name)
	return 0
}

func TestThePlusInANameIsNeverTakenForAnotherThingsNumber(t *testing.T) {
	g := newGuild(t, "ann", "bob")
	g.Grant("ann", potions("Tonic", 1)...)
	tonic := g.idOf("ann", "Tonic")
	g.Do("ann: /item salvage item:+%d", tonic).Refused("cannot find")

	edge := fmt.Sprintf("+%d Edge", tonic)
	g.Grant("ann", sword(edge))
	g.Do("ann: /item salvage item:%d", tonic).Refused("more than one", "Tonic", edge)
	g.Do("ann: /faction stash faction:Owls put:+%d", tonic)
	g.expectAt(edge, "stash")
	g.Do("ann: /faction stash faction:Owls take:+%d\nann: /market sell item:+%[1]d price:5", tonic)
	g.expectAt(edge, "offer")
	g.Do("ann: /item give item:%d player:@bob", tonic)
	g.expectAt("Tonic", "Sirbob")

	number, _, _ := strings.Cut(g.offer("ann", "Fang", 5)[1:], " ")
	thorn := "+" + number + " Thorn"
	g.offer("ann", thorn, 7)
	g.lacks(g.Do("bob: /market buy offer:+%s", number).Says(thorn), "Fang")
	g.Do("bob: /market buy offer:%s", number).Says("Which of these", "Fang", thorn)
	g.Do("ann: /market withdraw offer:+%s", number).Says(thorn)
	g.expectAt("Fang", "offer")
}

func TestAnOfferIsFoundHoweverAKeyboardSpellsIt(t *testing.T) {
	g := newTown(t, "ann", "bob")
	g.offer("ann", "Warlord's Coat", 5)
	g.offer("ann", "Edge", 7)
	for _, typed := range []string{"Warlord’s Coat", "warlords coat", " WAR LORD ", "wárlord´s", "coat."} {
		g.Do("bob: /market buy offer:%q", typed).Says("Warlord's Coat", "Offered by")
	}
	if choices := g.Do("bob: complete /market buy offer:warlord’s").Outputs[0].Choices; len(choices) != 1 {
		t.Errorf("suggested: %v", choices)
	}
	g.Do("bob: /market buy offer:???").Refused("cannot find")
}

func TestAThingIsTradedUnderTheNameThatThePlayerReads(t *testing.T) {
	const english = "+12 Longsword of the Beetle"
	g := newGuild(t, "ann", "bob")
	g.Grant("ann", sword(english))
	for _, language := range phrase.Builtin().Languages()[1:] {
		name := language.Name(phrase.Gear, english)
		if name == english {
			t.Fatalf("%s has no name for it", language.Locale())
		}
		g.Do("ann: locale %s\nbob: locale %[1]s", strings.Replace(string(language.Locale()), "es", "es-ES", 1))
		g.Do("ann: /faction stash faction:Owls put:%q\nann: /faction stash faction:Owls take:%[1]q\nann: /market sell item:%[1]q price:77", name)
		g.Do("bob: /market buy offer:%q", name).Says(name, "77")
		if choices := g.Do("bob: complete /market buy offer:%q", name).Outputs[0].Choices; len(choices) != 1 {
			t.Errorf("suggested for %s: %v", name, choices)
		}
		g.Do("ann: /market withdraw offer:%q", name)
		g.expectAt(english, "Sirann")
	}
}
