package cli

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"troubadour/db"
	"troubadour/db/dbtest"
)

func TestReplicasWaitForEachOthersRequestsAndPauses(t *testing.T) {
	const perSecond, requests = 100, 20
	location := dbtest.Postgres(t)
	var limiters [2]*sharedLimiter
	for i := range limiters {
		database, err := db.Open(t.Context(), location, db.Options{Kind: db.Sandbox})
		if err != nil {
			t.Fatal(err)
		}
		defer database.Close()
		limiters[i] = newSharedLimiter(database, perSecond, slog.Default())
	}
	started := time.Now()
	for i := range requests + 1 {
		if err := limiters[i%2].Wait(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	if took := time.Since(started); took < requests*time.Second/perSecond {
		t.Errorf("%d requests passed in %v", requests, took)
	}

	limiters[0].Pause(t.Context(), time.Hour)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if err := limiters[1].Wait(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("during another replica's pause: %v", err)
	}
}
