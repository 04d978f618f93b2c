package sandbox_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

const hello = `{"content":"hello"}`

func (r *rig) thread() sandbox.ID {
	return r.ok("POST", "/channels/"+sandbox.GeneralID.String()+"/threads", `{"name":"Raid","type":11}`).ID
}

func TestTheSandboxSaysWhatItIsToAnyone(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	clear(r.header)
	equal(t, string(r.ok("GET", "/sandbox", "").body), `{"login_gap_ms":5000,"sandbox":true}`)
}

func TestAccountRoutesDescribeTheBot(t *testing.T) {
	r := newRig(t, unlimited)
	for _, path := range []string{"/applications/@me", "/oauth2/applications/@me", "/users/@me"} {
		equal(t, r.ok("GET", path, "").ID, sandbox.BotID)
	}
	r.ok("GET", "/gateway", "")
	other := r.Server("other")
	r.Server("left").RemoveBot()
	var servers []struct{ ID sandbox.ID }
	must(t, json.Unmarshal(r.ok("GET", "/users/@me/guilds?after="+sandbox.HomeID.String(), "").body, &servers))
	equal(t, servers, []struct{ ID sandbox.ID }{{other.ID()}})
}

func TestRequestsNeedTheTokenAUserAgentAndAKnownRoute(t *testing.T) {
	r := newRig(t, unlimited)
	equal(t, r.call("GET", "/nowhere", "").status, 404)
	r.blamed("no such route")
	r.header.Set("Authorization", "Bot another")
	equal(t, r.call("GET", "/users/@me", "").status, 401)
	r.header.Set("Authorization", sandbox.Token)
	equal(t, r.call("GET", "/users/@me", "").status, 401)
	r.blamed("Authorization")
	r.header.Set("User-Agent", "curl")
	equal(t, r.call("GET", "/users/@me", "").Code, sandbox.Blocked)
	r.blamed("User-Agent")
}

func TestEachPermissionGuardsItsOwnActionWithoutBlamingTheBot(t *testing.T) {
	r := newRig(t, unlimited)
	thread := messagesOf(r.thread())
	codes := func() []sandbox.ErrorCode {
		return []sandbox.ErrorCode{
			r.call("POST", general, hello).Code,
			r.call("POST", thread, `{"content":"x","embeds":[{"title":"t"}]}`).Code,
			r.call("POST", thread, `{}`, []byte("x")).Code,
			r.call("POST", "/channels/"+sandbox.GeneralID.String()+"/threads", `{"name":"n","type":11}`).Code,
		}
	}
	const no = sandbox.MissingPermissions
	for permission, want := range map[sandbox.Permissions][]sandbox.ErrorCode{
		sandbox.ViewChannel:           {50001, 50001, 50001, 50001},
		sandbox.SendMessages:          {no, 0, 0, 0},
		sandbox.SendMessagesInThreads: {0, no, no, 0},
		sandbox.EmbedLinks:            {0, 0, 0, 0},
		sandbox.AttachFiles:           {0, 0, no, 0},
		sandbox.CreatePublicThreads:   {0, 0, 0, no},
	} {
		r.Revoke(sandbox.GeneralID, permission)
		equal(t, codes(), want)
		r.Grant(sandbox.GeneralID, permission)
	}
}

func TestAPostReopensAnArchivedThreadButNotALockedOrDeletedOne(t *testing.T) {
	r := online(t, unlimited)
	thread := r.thread()
	posts, path := messagesOf(thread), "/channels/"+thread.String()
	first := r.ok("POST", posts, hello).ID
	r.Archive(thread)
	equal(t, r.call("PATCH", posts+"/"+first.String(), hello).Code, sandbox.ThreadArchived)
	r.refused(r.ann.In(thread), "/play", "archived")
	r.ok("POST", posts, hello)
	r.send(r.ann.In(thread), r.command("/play"))
	r.Archive(thread)
	equal(t, strings.Contains(string(r.ok("PATCH", path, `{"archived":false}`).body), `"archived":false`), true)
	r.Lock(thread)
	equal(t, r.call("POST", posts, hello).Code, sandbox.ThreadLocked)
	equal(t, r.call("PATCH", path, `{"archived":false}`).Code, sandbox.ThreadLocked)
	r.Delete(sandbox.GeneralID)
	equal(t, r.call("POST", posts, hello).Code, sandbox.UnknownChannel)
	equal(t, len(r.ann.Messages()), 0)
}

