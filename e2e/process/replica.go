package process

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var listening = regexp.MustCompile(`setting=discord\.listen address=(\S+)`)

// Replica starts the bot on the HTTP transport, and returns its endpoint once it has registered its commands.
func (h Host) Replica(t testing.TB) (p *Process, endpoint string) {
	t.Helper()
	h.Env = slices.Concat(h.Env, []string{"TROUBADOUR_DISCORD_TRANSPORT=http", "TROUBADOUR_DISCORD_LISTEN=127.0.0.1:0"})
	p = h.Start(t, "serve")
	p.Await("its endpoint", func() bool { return listening.MatchString(p.Output()) && len(h.Discord.Definitions(0)) > 0 })
	return p, "http://" + strings.TrimPrefix(listening.FindStringSubmatch(p.Output())[1], "http://")
}
