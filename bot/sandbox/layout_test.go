package sandbox_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
)

const (
	display   = `{"type":10,"content":"t#"}`
	gallery   = `{"type":12,"items":[{"media":{"url":"attachment://board.png"},"description":"A field"}]}`
	thumbnail = `{"type":11,"media":{"url":"https://example.com/a.png"}}`
	fileCard  = `{"type":13,"file":{"url":"attachment://board.png"}}`
)

func laidOut(components ...string) string {
	return `{"flags":32768,"components":[` + strings.Join(components, ",") + `]}`
}

func holding(kind sandbox.ComponentKind, components ...string) string {
	return fmt.Sprintf(`{"type":%d,"components":[%s]}`, kind, strings.Join(components, ","))
}

func section(texts, accessory string) string {
	return `{"type":9,"components":[` + texts + `],"accessory":` + accessory + `}`
}

func saying(text string) string { return `{"type":10,"content":"` + text + `"}` }

var everyComponent = laidOut(
	holding(sandbox.Container, gallery, saying("first"), `{"type":14}`, section(saying("second"), button)),
	section(saying("third"), thumbnail), fileCard, holding(sandbox.Row, menu(option)))

func TestALayoutIsReadPressedAndSavedLikeAnyMessage(t *testing.T) {
	r := online(t, unlimited)
	r.ok("POST", general, everyComponent, []byte("x"))
	m := r.newest()
	equal(t, m.Text(), "first\nsecond\nthird")
	equal(t, []int{len(m.Layout), len(m.Rows), len(m.Buttons()), len(m.Menus())}, []int{4, 2, 1, 1})
	equal(t, []string{m.Shown()[0].Alt, fmt.Sprint(m.Shown()[1].Download)}, []string{"A field", "true"})
	equal(t, r.reloaded().Messages(), r.Messages())
	in := r.send(r.ann, sandbox.Press{Message: m, Component: m.Buttons()[0]})
	equal(t, string(in.Data), `{"custom_id":"b#","component_type":2,"id":7}`)
	equal(t, strings.Contains(string(in.Payload()), `"flags":32768`), true)
}

func TestEachLayoutLimitAdmitsItsBoundAndRejectsOneMore(t *testing.T) {
	r := newRig(t, unlimited)
	const picture = `{"media":{"url":"https://example.com/%s"},"description":"%s"}`
	pictures := func(items string) string { return laidOut(`{"type":12,"items":[` + items + `]}`) }
	for _, limit := range []struct {
		about string
		most  int
		body  func(int) string
	}{
		{"number of components", 40, func(n int) string { return laidOut(repeated(n, display)) }},
		{"number of components", 37, func(n int) string {
			return laidOut(`{"type":17,"components":[`+display+`]}`, repeated(n+1, display))
		}},
		{"number of components", 36, func(n int) string {
			return laidOut(holding(sandbox.Container, section(display, button), repeated(n, display)))
		}},
		{"TEXT_SIZE", 3999, func(n int) string {
			return laidOut(saying(strings.Repeat("🐉", n)), holding(sandbox.Container, saying("x")))
		}},
		{"texts", 3, func(n int) string { return laidOut(section(repeated(n, display), button)) }},
		{"width", 5, func(n int) string { return laidOut(holding(sandbox.Row, repeated(n, button))) }},
		{"items", 10, func(n int) string { return pictures(repeated(n, fmt.Sprintf(picture, "a", "d"))) }},
		{"description", 1024, func(n int) string { return pictures(fmt.Sprintf(picture, "a", strings.Repeat("d", n))) }},
		{"url", 2028, func(n int) string { return pictures(fmt.Sprintf(picture, strings.Repeat("a", n), "d")) }},
		{"spacing", 2, func(n int) string { return laidOut(fmt.Sprintf(`{"type":14,"spacing":%d}`, n)) }},
		{"id", 1<<31 - 1, func(n int) string { return laidOut(fmt.Sprintf(`{"type":14,"id":%d}`, n)) }},
		{"colour", 0xFFFFFF, func(n int) string {
			return laidOut(fmt.Sprintf(`{"type":17,"accent_color":%d,"components":[%s]}`, n, display))
		}},
	} {
		r.ok("POST", general, limit.body(limit.most))
		equal(t, r.call("POST", general, limit.body(limit.most+1)).Code, sandbox.InvalidFormBody)
		r.blamed(limit.about)
	}
}

