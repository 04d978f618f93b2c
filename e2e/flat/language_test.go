package flat_test

import (
	"log/slog"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
)

// No other test is sure to reach every command and kind of control.
func TestEveryWordOfTheTourIsFromTheCatalogue(t *testing.T) {
	if testing.Short() {
		t.Skip("nothing in it is concurrent")
	}
	stages, err := library()
	must(t, err)
	st, clock := &stage{t: t, database: size{heroes: 50, factions: 10, offers: 10, openBattles: 2}.build(t), log: &log{t: t}}, &local.Clock{}
	options := local.Options{Database: st.database, Content: stages, Seed: new(uint64(1)), Logger: slog.New(st.log), OpenBattles: 1_000_000}
	st.discord = bottest.MarkedSandbox(t, sandbox.Options{NoRateLimits: true, NoLoginGap: true, Now: clock.Now, Seed: 1}, &options)
	st.Bot = local.New(st.discord, clock, options)
	st.runner, err = script.Start(t.Context(), st.discord, st, script.Options{Dir: t.TempDir()})
	must(t, err)
	defer st.close()
	st.do(tour(t)...)
	for _, class := range stages.Classes() {
		player := "new" + string(class.ID)
		st.do(player+": /hero create class:"+string(class.ID), player+": /hero sheet", player+": /hero talents")
	}
}
