package crash_test

import (
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/db"
)

func TestARejectedLoginEndsTheProcessWithAdvice(t *testing.T) {
	t.Parallel()
	host := newHost(t, sandbox.Options{NoLoginGap: true})
	host.Discord.FailLogins(sandbox.LoginFault{Fault: sandbox.CloseWith(4004)})
	p := host.Start(t, "serve")
	status, output := p.Wait(), p.Output()
	if logins := len(host.Discord.Logins()); status != 2 || logins != 1 {
		t.Errorf("exit status %d after %d logins, want 2 after 1", status, logins)
	}
	if !strings.Contains(output, "Reset Token") || strings.Contains(output, sandbox.Token) {
		t.Errorf("it should say where to get a token, and not print this one:\n%s", output)
	}
}

func TestACrashLoopKeepsTheGapBetweenLogins(t *testing.T) {
	t.Parallel()
	const gap, crashes = time.Second, 3
	host := newHost(t, sandbox.Options{LoginGap: gap})
	for range crashes {
		host.Serve(t).Kill()
		host.Discord.Disrupt(sandbox.Cut)
	}
	logins := host.Discord.Logins()
	if len(logins) != crashes {
		t.Errorf("%d logins in %d runs", len(logins), crashes)
	}
	for i := 1; i < len(logins); i++ {
		if after := logins[i].At.Sub(logins[i-1].At); after < gap {
			t.Errorf("login %d came %v after the one before", i+1, after)
		}
	}
}

func TestACrashLoopStopsShortOfTheDailyLogins(t *testing.T) {
	t.Parallel()
	const quickLogins, left = 400, 2
	host := newHost(t, sandbox.Options{NoLoginGap: true})
	database, err := db.Open(t.Context(), host.Database, db.Options{Kind: db.Sandbox})
	must(t, err)
	for i := range quickLogins - left {
		must(t, database.RecordLogin(t.Context(), time.Now().Add(-time.Duration(quickLogins-i)*time.Minute)))
	}
	must(t, database.Close())

	for range left {
		host.Serve(t).Kill()
		host.Discord.Disrupt(sandbox.Cut)
	}
	for range 3 {
		p := host.Start(t, "serve")
		p.Await("its warning", func() bool {
			return strings.Contains(p.Output(), "slowing logins") && strings.Contains(p.Output(), "registered the commands")
		})
		p.Kill()
	}
	if logins := len(host.Discord.Logins()); logins != left {
		t.Errorf("%d logins, want %d", logins, left)
	}
}
