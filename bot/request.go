package bot

import (
	"context"
	"strconv"

	"troubadour/bot/discord"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/draw"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/news"
	"troubadour/bot/internal/work"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

// request is one interaction, decoded. A handler may serve a command and a
// control alike: a command has options and no control, and a control the reverse.
// A submitted form has both, as its fields are options.
type request struct {
	ctx     context.Context
	bot     *Bot
	service *service.Service
	in      *discord.Interaction
	voice   view.Voice
	caller  work.Caller
	control view.Control
	typed   []string // what the control's form is to hold at first
	route   route
	notice  string     // to be shown above whatever the answer is
	inbox   news.Inbox // what the answer tells of
	// posted is set if the request has played a turn whose post will come beneath the screen that was pressed.
	posted *service.Battle

	languages    service.Languages // as they are kept, once the request has listened
	takesThreads bool              // the caller is in a kind of channel where a battle can have a thread
}

func newRequest(ctx context.Context, b *Bot, in *discord.Interaction) *request {
	r := &request{ctx: ctx, bot: b, service: b.service, in: in, route: b.routes[in.Command]}
	r.caller = work.Caller{
		Server: service.ServerID(in.Guild), User: service.UserID(in.User.ID), Interaction: service.InteractionID(in.ID),
		Channel: service.ChannelID(in.Channel.ID), Parent: service.ChannelID(in.Channel.Parent),
		CanPost: in.AppPermissions.Has(r.toPost()), OpensThread: true,
	}
	r.greet()
	if r.pressed() {
		id := in.CustomID
		if len(in.Values) > 0 {
			id = in.Values[0]
		}
		id, r.typed = draw.CutTyped(id)
		r.control, _ = view.ParseControl(id) // a bad one has no kind, and so no route
		r.route = controls[r.control.Kind]
	}
	if run := r.route.run; run != nil && (r.control.InWords || r.isSet("text")) {
		r.route.run = func(r *request) (view.Screen, error) { return show(view.Screen.InWords)(run(r)) }
	}
	return r
}

func (r *request) pressed() bool { return r.in.Kind == discord.KindComponent || r.submitted() }

// name is the route's, for logs. It never holds what a player typed.
func (r *request) name() string {
	switch {
	case r.route.run == nil:
		return "unknown"
	case r.submitted():
		return "submit " + string(r.control.Kind)
	case r.pressed():
		return "press " + string(r.control.Kind)
	}
	return "/" + r.in.Command
}

const toOpenThread = discord.CreatePublicThreads | discord.SendMessagesInThreads

func (r *request) toPost() discord.Permissions { return toPostIn(r.in.Channel) }

func toPostIn(channel discord.Channel) discord.Permissions {
	if channel.Thread {
		return discord.ViewChannel | discord.SendMessagesInThreads
	}
	return discord.ViewChannel | discord.SendMessages
}

// lacking names those of the permissions that the bot does not have here.
func (r *request) lacking(needed discord.Permissions) []string {
	return r.in.AppPermissions.Missing(needed).Names()
}

// again is the caller for a second change within one interaction, which the first has claimed.
func (r *request) again() work.Caller {
	caller := r.caller
	caller.Interaction = 0
	return caller
}

func (r *request) text(option string) string { return r.in.Options[option] }

// textOr is a command's option, or a control's word.
func (r *request) textOr(option string) string {
	if r.pressed() {
		return r.control.Word
	}
	return r.text(option)
}

func (r *request) integer(option string) *int64 {
	if n, err := strconv.ParseInt(r.text(option), 10, 64); err == nil {
		return &n
	}
	return nil
}

func (r *request) boolean(option string) *bool {
	if value, err := strconv.ParseBool(r.text(option)); err == nil {
		return &value
	}
	return nil
}

func (r *request) isSet(option string) bool {
	value := r.boolean(option)
	return value != nil && *value
}

// id is 0 for an option that was left out.
func (r *request) id(option string) discord.ID {
	id, _ := discord.ParseID(r.text(option))
	return id
}

func (r *request) player() service.UserID { return service.UserID(r.id("player")) }

func (r *request) which() battles.Which {
	return battles.Which{ID: r.control.Battle, Typed: r.text("battle")}
}

func (r *request) faction() string {
	if r.pressed() {
		return factions.Key(r.control.Faction)
	}
	return r.text("faction")
}

// show builds the screen for what a use case gave, unless it failed.
func show[T any](screen func(T) view.Screen) func(T, error) (view.Screen, error) {
	return func(result T, err error) (view.Screen, error) {
		if err != nil {
			return view.Screen{}, err
		}
		return screen(result), nil
	}
}
