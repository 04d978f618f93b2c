// Package view builds every screen that a player sees. It takes facts from service,
// words them with the catalogue's sentences, and does no I/O.
//
// Whatever a player or a host typed passes through plain or quoted on its way
// into a message, so that it can neither ping, link nor format.
package view

import (
	"cmp"
	"slices"
	"strings"

	"troubadour/bot/internal/answer"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
	"troubadour/render"
)

// Limits on components. Only a private screen can have over five rows.
const (
	menuSize = 25
	rowSize  = 5
	maxRows  = 7
)

// Screen is one message.
type Screen struct {
	// Text is cut if the message is too long. Footer is always shown whole, after it.
	Text, Footer string
	// Caption is advice, which goes between the two.
	Caption string
	Picture *Picture
	File    *File
	Rows    []Row
	// Ping lists who is to be notified. Footer mentions each of them.
	Ping []service.UserID

	v       Voice
	terse   *Screen    // its Text and Rows stand in if the board must be put in words beside it
	hasGoal bool       // Text tells the battle's goal
	blocked phrase.Key // what Bare says, for a post that is no battle's
	bare    bool       // a panel on which an order is being chosen, and which has no room for small print
}

// Picture is a board to be drawn or, with a Replay, a whole battle.
type Picture struct {
	Scene  render.Scene
	Replay []render.Scene
	// Figure, if set, is drawn in place of a board.
	Figure *Figure
	table  *answer.Table
}

// Figure is a picture of something that is no battle.
type Figure struct {
	Name, Alt string
	// Words stand in for it where it cannot be shown.
	Words string
	Draw  func(*render.Renderer) ([]byte, error)
}

// File is a download.
type File struct {
	Name, ContentType string
	Data              []byte
}

// Row holds buttons, or one menu.
type Row struct {
	Buttons []Button
	Menu    *Menu
	// Typed is what the fields hold at first in the form that the first button opens.
	Typed []string
}

// Tone is how much a button stands out.
type Tone int

// The tones.
const (
	Quiet Tone = iota
	Main
	Go
	Grave
)

// Button is a control with a label. Labels are never formatted, so names go into them as they are.
type Button struct {
	Label   string
	Tone    Tone
	Control Control
}

// Emoji marks the buttons that end a turn.
func (b Button) Emoji() string { return when(b.Control.Kind == Confirm, "✅") }

// Menu is a list of controls to choose one from.
type Menu struct {
	Placeholder string
	Entries     []Entry
}

// Entry is one line of a menu.
type Entry struct {
	Label, Detail string
	Chosen        bool
	Control       Control
}

// Suggestion is one line of autocomplete. Label works when typed, as Value does.
type Suggestion struct{ Label, Value string }

func (v Voice) screen(lines ...string) Screen { return Screen{v: v, Text: joinLines(lines...)} }

// withButtons adds buttons in as many rows as they need, and as there is room for.
func (s Screen) withButtons(buttons ...Button) Screen {
	for len(buttons) > 0 && len(s.Rows) < maxRows {
		n := min(len(buttons), rowSize)
		s.Rows, buttons = append(s.Rows, Row{Buttons: buttons[:n]}), buttons[n:]
	}
	return s
}

// withMoreButtons fills the last row of buttons before it starts another.
func (s Screen) withMoreButtons(buttons ...Button) Screen {
	if last := len(s.Rows) - 1; last >= 0 && s.Rows[last].Menu == nil {
		s.Rows, buttons = slices.Clone(s.Rows[:last]), slices.Concat(s.Rows[last].Buttons, buttons)
	}
	return s.withButtons(buttons...)
}

func (s Screen) withMenu(placeholder string, entries []Entry) Screen {
	if len(entries) > 0 && len(s.Rows) < maxRows {
		s.Rows = append(s.Rows, Row{Menu: &Menu{Placeholder: placeholder, Entries: entries[:min(len(entries), menuSize)]}})
	}
	return s
}

