package cli

import (
	"fmt"

	"troubadour/bot/service"
)

type verifyCommand struct{}

func (verifyCommand) Run(a *app) error { return a.verify(a.config.DB.Reveal()) }

func (a *app) verify(location string) error {
	database, err := a.openData(location)
	if err != nil {
		return err
	}
	defer database.Close()
	if err := database.CheckIntegrity(a.ctx); err != nil {
		return err
	}
	audit, err := service.Verify(a.ctx, database)
	if err != nil {
		return err
	}
	for _, fault := range audit.Faults {
		fmt.Fprintln(a.Stdout, fault)
	}
	if len(audit.Faults) > 0 {
		return fmt.Errorf("%s has %s; other battles can go on, and `troubadour restore` loads a backup from before the damage", database, count(len(audit.Faults), "fault"))
	}
	fmt.Fprintf(a.Stdout, "%s is sound: %s, %s.\n", database, count(audit.Battles, "battle"), count(audit.Turns, "turn"))
	return nil
}
