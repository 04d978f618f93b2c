package db

import "troubadour/game"

// UploadLimit is one upload of a stage, which counts against the server until it expires. Its hash stands for no player.
const UploadLimit LimitKind = "upload"

// OwnStage is a stage that a server's moderators have added.
type OwnStage struct {
	game.Stage
	// Trials is how many battles were simulated on it, and Wins how many of them were won.
	Trials, Wins int
}

const ownHeading = "name, mode, goal, depth, trials, wins"

func (s *OwnStage) heading() []any {
	return []any{&s.ID, &s.Name, &s.Mode, &s.Goal, &s.Depth, &s.Trials, &s.Wins}
}

var (
	ownHeadings = newTable("own_stages", "id", ownHeading, (*OwnStage).heading)
	ownStages   = newTable("own_stages", "id", ownHeading+", stage, heroic",
		func(s *OwnStage) []any { return append(s.heading(), asJSON(&s.Stage), asJSON(&s.Heroic)) })
)

// OwnHeadings lists the server's few stages, with only the id, name, mode, goal and depth of each.
func (r *Reader) OwnHeadings() []OwnStage { return ownHeadings.list(r, `ORDER BY id`) }

// OwnStage finds a whole stage.
func (r *Reader) OwnStage(id game.StageID) (OwnStage, bool) {
	return ownStages.find(r, `AND id = $2`, id)
}

// PutOwnStage stores a stage, and keeps any results on it.
func (tx *Tx) PutOwnStage(s *OwnStage) { ownStages.put(tx, s) }

// DeleteOwnStage deletes a stage with its results.
func (tx *Tx) DeleteOwnStage(id game.StageID) {
	tx.change(`DELETE FROM own_stages WHERE server_id = $1 AND id = $2`, id)
}

// OwnResult is every star that a hero has won on a server's stage, and their best win there.
type OwnResult struct {
	Hero   game.HeroID  `json:"-"`
	Stage  game.StageID `json:"-"`
	Stars  game.Stars   `json:"stars"`
	Rounds int          `json:"rounds"`
	Lost   int          `json:"percent_of_health_lost"` // by the party
	Battle BattleID     `json:"battle"`
}

var ownResults = newTable("own_results", "hero_id, stage_id", "stars, rounds, lost, battle_id",
	func(o *OwnResult) []any {
		return []any{&o.Hero, &o.Stage, asJSON(&o.Stars), &o.Rounds, &o.Lost, &o.Battle}
	})

// OwnResultsOf lists a hero's results.
func (r *Reader) OwnResultsOf(hero game.HeroID) []OwnResult {
	return ownResults.list(r, `AND hero_id = $2 ORDER BY stage_id`, hero)
}

// OwnResult finds a hero's result on a stage.
func (r *Reader) OwnResult(hero game.HeroID, stage game.StageID) (OwnResult, bool) {
	return ownResults.find(r, `AND hero_id = $2 AND stage_id = $3`, hero, stage)
}

// BestOwnResults lists the first results on a stage: by rounds, then by health lost, and then the earlier.
func (r *Reader) BestOwnResults(stage game.StageID, limit int) []OwnResult {
	return ownResults.list(r, `AND stage_id = $2 ORDER BY rounds, lost, battle_id, hero_id LIMIT $3`, stage, limit)
}

// PutOwnResult stores a result.
func (tx *Tx) PutOwnResult(o *OwnResult) { ownResults.put(tx, o) }
