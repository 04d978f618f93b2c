package party

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/heroes"
	"troubadour/bot/internal/stages"
	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
	"troubadour/game/ai"
	"troubadour/game/content"
)

// drill is a raid played by a stand-in.
type drill struct{ battles.Raid }

func init() { battles.AddMode(drill{}) }

func (drill) Name() game.Mode                 { return "drill" }
func (drill) Terms() battles.Terms            { return battles.Terms{} }
func (drill) Pay(*work.Work, *battles.Loaded) {}

func (drill) Fighter(sc *work.Scope, _ db.BattleID, hero db.Hero) *game.Hero {
	return &game.Hero{ID: hero.ID, Class: hero.Class, Progress: game.Progress{Level: 9}, Outfit: game.OutfitOf(sc.Core.Content.Class(hero.Class).Kit)}
}

func TestAModeOfStandInsTakesNothingCarriesNothingBackAndIsNotCounted(t *testing.T) {
	ctx, caller, must := t.Context(), work.Caller{Server: 1, User: 1}, func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	database, err := db.Open(ctx, dbtest.Location(t), db.Options{Kind: db.Sandbox})
	must(err)
	defer database.Close()
	library, err := content.Load("")
	must(err)
	core := work.New(database, library, work.Options{Seed: new(uint64)})
	before, err := heroes.Area{Core: core}.CreateHero(ctx, caller, heroes.NewHero{Class: "knight"})
	must(err)

	var table *answer.Table
	for range MaxBattles + 1 {
		table, err = work.WriteAs(ctx, core, caller, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
			return open(w, drill{}, db.Battle{ID: w.Tx.NextBattleID(), Who: db.Me}, stages.OfferOf(library.Stage(1), hero), hero)
		})
		must(err)
	}
	for table.Battle.Phase != game.Over {
		table, err = work.WriteAs(ctx, core, caller, func(w *work.Work, hero db.Hero) (*answer.Table, error) {
			lb, err := battles.LoadByID(w.Scope, table.Battle.ID)
			must(err)
			return battles.Play(w, lb, hero.ID, game.Action{Kind: game.DoOrder, Seat: 1, Order: ai.Rank(lb.State, 1)[0].Order})
		})
		must(err)
	}
	if level := table.State.Hero(1).Level; table.Battle.Result != game.Won || level < 9 {
		t.Errorf("it ended as %q, at level %d", table.Battle.Result, level)
	}
	after, err := heroes.Area{Core: core}.Sheet(ctx, caller, caller.User)
	must(err)
	if diff := cmp.Diff(before.Progress, after.Progress) + cmp.Diff(before.Things, after.Things) + cmp.Diff(before.Owner.Cleared, after.Owner.Cleared); diff != "" {
		t.Error(diff)
	}
	for range MaxBattles {
		_, err := Area{Core: core}.OpenRaid(ctx, caller, Opening{Who: db.Me})
		must(err)
	}
}
