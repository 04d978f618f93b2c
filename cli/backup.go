package cli

import (
	"errors"
	"fmt"

	"troubadour/db"
)

type backupCommand struct {
	File string `arg:"" help:"The new file to write."`
}

func (c *backupCommand) Run(a *app) error {
	if db.IsPostgres(a.config.DB.Reveal()) {
		return misuse{db.ErrUsePgDump}
	}
	if db.IsPostgres(c.File) {
		return misuse{errors.New("a backup is a file; to move to PostgreSQL, use `troubadour transfer --to URL`")}
	}
	database, err := a.openData(a.config.DB.Reveal())
	if err != nil {
		return err
	}
	defer database.Close()
	if err := database.Backup(a.ctx, c.File); err != nil {
		return err
	}
	fmt.Fprintf(a.Stdout, "Backed up %s to %s.\n", database, c.File)
	return nil
}

type restoreCommand struct {
	File string `arg:"" help:"The backup to load. It is not changed."`
}

func (c *restoreCommand) Run(a *app) error {
	kept, err := db.Restore(a.ctx, c.File, a.config.DB.Reveal())
	if err != nil {
		return err
	}
	fmt.Fprintf(a.Stdout, "Restored %s from %s.\n", a.config.DB, c.File)
	if kept != "" {
		fmt.Fprintf(a.Stdout, "The database that was there is now %s.\n", kept)
	}
	return nil
}
