package discord

import (
	"context"
	"io"
	"net/http"
	"runtime"
	"strings"
	"testing"
)

// instantAPI accepts every request and, unlike fakeAPI, remembers none.
type instantAPI struct{}

func (instantAPI) RoundTrip(*http.Request) (*http.Response, error) {
	header := http.Header{"X-Ratelimit-Limit": {"5"}, "X-Ratelimit-Remaining": {"4"}, "X-Ratelimit-Reset-After": {"2"}}
	return &http.Response{StatusCode: http.StatusOK, Header: header, Body: io.NopCloser(strings.NewReader("{}"))}, nil
}

// BenchmarkInteraction decodes a command, replies and edits the reply, with no network. Each edit has a
// rate-limit bucket of its own, so the memory kept shows whether those are bounded.
func BenchmarkInteraction(b *testing.B) {
	client, err := NewClient(Config{Token: Token{new(botSecret)}, APIURL: "http://127.0.0.1"})
	must(b, err)
	client.transport.network.RegisterProtocol("http", instantAPI{})
	handler := func(ctx context.Context, _ *Interaction, r *Responder) {
		must(b, r.Reply(ctx, hello))
		must(b, r.Update(ctx, hello))
	}
	heap, goroutines := liveHeap(), runtime.NumGoroutine()
	b.ReportAllocs()
	for id := ID(1); b.Loop(); id++ {
		in := decode(b, commandJSON)
		in.ID = id
		client.Handle(b.Context(), in, handler)
	}
	b.ReportMetric((liveHeap()-heap)/1e6, "MB-kept")
	b.ReportMetric(float64(runtime.NumGoroutine()-goroutines), "goroutines-kept")
	runtime.KeepAlive(client)
}

func liveHeap() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
