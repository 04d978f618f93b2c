package draw

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/rivo/uniseg"

	"troubadour/bot/discord"
	"troubadour/bot/view"
)

// Discord's limits on a message.
const (
	contentLimit   = 2000
	layoutLimit    = 4000 // of text in Components V2
	componentLimit = 40
	buttonLimit    = 80
	labelLimit     = 100
)

var styles = map[view.Tone]discord.ButtonStyle{view.Quiet: discord.Secondary, view.Main: discord.Primary, view.Go: discord.Success, view.Grave: discord.Danger}

// Post fits a screen to a message of plain content, which is what a notification
// shows. It uses no embed, as some players are shown none.
func Post(screen view.Screen, files []discord.File) discord.Message {
	m := discord.Message{Content: words(screen, contentLimit), Files: files, Silent: len(screen.Ping) == 0}
	for _, user := range screen.Ping {
		m.Ping = append(m.Ping, discord.ID(user))
	}
	for i, row := range screen.Rows {
		m.Rows = append(m.Rows, composeRow(row, i))
	}
	return m
}

// Reply lays a private screen out with its picture first, so that on a phone the words are beside the buttons.
func Reply(screen view.Screen, files []discord.File) discord.Message {
	m := discord.Message{Files: files, Silent: true}
	for _, file := range files {
		if strings.HasPrefix(file.ContentType, "image/") {
			m.Layout = append(m.Layout, discord.Block{Image: file.Name})
		} else {
			m.Layout = append(m.Layout, discord.Block{File: file.Name})
		}
	}
	m.Layout = append(m.Layout, discord.Block{Text: words(screen, layoutLimit)})
	room := componentLimit - len(m.Layout)
	for i, row := range screen.Rows {
		if room -= 1 + max(1, len(row.Buttons)); room >= 0 {
			m.Layout = append(m.Layout, discord.Block{Row: new(composeRow(row, i))})
		}
	}
	return m
}

// words is all of a screen's text. What is too long is cut from its Text.
func words(screen view.Screen, limit int) string {
	footer := clipLines(strings.TrimSpace(screen.Caption+"\n"+screen.Footer), limit)
	return strings.TrimSpace(clipLines(screen.Text, limit-length(footer)-len("\n")) + "\n" + footer)
}

// composeRow ends each id with its place, as ids must differ within a message.
func composeRow(row view.Row, place int) (composed discord.Row) {
	for i, button := range row.Buttons {
		composed.Buttons = append(composed.Buttons, discord.Button{
			Label: clip(button.Label, buttonLimit), Emoji: button.Emoji(), Style: styles[button.Tone],
			CustomID: withTyped(fmt.Sprintf("%s|#%d%d", button.Control, place, i), row.Typed),
		})
		row.Typed = nil
	}
	if row.Menu == nil {
		return composed
	}
	composed.Select = &discord.Select{CustomID: fmt.Sprintf("menu|#%d", place), Placeholder: Label(row.Menu.Placeholder)}
	for i, entry := range row.Menu.Entries {
		composed.Select.Options = append(composed.Select.Options, discord.SelectOption{
			Label: clip(entry.Label, labelLimit), Description: clip(entry.Detail, labelLimit), Default: entry.Chosen,
			Value: fmt.Sprintf("%s|#%d", entry.Control, i),
		})
	}
	return composed
}

// length counts UTF-16 units, which is never less than what Discord counts.
func length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// Label fits a line to a menu or a list of suggestions.
func Label(text string) string { return clip(text, labelLimit) }

// clip cuts between letters, however many parts they are made of.
func clip(text string, limit int) string {
	if length(text) <= limit {
		return text
	}
	units := 0
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		if units += length(letters.Str()); units >= limit {
			start, _ := letters.Positions()
			return text[:start] + "…"
		}
	}
	return text
}

// clipLines cuts between lines, so that no escape or mention is left half written.
func clipLines(text string, limit int) string {
	if length(text) <= limit {
		return text
	}
	if end := strings.LastIndexByte(clip(text, limit-1), '\n'); end >= 0 {
		return text[:end] + "\n…"
	}
	return ""
}
