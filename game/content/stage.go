package content

import (
	"slices"
	"strings"

	"troubadour/game"
	"troubadour/game/grid"
)

type stageEntry struct {
	Name, Intro           string
	Number, Depth, Rounds int
	Mode                  game.Mode
	Theme                 game.Theme
	Goal                  game.Goal
	DamagePercent         int `toml:"damage_percent"`
	HealthPercent         int `toml:"health_percent"`
	Lure                  int
	Map                   string
	Kinds                 map[string]mobEntry
	Mobs                  map[string]spawnEntry
	Objects               map[string]fixtureEntry
	Omen                  []omenEntry
	Feat                  featEntry
	Heroic                heroicEntry

	Escort  []escortEntry
	Wounds  int
	Lessons []string
	Lesson  []lessonEntry
}

// newStageEntry holds the values of the keys that a file may leave out.
func newStageEntry() stageEntry {
	return stageEntry{
		Mode: game.Raid, Theme: game.Meadow, Goal: game.DefeatAll, Rounds: 10, Depth: 1,
		DamagePercent: 100, HealthPercent: 100, Lure: 200,
	}
}

func (e stageEntry) build(id string, at place, l *Library) game.Stage {
	stage := game.Stage{
		ID: game.StageID(id), Name: at.key("name").name(e.Name, maxStageName), Mode: e.Mode, Theme: e.Theme,
		Rounds: at.key("rounds").number(e.Rounds, 1, maxRounds),
	}
	if e.Intro != "" {
		stage.Intro = at.key("intro").prose(e.Intro, maxProse)
	}
	oneOf(at.key("theme"), e.Theme, game.Themes()...)
	checkReserved(&stage, at)
	if !oneOf(at.key("mode"), e.Mode, game.Modes()...) {
		return stage
	}
	if e.Mode.Traits().Mobs {
		e.readRaid(&stage, at)
	} else {
		at.as("not_in_arena").forbid("an arena has no use for this", "number", "depth", "goal", "damage_percent", "health_percent", "lure", "kinds", "mobs", "omen", "feat", "heroic")
		e.Kinds, e.Mobs = nil, nil
	}
	e.readTeaching(&stage, at, l)
	l = l.withKinds(e.Kinds, at.key("kinds"))

	found := len(*at.problems)
	drawn := readMap(e.Map, at.key("map"))
	spawns, objects := e.readLegend(&stage, drawn, at, l)
	if drawn != nil {
		stage.Board = drawn.board
		e.populate(&stage, drawn, spawns, objects)
	}
	if at.partial = at.partial || len(*at.problems) > found; !at.partial {
		checkGoal(&stage, at)
		checkRoom(&stage, drawn)
	}
	if e.Mode.Traits().Mobs {
		e.readTactics(&stage, at)
	}
	if drawn != nil {
		stage.Starts = readStarts(&stage, drawn)
	}
	return stage
}

// checkReserved keeps the words that ask for the tutorial and the weekly stage.
func checkReserved(stage *game.Stage, at place) {
	switch named := game.StageID(strings.ToLower(stage.Name)); {
	case stage.ID == WeeklyID:
		at.failf("the weekly stage is generated, and cannot be replaced; rename the file")
	case named == WeeklyID, named == TutorialID && stage.ID != TutorialID:
		at.key("name").as("reserved").failf("players type this word for another stage; choose another name")
	case stage.ID == TutorialID:
		at.forbid("the tutorial is a raid with no number", "mode", "number")
	}
}

func (e stageEntry) readRaid(stage *game.Stage, at place) {
	stage.Goal, stage.Depth = e.Goal, at.key("depth").number(e.Depth, 1, MaxStage)
	if at.key("number").written() && !at.uploaded {
		at.forbid("a campaign stage's depth is its number", "depth")
		// A number out of range is kept, so that it clashes with no stage of the campaign.
		stage.Number, stage.Depth = e.Number, at.key("number").number(e.Number, 1, CampaignLength)
	}
	switch {
	case !oneOf(at.key("goal"), e.Goal, game.DefeatAll, game.SlayMarked, game.Protect, game.Destroy):
	case e.Goal == game.Protect:
		stage.Lure = at.key("lure").number(e.Lure, 1, maxDamage)
	default:
		at.as("no_lure").forbid(`mobs are lured only when the goal is "protect"`, "lure")
	}
	at.key("damage_percent").number(e.DamagePercent, minPercent, maxPercent)
	at.key("health_percent").number(e.HealthPercent, minPercent, maxPercent)
}

