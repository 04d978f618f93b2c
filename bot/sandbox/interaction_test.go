package sandbox_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
)

const privateHello = `{"type":4,"data":{"content":"hello","flags":64}}`

func TestAnEphemeralReplyIsSeenByItsPlayerAlone(t *testing.T) {
	r := online(t, unlimited)
	in := r.play()
	r.ok("POST", in.callback()+"?with_response=true", privateHello)
	answer, err := in.Wait(t.Context())
	must(t, err)
	equal(t, r.ann.Messages(), []sandbox.Message{answer.Message})
	equal(t, answer.Message.Content, "hello")
	equal(t, len(r.Player("bob").Messages()), 0)
}

func TestALateReplyIsRejected(t *testing.T) {
	r := online(t, sandbox.Options{AckWindow: time.Millisecond})
	in := r.play()
	if _, err := in.Wait(t.Context()); !errors.Is(err, sandbox.ErrUnanswered) {
		t.Fatalf("Wait = %v, want ErrUnanswered", err)
	}
	equal(t, r.call("POST", in.callback(), privateHello).Code, sandbox.UnknownInteraction)
	r.blamed("first response came after")
	equal(t, len(r.Messages()), 0)
}

func TestTheWindowIsThreeSecondsAndCannotBeLengthened(t *testing.T) {
	r := online(t, sandbox.Options{AckWindow: time.Hour})
	if _, err := r.play().Wait(t.Context()); err == nil || !strings.HasSuffix(err.Error(), "within 3s") {
		t.Errorf("Wait = %v", err)
	}
}

func TestAnExpiredTokenIsRejected(t *testing.T) {
	r := online(t, sandbox.Options{TokenLife: time.Nanosecond})
	equal(t, r.call("PATCH", r.play().original(), `{"content":"x"}`).Code, sandbox.InvalidWebhookToken)
	r.blamed("old")
}

func TestADoubledReplyIsRejected(t *testing.T) {
	r := online(t, unlimited)
	in := r.play()
	r.ok("POST", in.callback(), privateHello)
	equal(t, r.call("POST", in.callback(), privateHello).Code, sandbox.AlreadyAcknowledged)
	r.blamed("twice")
	equal(t, len(r.Messages()), 1)
}

func TestRetryingALostAcknowledgementIsNoViolation(t *testing.T) {
	r := online(t, unlimited)
	in := r.play()
	r.FaultNext(1, sandbox.LostReply, sandbox.Callback)
	r.call("POST", in.callback(), privateHello)
	equal(t, r.call("POST", in.callback(), privateHello).Code, sandbox.AlreadyAcknowledged)
}

func TestARejectedReplyLeavesTheInteractionOpen(t *testing.T) {
	r := online(t, unlimited)
	for body, why := range map[string]string{
		`{"type":4,"data":{"content":"` + strings.Repeat("x", 2001) + `"}}`: "2001 characters",
		`{"type":7,"data":{"content":"x"}}`:                                 "callback type 7",
		`{"type":8,"data":{"choices":[]}}`:                                  "callback type 8",
		`{"type":5,"data":{"flags":4096}}`:                                  "no flag but 64",
	} {
		in := r.play()
		equal(t, r.call("POST", in.callback(), body).Code, sandbox.InvalidFormBody)
		r.blamed(why)
		r.ok("POST", in.callback(), privateHello)
	}
}

func TestADeferredReplyIsAnsweredByItsEdit(t *testing.T) {
	r := online(t, unlimited)
	in := r.play()
	equal(t, r.call("PATCH", in.original(), `{"content":"early"}`).Code, sandbox.UnknownWebhook)
	r.blamed("no acknowledged message")
	r.ok("POST", in.callback(), `{"type":5,"data":{"flags":64}}`)
	equal(t, in.Thinking(), true)
	r.ok("PATCH", in.original(), `{"content":"done"}`)
	answer, err := in.Wait(t.Context())
	must(t, err)
	equal(t, []bool{answer.Deferred, answer.Message.Private, answer.Message.Edited, in.Thinking()}, []bool{true, true, false, false})
	r.ok("POST", in.followup(), `{"content":"more"}`)
	r.ok("GET", in.original(), "")
	r.ok("DELETE", in.original(), "")
	equal(t, r.Messages()[0].Content, "more")
}

func TestAPrivateFollowupToAPublicDeferralLeaks(t *testing.T) {
	r := online(t, unlimited)
	in := r.play()
	r.ok("POST", in.callback(), `{"type":5}`)
	r.ok("POST", in.followup(), `{"content":"secret","flags":64}`)
	r.blamed("became public")
	equal(t, r.Player("bob").Messages()[0].Content, "secret")
}

func TestAnOldButtonStillFiresAfterItsMessageIsUpdated(t *testing.T) {
	r := online(t, unlimited)
	r.ok("POST", general, row(button))
	old := r.newest()
	press := sandbox.Press{Message: old, Component: old.Buttons()[0]}
	in := r.send(r.ann, press)
	r.ok("POST", in.callback(), `{"type":7,"data":{"content":"pressed","components":[]}}`)
	answer, err := in.Wait(t.Context())
	must(t, err)
	equal(t, answer.Updated, true)
	equal(t, r.Messages(), []sandbox.Message{answer.Message})
	equal(t, string(r.send(r.ann, press).Data), `{"custom_id":"b#","component_type":2,"id":2}`)
}

func TestEditsFollowTheBotsPermissions(t *testing.T) {
	r := online(t, unlimited)
	r.Revoke(sandbox.GeneralID, sandbox.AttachFiles)
	in := r.play()
	equal(t, in.Permissions.Has(sandbox.AttachFiles), false)
	r.ok("POST", in.callback(), `{"type":5}`)
	equal(t, r.call("PATCH", in.original(), `{}`, []byte("x")).Code, sandbox.MissingPermissions)
}

func TestSuggestionsAreLimitedAndTyped(t *testing.T) {
	r := online(t, unlimited)
	typing := sandbox.Completion(r.command("/hero create age:1x"))
	for data, why := range map[string]string{
		`{}`:                                     "required",
		`{"choices":[{"name":"n","value":"1"}]}`: "option's type",
		`{"choices":[` + repeated(26, `{"name":"n","value":#}`) + `]}`: "0 to 25",
	} {
		r.call("POST", r.send(r.ann, typing).callback(), `{"type":8,"data":`+data+`}`)
		r.blamed(why)
	}
	in := r.send(r.ann, typing)
	equal(t, strings.Contains(string(in.Data), `{"name":"age","type":4,"value":"1x","focused":true}`), true)
	r.ok("POST", in.callback(), `{"type":8,"data":{"choices":[{"name":"ten","value":10}]}}`)
	answer, err := in.Wait(t.Context())
	must(t, err)
	equal(t, answer.Choices, []sandbox.Choice{{Name: "ten", Value: "10"}})
}