func TestAThreadWithNoTypeIsPrivate(t *testing.T) {
	r := newRig(t, unlimited)
	r.Grant(sandbox.GeneralID, sandbox.CreatePrivateThreads)
	r.ok("POST", messagesOf(r.ok("POST", "/channels/"+sandbox.GeneralID.String()+"/threads", `{"name":"n"}`).ID), hello)
	equal(t, len(r.ann.Messages()), 0)
}

func TestADirectMessageNeedsOpenDMsAndASharedServer(t *testing.T) {
	r := newRig(t, unlimited)
	dm := messagesOf(r.ok("POST", "/users/@me/channels", fmt.Sprintf(`{"recipient_id":"%v"}`, r.ann.ID())).ID)
	r.ok("POST", dm, hello)
	equal(t, []int{len(r.ann.Messages()), len(r.Player("bob").Messages())}, []int{1, 0})
	r.Home().Leave("ann")
	equal(t, r.call("POST", dm, hello).Code, sandbox.NoSharedServer)
	r.ann.AcceptDMs(false)
	equal(t, r.call("POST", dm, hello).Code, sandbox.CannotDM)
}

func TestPlayersSeeOnlyTheirOwnServers(t *testing.T) {
	r := newRig(t, unlimited)
	other := r.Server("other")
	r.ok("POST", messagesOf(other.General()), hello)
	equal(t, []int{len(r.ann.Messages()), len(other.Player("zed").Messages())}, []int{0, 1})
	other.RemoveBot()
	equal(t, r.call("POST", messagesOf(other.General()), hello).Code, sandbox.MissingAccess)
}

func TestABucketCountsDownToA429ForItsChannelAlone(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	got := r.call("POST", general, hello)
	equal(t, got.header.Get("X-RateLimit-Remaining"), "4")
	for got.status == 200 {
		got = r.call("POST", general, hello)
	}
	equal(t, []string{strconv.Itoa(got.status), got.header.Get("X-RateLimit-Scope")}, []string{"429", "user"})
	r.ok("POST", messagesOf(r.Home().Channel("other")), hello)
	for len(r.Violations()) == 0 {
		r.call("POST", general, hello)
	}
	r.blamed("without waiting")
}

func TestTheGlobalLimitSpansChannels(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	for i := range 5000 {
		if got := r.call("GET", "/channels/"+r.Home().Channel(strconv.Itoa(i)).String(), ""); got.status != 200 {
			equal(t, got.header.Get("X-RateLimit-Global"), "true")
			equal(t, i >= 50, true)
			break
		}
	}
	r.blamed("more than 50")
}

func TestInjectedFaultsStrikeOnlyTheirRoutesAndDoNoWork(t *testing.T) {
	r := newRig(t, unlimited)
	r.FailNext(1, sandbox.UnknownChannel, sandbox.CreateMessage)
	r.FailNext(1, 30046, sandbox.CreateMessage)
	for _, fault := range []sandbox.Fault{
		sandbox.RateLimited, sandbox.GloballyLimited, sandbox.ProxyLimited, sandbox.ServerError, sandbox.BadGateway, sandbox.DroppedConnection,
	} {
		r.FaultNext(1, fault, sandbox.CreateMessage)
	}
	r.ok("GET", "/users/@me", "")
	for _, status := range []int{404, 429, 429, 429, 429, 500, 502, 0, 200} {
		equal(t, r.call("POST", general, hello).status, status)
	}
	equal(t, len(r.Messages()), 1)
	equal(t, r.Stats(), sandbox.Stats{Requests: 10, Injected: 8})
}

func TestChaosFailsItsShareOfCallsUntilHealed(t *testing.T) {
	r := newRig(t, unlimited)
	r.SetChaos(sandbox.Chaos{Share: 0.2})
	statuses := map[int]int{}
	for range 200 {
		statuses[r.call("POST", general, hello).status]++
	}
	if len(statuses) != 5 || statuses[200] < 145 || statuses[200] > 175 {
		t.Errorf("statuses = %v, want about 160 of 200 and four kinds of failure", statuses)
	}
	r.Heal()
	for range 30 {
		r.ok("POST", general, hello)
	}
}
