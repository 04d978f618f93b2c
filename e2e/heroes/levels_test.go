package heroes_test

import (
	"testing"
)

func TestAHeroReachesLevel2ByDamageSurvivedOverTwoBattles(t *testing.T) {
	const gauntlet = `
		ann: /battle raid stage:gauntlet
		bob: click "Join"
		cyd: click "Join"
		dee: click "Join"
		bob: /pass
		cyd: /pass
		dee: /pass
		ann: /pass`
	g := newGame(t, "ann", "bob", "cyd", "dee")
	for _, thing := range g.Pack("ann") {
		g.Do("ann: /item unequip item:#%d", thing.ID)
	}
	g.Do(gauntlet).Says("700/1000 to level 2", "Defeat")
	g.Do("ann: /hero sheet").Says("level 1 Knight")
	g.Do("restart")
	g.Do(gauntlet).Says("ann reaches level 2")
	g.Do("ann: /hero sheet").Says("level 2 Knight", "400/2000 to level 3")
}

func TestAHeroReachesLevel2ByJoiningThreeFactions(t *testing.T) {
	g := newGame(t, "ann")
	g.Do(`
		ann: /faction join faction:Emberguard
		ann: /faction leave faction:Emberguard
		ann: /faction join faction:Emberguard
		ann: /faction join faction:Tidecallers
		ann: /hero sheet`).Says("level 1 Knight", "1 more new faction")
	g.Do("ann: /faction join faction:Oakwardens").Says("reach level 2")
	g.Do(`
		ann: /faction leave faction:Oakwardens
		ann: /hero sheet`).Says("level 2 Knight")
}

func TestALevelGainedElsewhereReachesARunningBattle(t *testing.T) {
	g := newGame(t, "ann")
	g.Do(`
		ann: /battle raid stage:drill
		ann: /faction join faction:Emberguard
		ann: /faction join faction:Tidecallers
		ann: /faction join faction:Oakwardens
		ann: /pass
		ann: /inspect target:ann`).Says("Level 2 Knight")
	g.Do("ann: /hero sheet").Says("level 2 Knight")
}
