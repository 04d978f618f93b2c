package group_test

import (
	"os"
	"strings"
	"testing"

	"troubadour/bot"
	"troubadour/bot/discord"
)

func TestTheManualSpellsOutEveryCommandWithItsOptions(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range bot.Commands() {
		for _, usage := range usages("/", command) {
			if !strings.Contains(string(manual), "`"+usage+"`") {
				t.Errorf("docs/commands.md lacks `%s`", usage)
			}
		}
	}
}

func usages(prefix string, command discord.Command) (all []string) {
	usage := prefix + command.Name
	for _, sub := range command.Subcommands {
		all = append(all, usages(usage+" ", sub)...)
	}
	if len(all) > 0 {
		return all
	}
	for _, option := range command.Options {
		if option.Required {
			usage += " " + option.Name
		} else {
			usage += " [" + option.Name + "]"
		}
	}
	return []string{usage}
}
