package discord

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

var pictured = Message{Files: []File{{Name: "board.png", ContentType: "image/png", Data: []byte("png")}}}

// perform makes a handler that follows steps such as "slow reply", and collects the faults of its calls.
func perform(steps string, faults *[]Fault) Handler {
	return func(ctx context.Context, _ *Interaction, r *Responder) {
		for step := range strings.FieldsSeq(steps) {
			var err error
			switch step {
			case "slow":
				time.Sleep(10 * time.Second)
			case "announce":
				r.WillUpdate()
			case "panic":
				panic("boom")
			case "reply":
				err = r.Reply(ctx, hello)
			case "update":
				err = r.Update(ctx, hello)
			case "show":
				err = r.Reply(ctx, pictured)
			case "redraw":
				err = r.Update(ctx, pictured)
			case "ignore":
				err = r.Ignore(ctx)
			case "suggest":
				err = r.Suggest(ctx, []Choice{{"one", "1"}})
			}
			if err != nil {
				*faults = append(*faults, FaultOf(err))
			}
		}
	}
}

func TestTheResponderPicksEachCall(t *testing.T) {
	lostTooLateToRetry := reply{delay: 3 * time.Second}
	for name, tc := range map[string]struct {
		kind    Kind
		private bool
		menu    bool
		steps   string
		script  []reply
		want    string
		faults  []Fault
	}{
		"a quick reply is one private callback":        {kind: KindCommand, steps: "reply", want: "callback 4 private"},
		"a slow reply is deferred in private":          {kind: KindCommand, steps: "slow reply", want: "callback 5 private, edit"},
		"a second reply is a private followup":         {kind: KindCommand, steps: "slow reply reply", want: "callback 5 private, edit, followup private"},
		"an update after a reply edits it":             {kind: KindCommand, steps: "reply slow update", want: "callback 4 private, edit"},
		"a quick update is one callback":               {kind: KindComponent, private: true, steps: "update", want: "callback 7"},
		"an announced update is deferred unseen":       {kind: KindComponent, private: true, steps: "announce slow update", want: "callback 6, edit"},
		"a reply in place of an update spares a panel": {kind: KindComponent, private: true, steps: "announce slow reply", want: "callback 6, followup private"},
		"a quick update spares a public message":       {kind: KindComponent, steps: "announce update", want: "callback 4 private"},
		"a slow update spares a public message":        {kind: KindComponent, steps: "announce slow update", want: "callback 5 private, edit"},
		"a panic is answered":                          {kind: KindCommand, steps: "panic", want: "callback 4 private"},
		"a silent handler leaves nothing thinking":     {kind: KindCommand, steps: "slow", want: "callback 5 private, edit"},
		"an autocomplete never gets a message":         {kind: KindAutocomplete, steps: "reply", want: "callback 8"},
		"a command never gets suggestions":             {kind: KindCommand, steps: "suggest reply", want: "callback 4 private", faults: []Fault{FaultBug}},

		"a reply's file follows a deferral":        {kind: KindCommand, steps: "show", want: "callback 5 private, edit"},
		"an update's file follows a deferral":      {kind: KindComponent, private: true, steps: "redraw", want: "callback 6, edit"},
		"a reply's file spares a panel":            {kind: KindComponent, private: true, steps: "announce show", want: "callback 5 private, edit"},
		"an update's file spares a public message": {kind: KindComponent, steps: "redraw", want: "callback 5 private, edit"},
		"a refused file leaves nothing thinking": {kind: KindCommand, steps: "show", script: []reply{succeeded, refusal(413, 40005)},
			want: "callback 5 private, edit, edit", faults: []Fault{FaultTooLarge}},

		"an ignored press is only acknowledged":    {kind: KindComponent, private: true, steps: "ignore", want: "callback 6"},
		"an ignored press leaves nothing thinking": {kind: KindComponent, steps: "slow ignore", want: "callback 5 private, delete"},
		"an ignored command leaves nothing":        {kind: KindCommand, steps: "ignore", want: "callback 5 private, delete"},
		"an ignored public message is not updated": {kind: KindComponent, steps: "ignore update", want: "callback 6, followup private"},
		"ignoring after a reply changes nothing":   {kind: KindCommand, steps: "reply ignore", want: "callback 4 private"},

		"a menu is reset after a reply, once":  {kind: KindComponent, private: true, menu: true, steps: "reply reply", want: "callback 6, followup private, edit, followup private"},
		"a menu is reset after a slow reply":   {kind: KindComponent, private: true, menu: true, steps: "slow reply", want: "callback 6, followup private, edit"},
		"a menu is reset after a panic":        {kind: KindComponent, private: true, menu: true, steps: "panic", want: "callback 6, followup private, edit"},
		"a reset does not undo an update":      {kind: KindComponent, private: true, menu: true, steps: "update reply", want: "callback 7, followup private"},
		"a reset does not undo a later update": {kind: KindComponent, private: true, menu: true, steps: "redraw reply", want: "callback 6, edit, followup private"},
		"a public menu is left alone":          {kind: KindComponent, menu: true, steps: "reply", want: "callback 4 private"},
		"a reset that fails does not fail the reply": {kind: KindComponent, private: true, menu: true, steps: "reply", script: []reply{succeeded, succeeded, refusal(400, 50035)},
			want: "callback 6, followup private, edit"},

		"an unconfirmed deferral of an update spares the panel": {kind: KindComponent, private: true, steps: "announce slow reply", script: []reply{lostTooLateToRetry, refusal(400, 40060)},
			want: "callback 6, callback 4 private, followup private"},
		"a dismissed placeholder is replaced": {kind: KindCommand, steps: "slow reply", script: []reply{succeeded, refusal(404, 10008)},
			want: "callback 5 private, edit, followup private"},
		"40060 after a lost answer is success": {kind: KindCommand, steps: "reply", script: []reply{dropped, refusal(400, 40060)},
			want: "callback 4 private, callback 4 private"},
		"a defer that landed unconfirmed is edited": {kind: KindCommand, steps: "slow reply", script: []reply{lostTooLateToRetry, refusal(400, 40060)},
			want: "callback 5 private, callback 4 private, edit"},
		"another process's answer is left alone": {kind: KindCommand, steps: "reply", script: []reply{refusal(400, 40060)},
			want: "callback 4 private", faults: []Fault{FaultAcknowledged}},
		"a refused message can be followed by a simpler one": {kind: KindCommand, steps: "reply reply", script: []reply{refusal(400, 50035)},
			want: "callback 4 private, callback 4 private", faults: []Fault{FaultBug}},
		"an unknown interaction is not called again": {kind: KindCommand, steps: "slow reply", script: []reply{refusal(404, 10062)},
			want: "callback 5 private", faults: []Fault{FaultTokenDead}},
		"a dead webhook is not called again": {kind: KindCommand, steps: "slow reply reply", script: []reply{succeeded, refusal(404, 10015)},
			want: "callback 5 private, edit", faults: []Fault{FaultTokenDead, FaultTokenDead}},
	} {
		onFakeClock(t, name, func(t *testing.T) {
			client, api := newFake(t, Config{}, tc.script...)
			in := newInteraction(tc.kind)
			in.MessageEphemeral, in.fromMenu, in.pressed.Components = tc.private, tc.menu, []byte(`[{"type":1}]`)
			var faults []Fault
			client.Handle(t.Context(), in, perform(tc.steps, &faults))
			equal(t, api.answers(), tc.want)
			equal(t, faults, tc.faults)
			equal(t, strings.Contains(api.logged(), "panicked"), tc.steps == "panic")
		})
	}
}

