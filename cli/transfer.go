package cli

import (
	"fmt"

	"troubadour/db"
)

type transferCommand struct {
	To string `required:"" help:"An empty PostgreSQL database." placeholder:"URL"`
}

func (c *transferCommand) Run(a *app) error {
	tables, err := db.Transfer(a.ctx, a.config.DB.Reveal(), c.To)
	if err != nil {
		return err
	}
	var rows int64
	for _, table := range tables {
		rows += table.Rows
	}
	fmt.Fprintf(a.Stdout, "Copied and compared %d rows in %d tables.\n", rows, len(tables))
	if err := a.verify(c.To); err != nil {
		return fmt.Errorf("the copy matches the original, but: %w", err)
	}
	fmt.Fprintf(a.Stdout, "Set db to that URL and start the bot. %s is still there; delete it once you are satisfied.\n", a.config.DB)
	return nil
}