func (s Screen) offers(c Control) bool {
	return slices.ContainsFunc(s.Rows, func(row Row) bool {
		return slices.ContainsFunc(row.Buttons, func(b Button) bool { return b.Control.String() == c.String() })
	})
}

// OrPlay gives a way on to a screen that has none.
func (s Screen) OrPlay() Screen {
	if len(s.Rows) > 0 {
		return s
	}
	return s.withButtons(s.v.playButton())
}

// Under puts a notice above the screen.
func (s Screen) Under(notice string) Screen {
	s.Text = joinLines(notice, s.Text)
	return s
}

// Captioned puts a notice where a player who is looking at the buttons will see it.
func (s Screen) Captioned(notice string) Screen {
	s.Caption = joinLines(notice, s.Caption)
	return s
}

// WithoutPicture describes the board in words instead, and names the
// permissions that would bring the picture back, if that is the cause.
func (s Screen) WithoutPicture(missing ...string) Screen {
	if s.Picture == nil {
		return s
	}
	if figure := s.Picture.Figure; figure != nil {
		s.Text = joinLines(s.Text, figure.Words)
	} else if s.Picture.Replay == nil {
		t := s.Picture.table
		if s.terse != nil && units(s.Text+s.Footer+s.v.boardInWords(t, s.Picture.Scene)) > postRoom+wordyPostRoom {
			s.Text, s.Rows = s.terse.Text, s.terse.Rows
		}
		s.Text = joinLines(s.Text, when(s.lacksGoal(t), s.v.goal(t)), s.v.boardInWords(t, s.Picture.Scene))
	}
	if s.Picture = nil; len(missing) > 0 {
		s.Footer = joinLines(s.Footer, "-# "+s.v.say("screen.no_pictures", with("permissions", s.v.permissions(missing))))
	}
	return s
}

// lacksGoal reports whether only the picture tells the goal.
func (s Screen) lacksGoal(t *answer.Table) bool { return t.State.Phase == game.Playing && !s.hasGoal }

// InWords is the screen for a player who has asked for no pictures. Its controls
// ask the same of the next screen, and the one that asked now leads back.
func (s Screen) InWords() Screen {
	s = s.WithoutPicture()
	for _, row := range s.Rows {
		for i := range row.Buttons {
			button := &row.Buttons[i]
			if button.Control.InWords = !button.Control.InWords; !button.Control.InWords {
				button.Label = s.v.say("screen.button.as_picture")
			}
		}
		for i := 0; row.Menu != nil && i < len(row.Menu.Entries); i++ {
			row.Menu.Entries[i].Control.InWords = true
		}
	}
	return s
}

// wordsButton shows what a control leads to with no picture.
func (v Voice) wordsButton(c Control) Button {
	c.InWords = true
	return Button{v.say("screen.button.as_text"), Quiet, c}
}

// Bare keeps only what nobody typed, for when a server's filter has blocked the rest.
func (s Screen) Bare() Screen {
	s.Text, s.Footer = s.v.say(cmp.Or(s.blocked, "screen.blocked")), ""
	for _, user := range s.Ping {
		s.Footer = strings.TrimSpace(s.Footer + " " + mention(user))
	}
	return s
}

// page is the part of a list on one page, with that page's number held within the list.
func page[T any](list []T, number, size int) (part []T, shown, pages int) {
	pages = max(1, (len(list)+size-1)/size)
	shown = min(max(number, 0), pages-1)
	return list[shown*size : min(len(list), (shown+1)*size)], shown, pages
}

func (v Voice) pageLabel(shown, pages int) string {
	return when(pages > 1, v.say("screen.page", with("page", shown+1), with("pages", pages)))
}

// withPager adds the buttons that lead to the neighbouring pages of a list.
func (s Screen) withPager(list Control, shown int, more bool) Screen {
	var buttons []Button
	if list.Page = shown - 1; shown > 0 {
		buttons = append(buttons, Button{Label: s.v.say("screen.button.previous"), Control: list})
	}
	if list.Page = shown + 1; more {
		buttons = append(buttons, Button{Label: s.v.say("screen.button.next"), Control: list})
	}
	return s.withButtons(buttons...)
}
