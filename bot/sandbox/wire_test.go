package sandbox_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
)

func TestGuildCreateListsChannelsVisibleThreadsAndRoles(t *testing.T) {
	r := newRig(t, unlimited)
	games, thread := r.channel("games", sandbox.Category, 0), r.thread()
	r.Archive(r.thread())
	r.opened(r.ann, true)
	r.Server("other")
	s := r.dial(r.gatewayURL(), strings.Replace(identify, `"intents":0`, `"intents":1`, 1))
	s.event("READY")
	type listed []struct{ ID sandbox.ID }
	got := decoded[struct{ Channels, Threads, Roles listed }](t, s.event("GUILD_CREATE").D)
	equal(t, got.Channels, listed{{sandbox.GeneralID}, {games}})
	equal(t, got.Threads, listed{{thread}})
	equal(t, got.Roles[0].ID, sandbox.HomeID)
}

func TestAReplySaysWhatItAnswers(t *testing.T) {
	r := online(t, unlimited)
	type metadata struct {
		ID       string
		Type     int
		Pressed  sandbox.ID `json:"interacted_message_id"`
		Original sandbox.ID `json:"original_response_message_id"`
	}
	type message struct {
		Type     int
		Metadata metadata `json:"interaction_metadata"`
	}
	in := r.play()
	r.ok("POST", in.callback(), `{"type":4,"data":`+row(button)+`}`)
	first := r.newest()
	equal(t, decoded[message](t, r.ok("GET", in.original(), "").body), message{20, metadata{in.ID, 2, 0, 0}})
	equal(t, decoded[message](t, r.ok("POST", in.followup(), hello).body).Metadata.Original, first.ID)
	in = r.send(r.ann, sandbox.Press{Message: first, Component: first.Buttons()[0]})
	r.ok("POST", in.callback(), privateHello)
	equal(t, decoded[message](t, r.ok("GET", in.original(), "").body), message{19, metadata{in.ID, 3, first.ID, 0}})
	equal(t, decoded[message](t, r.ok("POST", general, hello).body), message{})
}

func TestAnAttachmentIsDescribedEvenWhenItsDataIsNotKept(t *testing.T) {
	r := newRig(t, sandbox.Options{NoHistory: true})
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 30, 20))))
	type attachment struct {
		Size, Width, Height int
		Kind                string `json:"content_type"`
	}
	body := r.ok("POST", general, `{}`, picture.Bytes()).body
	equal(t, decoded[struct{ Attachments []attachment }](t, body).Attachments, []attachment{{picture.Len(), 30, 20, "image/png"}})
	equal(t, bytes.Contains(body, []byte("/board.png?ex=")), true)
}

func TestTheBotStartsWithOnlyThePermissionsOfItsInvite(t *testing.T) {
	r := online(t, unlimited)
	equal(t, r.play().Permissions, sandbox.ViewChannel|sandbox.SendMessages|sandbox.EmbedLinks|sandbox.AttachFiles|
		sandbox.CreatePublicThreads|sandbox.SendMessagesInThreads)
}

func TestWithoutEmbedLinksEmbedsAreDroppedInSilence(t *testing.T) {
	r := online(t, unlimited)
	r.Revoke(sandbox.GeneralID, sandbox.EmbedLinks)
	const body = `{"content":"x","embeds":[{"title":"t"}]}`
	r.ok("PATCH", general+"/"+r.ok("POST", general, body).ID.String(), body)
	r.ok("POST", r.play().callback(), `{"type":4,"data":`+body+`}`)
	equal(t, []string{r.Messages()[0].Text(), r.Messages()[1].Text()}, []string{"x", "x"})
	equal(t, r.call("POST", general, `{"embeds":[{"title":"t"}]}`).Code, sandbox.EmptyMessage)
}

func TestOpeningDirectMessagesTooQuicklyIsRefusedUnlessLimitsAreLifted(t *testing.T) {
	for name, lifted := range map[string]bool{"limited": false, "lifted": true} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, sandbox.Options{NoRateLimits: lifted})
			open := func() reply {
				return r.call("POST", "/users/@me/channels", fmt.Sprintf(`{"recipient_id":"%v"}`, r.ann.ID()))
			}
			for range 5 {
				equal(t, open().status, 200)
			}
			equal(t, open().Code == sandbox.DMsTooFast, !lifted)
			r.FailNext(1, sandbox.DMsTooFast, sandbox.OpenDM)
			equal(t, open().Code, sandbox.DMsTooFast)
		})
	}
}

func TestOnASlowLinkACallbacksUploadCountsAgainstItsWindow(t *testing.T) {
	r := online(t, sandbox.Options{NoRateLimits: true, AckWindow: time.Second})
	r.SetUploadSpeed(100_000)
	file := make([]byte, 110_000)
	equal(t, r.call("POST", r.play().callback(), privateHello, file).Code, sandbox.UnknownInteraction)
	r.blamed("first response came after")
	in := r.play()
	r.ok("POST", in.callback(), `{"type":5}`)
	r.ok("PATCH", in.original(), `{}`, file)
}

func TestAnOptionCanNameAnotherBotOrThisOne(t *testing.T) {
	r := online(t, unlimited)
	other, err := r.Home().AddOtherBot("dyno")
	must(t, err)
	for name, id := range map[string]sandbox.ID{"dyno": other, sandbox.BotName: sandbox.BotID, "ann": r.ann.ID()} {
		data := decoded[struct {
			Resolved struct{ Users map[string]struct{ Bot bool } }
		}](t, r.send(r.ann, r.command("/hero create class:knight friend:@"+name)).Data)
		equal(t, data.Resolved.Users, map[string]struct{ Bot bool }{id.String(): {name != "ann"}})
	}
	equal(t, r.Home().Players(), []string{"ann"})
	r.refused(r.Player("dyno"), "/play", "A bot cannot")
}
