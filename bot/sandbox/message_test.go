package sandbox_test

import (
	"fmt"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

const (
	button = `{"type":2,"style":1,"label":"b#","custom_id":"b#"}`
	option = `{"label":"o#","value":"o#"}`
)

func row(components string) string {
	return `{"components":[{"type":1,"components":[` + components + `]}]}`
}

func menu(options string) string {
	return `{"type":3,"custom_id":"m","placeholder":"Target","options":[` + options + `]}`
}

func TestEachSizeLimitAdmitsItsBoundAndRejectsOneMore(t *testing.T) {
	r := newRig(t, unlimited)
	text := func(shape string) func(int) string {
		return func(n int) string { return fmt.Sprintf(shape, strings.Repeat("🐉", n)) }
	}
	for _, limit := range []struct {
		about string
		most  int
		body  func(int) string
	}{
		{"content", 2000, text(`{"content":"%s"}`)},
		{"nonce", 25, text(`{"content":"x","nonce":"%s"}`)},
		{"title", 256, text(`{"embeds":[{"title":"%s"}]}`)},
		{"description", 4096, text(`{"embeds":[{"description":"%s"}]}`)},
		{"footer", 2048, text(`{"embeds":[{"footer":{"text":"%s"}}]}`)},
		{"author", 256, text(`{"embeds":[{"author":{"name":"%s"}}]}`)},
		{"name", 256, text(`{"embeds":[{"fields":[{"name":"%s","value":"v"}]}]}`)},
		{"value", 1024, text(`{"embeds":[{"fields":[{"name":"n","value":"%s"}]}]}`)},
		{"in all", 2000, text(`{"embeds":[{"description":"` + strings.Repeat("x", 4000) + `"},{"description":"%s"}]}`)},
		{"label", 80, text(row(`{"type":2,"style":1,"custom_id":"b","label":"%s"}`))},
		{"custom_id", 100, text(row(`{"type":2,"style":1,"custom_id":"%s","label":"l"}`))},
		{"label", 100, text(row(menu(`{"label":"%s","value":"v"}`)))},
		{"description", 100, text(row(menu(`{"label":"l","value":"v","description":"%s"}`)))},
		{"embeds", 10, func(n int) string { return `{"embeds":[` + repeated(n, `{"title":"#"}`) + `]}` }},
		{"fields", 25, func(n int) string { return `{"embeds":[{"fields":[` + repeated(n, `{"name":"n","value":"v"}`) + `]}]}` }},
		{"rows", 5, func(n int) string {
			return `{"components":[` + repeated(n, `{"type":1,"components":[`+button+`]}`) + `]}`
		}},
		{"width", 5, func(n int) string { return row(repeated(n, button)) }},
		{"options", 25, func(n int) string { return row(menu(repeated(n, option))) }},
	} {
		r.ok("POST", general, limit.body(limit.most))
		equal(t, r.call("POST", general, limit.body(limit.most+1)).Code, sandbox.InvalidFormBody)
		r.blamed(limit.about)
	}
}

func TestMalformedMessagesAreRejectedAndNotPosted(t *testing.T) {
	r := newRig(t, unlimited)
	for body, why := range map[string]string{
		`{"content":" "}`:                       "no content",
		`{"content":`:                           "end of JSON",
		`{"content":7}`:                         "cannot unmarshal",
		`{"content":"x","flags":64}`:            "ephemeral",
		`{"embeds":[{}]}`:                       "is empty",
		row(button + "," + button):              "repeats",
		row(menu(option + "," + option)):        "repeats",
		row(menu(option) + "," + button):        "row to itself",
		row(`{"type":2,"style":1,"label":"l"}`): "custom_id is required",
		row(`{"type":2,"style":1,"custom_id":"b","emoji":{"name":"sword"}}`):   "not one emoji",
		`{"embeds":[{"image":{"url":"attachment://a.png"}}]}`:                  "no attached picture",
		`{"content":"x","attachments":[{"id":"0"}]}`:                           "neither an upload",
		`{"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}}`: "both listed and parsed",
		`{"content":"x","allowed_mentions":{"users":["1","1"]}}`:               "repeats",
	} {
		equal(t, r.call("POST", general, body).status, 400)
		r.blamed(why)
	}
	equal(t, len(r.Messages()), 0)
}

func TestFilesAreLimitedInSizeAndNumber(t *testing.T) {
	r := newRig(t, unlimited)
	r.ok("POST", general, `{}`, make([]byte, 10<<20))
	r.call("POST", general, `{}`, make([]byte, 10<<20+1))
	r.blamed("the limit is 10485760")
	equal(t, r.call("POST", general, `{}`, make([][]byte, 11)...).Code, sandbox.TooManyAttachments)
	r.blamed("11 files")
}

func TestAnEditKeepsExactlyTheFilesThatItLists(t *testing.T) {
	r := newRig(t, unlimited)
	path := general + "/" + r.ok("POST", general, `{"content":"x"}`, []byte("a")).ID.String()
	files := func() (data string) {
		for _, f := range r.newest().Files {
			data += string(f.Data) + f.Alt
		}
		return data
	}
	r.ok("PATCH", path, `{}`, []byte("b"))
	equal(t, files(), "ab")
	r.ok("PATCH", path, fmt.Sprintf(`{"attachments":[{"id":"%v"},{"id":"0"}]}`, r.newest().Files[1].ID), []byte("c"))
	equal(t, files(), "bc")
	r.ok("PATCH", path, `{"attachments":[{"id":"0","description":"!"}]}`, []byte("d"))
	equal(t, files(), "d!")
	r.ok("PATCH", path, `{"attachments":[]}`)
	equal(t, files(), "")
}

func TestOnlyAnEmptyListClearsComponents(t *testing.T) {
	r := newRig(t, unlimited)
	path := general + "/" + r.ok("POST", general, row(button)).ID.String()
	r.ok("PATCH", path, `{"content":"x","components":null}`)
	equal(t, len(r.newest().Buttons()), 1)
	r.ok("PATCH", path, `{"components":[]}`)
	equal(t, len(r.newest().Buttons()), 0)
}

func TestAPingNeedsAMentionInTheContentThatIsAllowed(t *testing.T) {
	r := newRig(t, unlimited)
	ann, bob, gone := r.ann.ID(), r.Player("bob").ID(), r.Player("gone").ID()
	r.Home().Leave("gone")
	content := fmt.Sprintf(`"content":"<@%v> <@!%v> <@%v> <@&1> @here"`, ann, bob, gone)
	for body, want := range map[string][]string{
		content: {"ann", "bob", "role", "everyone"},
		content + `,"allowed_mentions":{"parse":[]}`:                       nil,
		content + fmt.Sprintf(`,"allowed_mentions":{"users":["%v"]}`, bob): {"bob"},
		fmt.Sprintf(`"embeds":[{"title":"<@%v>"}]`, ann):                   nil,
	} {
		r.ok("POST", general, "{"+body+"}")
		equal(t, r.newest().Pings, want)
	}
}

func TestAnEnforcedNonceMakesARetryAfterALostReplyHarmless(t *testing.T) {
	r := newRig(t, unlimited)
	const body = `{"content":"x","nonce":"7","enforce_nonce":true}`
	r.FaultNext(1, sandbox.LostReply)
	equal(t, r.call("POST", general, body).status, 0)
	equal(t, r.ok("POST", general, body).ID, r.Messages()[0].ID)
	equal(t, len(r.Messages()), 1)
	r.ok("POST", general, `{"content":"x","nonce":"7"}`)
	equal(t, len(r.Messages()), 2)
}

func TestWithoutHistorySubscribersStillSeeEachPost(t *testing.T) {
	r := newRig(t, sandbox.Options{NoHistory: true})
	files := make(chan sandbox.File, 2)
	cancel := r.Subscribe(func(e sandbox.Event) { files <- e.Message.Files[0] })
	r.ok("POST", general, `{}`, []byte("abc"))
	cancel()
	r.ok("POST", general, `{}`, []byte("abc"))
	file := <-files
	equal(t, []int{file.Size, len(file.Data), len(files), len(r.Messages())}, []int{3, 0, 0, 0})
}

func TestHistoryKeepsTheNewestMessages(t *testing.T) {
	r := newRig(t, sandbox.Options{History: 2})
	for _, content := range []string{"a", "b", "c"} {
		r.ok("POST", general, `{"content":"`+content+`"}`)
	}
	kept := r.Messages()
	equal(t, []string{kept[0].Content, kept[1].Content}, []string{"b", "c"})
}