func TestBlockedWorkIsDeferredOneSecondAfterArrival(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{})
		in := newInteraction(KindCommand)
		time.Sleep(400 * time.Millisecond)
		client.Handle(t.Context(), in, perform("slow reply", nil))
		equal(t, api.times()[0], time.Second)
	})
}

func TestRepliesThatRaceTheDeferMakeOneAcknowledgement(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for range 50 {
			client, api := newFake(t, Config{})
			client.Handle(t.Context(), newInteraction(KindCommand), func(ctx context.Context, _ *Interaction, r *Responder) {
				time.Sleep(deferAfter)
				var replies sync.WaitGroup
				for range 3 {
					replies.Go(func() { equal(t, r.Reply(ctx, hello), nil) })
				}
				replies.Wait()
			})
			equal(t, strings.Count(api.answers(), "callback"), 1)
		}
	})
}

func TestNoCallbackIsRetriedAfterThreeSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{}, slices.Repeat([]reply{slowDown(1.2, false)}, 10)...)
		err := client.callback(t.Context(), newInteraction(KindCommand), deferReplyCallback())
		equal(t, FaultOf(err), FaultRateLimited)
		equal(t, api.times(), []time.Duration{0, 1200 * time.Millisecond, 2400 * time.Millisecond})
	})
}

func TestLateSuggestionsAreReplacedByNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, api := newFake(t, Config{})
		client.Handle(t.Context(), newInteraction(KindAutocomplete), perform("slow suggest", nil))
		equal(t, api.times(), []time.Duration{2 * time.Second})
		equalJSON(t, api.seen()[0].body, `{"type":8,"data":{"choices":[]}}`)
	})
}

func TestSuggestionsAreCappedAndTakeTheOptionsType(t *testing.T) {
	client, api := newFake(t, Config{})
	responder := client.newResponder(decode(t, autocompleteJSON))
	must(t, responder.Suggest(t.Context(), slices.Repeat([]Choice{{"one", "1"}}, 30)))
	equal(t, strings.Count(string(api.seen()[0].body), `{"name":"one","value":1}`), 25)
}

func TestShutdownLetsHandlersFinishAndThenCancelsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		w, started := newWorkers(ctx), time.Now()
		var quick error
		w.start(func(ctx context.Context) { quick = sleep(ctx, time.Second) })
		w.start(func(ctx context.Context) { <-ctx.Done() })
		cancel()
		w.stop()
		must(t, quick)
		equal(t, time.Since(started), shutdownGrace)
		equal(t, w.start(func(context.Context) {}), false)
	})
}
