package cli

import (
	"cmp"
	"fmt"
	"text/tabwriter"
)

type checkCommand struct{}

func (checkCommand) Run(a *app) error {
	table := tabwriter.NewWriter(a.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "SETTING\tVALUE\tFROM")
	for _, setting := range a.config.Settings() {
		fmt.Fprintf(table, "%s\t%s\t%s\n", setting.Key, cmp.Or(setting.Value, "-"), setting.Source)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	library, err := a.content()
	if err != nil {
		return err
	}
	fmt.Fprintf(a.Stdout, "\nThe config and content are sound: %d classes, %d raids and %d arenas.\n",
		len(library.Classes()), len(library.Raids()), len(library.Arenas()))
	if a.config.Discord.Token.Reveal() == "" {
		fmt.Fprintln(a.Stdout, "There is no token, which `serve` needs: set DISCORD_TOKEN.")
	}
	return nil
}
