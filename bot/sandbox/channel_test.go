package sandbox_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

func pathOf(channel sandbox.ID) string { return "/channels/" + channel.String() }

func memberOf(thread, user sandbox.ID) string {
	return pathOf(thread) + "/thread-members/" + user.String()
}

func (r *rig) channel(name string, kind sandbox.ChannelKind, category sandbox.ID) sandbox.ID {
	r.t.Helper()
	id, err := r.Home().AddChannel(name, kind, category)
	must(r.t, err)
	return id
}

func (r *rig) opened(by sandbox.Player, private bool) sandbox.ID {
	r.t.Helper()
	id, err := by.OpenThread("Plans", private)
	must(r.t, err)
	return id
}

func decoded[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	must(t, json.Unmarshal(data, &value))
	return value
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*sandbox.Refusal](err)
	return ok
}

type placed struct {
	Type   sandbox.ChannelKind
	Parent sandbox.ID `json:"parent_id"`
}

func TestEachKindOfChannelTakesItsOwnMessagesAndThreads(t *testing.T) {
	r := newRig(t, unlimited)
	const wrong, noMessage = sandbox.WrongChannelKind, sandbox.InvalidFormBody
	// A message, then an announcement, a public and a private thread.
	for kind, want := range map[sandbox.ChannelKind][]sandbox.ErrorCode{
		sandbox.TextChannel:         {0, wrong, 0, sandbox.MissingPermissions},
		sandbox.AnnouncementChannel: {0, 0, wrong, wrong},
		sandbox.VoiceChannel:        {0, wrong, wrong, wrong},
		sandbox.StageChannel:        {0, wrong, wrong, wrong},
		sandbox.Category:            {sandbox.NotATextChannel, wrong, wrong, wrong},
		sandbox.ForumChannel:        {sandbox.ForumNeedsPost, noMessage, noMessage, noMessage},
		sandbox.MediaChannel:        {sandbox.ForumNeedsPost, noMessage, noMessage, noMessage},
	} {
		id := r.channel(fmt.Sprint("c", kind), kind, 0)
		got := []sandbox.ErrorCode{r.call("POST", messagesOf(id), hello).Code}
		for _, thread := range []int{10, 11, 12} {
			got = append(got, r.call("POST", pathOf(id)+"/threads", fmt.Sprintf(`{"name":"n","type":%d}`, thread)).Code)
		}
		equal(t, got, want)
		equal(t, decoded[placed](t, r.ok("GET", pathOf(id), "").body).Type, kind)
	}
	equal(t, r.call("POST", pathOf(r.thread())+"/threads", `{"name":"n","type":11}`).Code, wrong)
}

func TestAForumPostStartsWithAMessageAndNeedsSendMessages(t *testing.T) {
	r := newRig(t, unlimited)
	forum := r.channel("ideas", sandbox.ForumChannel, 0)
	const post = `{"name":"n","message":` + hello + `}`
	r.Revoke(forum, sandbox.CreatePublicThreads)
	id := r.ok("POST", pathOf(forum)+"/threads", post, []byte("x")).ID
	equal(t, []sandbox.ID{r.newest().ID, r.newest().Channel}, []sandbox.ID{id, id})
	equal(t, len(r.newest().Files), 1)
	r.call("POST", pathOf(forum)+"/threads", `{"name":"n","message":{}}`)
	r.blamed("no content")
	equal(t, len(r.ann.Channels()), 3)
	r.Revoke(forum, sandbox.SendMessages)
	equal(t, r.call("POST", pathOf(forum)+"/threads", post).Code, sandbox.MissingPermissions)
	r.ok("POST", messagesOf(id), hello)
}

