package thumbs_test

import (
	"strings"
	"testing"

	"troubadour/bot"
	"troubadour/bot/bottest"
	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
)

func TestACellIsReadHoweverItIsWritten(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob")
	for _, typed := range []string{"b4", " B 4 ", "4B", "b-4", "4 b", "Ｂ４", "B4 · safe", "b04", "\u200bB4"} {
		g.Do("ann: /move C2\nann: /move to:%q", typed).Says("move to B4")
	}
}

func TestABadCellGetsTheBoardsRangeAndCostsNoTurn(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann")
	before := turns(g)
	for _, command := range []string{"/move to:%q", "/attack target:1 from:%q", "/attack target:%q", "/inspect target:%q", "/cast spell:fireball target:%q"} {
		for _, typed := range []string{"B0", "ZZ99", "B", "F1", "A6", "B4B", "A-0", "A99999999999999999999"} {
			g.Do("ann: "+command, typed).Refused("A1 to E5")
		}
	}
	if turns(g) != before {
		t.Errorf("%d turns were spent", turns(g)-before)
	}
}

func TestATargetIsANumberANameItsStartAMentionOrACell(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "bob")
	for want, ways := range map[string][]string{
		"**Hexer 3**": {"3", "hexer", "HEX", "Hexer 3", "hexer3", "e1", "1E", " 3 "},
		"**bob**":     {"bob", "BO", "@bob", "ｂｏｂ"},
		"**ann**":     {"me", "Ann"},
	} {
		for _, typed := range ways {
			g.Do("ann: /inspect target:%q", typed).Says(want)
		}
	}
}

func TestAStartThatFitsTwoThingsListsBothAndGuessesNothing(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann", "anna")
	g.Grant("ann", gear("Oak Staff"), gear("Oaken Rod"), bottest.Potion("Red Potion", 5), bottest.Potion("Red Tonic", 6))
	g.Do("ann: /faction create name:\"Night Owls\"\nanna: /faction create name:Nightjars")
	before := turns(g)
	for command, both := range map[string][]string{
		"/attack target:w":            {"Wolf 1", "Wisp 2"},
		"/heal target:an":             {"ann ·", "anna ·"},
		"/use object:red":             {"Red Potion", "Red Tonic"},
		"/item equip item:oak":        {"Oak Staff", "Oaken Rod"},
		"/faction info faction:night": {"Night Owls", "Nightjars"},
	} {
		g.Do("ann: %s", command).Refused(append(both, "more than one")...)
	}
	if turns(g) != before {
		t.Errorf("%d turns were spent", turns(g)-before)
	}
}

func TestAnAmountBelowOneIsRefusedAndAHugeOneTakesAllThatIsAllowed(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann")
	g.Grant("ann", bottest.Potion("Sip", 3), bottest.Potion("Gulp", 4))
	wound(t, g)
	for _, amount := range []string{"-1", "0", "-9007199254740991"} {
		g.Do("ann: /use object:sip amount:%s", amount).Refused("1 or more")
	}
	g.Do("ann: /use object:sip amount:9007199254740991").Says("takes 3 health", "empty")
	g.Do("ann: /use object:gulp amount:4294967297").Says("takes 4 health", "empty")
}

func TestAPaceIsUnderstoodWithAnyUnitAndAskedAboutWithNone(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann")
	for typed, want := range map[string]string{
		"12h": "12 hours", "12 hours": "12 hours", "1d": "1 day", "90m": "90 minutes", "1H 30M": "90 minutes", "1.5 Hrs": "90 minutes", "2 days": "2 days",
		"1,5h": "90 minutes", "1h30": "90 minutes", "12-hour": "12 hours", "١٢h": "12 hours",
	} {
		g.Do("ann: /battle raid stage:yard pace:%q", typed).Says(want + " a round")
		g.Do("ann: /battle leave")
	}
	for typed, want := range map[string]string{
		"12": "unit", "1h 30": "unit", "soon": "cannot read", "-1h": "cannot read", "1s": "A pace is", "9w": "A pace is", "1:30": "1h 30m or 1m 30s",
	} {
		g.Do("ann: /battle raid stage:yard pace:%q", typed).Refused(want)
	}
}

// everyCommand yields the full name of each command that can be run.
func everyCommand(yield func(string, discord.Command) bool) {
	for _, command := range bot.Commands() {
		if len(command.Subcommands) == 0 && !yield(command.Name, command) {
			return
		}
		for _, sub := range command.Subcommands {
			if !yield(command.Name+" "+sub.Name, sub) {
				return
			}
		}
	}
}

func TestEveryCommandInADirectMessageSaysToUseAServer(t *testing.T) {
	t.Parallel()
	ann := newGame(t, "ann").Discord.Player("ann").InDM().Unchecked()
	for name := range everyCommand {
		answer, err := ann.Do(t.Context(), sandbox.Command{Words: strings.Fields(name)})
		if err != nil || !strings.Contains(answer.Message.Text(), "Use this in a server") {
			t.Errorf("/%s: %q, %v", name, answer.Message.Text(), err)
		}
	}
}
