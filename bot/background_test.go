package bot

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game/content"
	"troubadour/internal/outputtest"
)

func TestTheLogSaysHowTheClockJumped(t *testing.T) {
	t.Parallel()
	database, err := db.Open(context.Background(), dbtest.Location(t), db.Options{Kind: db.Sandbox})
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	var log outputtest.Buffer
	now := time.Now()
	b := New(Config{
		Service: service.New(database, content.Builtin(), service.Options{Now: func() time.Time { return now }}),
		Logger:  slog.New(slog.NewTextHandler(&log, nil)),
	})
	justNow, never := now.Add(time.Hour), time.Time{} // justNow stays recent however slow the machine is
	for _, c := range []struct {
		step time.Duration
		last time.Time
		want string
	}{
		{0, never, ""},
		{5 * time.Second, justNow, ""},
		{48 * time.Hour, justNow, "the system clock jumped forward, or the machine slept"},
		{-48 * time.Hour, justNow, "the system clock went back"},
		{48 * time.Hour, never, "no bot was playing"},
	} {
		now = now.Add(c.step)
		err := b.pulse(t.Context(), c.last)
		if got := log.Take(); err != nil || !strings.Contains(got, c.want) || strings.Contains(got, "48h0m0s") != (c.want != "") {
			t.Errorf("after %v it logged %q (%v), want %q", c.step, got, err, c.want)
		}
	}
}
