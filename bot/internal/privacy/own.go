package privacy

import (
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// OwnResultDossier is a hero's best on one of a server's own stages.
type OwnResultDossier struct {
	Name string `json:"stage"`
	db.OwnResult
}

func ownResultDossiers(sc *work.Scope, hero game.HeroID) (dossiers []OwnResultDossier) {
	for _, result := range sc.OwnResultsOf(hero) {
		stage, _ := sc.OwnStage(result.Stage)
		dossiers = append(dossiers, OwnResultDossier{stage.Name, result})
	}
	return dossiers
}
