package cli_test

import (
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
)

// checked is a finished run of `doctor --channel`, with what the sandbox saw of it.
type checked struct {
	*process
	posted  []sandbox.Message
	threads []sandbox.ID
}

// watch records posts and threads until the function that it returns is given the run.
func (h *host) watch() func(*process) checked {
	var mu sync.Mutex
	var c checked
	cancel := h.discord.Subscribe(func(e sandbox.Event) {
		mu.Lock()
		defer mu.Unlock()
		if e.Kind == sandbox.Posted {
			c.posted = append(c.posted, e.Message)
		}
		if e.Kind == sandbox.ThreadStarted {
			c.threads = append(c.threads, e.Thread.ID)
		}
	})
	return func(p *process) checked {
		cancel()
		mu.Lock()
		defer mu.Unlock()
		c.process = p
		return c
	}
}

func (h *host) checkChannel(channel sandbox.ID, status int) checked {
	h.Helper()
	seen := h.watch()
	return seen(h.start("doctor", "--channel", channel.String()).exits(status)).leftNothing()
}

func (c checked) leftNothing() checked {
	c.Helper()
	if left := c.discord.Messages(); len(left) > 0 {
		c.Errorf("%d messages are left", len(left))
	}
	for _, id := range c.threads {
		if thread, _ := c.discord.Channel(id); !thread.Archived {
			c.Error("the thread is not archived")
		}
	}
	for _, m := range c.posted {
		if len(m.Pings) > 0 || !m.Silent {
			c.Errorf("a message notifies: %+v", m)
		}
	}
	c.hasNo(c.db)
	c.neverSays(c.folder)
	return c
}

func TestDoctorProvesAChannelWithRealPicturesAndClearsUp(t *testing.T) {
	h := newHost(t)
	c := h.checkChannel(sandbox.GeneralID, 0)
	c.says("a text channel: each battle opens a thread", "posted a board", "edited it", "posted a Components V2 message",
		"opened a thread", "posted a replay in the thread", "deleted 4 messages", "archived the thread").neverSays("FAULT")
	if len(c.posted) != 4 || len(c.threads) != 1 {
		t.Fatalf("%d posts and %d threads", len(c.posted), len(c.threads))
	}
	board, layout, replay := c.posted[0], c.posted[1], c.posted[3]
	if board.Files[0].Width < 300 || len(layout.Layout) == 0 || len(layout.Shown()) != 1 || replay.Channel != c.threads[0] || replay.Files[0].Width < 300 {
		t.Errorf("posted %+v", c.posted)
	}
	if logins := h.discord.Logins(); len(logins) > 0 {
		t.Errorf("logins: %v", logins)
	}
	t.Log(c.said())
}

func TestDoctorNamesEachPermissionWithheldAndNoOther(t *testing.T) {
	each := []discord.Permissions{discord.ViewChannel, discord.SendMessages, discord.EmbedLinks, discord.AttachFiles, discord.CreatePublicThreads, discord.SendMessagesInThreads}
	several := []discord.Permissions{
		discord.AttachFiles | discord.SendMessagesInThreads,
		discord.SendMessages | discord.EmbedLinks | discord.AttachFiles | discord.CreatePublicThreads | discord.SendMessagesInThreads,
	}
	for _, withheld := range append(several, each...) {
		t.Run(withheld.String(), func(t *testing.T) {
			h := newHost(t)
			h.discord.Revoke(sandbox.GeneralID, sandbox.Permissions(withheld))
			c := h.checkChannel(sandbox.GeneralID, 1)
			c.says("To mend it: allow the bot")
			for _, p := range each {
				if named := regexp.MustCompile(`lacks [\w ,]*` + p.String() + `([:,\n]| there)`).MatchString(c.said()); named != withheld.Has(p) {
					t.Errorf("names %s: %t", p, named)
				}
			}
		})
	}
}

