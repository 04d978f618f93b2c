package sandbox_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

func modalOf(parts string) string {
	return `{"type":9,"data":{"custom_id":"sell","title":"Sell","components":[` + parts + `]}}`
}

func fieldWith(keys string) string {
	return `{"type":18,"label":"Price","component":{"type":4,"custom_id":"price","style":1` + keys + `}}`
}

var priceModal = modalOf(`{"type":10,"content":"A sword"},` + fieldWith(`,"id":2,"min_length":2,"max_length":4`))

func TestAModalFollowsDiscordsLimits(t *testing.T) {
	r := online(t, unlimited)
	long := func(key string, n int) string { return fmt.Sprintf(`%q:%q`, key, strings.Repeat("é", n)) }
	plain := modalOf(fieldWith(""))
	for body, why := range map[string]string{
		strings.Replace(plain, `"title":"Sell"`, long("title", 46), 1):                "title has 46",
		strings.Replace(plain, `"title":"Sell",`, "", 1):                              "title is required",
		strings.Replace(plain, `"custom_id":"sell"`, long("custom_id", 101), 1):       "custom_id has 101",
		strings.Replace(plain, `"label":"Price"`, long("label", 46), 1):               "label has 46",
		strings.Replace(plain, `"type":18`, `"type":18,`+long("description", 101), 1): "description has 101",
		strings.Replace(plain, `"style":1`, `"style":3`, 1):                           "style is 3",
		modalOf(""): "components is 0",
		modalOf(repeated(6, strings.Replace(fieldWith(""), "price", "p#", 1))):                "components is 6",
		modalOf(repeated(2, fieldWith(""))):                                                   `repeats "price"`,
		modalOf(`{"type":10,"id":1,"content":"a"},` + fieldWith(`,"id":1`)):                   `repeats "1"`,
		modalOf(`{"type":1,"components":[{"type":4,"custom_id":"a","style":1,"label":"A"}]}`): "neither a label",
		modalOf(`{"type":18,"label":"A"}`):                                                    "not a text input",
		modalOf(fieldWith(`,"label":"Mine"`)):                                                 "cannot have its own",
		modalOf(fieldWith(`,"max_length":0`)):                                                 "max_length is 0",
		modalOf(fieldWith(`,"max_length":4001`)):                                              "max_length is 4001",
		modalOf(fieldWith(`,"min_length":3,"max_length":2`)):                                  "min_length is 3",
		modalOf(fieldWith(`,"max_length":2,"value":"abc"`)):                                   "value has 3",
		modalOf(fieldWith("," + long("placeholder", 101))):                                    "placeholder has 101",
	} {
		equal(t, r.call("POST", r.play().callback(), body).Code, sandbox.InvalidFormBody)
		r.blamed(why)
	}
	if _, open := r.ann.Modal(); open {
		t.Error("a modal that was refused is open")
	}
}

func TestAModalIsOnlyEverTheWholeFirstAnswer(t *testing.T) {
	r := online(t, unlimited)
	deferred := r.play()
	r.ok("POST", deferred.callback(), `{"type":5}`)
	equal(t, r.call("POST", deferred.callback(), priceModal).Code, sandbox.AlreadyAcknowledged)
	r.blamed("twice")

	r.call("POST", r.send(r.ann, sandbox.Completion(r.command("/hero create age:1"))).callback(), priceModal)
	r.blamed("type 9 cannot answer an interaction of type 4")

	asked := r.play()
	r.ok("POST", asked.callback(), priceModal)
	r.call("POST", asked.followup(), `{"content":"a"}`)
	r.blamed("no acknowledged message")

	submitted := r.send(r.ann, sandbox.Submission{"price": "12"})
	for _, answer := range []string{priceModal, `{"type":6}`, `{"type":7,"data":{"content":"a"}}`} {
		r.call("POST", submitted.callback(), answer)
		r.blamed("cannot answer an interaction of type 5")
	}
	r.ok("POST", submitted.callback(), `{"type":4,"data":{"content":"Sold"}}`)
	r.ok("GET", submitted.original(), "")
}

func TestASubmissionArrivesAsDiscordSendsItAndUpdatesItsMessage(t *testing.T) {
	r := online(t, unlimited)
	r.ok("POST", r.play().callback(), `{"type":4,"data":{"flags":64,"components":[{"type":1,"components":[{"type":2,"style":1,"label":"Sell","custom_id":"b"}]}]}}`)
	panel := r.newest()
	ask := func() {
		r.ok("POST", r.send(r.ann, sandbox.Press{Message: panel, Component: panel.Buttons()[0]}).callback(), priceModal)
	}
	refuses := func(p sandbox.Player, s sandbox.Submission, why string) {
		t.Helper()
		_, err := p.Send(s)
		if refusal, ok := errors.AsType[*sandbox.Refusal](err); !ok || !strings.Contains(refusal.Reason, why) {
			t.Errorf("%v gives %v, want %q", s, err, why)
		}
	}
	ask()
	refuses(r.Player("bob"), sandbox.Submission{"price": "12"}, "No form")
	refuses(r.ann, sandbox.Submission{"cost": "12"}, "no field")
	refuses(r.ann, sandbox.Submission{}, "must be filled")
	refuses(r.ann, sandbox.Submission{"price": "1"}, "2 to 4 characters, not 1")
	refuses(r.ann, sandbox.Submission{"price": "12345"}, "not 5")
	refuses(r.ann, sandbox.Submission{"price": "1\n2"}, "one line")

	in := r.send(r.ann, sandbox.Submission{"price": "éééé"})
	equal(t, string(in.Data), `{"components":[{"id":1,"type":10},{"component":{"custom_id":"price","id":2,"type":4,"value":"éééé"},"id":3,"type":18}],"custom_id":"sell"}`)
	r.ok("POST", in.callback(), `{"type":7,"data":{"content":"Sold"}}`)
	equal(t, r.newest().ID, panel.ID)
	equal(t, r.newest().Content, "Sold")
	refuses(r.ann, sandbox.Submission{"price": "12"}, "No form")

	ask()
	r.play()
	refuses(r.ann, sandbox.Submission{"price": "12"}, "No form")
}
