package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"time"

	"troubadour/bot"
	"troubadour/bot/discord"
)

// interruptGrace lets a request in flight end after an interrupt, since only its answer says what to delete.
const interruptGrace = 10 * time.Second

const copyChannelID = "right-click the channel in Discord and choose Copy Link, or Copy Channel ID in Developer Mode"

var (
	// It does not quote the argument, which could be a token pasted in the wrong place.
	errNoChannel   = errors.New("--channel: expected a channel's id, its <#id> or its link; " + copyChannelID)
	errInterrupted = errors.New("interrupted before the check was complete")

	channelForms = regexp.MustCompile(`^(?:(\d+)|<#(\d+)>|` +
		`<?(?i:(?:https?://)?(?:\w+\.)?discord(?:app)?\.com)/channels/(?:\d+|@me)/(\d+)(?:/\d+)?/?(?:[?#]\S*)?>?)$`)
)

func parseChannel(pasted string) (discord.ID, error) {
	match := channelForms.FindStringSubmatch(strings.TrimSpace(pasted))
	if match == nil {
		return 0, errNoChannel
	}
	id, err := discord.ParseID(cmp.Or(match[1:]...))
	if err != nil || id == 0 {
		return 0, errNoChannel
	}
	return id, nil
}

// visit is the doctor's stay in one channel. Its output is meant for bug reports, so it
// reads neither the database nor the host's content, and prints no setting.
type visit struct {
	*doctor
	client      *discord.Client
	application discord.Application
	// requests ends interruptGrace after an interrupt.
	requests context.Context

	channel discord.Channel
	// parent is the thread's, or the channel itself. Permissions are set there.
	parent discord.Channel
	// lacking are the permissions that have been reported.
	lacking discord.Permissions

	posts  []testPost
	thread discord.ID
}

type testPost struct{ channel, message discord.ID }

func (d *doctor) examineChannel(pasted string) error {
	id, err := parseChannel(pasted)
	if err != nil {
		return misuse{err}
	}
	d.note("troubadour %s on %s/%s, trying channel %s", versionName(), runtime.GOOS, runtime.GOARCH, id)
	token, err := d.token()
	if d.failed("token", err) {
		return nil
	}
	client, err := discord.NewClient(discord.Config{Token: token, APIURL: d.config.Discord.APIURL.Reveal(), Logger: d.log})
	if err != nil { // Its words quote the address, with any password.
		d.found(fault{"discord.api_url is not a web address", "correct it, or leave it unset"})
		return nil
	}
	defer client.Close()

	requests, cancel := context.WithCancel(context.WithoutCancel(d.ctx))
	defer cancel()
	defer context.AfterFunc(d.ctx, func() { time.AfterFunc(interruptGrace, cancel) })()
	v := &visit{doctor: d, client: client, requests: requests}
	if v.arrive(id) {
		defer v.clearUp()
		v.tryRequests()
		v.examinePermissions()
	}
	if v.interrupted() {
		return errInterrupted
	}
	return nil
}

func (v *visit) interrupted() bool { return v.ctx.Err() != nil }

// arrive looks the channel up, and reports whether the bot can be tried there.
func (v *visit) arrive(id discord.ID) bool {
	var err error
	if v.application, err = v.client.Application(v.ctx); v.refused("check the token", err, 0) {
		return false
	}
	v.ok("the token belongs to %s (application %s)", v.application.Bot.Name, v.application.ID)
	if v.channel, err = v.client.Channel(v.ctx, id); err != nil {
		v.explainUnseen(err)
		return false
	}
	if v.parent = v.channel; v.channel.Thread {
		if v.parent, err = v.client.Channel(v.ctx, v.channel.Parent); v.refused("look up the thread's channel", err, discord.ViewChannel) {
			return false
		}
	}
	return v.examineKind()
}

func (v *visit) explainUnseen(err error) {
	switch discord.FaultOf(err) {
	case discord.FaultChannelGone:
		v.found(fault{fmt.Sprintf("there is no channel with this id; it may be deleted, or the id of a server, user or message: %v", err), copyChannelID})
	case discord.FaultNoPermission:
		v.found(fault{fmt.Sprintf("the bot cannot see the channel: it lacks %s there, is not in that server, or is outside a private thread: %v", discord.ViewChannel, err),
			fmt.Sprintf("allow the bot %s in the channel; mention it in a private thread to add it; or invite it by opening %s", discord.ViewChannel, v.invite())})
	default:
		v.refused("look up the channel", err, 0)
	}
}

func (v *visit) invite() string { return discord.InviteLink(v.application.ID, bot.Permissions) }

var channelKinds = map[discord.ChannelType]string{
	discord.TextChannel:         "a text channel",
	discord.AnnouncementChannel: "an announcement channel",
	discord.VoiceChannel:        "a voice channel",
	discord.StageChannel:        "a stage channel",
	discord.ForumChannel:        "a forum channel",
	discord.MediaChannel:        "a media channel",
}

// opensThreads reports whether a battle opened in the channel gets a thread.
func (v *visit) opensThreads() bool { return v.parent.Type.TakesThreads() && !v.channel.Private }

func holdsPosts(c discord.Channel) bool {
	return c.Type == discord.ForumChannel || c.Type == discord.MediaChannel
}

// examineKind says what battles will do in the channel, and reports whether there can be any.
func (v *visit) examineKind() bool {
	const stays = "a battle stays where it was opened, with no thread of its own"
	c, kind, before := v.channel, channelKinds[v.parent.Type], v.faults
	switch {
	case c.Type == discord.DMChannel, c.Type == discord.GroupDMChannel:
		v.found(fault{"this is a direct message (DM), and battles are played only in servers", "give a channel of a server"})
	case c.Type == discord.CategoryChannel:
		v.found(fault{"this is a category, which holds channels and takes no messages", "give one of the channels in it"})
	case kind == "":
		v.found(fault{fmt.Sprintf("this is a channel of type %d, which the bot does not know", v.parent.Type), "give a text channel"})
	case holdsPosts(c):
		v.found(fault{"this is " + kind + ", which takes messages only in its posts; in a post, " + stays, "give the link of one of its posts"})
	case c.Locked:
		v.found(fault{"this is a locked thread, where no battle can be opened and one in progress stalls", "unlock the thread, or give another channel"})
	case c.Private:
		v.ok("this is a private thread: %s", stays)
	case holdsPosts(v.parent):
		v.ok("this is a post in %s: %s", kind, stays)
	case c.Thread && v.opensThreads():
		v.ok("this is a public thread of %s: each battle opens a thread beside it", kind)
	case c.Thread:
		v.ok("this is a thread of %s: %s", kind, stays)
	case v.opensThreads():
		v.ok("this is %s: each battle opens a thread", kind)
	default:
		v.ok("this is %s: %s", kind, stays)
	}
	if c.Archived && v.faults == before {
		v.note("the thread is archived; a message reopens it")
	}
	return v.faults == before
}
