package audit

import (
	"fmt"

	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/workshop"
	"troubadour/db"
	"troubadour/game"
)

// checkOwnStages checks that each of a server's stages is one that could have been added.
func (a *Audit) checkOwnStages(r *db.Reader, server db.ServerID) {
	for _, heading := range r.OwnHeadings() {
		stage, _ := r.OwnStage(heading.ID)
		if stage.ID != heading.ID || stage.ID != stages.OwnID(stage.Name) || stage.Name != heading.Name || stage.Mode != heading.Mode || !workshop.Sound(stage.Stage) {
			a.Faults = append(a.Faults, fmt.Errorf("server %d: its stage %q is not one that could have been added; add it again", server, heading.Name))
		}
	}
}

// checkOwnResults holds a hero's results against the battles that they name.
func checkOwnResults(r *db.Reader, hero db.Hero) error {
	for _, result := range r.OwnResultsOf(hero.ID) {
		b, kept := r.Battle(result.Battle)
		if !result.Stars.Won || kept && (!battles.OnOwnStage(b) || b.Stage != string(result.Stage) || b.Result != game.Won || b.Round != result.Rounds) {
			return fmt.Errorf("they have a result on a server's stage that battle %d did not give", result.Battle)
		}
	}
	return nil
}
