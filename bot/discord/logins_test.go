package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func gatewayAt(address string, loginsLeft int) reply {
	return reply{status: 200, body: fmt.Sprintf(
		`{"url":%q,"shards":1,"session_start_limit":{"total":1000,"remaining":%d,"reset_after":60000}}`, address, loginsLeft)}
}

func TestACrashLoopStaysUnderTheDailyLoginsAndIsNeverLockedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, _ := newFake(t, Config{})
		ledger := &memoryLedger{}
		var logins []time.Time
		for start := time.Now(); time.Since(start) < 3*day; {
			restarted := NewGateway(client, GatewayConfig{Ledger: ledger}).logins
			must(t, restarted.awaitGap(t.Context()))
			must(t, restarted.spend(t.Context(), func() { logins = append(logins, time.Now()) }))
		}
		for i := 1; i < len(logins); i++ {
			if gap := logins[i].Sub(logins[i-1]); gap < 5*time.Second || gap > 4*time.Minute {
				t.Fatalf("login %d came after %v", i, gap)
			}
			if i >= 800 && logins[i].Sub(logins[i-800]) < day {
				t.Fatalf("login %d was the 801st in a day", i)
			}
		}
	})
}

type slowDisk struct {
	memoryLedger
	delay time.Duration
}

func (d *slowDisk) RecordLogin(ctx context.Context, at time.Time) error {
	if err := sleep(ctx, d.delay); err != nil {
		return err
	}
	return d.memoryLedger.RecordLogin(ctx, at)
}

func TestALoginThatWasSlowToRecordDoesNotShortenTheGapAfterACrash(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, _ := newFake(t, Config{})
		ledger := &slowDisk{}
		var logins []time.Time
		for _, ledger.delay = range []time.Duration{time.Second, 0, 9 * time.Second, 0, time.Minute, 0} {
			restarted := NewGateway(client, GatewayConfig{Ledger: ledger}).logins
			must(t, restarted.awaitGap(t.Context()))
			err := restarted.spend(t.Context(), func() { logins = append(logins, time.Now()) })
			equal(t, err != nil, ledger.delay == time.Minute)
		}
		for i := 1; i < len(logins); i++ {
			if gap := logins[i].Sub(logins[i-1]); gap < 5*time.Second {
				t.Errorf("login %d came after %v", i, gap)
			}
		}
	})
}

func TestARestartLongAfterTheLastLoginDoesNotWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{})
		ledger := &memoryLedger{logins: []time.Time{time.Now().Add(-time.Minute)}}
		must(t, NewGateway(client, GatewayConfig{Ledger: ledger}).logins.awaitGap(t.Context()))
		equal(t, time.Since(api.started), 0)
	})
}

func TestALoginWaitsWhileDiscordsOwnCountIsNearlySpent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{}, gatewayAt("early", 3), gatewayAt("later", 1000))
		address, err := NewGateway(client, GatewayConfig{}).logins.await(t.Context())
		must(t, err)
		equal(t, address, "later")
		equal(t, api.times(), []time.Duration{0, time.Minute})
	})
}

func TestAClockSetBackDoesNotStrandTheBot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{})
		ledger := &memoryLedger{logins: []time.Time{time.Now().Add(365 * day)}}
		must(t, NewGateway(client, GatewayConfig{Ledger: ledger}).logins.awaitGap(t.Context()))
		equal(t, time.Since(api.started), 5500*time.Millisecond)
	})
}

type fullDisk struct{ memoryLedger }

func (*fullDisk) RecordLogin(context.Context, time.Time) error { return errors.New("disk full") }

func TestALoginThatCannotBeRecordedIsNotMade(t *testing.T) {
	budget := &loginBudget{ledger: &fullDisk{}}
	contains(t, fmt.Sprint(budget.spend(t.Context(), func() { t.Error("logged in") })), "disk full")
}

func TestAnUnreachableDiscordIsRetriedEverMoreSlowlyUntilCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{}, slices.Repeat([]reply{refusal(403, 40333)}, 1000)...)
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		must(t, NewGateway(client, GatewayConfig{}).Run(ctx))
		if tries := len(api.seen()); tries < 60 || tries > 135 {
			t.Errorf("%d tries in an hour", tries)
		}
		equal(t, time.Since(api.started), time.Hour)
	})
}

func TestTheGatewayStopsWhenRESTRejectsTheToken(t *testing.T) {
	client, _ := newFake(t, Config{}, refusal(401, 0))
	equal(t, FaultOf(NewGateway(client, GatewayConfig{}).Run(t.Context())), FaultUnauthorized)
}
