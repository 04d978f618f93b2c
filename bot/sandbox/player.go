package sandbox

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// A Player is a Discord user with a channel open. It is a small value: copy it freely.
type Player struct {
	d         *Discord
	id        ID
	name      string
	channel   ID
	unchecked bool
}

// A Refusal is input that Discord's client would not send. The bot never sees it.
type Refusal struct{ Reason string }

func (r *Refusal) Error() string { return r.Reason }

func refuse(format string, args ...any) error { return &Refusal{fmt.Sprintf(format, args...)} }

// ID returns the player's user id.
func (p Player) ID() ID { return p.id }

// Name returns the player's name.
func (p Player) Name() string { return p.name }

// Channel returns where the player types.
func (p Player) Channel() ID { return p.channel }

// In returns the player typing in another channel or thread.
func (p Player) In(channel ID) Player {
	p.channel = channel
	return p
}

// InDM returns the player typing in their direct messages with the bot.
func (p Player) InDM() Player {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	return p.In(p.d.directChannel(p.d.users[p.id]).ID)
}

// Unchecked returns the player with a stale or faulty client, which ignores a
// command's contexts, permissions, ranges, choices and required options, presses
// disabled buttons and repeats a menu's choice.
func (p Player) Unchecked() Player {
	p.unchecked = true
	return p
}

// AcceptDMs opens or closes the player's direct messages.
func (p Player) AcceptDMs(accept bool) {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	p.d.users[p.id].ClosedDMs = !accept
}

// Channels lists the channels, threads and DM that the player can see.
func (p Player) Channels() []Channel {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	return p.d.channelsWhere(func(c *Channel) bool { return p.d.canSee(p.id, c) })
}

// Messages lists what the player can see in all channels, oldest first.
func (p Player) Messages() []Message {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	var seen []Message
	for _, m := range p.d.history.messages {
		if p.sees(m) {
			seen = append(seen, p.view(*m))
		}
	}
	return seen
}

// Newest returns the message that the player can see, that matches, and that
// was posted or edited last. Match must not call the sandbox.
func (p Player) Newest(match func(Message) bool) (newest Message, found bool) {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	for _, m := range slices.Backward(p.d.history.messages) {
		if m.Version > newest.Version && p.sees(m) && match(p.view(*m)) {
			newest, found = p.view(*m), true
		}
	}
	return newest, found
}

func (p Player) sees(m *Message) bool {
	c, ok := p.d.channels[m.Channel]
	return ok && p.d.canSee(p.id, c) && (!m.Private || m.To == p.name)
}

// Input is something that a player does: a [Command], a [Completion], a [Press] or a [Submission].
type Input interface {
	// prepare fills in the interaction and returns its data, or nil if the
	// client has answered by itself.
	prepare(*Interaction) (data any, err error)
}

// Send starts an interaction without waiting for the bot. Its error is a
// [*Refusal], [ErrOffline] or one from [Command.Open].
func (p Player) Send(input Input) (*Interaction, error) {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	in := &Interaction{player: p, firstResponse: make(chan struct{}), done: make(chan struct{})}
	data, err := input.prepare(in)
	if err != nil {
		return nil, err
	}
	if data == nil {
		close(in.firstResponse)
		close(in.done)
		return in, nil
	}
	if err := p.d.launch(in, data); err != nil {
		if press, ok := input.(Press); ok {
			p.d.history.unchoose(p.id, press)
		}
		return nil, err
	}
	if in.kind != autocompleteInteraction {
		delete(p.d.modals, p.id)
	}
	return in, nil
}

// Do sends input and waits for the answer.
func (p Player) Do(ctx context.Context, input Input) (Answer, error) {
	in, err := p.Send(input)
	if err != nil {
		return Answer{}, err
	}
	return in.Wait(ctx)
}

// Run types a slash command, in the form of [ParseCommand], and waits for the answer.
func (p Player) Run(ctx context.Context, line string) (Answer, error) {
	c, err := ParseCommand(line)
	if err != nil {
		return Answer{}, err
	}
	return p.Do(ctx, c)
}

