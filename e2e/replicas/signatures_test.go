package replicas_test

import (
	"bytes"
	"net/http"
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/db/dbtest"
	"troubadour/e2e/process"
)

func post(t *testing.T, endpoint string, body []byte, sign func(http.Header)) int {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, endpoint, bytes.NewReader(body))
	must(t, err)
	sign(request.Header)
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	return response.StatusCode
}

// On SQLite the replay meets a restarted process, and on PostgreSQL another replica as well.
func TestABadMissingOrReplayedSignatureChangesNothing(t *testing.T) {
	t.Parallel()
	d := sandboxtest.New(t, sandbox.Options{})
	host, n := process.Host{Discord: d, Database: dbtest.Location(t)}, 1
	if strings.HasPrefix(host.Database, "postgres") {
		n = 2
	}
	bots, _ := startReplicas(t, host, n)
	do := func(line string) (*sandbox.Interaction, string) {
		command, err := sandbox.ParseCommand(line)
		must(t, err)
		in, err := d.Player("ann").Send(command)
		must(t, err)
		answer, err := in.Wait(t.Context())
		must(t, err)
		return in, answer.Message.Text()
	}
	refused, _ := do("/hero rename name:Refused") // there is no hero yet, so this stores nothing
	do("/hero create class:knight name:First")
	applied, _ := do("/hero rename name:Applied")
	do("/hero rename name:Gwen")
	for _, bot := range bots {
		bot.Kill()
	}
	_, endpoints := startReplicas(t, host, n)

	unseen := bytes.Replace(applied.Payload(), []byte(applied.ID().String()), []byte((applied.ID() + 1<<40).String()), 1)
	signed := func(body []byte, age time.Duration) func(http.Header) {
		return func(h http.Header) { sandbox.Sign(h, time.Now().Add(-age), body) }
	}
	for _, c := range []struct {
		name string
		body []byte
		sign func(http.Header)
		want int
	}{
		{"no signature", unseen, func(http.Header) {}, http.StatusUnauthorized},
		{"another body's signature", unseen, signed(applied.Payload(), 0), http.StatusUnauthorized},
		{"an old signature", unseen, signed(unseen, time.Hour), http.StatusUnauthorized},
		{"a replay of what was applied", applied.Payload(), signed(applied.Payload(), 0), http.StatusConflict},
		{"a replay of what was refused", refused.Payload(), signed(refused.Payload(), 0), http.StatusConflict},
	} {
		for _, endpoint := range endpoints {
			if status := post(t, endpoint, c.body, c.sign); status != c.want {
				t.Errorf("%s got status %d, want %d", c.name, status, c.want)
			}
		}
	}
	if _, sheet := do("/hero sheet"); !strings.Contains(sheet, "Gwen") {
		t.Errorf("the hero was renamed:\n%s", sheet)
	}
}
