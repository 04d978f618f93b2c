package script

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"troubadour/bot/sandbox"
)

// An Output is one thing that the bot sent or edited. What it has in JSON holds
// no generated id, so it is the same in every run.
type Output struct {
	Line    int    `json:"line"`
	To      string `json:"to,omitempty"`
	Private bool   `json:"private,omitempty"`
	// Text is content, text displays and embeds together, in Markdown, with mentions and times spelt out.
	Text string `json:"text,omitempty"`
	// Buttons and Menus leave out what is disabled.
	Buttons []string            `json:"buttons,omitempty"`
	Menus   map[string][]string `json:"menus,omitempty"`
	Choices []Choice            `json:"choices,omitempty"`
	Modal   *Modal              `json:"modal,omitempty"`
	Pings   []string            `json:"pings,omitempty"`
	// Image and File name the first picture and the first other attachment.
	Image string `json:"image,omitempty"`
	Alt   string `json:"alt,omitempty"`
	File  string `json:"file,omitempty"`
	// AddedTo names a thread. The output is then Discord's notice that the bot added To to it.
	AddedTo string `json:"added_to,omitempty"`

	// Refused says that Discord's client gave this answer, and the bot saw nothing.
	Refused bool `json:"-"`
	// Channel is the name of the channel or thread.
	Channel string          `json:"-"`
	Message sandbox.Message `json:"-"`
}

// A Choice is one of autocomplete's suggestions.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func (r *Runner) noteChoices(p sandbox.Player, choices []sandbox.Choice) {
	r.outputs = append(r.outputs, Output{
		Line: r.line, To: p.Name(), Private: true,
		Choices: mapped(choices, func(c sandbox.Choice) Choice { return Choice{c.Name, c.Value} }),
	})
}

func (r *Runner) noteAdded(player string, thread sandbox.Channel) {
	r.outputs = append(r.outputs, Output{
		Line: r.line, To: player, Private: true, Pings: []string{player}, AddedTo: thread.Name, Channel: thread.Name,
		Text: sandbox.BotName + " added you to #" + thread.Name + ".",
	})
}

func (r *Runner) note(m sandbox.Message) error {
	channel, _ := r.discord.Channel(m.Channel)
	out := Output{
		Line: r.line, To: m.To, Private: m.Private, Text: r.spelt(m.Text()), Channel: channel.Name, Message: m,
		Buttons: captions(enabled(m.Buttons())), Menus: map[string][]string{},
	}
	for _, menu := range enabled(m.Menus()) {
		out.Menus[menu.Caption()] = optionLabels(menu)
	}
	if !m.Edited {
		out.Pings = m.Pings
	}
	for _, f := range m.Shown() {
		name, err := r.keep(f)
		drawn := f.IsImage() && !f.Download
		switch {
		case err != nil:
			return err
		case drawn && out.Image == "":
			out.Image, out.Alt = name, f.Alt
		case !drawn && out.File == "":
			out.File = name
			r.sent[filepath.Base(name)], r.sent[newestSent] = f, f
		}
	}
	r.outputs = append(r.outputs, out)
	return nil
}

func enabled(components []sandbox.Component) []sandbox.Component {
	return slices.DeleteFunc(components, func(c sandbox.Component) bool { return c.Disabled })
}

var extension = regexp.MustCompile(`\.[a-zA-Z0-9]{1,8}$`)

// keep numbers files in order of appearance, and writes each once.
func (r *Runner) keep(f sandbox.File) (string, error) {
	if name, ok := r.saved[f.ID]; ok {
		return name, nil
	}
	name := filepath.Join(r.opts.Dir, fmt.Sprintf("%03d%s", len(r.saved)+1, extension.FindString(f.Name)))
	r.saved[f.ID] = name
	if r.opts.Dir == "" {
		return name, nil
	}
	return name, os.WriteFile(name, f.Data, 0o600)
}

// markup matches an escape too, so that an escaped mention stays as it is.
var markup = regexp.MustCompile(`\\.|<(@!?|#|t:|/[^:<>]+:)(-?\d+)(?::([a-zA-Z]))?>|(https://discord\.com/channels/\d+/)(\d+)(?:/\d+)?`)

// spelt replaces ids and timestamps with what Discord's client would show.
func (r *Runner) spelt(text string) string {
	return markup.ReplaceAllStringFunc(text, func(found string) string {
		parts := markup.FindStringSubmatch(found)
		kind, number, style := parts[1], parts[2], parts[3]
		switch {
		case parts[4] != "":
			return r.channelName(parts[5])
		case kind == "":
			return found
		case kind == "#":
			return r.channelName(number)
		case kind[0] == '/':
			return strings.TrimSuffix(kind, ":")
		case kind[0] == '@':
			if name, ok := r.discord.UserName(sandbox.ParseID(number)); ok {
				return "@" + name
			}
			return "@unknown-user"
		}
		seconds, err := strconv.ParseInt(number, 10, 64)
		if err != nil {
			return found
		}
		return speltTime(time.Unix(seconds, 0).UTC(), style, r.bot.Now())
	})
}

func (r *Runner) channelName(id string) string {
	if c, ok := r.discord.Channel(sandbox.ParseID(id)); ok {
		return "#" + c.Name
	}
	return "#unknown"
}

func speltTime(at time.Time, style string, now time.Time) string {
	switch style {
	case "R":
		return relative(at.Sub(now))
	case "t", "T":
		return at.Format("15:04 UTC")
	case "d", "D":
		return at.Format("2 Jan 2006")
	}
	return at.Format("2 Jan 2006 15:04 UTC")
}

// relative is exact to the minute, where Discord would round to one unit.
func relative(ahead time.Duration) string {
	var parts []string
	left := ahead.Abs().Round(time.Minute)
	for _, unit := range []struct {
		name   string
		length time.Duration
	}{{"day", day}, {"hour", time.Hour}, {"minute", time.Minute}} {
		switch n := int(left / unit.length); {
		case n == 1:
			parts = append(parts, "1 "+unit.name)
		case n > 1:
			parts = append(parts, fmt.Sprintf("%d %ss", n, unit.name))
		}
		left %= unit.length
	}
	switch {
	case len(parts) == 0:
		return "now"
	case ahead < 0:
		return strings.Join(parts, " ") + " ago"
	}
	return "in " + strings.Join(parts, " ")
}