func TestDoctorSaysWhatBattlesDoInEachKindOfChannel(t *testing.T) {
	const stays = "a battle stays where it was opened"
	channel := func(kind sandbox.ChannelKind) func(*host) sandbox.ID {
		return func(h *host) sandbox.ID {
			id, err := h.discord.Home().AddChannel("place", kind, 0)
			h.must(err)
			return id
		}
	}
	thread := func(in sandbox.ChannelKind, private bool, then func(*host, sandbox.ID)) func(*host) sandbox.ID {
		return func(h *host) sandbox.ID {
			id, err := h.discord.Player("ann").In(channel(in)(h)).OpenThread("talk", private)
			h.must(err)
			if then != nil {
				then(h, id)
			}
			return id
		}
	}
	addBot := func(h *host, id sandbox.ID) { h.must(h.discord.Player("ann").In(id).AddToThread(sandbox.BotName)) }
	for _, c := range []struct {
		kind, outcome   string
		place           func(*host) sandbox.ID
		status, threads int
	}{
		{"an announcement channel", stays, channel(sandbox.AnnouncementChannel), 0, 0},
		{"a voice channel", stays, channel(sandbox.VoiceChannel), 0, 0},
		{"a stage channel", stays, channel(sandbox.StageChannel), 0, 0},
		{"a forum channel", "one of its posts", channel(sandbox.ForumChannel), 1, 0},
		{"a media channel", "one of its posts", channel(sandbox.MediaChannel), 1, 0},
		{"a category", "one of the channels in it", channel(sandbox.Category), 1, 0},
		{"a public thread", "a thread beside it", thread(sandbox.TextChannel, false, nil), 0, 1},
		{"a post in a forum", stays, thread(sandbox.ForumChannel, false, nil), 0, 0},
		{"a thread of an announcement", stays, thread(sandbox.AnnouncementChannel, false, nil), 0, 0},
		{"is a private thread", stays, thread(sandbox.TextChannel, true, addBot), 0, 0},
		{"outside a private thread", "mention it", thread(sandbox.TextChannel, true, nil), 1, 0},
		{"is archived", "stays open", thread(sandbox.TextChannel, false, func(h *host, id sandbox.ID) { h.discord.Archive(id) }), 0, 1},
		{"a locked thread", "unlock", thread(sandbox.TextChannel, false, func(h *host, id sandbox.ID) { h.discord.Lock(id) }), 1, 0},
		{"no channel with this id", "Copy Link", func(*host) sandbox.ID { return 123456789012345678 }, 1, 0},
		{"a direct message", "a channel of a server", func(h *host) sandbox.ID { return h.discord.Player("ann").InDM().Channel() }, 1, 0},
		{"not in that server", "oauth2/authorize", func(h *host) sandbox.ID {
			h.discord.Home().RemoveBot()
			return sandbox.GeneralID
		}, 1, 0},
	} {
		t.Run(c.kind, func(t *testing.T) {
			h := newHost(t)
			run := h.checkChannel(c.place(h), c.status)
			run.says(c.kind, c.outcome)
			if len(run.threads) != c.threads || (len(run.posted) == 4) != (c.status == 0) {
				t.Errorf("%d posts and %d threads", len(run.posted), len(run.threads))
			}
		})
	}
}

func TestDoctorTakesAChannelAsItIsPasted(t *testing.T) {
	h := newHost(t)
	for _, form := range []string{" 42\n", "<#42>", "https://discord.com/channels/1/42", "<https://ptb.discordapp.com/channels/1/42/7>", "discord.com/channels/@me/42/"} {
		h.start("doctor", "--channel", form).exits(1).says("trying channel 42\n", "no channel with this id")
	}
	for _, form := range []string{"", "0", "#general", "<@42>", "4 2", "99999999999999999999", "https://discord.com/channels/42", "https://example.com/channels/1/42", sandbox.Token} {
		h.start("doctor", "--channel", form).exits(2).says("--channel: expected", "Copy Link")
	}
}

func TestDoctorClearsUpAfterAnInterruptDuringARequest(t *testing.T) {
	h := newHost(t)
	seen, running := h.watch(), make(chan *process, 1)
	p := h.behind(func(r *http.Request) int {
		if r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/threads") {
			(<-running).interrupt()
		}
		return 0
	}).start("doctor", "--channel", sandbox.GeneralID.String())
	running <- p
	seen(p.exits(1)).leftNothing().says("interrupted", "deleted 3 messages", "archived the thread").neverSays("replay")
}

func TestDoctorGoesOnAfterAFailureAndSaysWhatItCouldNotClearUp(t *testing.T) {
	h := newHost(t).behind(func(r *http.Request) int {
		if strings.Contains(r.URL.Path, "/messages/") {
			return http.StatusBadRequest
		}
		return 0
	})
	h.start("doctor", "--channel", sandbox.GeneralID.String()).exits(1).
		says("could not edit", "HTTP 400", "posted a replay", "delete https://discord.com/channels/", "archived the thread")
}

func TestDoctorsReportOnAChannelHoldsNoSecret(t *testing.T) {
	h := newHost(t)
	h = h.with("TROUBADOUR_LOG_LEVEL=debug", "TROUBADOUR_CONTENT_DIR="+h.path("content"))
	withLogin := func(address string) *host {
		return h.with("TROUBADOUR_DISCORD_API_URL=" + strings.Replace(address, "//", "//keeper:hunter2@", 1))
	}
	withLogin(h.proxy(func(*http.Request) int { return http.StatusBadGateway })).checkChannel(sandbox.GeneralID, 1).
		says("check the network").neverSays("hunter2").neverSays("keeper")
	h.with("DISCORD_TOKEN=MTIz.reset.yesterday").checkChannel(sandbox.GeneralID, 1).says("Reset Token").neverSays("MTIz")
}
