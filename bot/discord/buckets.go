package discord

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"
)

const (
	maxBuckets = 20_000
	sweepEvery = 10 * time.Second
)

// buckets follows the per-route limits that Discord announces in its headers.
type buckets struct {
	mu     sync.Mutex
	names  map[string]string // Discord's name for each route's bucket; routes may share one
	states map[bucketKey]*bucket
	swept  time.Time
}

type bucketKey struct {
	name     string
	resource ID
}

type bucket struct {
	limit, remaining int
	window           time.Duration
	resets           time.Time
}

func newBuckets() *buckets {
	return &buckets{names: map[string]string{}, states: map[bucketKey]*bucket{}}
}

// await uses up one request, sleeping for it if that is worthwhile. Otherwise it returns the time still to wait.
func (b *buckets) await(ctx context.Context, route string, resource ID) time.Duration {
	for {
		wait := b.take(time.Now(), route, resource)
		if wait <= 0 || !canWait(ctx, wait) || sleep(ctx, wait) != nil {
			return wait
		}
	}
}

// take uses up one request and returns zero, or returns how long to wait before asking again.
func (b *buckets) take(now time.Time, route string, resource ID) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	key := b.key(route, resource)
	state := b.states[key]
	if state == nil {
		return 0
	}
	if !now.Before(state.resets) {
		if state.limit == 0 { // known only from a 429, which has passed
			delete(b.states, key)
			return 0
		}
		state.remaining, state.resets = state.limit, now.Add(state.window)
	}
	if state.remaining <= 0 {
		return state.resets.Sub(now)
	}
	state.remaining--
	return 0
}

// learn reads an answer's rate-limit headers, if it has them.
func (b *buckets) learn(now time.Time, route string, resource ID, header http.Header) {
	remaining, err := strconv.Atoi(header.Get("X-RateLimit-Remaining"))
	resetAfter := seconds(header.Get("X-RateLimit-Reset-After"))
	if err != nil || resetAfter == 0 {
		return
	}
	limit, _ := strconv.Atoi(header.Get("X-RateLimit-Limit"))

	b.mu.Lock()
	defer b.mu.Unlock()
	if name := header.Get("X-RateLimit-Bucket"); name != "" {
		b.names[route] = name
	}
	state := b.state(now, b.key(route, resource))
	resets := now.Add(resetAfter)
	if now.Before(state.resets) {
		// Our own count includes requests that Discord has yet to see.
		remaining = min(remaining, state.remaining)
		if remaining <= 0 && state.resets.After(resets) { // a slow answer must not cut a 429's wait short
			resets = state.resets
		}
	}
	*state = bucket{limit: max(limit, 1), remaining: remaining, window: max(state.window, resetAfter), resets: resets}
}

// exhaust empties a bucket for as long as a 429 asked, which can be far longer than its headers say.
func (b *buckets) exhaust(now time.Time, route string, resource ID, wait time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	state := b.state(now, b.key(route, resource))
	state.remaining, state.resets = 0, now.Add(wait)
}

func (b *buckets) key(route string, resource ID) bucketKey {
	return bucketKey{cmp.Or(b.names[route], route), resource}
}

func (b *buckets) state(now time.Time, key bucketKey) *bucket {
	if b.states[key] == nil {
		b.makeRoom(now)
		b.states[key] = &bucket{}
	}
	return b.states[key]
}

// makeRoom forgets buckets that have refilled. At the cap it forgets any one, which costs at most a 429.
func (b *buckets) makeRoom(now time.Time) {
	if now.Sub(b.swept) >= sweepEvery {
		b.swept = now
		maps.DeleteFunc(b.states, func(_ bucketKey, state *bucket) bool { return now.After(state.resets) })
	}
	for key := range b.states {
		if len(b.states) < maxBuckets {
			return
		}
		delete(b.states, key)
	}
}
