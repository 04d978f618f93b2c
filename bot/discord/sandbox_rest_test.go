package discord_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
)

func TestTheBotCanLookItselfUp(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	application, err := r.client.Application(r.ctx)
	must(t, err)
	equal(t, application, discord.Application{
		ID: app, Name: sandbox.BotName, Bot: discord.User{ID: app, Name: sandbox.BotName, Bot: true}, VerifyKey: sandbox.PublicKey(),
	})

	r.SetLoginsLeft(7)
	info, err := r.client.GatewayInfo(r.ctx)
	must(t, err)
	equal(t, []int{info.LoginsLeft, info.LoginsPerDay}, []int{7, 1000})

	guilds, err := r.client.Guilds(r.ctx)
	must(t, err)
	equal(t, []any{len(guilds), guilds[0].ID, guilds[0].Name}, []any{1, home, sandbox.HomeName})
}

func TestCommandsReadBackAsTheyWereRegistered(t *testing.T) {
	r := newRig(t, sandbox.Options{NoRateLimits: true})
	for _, guild := range []discord.ID{0, home} {
		for _, want := range [][]discord.Command{commands, {}} {
			must(t, r.client.SetCommands(r.ctx, app, guild, want))
			got, err := r.client.Commands(r.ctx, app, guild)
			must(t, err)
			equal(t, got, want)
		}
	}
}

func TestAPostInANewThreadPingsOnlyWhomItNames(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	ann, bo := r.Player("ann"), r.Player("bo")
	thread, err := r.client.StartThread(r.ctx, home, general, strings.Repeat("勇", 150))
	must(t, err)
	r.Archive(sandbox.ID(thread))
	must(t, r.client.Unarchive(r.ctx, thread))
	channel, _ := r.Channel(sandbox.ID(thread))
	equal(t, []any{channel.Kind, channel.Archived}, []any{sandbox.PublicThread, false})

	message := panel(fmt.Sprintf("<@%s> <@%s> @everyone", ann.ID(), bo.ID()))
	message.Ping, message.Silent = []discord.ID{discord.ID(ann.ID())}, true
	id, err := r.client.CreateMessage(r.ctx, thread, message)
	must(t, err)
	posted := r.Messages()[0]
	equal(t, []any{discord.ID(posted.ID), posted.Pings, posted.Silent, posted.Files[0].Alt}, []any{id, []string{"ann"}, true, message.Content})
}

func TestARefusedPostNamesItsRemedy(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	fault := func(channel discord.ID) discord.Fault {
		_, err := r.client.CreateMessage(r.ctx, channel, panel("x"))
		return discord.FaultOf(err)
	}
	ann := r.Player("ann")
	dm, err := r.client.OpenDM(r.ctx, discord.ID(ann.ID()))
	must(t, err)
	equal(t, fault(dm), discord.FaultNone)
	ann.AcceptDMs(false)
	equal(t, fault(dm), discord.FaultCannotDM)

	thread, err := r.client.StartThread(r.ctx, home, general, "raid")
	must(t, err)
	r.Lock(sandbox.ID(thread))
	equal(t, fault(thread), discord.FaultLocked)
	r.Delete(sandbox.ID(thread))
	equal(t, fault(thread), discord.FaultChannelGone)
	r.Revoke(sandbox.GeneralID, sandbox.AttachFiles)
	equal(t, fault(general), discord.FaultNoPermission)
}

func TestPostsArriveOnceAndInOrderWhenAFifthOfCallsFail(t *testing.T) {
	r := newRig(t, sandbox.Options{NoRateLimits: true, Seed: 1})
	r.SetChaos(sandbox.Chaos{Share: 0.2})
	var want, got []string
	for i := range 60 {
		want = append(want, fmt.Sprint("turn ", i))
		_, err := r.client.CreateMessage(r.ctx, general, panel(want[i]))
		must(t, err)
	}
	for _, message := range r.Messages() {
		got = append(got, message.Content)
	}
	equal(t, got, want)
	equal(t, r.Stats().Injected > 5, true)
}

func TestABurstInOneChannelDrawsNo429(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	post := func() {
		_, err := r.client.CreateMessage(r.ctx, general, discord.Message{Content: "x"})
		equal(t, err, nil)
	}
	post()
	var burst sync.WaitGroup
	for range 7 {
		burst.Go(post)
	}
	burst.Wait()
	equal(t, []int{len(r.Messages()), r.Stats().RateLimited}, []int{8, 0})
}
