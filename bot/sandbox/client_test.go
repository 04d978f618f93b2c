package sandbox_test

import (
	"testing"

	"troubadour/bot/sandbox"
)

const embedded = `{"content":"x","embeds":[{"title":"lesson","image":{"url":"attachment://board.png"}}]}`

func TestAPlayerWithoutLinkPreviewsSeesNoEmbeds(t *testing.T) {
	r := online(t, unlimited)
	r.ann.ShowPreviews(false)
	in := r.play()
	r.ok("POST", in.callback(), `{"type":4,"data":`+embedded+`}`, []byte("x"))
	answer, err := in.Wait(t.Context())
	must(t, err)
	for _, m := range []sandbox.Message{answer.Message, r.newest(), r.ann.Messages()[0], r.AsSeen(r.Messages()[0]), r.reloaded().Player("ann").Messages()[0]} {
		equal(t, []int{len(m.Embeds), len(m.Files)}, []int{0, 0})
	}
	equal(t, r.Player("bob").Messages()[0].Text(), "x\nlesson")
	equal(t, r.AsSeen(r.Messages()[0]).Text(), "x\nlesson")
}

func TestTheSameMenuChoiceIsNotSentAgainUntilItsMessageIsEdited(t *testing.T) {
	r := online(t, unlimited)
	path := general + "/" + r.ok("POST", general, row(menu(repeated(2, option)))).ID.String()
	sent := func(p sandbox.Player, value string) bool {
		_, err := p.Send(sandbox.Press{Message: r.newest(), Component: r.newest().Menus()[0], Values: []string{value}})
		if !isRefusal(err) {
			must(t, err)
		}
		return err == nil
	}
	equal(t, []bool{sent(r.ann, "o0"), sent(r.ann, "o0"), sent(r.Player("bob"), "o0"), sent(r.ann.Unchecked(), "o0")}, []bool{true, false, true, true})
	equal(t, []bool{sent(r.ann, "o1"), sent(r.ann, "o0"), sent(r.ann, "o0")}, []bool{true, true, false})
	r.ok("PATCH", path, `{}`)
	equal(t, sent(r.ann, "o0"), true)
}
