package content

import (
	"troubadour/game"
	"troubadour/game/grid"
)

type featEntry struct {
	Kind  game.FeatKind
	Count int
}

// build refuses a feat that the stage gives no way to do.
func (e featEntry) build(stage *game.Stage, at place) game.Feat {
	feat, kind, count := game.Feat{Kind: e.Kind}, at.key("kind"), at.key("count")
	if !at.written() || !oneOf(kind, e.Kind, game.FeatKinds()...) {
		return game.Feat{}
	}
	switch e.Kind {
	case game.ByRound:
		feat.Count = count.number(e.Count, 1, stage.Rounds)
	case game.ShrineKept:
		feat.Count = count.numberOr(100, e.Count, 1, 100)
	case game.KegKills, game.Dunks, game.OmenKills, game.CrashKills, game.OrderKills:
		most := maxMobs
		if !at.partial {
			most = max(1, mobCount(stage))
		}
		feat.Count = count.numberOr(1, e.Count, 1, most)
	}
	switch {
	case at.partial:
	case e.Kind == game.ShrineKept && !hasFixture(stage, game.Shrine):
		kind.as("no_object", "kind").failf("the map has no %s", game.Shrine)
	case e.Kind == game.KegKills && !hasFixture(stage, game.Keg):
		kind.as("no_object", "kind").failf("the map has no %s", game.Keg)
	case e.Kind == game.Dunks && stage.Board.Of(grid.Water).Empty():
		kind.as("no_water").failf("the map has no water")
	case e.Kind == game.OmenKills && len(stage.Omens) == 0:
		kind.as("no_omen").failf("the stage has no [[omen]]")
	}
	return feat
}
