package discord

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"
)

func retryAfter(t *testing.T, err error) time.Duration {
	t.Helper()
	failure, ok := errors.AsType[*Error](err)
	if !ok || failure.Fault != FaultRateLimited {
		t.Fatalf("not a rate limit: %v", err)
	}
	return failure.RetryAfter
}

func TestALimitThatOutlastsTheDeadlineIsReturnedAtOnce(t *testing.T) {
	for name, global := range map[string]bool{"route": false, "global": true} {
		onFakeClock(t, name, func(t *testing.T) {
			client, api := newFake(t, Config{}, succeeded, slowDown(4, global))
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
			defer cancel()
			for range 2 {
				_, err := client.StartThread(ctx, 1, 2, "Raid")
				equal(t, retryAfter(t, err), 4*time.Second)
			}
			equal(t, time.Since(api.started), 0)
		})
	}
}

func TestAPauseThatOutlastsTheDeadlineIsReturnedAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := NewLimiter(50)
		client, api := newFake(t, Config{Limiter: limiter})
		limiter.Pause(t.Context(), 4*time.Second)
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		equal(t, retryAfter(t, client.Archive(ctx, 1)), 4*time.Second)
		equal(t, time.Since(api.started), 0)
	})
}

func TestOpeningDirectMessagesTooFastIsReturnedAndNotSleptOn(t *testing.T) {
	for name, refused := range map[string]reply{
		"without a time": refusal(400, 40003),
		"with a time":    {status: 429, body: `{"code":40003,"retry_after":5}`},
	} {
		onFakeClock(t, name, func(t *testing.T) {
			client, api := newFake(t, Config{}, refused)
			_, err := client.OpenDM(t.Context(), 1)
			equal(t, retryAfter(t, err), 5*time.Second)
			_, err = client.OpenDM(t.Context(), 2)
			equal(t, FaultOf(err), FaultRateLimited)
			equal(t, time.Since(api.started), 0)
			equal(t, len(api.seen()), 1)
		})
	}
}

func TestADirectChannelIsOpenedOnceUntilItIsGone(t *testing.T) {
	client, api := newFake(t, Config{}, succeeded, refusal(404, 10003), reply{status: 200, body: `{"id":"78"}`})
	open := func() ID {
		channel, err := client.OpenDM(t.Context(), 1)
		must(t, err)
		return channel
	}
	equal(t, []ID{open(), open()}, []ID{77, 77})
	equal(t, len(api.seen()), 1)
	_, err := client.CreateMessage(t.Context(), 77, hello)
	equal(t, FaultOf(err), FaultChannelGone)
	equal(t, open(), 78)
}

func TestOnlyTheDirectChannelsLastUsedAreKept(t *testing.T) {
	var dms dmChannels
	dms.keep(1, 1)
	for user := range ID(5 * maxDMChannels) {
		dms.keep(user+2, 2)
		dms.of(1)
	}
	equal(t, []ID{dms.of(1), dms.of(2)}, []ID{1, 0})
	equal(t, len(dms.newer)+len(dms.older) <= 2*maxDMChannels, true)
}

func TestAnUploadIsGivenTimeForItsSize(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := reply{status: 200, body: succeeded.body, delay: 32 * time.Second} // 8 MB at 2 Mbit/s
		client, api := newFake(t, Config{}, slow)
		_, err := client.CreateMessage(t.Context(), 1, Message{Files: []File{{Name: "replay.gif", Data: make([]byte, 8e6)}}})
		must(t, err)
		equal(t, len(api.seen()), 1)
	})
}

func TestAnAcknowledgementSharesNoConnectionWithAnUpload(t *testing.T) {
	from := make(chan string, 2)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { from <- r.RemoteAddr }))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	client, err := NewClient(Config{Token: Token{new(botSecret)}, APIURL: server.URL})
	must(t, err)
	defer client.Close()
	trusted := server.Client().Transport.(*http.Transport).TLSClientConfig
	client.transport.network.TLSClientConfig, client.transport.uploads.TLSClientConfig = trusted.Clone(), trusted.Clone()
	must(t, client.newResponder(newInteraction(KindCommand)).Reply(t.Context(), pictured))
	if acknowledgement, upload := <-from, <-from; acknowledgement == upload {
		t.Errorf("both came from %s", upload)
	}
}