func TestMalformedLayoutsAreRejected(t *testing.T) {
	r := newRig(t, unlimited)
	with := func(field string) string { return `{` + field + `,` + laidOut(display)[1:] }
	const misplaced = "cannot stand there"
	for _, c := range [][2]string{
		{`{"components":[` + display + `]}`, misplaced},
		{laidOut(button), misplaced},
		{laidOut(thumbnail), misplaced},
		{laidOut(holding(sandbox.Row, display)), misplaced},
		{laidOut(holding(sandbox.Container, holding(sandbox.Container, display))), misplaced},
		{laidOut(section(button, thumbnail)), misplaced},
		{laidOut(section(display, menu(option))), misplaced},
		{laidOut(holding(sandbox.Section, display)), "accessory"},
		{laidOut(holding(sandbox.Container)), "number of components"},
		{laidOut(), "no content"},
		{laidOut(saying(" ")), "content is required"},
		{laidOut(section(display, button), holding(sandbox.Row, button)), "repeats"},
		{laidOut(`{"type":14,"id":3}`, `{"type":14,"id":3}`), "repeats 3"},
		{laidOut(gallery), "no attached file"},
		{laidOut(`{"type":13,"file":{"url":"https://example.com/a"}}`), "attachment://NAME"},
		{with(`"content":"x"`), "content"},
		{with(`"embeds":[{"title":"x"}]`), "embeds"},
		{with(`"sticker_ids":["1"]`), "stickers"},
		{with(`"poll":{}`), "poll"},
		{with(`"shared_client_theme":{}`), "theme"},
	} {
		equal(t, r.call("POST", general, c[0]).status, 400)
		r.blamed(c[1])
	}
	equal(t, len(r.Messages()), 0)
}

func TestComponentsWithoutAnIDAreNumberedAroundThoseWithOne(t *testing.T) {
	r := newRig(t, unlimited)
	r.ok("POST", general, laidOut(display, display, `{"type":14,"id":2}`))
	l := r.newest().Layout
	equal(t, []int{l[0].Number, l[1].Number, l[2].Number}, []int{1, 3, 2})
}

func TestAnEditAddsTheLayoutFlagOnlyByEmptyingTheRestAndNeverRemovesIt(t *testing.T) {
	r := newRig(t, unlimited)
	path := general + "/" + r.ok("POST", general, `{"content":"x","embeds":[{"title":"t"}]}`).ID.String()
	r.call("PATCH", path, `{"embeds":[],`+laidOut(display)[1:])
	r.blamed("content")
	r.call("PATCH", path, `{"content":null,`+laidOut(display)[1:])
	r.blamed("embeds")
	r.ok("PATCH", path, `{"content":null,"embeds":[],`+laidOut(display)[1:])
	r.call("PATCH", path, hello)
	r.blamed("content")
	r.call("PATCH", path, `{"flags":0}`)
	r.blamed("cannot be removed")
	r.ok("PATCH", path, `{"components":[`+saying("still")+`]}`)
	equal(t, r.newest().Text(), "still")
}

func TestAnUploadIsShownOnlyWhileTheLayoutNamesIt(t *testing.T) {
	r := newRig(t, unlimited)
	path := general + "/" + r.ok("POST", general, laidOut(display), []byte("x")).ID.String()
	equal(t, len(r.newest().Shown()), 0)
	r.ok("PATCH", path, laidOut(gallery))
	equal(t, len(r.newest().Shown()), 1)
	r.call("PATCH", path, `{"attachments":[]}`)
	r.blamed("no attached file")
}

func TestMentionsInTextDisplaysPingAsAllowed(t *testing.T) {
	r := newRig(t, unlimited)
	body := laidOut(holding(sandbox.Container, saying("<@"+r.ann.ID().String()+">")))
	r.ok("POST", general, body)
	equal(t, r.newest().Pings, []string{"ann"})
	r.ok("POST", general, `{"allowed_mentions":{"parse":[]},`+body[1:])
	equal(t, r.newest().Pings, nil)
}

func TestADeferralTakesTheLayoutFlagOnItsEdit(t *testing.T) {
	r := online(t, unlimited)
	in := r.play()
	r.call("POST", in.callback(), `{"type":5,"data":{"flags":32832}}`)
	r.blamed("no flag but 64")
	r.ok("POST", in.callback(), `{"type":5,"data":{"flags":64}}`)
	r.ok("PATCH", in.original(), everyComponent, []byte("x"))
	m := r.newest()
	equal(t, []bool{m.Private, m.Edited, len(m.Layout) > 0}, []bool{true, false, true})
}

func TestATokensEditThatAddsTheLayoutFlagMustSayWhichFilesRemain(t *testing.T) {
	r := online(t, unlimited)
	in := r.play()
	r.ok("POST", in.callback(), `{"type":4,"data":{"flags":64}}`, []byte("x"))
	r.call("PATCH", in.original(), laidOut(display))
	r.blamed("attachments")
	r.ok("PATCH", in.original(), `{"attachments":[],`+laidOut(display)[1:])
}

func TestAPressThatIsOnlyAcknowledgedIsAnswered(t *testing.T) {
	r := online(t, sandbox.Options{AckWindow: time.Second})
	r.ok("POST", general, row(button))
	in := r.send(r.ann, sandbox.Press{Message: r.newest(), Component: r.newest().Buttons()[0]})
	r.ok("POST", in.callback(), `{"type":6}`)
	answer, err := in.Wait(t.Context())
	must(t, err)
	equal(t, []bool{answer.Ignored, answer.Updated, in.Thinking()}, []bool{true, false, false})
	r.ok("PATCH", in.original(), hello)
	answer, err = in.Wait(t.Context())
	must(t, err)
	equal(t, []bool{answer.Ignored, answer.Updated}, []bool{false, true})
}
