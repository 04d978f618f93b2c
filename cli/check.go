package cli

import (
	"cmp"
	"fmt"
	"os"
	"text/tabwriter"

	"troubadour/internal/phrase"
)

// usualContentDir is what the docs call a host's folder.
const usualContentDir = "content"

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
	if _, problems := phrase.Hosted(a.config.ContentDir); len(problems) > 0 {
		return misuse{problems.Err()}
	}
	fmt.Fprintf(a.Stdout, "\nThe config and content are sound: %d classes, %d raids and %d arenas.\n",
		len(library.Classes()), len(library.Raids()), len(library.Arenas()))
	if n := len(a.config.Warnings); n > 0 {
		fmt.Fprintf(a.Stdout, "That is without what was not read: see the %s above.\n", count(n, "warning"))
	}
	if info, err := os.Stat(usualContentDir); err == nil && info.IsDir() && a.config.ContentDir == "" {
		fmt.Fprintf(a.Stdout, "Nothing reads the folder %s: to use it, set content_dir = '%[1]s'.\n", usualContentDir)
	}
	if a.config.Discord.Token.Reveal() == "" {
		fmt.Fprintln(a.Stdout, "There is no token, which `serve` needs: set DISCORD_TOKEN.")
	}
	return nil
}
