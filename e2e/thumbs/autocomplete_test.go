package thumbs_test

import (
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/discord"
	"troubadour/db"
)

// examples fill the other options that a command needs.
var examples = map[string]string{
	"target": "1", "spell": "spark", "object": "rod", "player": "@bob", "faction": "owls", "item": "spare", "name": "Renamed",
}

func busyServer(t *testing.T, option string) *bottest.Game {
	g := newGame(t, "bob")
	g.Do(`
		promote ann
		ann: /hero create class:mage name:"Zoë, the 2nd"
		bob: /hero rename name:שלום
		ann: /faction create name:"Owls (night)"
		bob: /faction create name:勇者`)
	g.Grant("ann", gear("Spare"), gear("Spare"), bottest.Wand("Wand", 40), bottest.Wand("Wand", 40), bottest.Wand("Rod", 40), bottest.Potion("Tonic", 50))
	switch option {
	case "battle replay battle":
		g.Do("ann: /battle raid stage:pushover who:me\nann: /cast spell:spark target:1")
	case "war march region":
		g.Do("ann: /war pledge faction:owls\nwait 2d")
	case "admin remove-stage stage":
		const pit = "name = \"Ann's Pit, Too\"\nmode = 'arena'\nmap = '''\n@....\n.....\n..^..\n.....\n....@\n'''"
		g.Do("ann: /admin add-stage file:%q", g.File("pit.toml", []byte(pit)))
	case "faction stash take":
		g.Do("ann: /faction stash faction:owls put:tonic\nann: /faction stash faction:owls put:rod")
	case "market withdraw offer":
		g.Do("ann: /market sell item:tonic price:5\nann: /market sell item:rod price:1k")
	case "market buy offer":
		g.GrantCoins("ann", 20)
		g.Grant("bob", bottest.Potion("Tonic", 50), bottest.Wand("Rod", 40))
		g.Do("bob: /market sell item:tonic price:5\nbob: /market sell item:rod price:1k")
	case "item temper item":
		drop := gear("Dropped")
		drop.Provenance = db.Provenance{Origin: db.FromDrop, Depth: 9}
		g.GrantCoins("ann", 500)
		g.Grant("ann", drop)
	}
	g.Do("ann: /battle raid stage:yard")
	return g
}

func lineUpTo(name string, command discord.Command, option discord.Option) string {
	line := "/" + name
	for _, other := range command.Options {
		if other.Required && other.Name != option.Name {
			line += " " + other.Name + ":" + examples[other.Name]
		}
	}
	return line + " " + option.Name + ":"
}

func TestALabelInAnyCaseChoosesWhatItsValueDoes(t *testing.T) {
	for name, command := range everyCommand {
		for _, option := range command.Options {
			if option.Autocomplete {
				t.Run(name+" "+option.Name, func(t *testing.T) {
					t.Parallel()
					sendEveryChoice(t, name+" "+option.Name, lineUpTo(name, command, option))
				})
			}
		}
	}
}

// sendEveryChoice plays two like games, sending values in one and labels in the other.
func sendEveryChoice(t *testing.T, option, line string) {
	byValue, byLabel := busyServer(t, option), busyServer(t, option)
	cases := []func(string) string{strings.Clone, strings.ToUpper, strings.ToLower}
	for i := 0; i < 3 || !testing.Short(); i++ {
		choices := byValue.Do("ann: complete %s", line).Outputs[0].Choices
		if i >= len(choices) {
			if i == 0 {
				t.Error("nothing is suggested")
			}
			return
		}
		want := byValue.Do("ann: %s%q", line, choices[i].Value).Text()
		label := cases[i%len(cases)](choices[i].Name)
		if got := byLabel.Do("ann: %s%q", line, label).Text(); got != want {
			t.Fatalf("%q gives\n%s\nbut its value %q gives\n%s", label, got, choices[i].Value, want)
		}
		for _, misread := range []string{"cannot find", "more than one", "cannot read", "not a cell", "no topic"} {
			if strings.Contains(want, misread) {
				t.Fatalf("%q gives\n%s", choices[i].Value, want)
			}
		}
	}
}
