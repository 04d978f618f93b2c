package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func post(ctx context.Context, client *Client, channel ID) error {
	_, err := client.CreateMessage(ctx, channel, hello)
	return err
}

func TestTheAPIURLMayBeWrittenWithOrWithoutItsPath(t *testing.T) {
	for _, address := range []string{"http://h:1", "http://h:1/", "http://h:1/api", " http://h:1/api/v10/ "} {
		base, err := versionedURL(address)
		must(t, err)
		equal(t, base.String(), "http://h:1/api/v10")
	}
	for _, address := range []string{"h:1", "discord.com/api", "ftp://h", "http://"} {
		_, err := versionedURL(address)
		contains(t, fmt.Sprint(err), DefaultAPIURL)
	}
}

func TestTheBotTokenIsSentOnlyOnTheBotsOwnCalls(t *testing.T) {
	client, api := newFake(t, Config{})
	must(t, post(t.Context(), client, 1))
	must(t, client.followUp(t.Context(), newInteraction(KindCommand), hello))
	equal(t, convert(api.seen(), func(c call) string { return c.URL.Path + " " + c.Header.Get("Authorization") }),
		[]string{"/api/v10/channels/1/messages Bot " + botSecret, "/api/v10/webhooks/6/" + interactionSecret + " "})
	contains(t, api.seen()[1].UserAgent(), "DiscordBot (https://")
}

func TestAPostIsRetriedThroughPassingFaultsWithOneNonce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var observed []string
		observe := func(a Attempt) { observed = append(observed, fmt.Sprint(a.Route, " ", a.Status, " ", a.Fault)) }
		client, api := newFake(t, Config{Observe: observe}, refusal(500, 0), reply{status: 502, body: "<html>"}, dropped, slowDown(2, false))
		must(t, post(t.Context(), client, 1))
		const route = "POST /channels/{channel}/messages "
		equal(t, observed, []string{route + "500 transient", route + "502 transient", route + "0 transient", route + "429 rate_limited", route + "200 "})
		calls := api.seen()
		contains(t, string(calls[0].body), `"enforce_nonce":true`)
		equal(t, string(calls[4].body), string(calls[0].body))
		equal(t, calls[4].at-calls[3].at, 2*time.Second)
	})
}

func TestRetriesAreBoundedAndNeverImmediate(t *testing.T) {
	for name, fault := range map[string]reply{
		"503": refusal(503, 0), "dropped": dropped, "stalled": {status: 200, delay: time.Hour},
		"429 without a delay": {status: 429, body: "{}"}, "429 in HTML": {status: 429, body: "<html>"},
	} {
		onFakeClock(t, name, func(t *testing.T) {
			client, api := newFake(t, Config{}, slices.Repeat([]reply{fault}, 100)...)
			equal(t, FaultOf(post(t.Context(), client, 1)).Temporary(), true)
			times := api.times()
			equal(t, len(times), maxAttempts)
			for i := 1; i < len(times); i++ {
				if gap := times[i] - times[i-1]; gap < 25*time.Millisecond<<i {
					t.Errorf("retry %d came after %v", i, gap)
				}
			}
		})
	}
}

func TestCancellingACallEndsItsWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{}, slowDown(5, false))
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		equal(t, errors.Is(post(ctx, client, 1), context.Canceled), true)
		equal(t, time.Since(api.started), time.Second)
	})
}

func TestEachErrorCodeHasItsFaultAndOnlyRateLimitsAreRetried(t *testing.T) {
	for fault, codes := range map[Fault][]int{
		FaultChannelGone: {10003, 10004}, FaultMessageGone: {10008}, FaultTokenDead: {10015, 50027, 10062},
		FaultAcknowledged: {40060}, FaultCapReached: {40094, 30003, 30032, 30034}, FaultRateLimited: {20028, 20029, 30046, 40003},
		FaultTooLarge: {40005, 50045}, FaultWrongChannel: {40058, 50008, 50024}, FaultBlocked: {40333},
		FaultNoPermission: {50001, 50013, 160002}, FaultBug: {30015, 50005, 50006, 50035, 50109, 99999}, FaultCannotDM: {50007, 50278},
		FaultArchived: {50083}, FaultThreadExists: {160004}, FaultLocked: {160005}, FaultThreadCap: {160006}, FaultAutoMod: {200000, 200001, 240000},
	} {
		for _, code := range codes {
			onFakeClock(t, fmt.Sprint(code), func(t *testing.T) {
				client, api := newFake(t, Config{}, slices.Repeat([]reply{refusal(400, code)}, maxAttempts)...)
				equal(t, FaultOf(fmt.Errorf("wrapped: %w", post(t.Context(), client, 1))), fault)
				equal(t, len(api.seen()) > 1, fault == FaultRateLimited)
			})
		}
	}
}

func TestAProxysRefusalIsNotMistakenForAMissingPermission(t *testing.T) {
	client, _ := newFake(t, Config{}, reply{status: 403, body: "<html>"}, reply{status: 413, body: "<html>"})
	equal(t, FaultOf(post(t.Context(), client, 1)), FaultBlocked)
	equal(t, FaultOf(post(t.Context(), client, 1)), FaultTooLarge)
}

func TestARejectedBotTokenIsNeverSentAgain(t *testing.T) {
	client, api := newFake(t, Config{}, refusal(401, 0))
	for range 3 {
		err := post(t.Context(), client, 1)
		equal(t, FaultOf(err), FaultUnauthorized)
		contains(t, err.Error(), "Reset Token")
	}
	equal(t, len(api.seen()), 1)
	equal(t, isClosed(client.TokenRejected()), true)
}

func TestAnExpiredInteractionTokenDoesNotStopTheBot(t *testing.T) {
	client, _ := newFake(t, Config{}, refusal(401, 0))
	equal(t, FaultOf(client.followUp(t.Context(), newInteraction(KindCommand), hello)), FaultTokenDead)
	must(t, post(t.Context(), client, 1))
}

func TestServersAreListedAcrossPages(t *testing.T) {
	page := func(from, to int) reply {
		var guilds []string
		for id := from; id <= to; id++ {
			guilds = append(guilds, fmt.Sprintf(`{"id":"%d","name":"g","permissions":"8"}`, id))
		}
		return reply{status: 200, body: "[" + strings.Join(guilds, ",") + "]"}
	}
	client, api := newFake(t, Config{}, page(1, 200), page(201, 203), page(1, 200), page(1, 200))
	guilds, err := client.Guilds(t.Context())
	must(t, err)
	equal(t, guilds[202:], []Guild{{203, "g", Administrator}})
	equal(t, api.seen()[1].URL.RawQuery, "after=200&limit=200")

	_, err = client.Guilds(t.Context())
	contains(t, fmt.Sprint(err), "repeats itself")
}