func TestAnInteractionNamesItsChannelsTypeAndParent(t *testing.T) {
	r := online(t, unlimited)
	games := r.channel("games", sandbox.Category, 0)
	forum, news := r.channel("ideas", sandbox.ForumChannel, games), r.channel("news", sandbox.AnnouncementChannel, games)
	for id, want := range map[sandbox.ID]placed{
		sandbox.GeneralID: {sandbox.TextChannel, 0},
		news:              {sandbox.AnnouncementChannel, games},
		r.channel("talk", sandbox.VoiceChannel, games): {sandbox.VoiceChannel, games},
		r.opened(r.ann.In(forum), false):               {sandbox.PublicThread, forum},
		r.opened(r.ann.In(news), false):                {sandbox.AnnouncementThread, news},
		r.opened(r.ann, true):                          {sandbox.PrivateThread, sandbox.GeneralID},
	} {
		in := r.send(r.ann.In(id), r.command(fmt.Sprintf("/hero create class:knight home:<#%v>", id)))
		equal(t, decoded[struct{ Channel placed }](t, in.Payload()).Channel, want)
		named := decoded[struct {
			Resolved struct{ Channels map[string]placed }
		}](t, in.Data)
		equal(t, named.Resolved.Channels[id.String()], want)
	}
	r.refused(r.ann.In(forum), "/play", "no chat")
	r.refused(r.ann.In(games), "/play", "no chat")
}

func TestAChannelOptionTakesOnlyItsTypes(t *testing.T) {
	r := online(t, unlimited)
	define := func(kind int, types string) reply {
		return r.call("PUT", commandsPath, fmt.Sprintf(
			`[{"name":"allow","description":"d","options":[{"type":%d,"name":"in","description":"d","channel_types":[%s]}]}]`, kind, types))
	}
	define(3, "0")
	r.blamed("not a channel")
	define(7, "6")
	r.blamed("unknown type 6")
	define(7, "0,0")
	r.blamed("repeats")
	equal(t, define(7, "4,16").status, 200)
	r.channel("games", sandbox.Category, 0)
	r.send(r.ann, r.command("/allow in:#games"))
	r.refused(r.ann, "/allow in:#general", "fits")
}

func TestACategoryPassesOnItsPermissionsAndLeavesItsChannels(t *testing.T) {
	r := newRig(t, unlimited)
	games := r.channel("games", sandbox.Category, 0)
	before := r.channel("before", sandbox.TextChannel, games)
	r.Revoke(games, sandbox.SendMessages)
	for _, id := range []sandbox.ID{before, r.channel("after", sandbox.TextChannel, games)} {
		equal(t, r.call("POST", messagesOf(id), hello).Code, sandbox.MissingPermissions)
	}
	r.Delete(games)
	equal(t, decoded[placed](t, r.ok("GET", pathOf(before), "").body).Parent, 0)
}

func TestAPrivateThreadIsSeenOnlyByItsMembers(t *testing.T) {
	r := newRig(t, unlimited)
	bob, cat := r.Player("bob"), r.Player("cat")
	thread := r.opened(r.ann, true)
	for _, got := range []reply{
		r.call("GET", pathOf(thread), ""), r.call("POST", messagesOf(thread), hello), r.call("PUT", pathOf(thread)+"/thread-members/@me", ""),
	} {
		equal(t, got.Code, sandbox.MissingAccess)
	}
	equal(t, isRefusal(bob.In(thread).AddToThread("bob")), true)
	must(t, r.ann.In(thread).AddToThread(sandbox.BotName))
	r.ok("POST", messagesOf(thread), fmt.Sprintf(`{"content":"<@%v> <@%v>","allowed_mentions":{"users":["%[1]v"]}}`, bob.ID(), cat.ID()))
	equal(t, r.newest().Pings, []string{"bob"})
	equal(t, []int{len(bob.Messages()), len(cat.Messages())}, []int{1, 0})
	r.ok("PUT", memberOf(thread, cat.ID()), "")
	equal(t, r.reloaded().ThreadMembers(thread), []string{"ann", "bob", "cat"})
	r.Home().Leave("bob")
	equal(t, len(r.Player("bob").Messages()), 0)
}