// readStarts deals an arena's starts from both ends of the map in turn, so
// that on a symmetric map each pair of seats faces each other.
func readStarts(stage *game.Stage, drawn *stageMap) []grid.Cell {
	starts := drawn.cellsOf(startMark)
	if len(starts) == 0 {
		drawn.at.as("no_start").failf("the heroes have nowhere to start; put an %c on a cell for each", startMark)
	}
	if stage.Mode.Traits().Sides {
		for i := 1; i < len(starts); i++ {
			slices.Reverse(starts[i:])
		}
	}
	return starts
}

// checkGoal makes sure that the goal has what it needs, and nothing meant for another.
func checkGoal(stage *game.Stage, at place) {
	isMarked := func(s game.Spawn) bool { return s.Marked }
	marked := slices.ContainsFunc(stage.Waves, func(w game.Wave) bool { return slices.ContainsFunc(w.Mobs, isMarked) })
	if !marked && slices.ContainsFunc(stage.Extras, isMarked) {
		at.key("map").as("only_extra_marked").failf("only an extra mob is marked, and a party of four meets none; mark another too, or unmark it")
		return
	}
	for _, need := range []struct {
		goal    game.Goal
		present bool
		thing   string
		lacks   place
	}{
		{game.SlayMarked, marked, "a mob with marked = true", at.key("goal").as("needs_marked")},
		{game.Protect, hasFixture(stage, game.Shrine), `an object of kind "shrine"`, at.key("goal").as("needs_shrine")},
		{game.Destroy, hasFixture(stage, game.Totem), `an object of kind "totem"`, at.key("goal").as("needs_totem")},
	} {
		switch {
		case stage.Goal == need.goal && !need.present:
			need.lacks.failf("%q needs %s on the map", need.goal, need.thing)
		case stage.Goal != need.goal && need.present && stage.Mode.Traits().Mobs:
			at.key("goal").as("wrong_goal", "goal").failf("the map has %[2]s, so the goal must be %[1]q", need.goal, need.thing)
		}
	}
	if stage.Mode.Traits().Mobs && (len(stage.Waves) == 0 || stage.Waves[0].Round > 1) {
		at.key("map").as("no_first_mob").failf("no mob is there in round 1; put a letter on the map and describe it under [mobs]")
	}
}

// checkRoom makes sure that everyone fits on the board and can be walked to.
func checkRoom(stage *game.Stage, drawn *stageMap) {
	var blocked grid.Set
	kegs := 0
	for _, fixture := range stage.Fixtures {
		blocked = blocked.With(fixture.Cell)
		if fixture.Kind == game.Keg {
			kegs++
		}
	}
	open := stage.Board.Floor().Minus(blocked)
	if cut := sealed(stage.Board, blocked); !cut.Empty() {
		drawn.row(cut.First()).as("sealed", "cell").failf("%v is sealed off by cover, water or objects, so nothing can walk to it; open a way or fill it in", cut.First())
	}
	for cell := range blocked.Minus(stage.Board.TouchingAny(open)).All() {
		drawn.row(cell).as("hemmed_in", "cell").failf("nobody can stand beside the object at %v; open a cell next to it", cell)
	}
	if kegs > maxKegs {
		drawn.at.as("kegs", "found", "most").failf("it has %d kegs; the most is %d", kegs, maxKegs)
	}
	if blocked.Len()-kegs > maxFixtures {
		drawn.at.as("objects", "found", "most").failf("it has %d objects; the most is %d", blocked.Len()-kegs, maxFixtures)
	}
	if len(stage.Extras) > maxExtras {
		drawn.at.as("extras", "found", "most").failf("it has %d extra mobs; each hero past the fourth can bring at most %d", len(stage.Extras), maxExtras)
	}
	heroes, mobs := stage.Mode.Traits().MaxHeroes, mobCount(stage)
	if mobs > maxMobs {
		drawn.at.as("mobs", "found", "most").failf("it has %d mobs, counting every wave and the extras of a full party; the most is %d", mobs, maxMobs)
	}
	if open.Len() < heroes+mobs {
		drawn.at.as("floor", "found", "heroes", "mobs").failf("it has %d free floor cells, too few for %d heroes and %d mobs; add floor", open.Len(), heroes, mobs)
	}
}

// mobCount is the most mobs that the stage can bring.
func mobCount(stage *game.Stage) int {
	count := len(stage.Extras) * (game.MaxRaiders - game.PartySize)
	for _, wave := range slices.Concat(stage.Waves, stage.Heroic.Waves) {
		count += len(wave.Mobs)
	}
	return count
}
