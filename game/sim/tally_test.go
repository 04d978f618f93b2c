package sim

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

// noted gives the orders in turn, and takes each one down.
func noted(b *gametest.Battle, orders ...game.Order) (r record) {
	for _, order := range orders {
		before, turn := b.State, game.Action{Kind: game.DoOrder, Seat: b.Pending()[0], Order: order}
		b.Do(turn)
		r.note(before, b.State, turn, b.Events)
	}
	return r
}

var pass = game.Order{Verb: game.Pass}

func TestABlowThatAGuardTakesCountsForTheHeroAimedAt(t *testing.T) {
	b := gametest.Raid(t, `K M t`)
	r := noted(b, game.Order{Verb: game.Defend, Target: b.Ref("M")}, pass)
	if !slices.Equal(r.aimedAt, []game.ClassID{"mage"}) || b.Health("M") != 1000 || r.onImmune != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestAttacksAreCountedUpToTheFirstDeath(t *testing.T) {
	r := noted(gametest.Raid(t, `K M o a a`), pass, pass)
	if !slices.Equal(r.aimedAt, []game.ClassID{"mage"}) || r.firstDeath != "mage" {
		t.Errorf("got %+v", r)
	}
}

func TestABossHasATurnWhetherOrNotItAttacks(t *testing.T) {
	b := gametest.Raid(t, `R . . g*`, gametest.Tactics, gametest.Bosses)
	r := noted(b, b.Invoke(gametest.Pin, "g"), pass, pass)
	if r.bossTurns != 3 || r.bossAttacks != 2 || !slices.Equal(r.invoked, []classAbility{{"ranger", gametest.Pin}}) {
		t.Errorf("got %+v", r)
	}
}

// The engine never makes such an attack, so the blows are forged.
func TestAnAttackOnTheImmuneWouldBeCounted(t *testing.T) {
	b := gametest.Raid(t, `K M t`)
	for _, blow := range []struct {
		target string
		game.Blow
		turn game.Verb
	}{
		{"K", game.Blow{Reach: game.Melee, Armour: 50}, game.Pass},
		{"M", game.Blow{Reach: game.Melee, Meant: b.Seat("K")}, game.Pass},
		{"K", game.Blow{Reach: game.Melee, Meant: b.Seat("M")}, game.Defend},
	} {
		var r record
		turn := game.Action{Seat: b.Seat("M"), Order: game.Order{Verb: blow.turn}}
		r.note(b.State, b.State, turn, []game.Event{{Kind: game.Struck, Actor: b.Ref("t"), Target: b.Ref(blow.target), Blow: blow.Blow}})
		if r.onImmune != 1 {
			t.Errorf("%+v was counted %d times", blow, r.onImmune)
		}
	}
}

func sampleRow() Row {
	party := []game.ClassID{"mage", "knight"}
	return Row{game.Stage{Number: 3, Name: "Yard", Goal: game.DefeatAll}, summarise([]record{
		{party: party, won: true, rounds: 9, stars: game.Stars{Won: true, NoneFell: true, Feat: true}, bossTurns: 5, bossAttacks: 3, aimedAt: []game.ClassID{"mage", "knight", "knight", "knight"}},
		{party: party, won: true, rounds: 4, stars: game.Stars{Won: true, NoneFell: true}, known: []classAbility{{"knight", "bash"}}, verbs: []classVerb{{"knight", game.Defend}, {"knight", game.Attack}}},
		{party: party, won: true, rounds: 6, verbs: []classVerb{{"mage", game.Cast}, {"mage", game.Invoke}}, invoked: []classAbility{{"mage", "gust"}}},
		{party: party, rounds: 10, firstDeath: "mage"},
	})}
}

func TestReportHasItsDocumentedJSON(t *testing.T) {
	const want = `{"win_rate":0.75,"median_rounds":6,"attack_share":{"knight":0.75,"mage":0.25},` +
		`"first_death_share":{"knight":0,"mage":1},"attacks_on_immune":0,"action_share":{` +
		`"knight":{"ability":0,"attack":0.5,"cast":0,"guard":0.5,"heal":0,"pass":0,"use":0},` +
		`"mage":{"ability":0.5,"attack":0,"cast":0.5,"guard":0,"heal":0,"pass":0,"use":0}},` +
		`"three_star_rate":0.25,"none_fell_rate":0.5,"feat_rate":0.25,` +
		`"ability_share":{"knight":{"bash":0},"mage":{"gust":0.5}},"boss_attack_share":0.6}`
	if got, err := json.Marshal(sampleRow().Report); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTableHasALineForEachStageAndTheirMean(t *testing.T) {
	hopeless := Row{game.Stage{Name: "Pit", Goal: game.Protect}, Report{WinRate: 0.01}}
	var text strings.Builder
	if err := WriteTable(&text, []Row{sampleRow(), hopeless}); err != nil || !strings.HasPrefix(text.String(), `Stage   Goal     Wins  3 stars  Rounds  knight  mage
3 Yard  defeat   75%   25%      6       75%     25%
Pit     protect  1%    0%       -       0%      0%
Mean             38%   12%              38%     12%
`) {
		t.Errorf("got %v\n%s", err, &text)
	}
}

func TestDetailHasALineForEachClass(t *testing.T) {
	var text strings.Builder
	if err := sampleRow().WriteDetail(&text); err != nil || text.String() != `3 Yard (defeat)
Wins: 75%. Rounds in the median win: 6. Attacks on the immune: 0.
Three stars: 25%. Wins with nobody fallen: 50%. Wins with the feat: 25%.
Bosses attack on 60% of their turns.

Class   Attacked  Died first  attack  cast  heal  guard  use  pass  ability
knight  75%       0%          50%     0%    0%    50%    0%   0%    0%
mage    25%       100%        0%      50%   0%    0%     0%   0%    50%

Class   Ability  Turns
knight  bash     0%
mage    gust     50%
` {
		t.Errorf("got %v\n%s", err, &text)
	}
}