func TestAddingAThreadMemberNotifiesOnceAndHasItsConditions(t *testing.T) {
	r := newRig(t, unlimited)
	thread, gone := r.thread(), r.Player("gone").ID()
	r.Home().Leave("gone")
	added := make(chan string, 2)
	r.Subscribe(func(e sandbox.Event) { added <- string(e.Kind) + " " + e.Player })
	add := func(channel, user sandbox.ID) sandbox.ErrorCode {
		return r.call("PUT", memberOf(channel, user), "").Code
	}
	equal(t, []sandbox.ErrorCode{add(thread, r.ann.ID()), add(thread, r.ann.ID())}, []sandbox.ErrorCode{0, 0})
	equal(t, len(added), 1)
	equal(t, <-added, "member added ann")
	equal(t, add(thread, gone), sandbox.UnknownMember)
	equal(t, add(thread, 1), sandbox.UnknownUser)
	equal(t, add(sandbox.GeneralID, r.ann.ID()), sandbox.WrongChannelKind)
	r.FailNext(1, sandbox.ThreadFull, sandbox.AddThreadMember)
	equal(t, add(thread, r.ann.ID()), sandbox.ThreadFull)
	r.Revoke(thread, sandbox.SendMessagesInThreads)
	equal(t, add(thread, r.ann.ID()), sandbox.MissingPermissions)
	r.Archive(thread)
	equal(t, add(thread, r.ann.ID()), sandbox.ThreadArchived)
}

func TestArchivingNeedsTheThreadsCreatorOrManageThreads(t *testing.T) {
	r := newRig(t, unlimited)
	const archive, reopen = `{"archived":true}`, `{"archived":false}`
	r.ok("PATCH", pathOf(r.thread()), archive)
	theirs := r.opened(r.ann, false)
	equal(t, r.call("PATCH", pathOf(theirs), archive).Code, sandbox.MissingPermissions)
	r.Archive(theirs)
	equal(t, r.call("PATCH", pathOf(theirs), reopen).Code, sandbox.MissingPermissions)
	r.ok("POST", messagesOf(theirs), hello)
	r.Archive(theirs)
	r.ok("PATCH", pathOf(theirs), reopen)
	r.Grant(theirs, sandbox.ManageThreads)
	r.ok("PATCH", pathOf(theirs), archive)
}

func TestTheBotDeletesItsOwnMessagesEvenInAnArchivedThread(t *testing.T) {
	r := newRig(t, unlimited)
	thread := r.thread()
	path := messagesOf(thread) + "/" + r.ok("POST", messagesOf(thread), hello).ID.String()
	r.Archive(thread)
	r.Revoke(thread, sandbox.ViewChannel)
	equal(t, r.call("DELETE", path, "").Code, sandbox.MissingAccess)
	r.Grant(thread, sandbox.ViewChannel)
	r.ok("DELETE", path, "")
	equal(t, len(r.Messages()), 0)
	equal(t, r.call("DELETE", path, "").Code, sandbox.UnknownMessage)
}

func TestAMemberIsFoundUntilTheyLeave(t *testing.T) {
	r := newRig(t, unlimited)
	members := "/guilds/" + sandbox.HomeID.String() + "/members/"
	r.ok("GET", members+sandbox.BotID.String(), "")
	equal(t, strings.Contains(string(r.ok("GET", members+r.ann.ID().String(), "").body), `"username":"ann"`), true)
	r.Home().Leave("ann")
	got := r.call("GET", members+r.ann.ID().String(), "")
	equal(t, []int{got.status, int(got.Code)}, []int{404, 10007})
	r.Home().RemoveBot()
	equal(t, r.call("GET", members+r.ann.ID().String(), "").Code, sandbox.UnknownServer)
}

func TestASaveWithNoThreadMembersLeavesTheBotInItsThreads(t *testing.T) {
	r := newRig(t, unlimited)
	path := filepath.Join(t.TempDir(), "game.discord")
	must(t, os.WriteFile(path, fmt.Appendf(nil, `{"format":1,"servers":[{"id":"%v","has_bot":true}],
		"channels":[{"id":"5","server":"%[1]v","bot":"309237763072"},{"id":"6","kind":12,"server":"%[1]v","parent":"5","archive_minutes":60}],
		"messages":[{"id":"7","channel":"6","to":"ann","content":"x","rows":[{"type":1,"id":1,"components":[%s]}]}]}`, sandbox.HomeID, button), 0o600))
	must(t, r.Load(path))
	r.ok("PATCH", messagesOf(6)+"/7", hello)
	equal(t, len(r.Messages()[0].Buttons()), 1)
}
