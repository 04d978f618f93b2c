package bot

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"troubadour/bot/discord"
	"troubadour/bot/view"
)

// Discord's limits on text.
const (
	contentLimit = 2000
	embedLimit   = 4096
	buttonLimit  = 80
	labelLimit   = 100
)

var styles = map[view.Tone]discord.ButtonStyle{view.Quiet: discord.Secondary, view.Main: discord.Primary, view.Go: discord.Success, view.Grave: discord.Danger}

// compose is the one place where a screen is fitted to Discord's limits. Text
// that is too long for a message goes in an embed if it may, and is cut if not.
func compose(screen view.Screen, files []discord.File, mayEmbed bool) discord.Message {
	m := discord.Message{Files: files, Silent: len(screen.Ping) == 0}
	for _, user := range screen.Ping {
		m.Ping = append(m.Ping, discord.ID(user))
	}
	captioned := screen.Caption != "" && mayEmbed && len(files) > 0
	if !captioned {
		screen.Footer = strings.TrimSpace(screen.Footer + "\n" + screen.Caption)
	}
	text, footer := screen.Text, clipLines(screen.Footer, contentLimit)
	if room := contentLimit - length(footer) - len("\n"); length(text) > room {
		if text = clipLines(text, room); mayEmbed {
			text, m.Embeds = "", []discord.Embed{{Description: clipLines(screen.Text, embedLimit)}}
		}
	}
	if captioned { // Discord shows embeds after attachments.
		m.Embeds = append(m.Embeds, discord.Embed{Description: screen.Caption})
	}
	m.Content = strings.TrimSpace(text + "\n" + footer)
	for i, row := range screen.Rows {
		m.Rows = append(m.Rows, composeRow(row, i))
	}
	return m
}

// composeRow ends each id with its place, as ids must differ within a message.
func composeRow(row view.Row, place int) (composed discord.Row) {
	for i, button := range row.Buttons {
		composed.Buttons = append(composed.Buttons, discord.Button{
			Label: clip(button.Label, buttonLimit), Emoji: button.Emoji(), Style: styles[button.Tone],
			CustomID: fmt.Sprintf("%s|#%d%d", button.Control, place, i),
		})
	}
	if row.Menu == nil {
		return composed
	}
	composed.Select = &discord.Select{CustomID: fmt.Sprintf("menu|#%d", place), Placeholder: row.Menu.Placeholder}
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

func clip(text string, limit int) string {
	if length(text) <= limit {
		return text
	}
	units := 0
	for i, r := range text {
		if units += utf16.RuneLen(r); units >= limit {
			return text[:i] + "…"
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