// Complete returns the suggestions for the last option of a slash command.
func (p Player) Complete(ctx context.Context, line string) ([]Choice, error) {
	c, err := ParseCommand(line)
	if err != nil {
		return nil, err
	}
	answer, err := p.Do(ctx, Completion(c))
	return answer.Choices, err
}

// Click presses the button of m with this caption, and waits for the answer.
func (p Player) Click(ctx context.Context, m Message, caption string) (Answer, error) {
	button, ok := m.Button(caption)
	if !ok {
		return Answer{}, refuse("The message has no button %q.", caption)
	}
	return p.Do(ctx, Press{Message: m, Component: button})
}

// Select picks the first option whose label starts with label, in the menu of
// m with this placeholder, and waits for the answer.
func (p Player) Select(ctx context.Context, m Message, placeholder, label string) (Answer, error) {
	menu, _ := m.Menu(placeholder)
	for _, o := range menu.Options {
		if strings.HasPrefix(o.Label, label) {
			return p.Do(ctx, Press{Message: m, Component: menu, Values: []string{o.Value}})
		}
	}
	return Answer{}, refuse("The message has no menu %q with an option %q.", placeholder, label)
}

// enter places the interaction in a channel where the player can reach the bot.
func (in *Interaction) enter(channel ID) error {
	d := in.player.d
	c, ok := d.channels[channel]
	switch {
	case !ok || !d.canSee(in.player.id, c):
		return refuse("That channel is gone, or you are not in its server.")
	case c.Server != 0 && !d.servers[c.Server].hasBot:
		return refuse("%s is not in this server.", BotName)
	case d.users[in.player.id].Bot:
		return refuse("A bot cannot use commands or buttons.")
	case !c.HasChat():
		return refuse("#%s has no chat of its own. Type in a channel or post inside it.", c.Name)
	case c.Locked:
		return refuse("This thread is locked.")
	}
	in.channel = c
	return nil
}

// A Press is a click on a button or a choice in a menu. Message may be an old
// snapshot, as on a client that has not yet seen an edit.
type Press struct {
	Message   Message
	Component Component
	// Values are those of the chosen options of a menu.
	Values []string
}

type wirePress struct {
	CustomID string        `json:"custom_id"`
	Kind     ComponentKind `json:"component_type"`
	Number   int           `json:"id"`
	Values   []string      `json:"values,omitzero"`
}

func (press Press) prepare(in *Interaction) (any, error) {
	if err := in.enter(press.Message.Channel); err != nil {
		return nil, err
	}
	if !in.player.sees(&press.Message) {
		return nil, refuse("That message is private to another player.")
	}
	if err := press.check(); err != nil && !in.player.unchecked {
		return nil, err
	}
	in.kind = componentInteraction
	if in.source = in.player.d.history.find(press.Message.ID); in.source == nil {
		in.source = &press.Message
	}
	c := press.Component
	data := wirePress{CustomID: c.CustomID, Kind: c.Kind, Number: c.Number}
	if c.Kind == Menu {
		if !in.player.d.history.choose(in.player.id, press) && !in.player.unchecked {
			return nil, refuse("%q already shows that choice, so it is not sent again.", c.Caption())
		}
		data.Values = orEmpty(press.Values)
	}
	return data, nil
}

func (press Press) check() error {
	c := press.Component
	switch {
	case c.Disabled:
		return refuse("%q is disabled.", c.Caption())
	case !c.Pressable():
		return refuse("%q is a link to %s.", c.Caption(), c.URL)
	case c.MinValues != nil && c.MaxValues != nil && (len(press.Values) < *c.MinValues || len(press.Values) > *c.MaxValues):
		return refuse("%q takes %d to %d options.", c.Caption(), *c.MinValues, *c.MaxValues)
	}
	for _, value := range press.Values {
		if !slices.ContainsFunc(c.Options, func(o MenuOption) bool { return o.Value == value }) {
			return refuse("%q has no option with the value %q.", c.Caption(), value)
		}
	}
	return nil
}
