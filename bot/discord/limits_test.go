package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func leaving(remaining int) reply {
	answer := succeeded
	answer.header = map[string]string{
		"X-RateLimit-Bucket": "b", "X-RateLimit-Limit": "2", "X-RateLimit-Remaining": fmt.Sprint(remaining), "X-RateLimit-Reset-After": "2.5",
	}
	return answer
}

func postTogether(t *testing.T, client *Client, count int, channel func(int) ID) {
	var posts sync.WaitGroup
	for i := range count {
		posts.Go(func() { equal(t, post(t.Context(), client, channel(i)), nil) })
	}
	posts.Wait()
}

func TestAnEmptyBucketDelaysOnlyItsOwnChannel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{}, leaving(0))
		for _, channel := range []ID{1, 2, 1} {
			must(t, post(t.Context(), client, channel))
		}
		equal(t, api.times(), []time.Duration{0, 0, 2500 * time.Millisecond})
	})
}

func TestWaitingCallsDoNotOverrunARefilledBucket(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{}, leaving(1))
		must(t, post(t.Context(), client, 1))
		postTogether(t, client, 5, func(int) ID { return 1 })
		const window = 2500 * time.Millisecond
		equal(t, api.times(), []time.Duration{0, 0, window, window, 2 * window, 2 * window})
	})
}

func TestRoutesInOneBucketShareItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{}, leaving(1), leaving(0))
		must(t, post(t.Context(), client, 1))
		must(t, client.Unarchive(t.Context(), 1))
		must(t, post(t.Context(), client, 1))
		equal(t, api.times()[2], 2500*time.Millisecond)
	})
}

func TestALongRateLimitIsReportedInsteadOfSleptThrough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limited := slowDown(600, false)
		limited.header = leaving(1).header
		client, api := newFake(t, Config{}, limited)
		for range 2 {
			failure, _ := errors.AsType[*Error](post(t.Context(), client, 1))
			equal(t, failure.RetryAfter, 10*time.Minute)
		}
		equal(t, api.times(), []time.Duration{0})
	})
}

func TestBucketsAreCappedAndForgottenOnceRefilled(t *testing.T) {
	b, now, header := newBuckets(), time.Now(), http.Header{}
	for name, value := range leaving(1).header {
		header.Set(name, value)
	}
	for channel := range ID(maxBuckets + 100) {
		b.learn(now, "route", channel, header)
	}
	equal(t, len(b.states), maxBuckets)
	b.learn(now.Add(time.Minute), "route", -1, header)
	equal(t, len(b.states), 1)
}

func TestNoSecondHoldsMoreThanFiftyRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{})
		postTogether(t, client, 200, func(i int) ID { return ID(i) })
		times := api.times()
		for i := 50; i < len(times); i++ {
			if span := times[i] - times[i-50]; span < time.Second {
				t.Fatalf("51 requests in %v", span)
			}
		}
		equal(t, times[199] < 5*time.Second, true)
	})
}

func TestAGlobal429PausesEveryPostButNoAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{RequestsPerSecond: -1}, slowDown(30, true))
		equal(t, FaultOf(post(t.Context(), client, 1)), FaultRateLimited)
		must(t, client.followUp(t.Context(), newInteraction(KindCommand), hello))
		equal(t, FaultOf(post(t.Context(), client, 2)), FaultRateLimited)
		time.Sleep(25 * time.Second)
		must(t, post(t.Context(), client, 2))
		equal(t, api.times(), []time.Duration{0, 0, 30 * time.Second})
	})
}

func TestAPauseAlsoHoldsRequestsThatWereAlreadyQueued(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter, started := NewLimiter(1), time.Now()
		must(t, limiter.Wait(t.Context()))
		time.AfterFunc(time.Second/2, func() { limiter.Pause(t.Context(), 4*time.Second) })
		must(t, limiter.Wait(t.Context()))
		equal(t, time.Since(started), 4500*time.Millisecond)
	})
}

type recordingLimiter []string

func (l *recordingLimiter) Wait(context.Context) error {
	*l = append(*l, "wait")
	return nil
}

func (l *recordingLimiter) Pause(_ context.Context, d time.Duration) {
	*l = append(*l, "pause "+d.String())
}

func TestASharedLimiterIsAskedBeforeEachAttemptAndToldOfGlobal429s(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var limiter recordingLimiter
		client, _ := newFake(t, Config{Limiter: &limiter}, slowDown(1, false), slowDown(2, true))
		must(t, post(t.Context(), client, 1))
		equal(t, limiter, recordingLimiter{"wait", "wait", "pause 2s", "wait"})
	})
}

func TestRefusalsStopPostsThenAnswersUntilTheyAgeOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{InvalidRequestBudget: 10}, slices.Repeat([]reply{refusal(403, 50013)}, 10)...)
		for range 20 {
			equal(t, post(t.Context(), client, 1) != nil, true)
		}
		equal(t, len(api.seen()), 5)
		for range 20 {
			equal(t, client.followUp(t.Context(), newInteraction(KindCommand), hello) != nil, true)
		}
		equal(t, len(api.seen()), 10)
		time.Sleep(banWindow)
		must(t, post(t.Context(), client, 1))
	})
}

func TestA429OnASharedResourceDoesNotCountTowardsABan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared := slowDown(1, false)
		shared.header = map[string]string{"X-RateLimit-Scope": "shared"}
		client, _ := newFake(t, Config{InvalidRequestBudget: 2}, shared, shared)
		must(t, post(t.Context(), client, 1))
	})
}
