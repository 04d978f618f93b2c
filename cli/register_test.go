package cli_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	diff "github.com/google/go-cmp/cmp"

	"troubadour/bot"
	"troubadour/bot/sandbox"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestTheCommandsAreThoseThatPlayersKnow(t *testing.T) {
	const golden = "testdata/commands.json"
	now, err := json.MarshalIndent(bot.Commands(), "", "  ")
	if now = append(now, '\n'); err == nil && *update {
		err = os.WriteFile(golden, now, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	before, err := os.ReadFile(golden)
	if change := diff.Diff(string(before), string(now)); change != "" {
		t.Errorf("the public interface has changed (%v). If that is meant, run\n\tgo test ./cli -run %s -update\n%s", err, t.Name(), change)
	}
}

func (h *host) inServer(id sandbox.ID) *host {
	return h.with("TROUBADOUR_DISCORD_GUILD_ID=" + id.String())
}

func TestCommandsAreListedOnceWhereverTheyWereRegisteredBefore(t *testing.T) {
	h := newHost(t).onEitherDatabase().with("TROUBADOUR_DISCORD_REQUESTS_PER_SECOND=1000000")
	var servers []*sandbox.Server
	for n := range 40 {
		servers = append(servers, h.discord.Server(fmt.Sprint("server ", n)))
	}
	// The last is beyond any search of the first few.
	last := slices.MaxFunc(servers, func(a, b *sandbox.Server) int { return cmp.Compare(a.ID(), b.ID()) })
	for _, scope := range []sandbox.ID{last.ID(), 0, last.ID()} {
		running := h.inServer(scope).serve()
		h.eventually("each command is listed once", func() bool { return len(last.Player("ann").Commands()) == len(bot.Commands()) })
		if running.stop(); len(h.discord.Definitions(scope)) == 0 {
			t.Errorf("there are no commands for %d", scope)
		}
	}
}

func TestCommandsThatAnotherDatabaseRegisteredAreClearedToo(t *testing.T) {
	h := newHost(t)
	h.inServer(sandbox.HomeID).serve().stop()
	h.serve("--db", h.path("new.db"))
	h.eventually("the server's own commands are gone", func() bool { return len(h.discord.Definitions(sandbox.HomeID)) == 0 })
}

func TestCommandsForAServerWaitUntilTheBotIsInvited(t *testing.T) {
	h := newHost(t)
	h.discord.Home().RemoveBot()
	running := h.inServer(sandbox.HomeID).start("serve").awaits("the bot is not in server").says("oauth2/authorize")
	h.discord.Home().AddBot()
	running.awaits("registered the commands")
}
