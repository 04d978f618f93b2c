package script

import (
	"cmp"
	"io"
	"regexp"
	"strings"
	"unicode"

	"troubadour/bot/sandbox"
)

// Text writes a transcript for people: each line of the script, and beneath it
// what the players saw.
func Text(w io.Writer) Format { return textFormat{w} }

type textFormat struct{ w io.Writer }

func (f textFormat) Write(_ int, text string, outputs []Output, wrong error) error {
	var page strings.Builder
	switch text = strings.TrimSpace(text); {
	case text == "":
		return nil
	case text[0] == '#':
		page.WriteString(text + "\n")
	default:
		page.WriteString("> " + text + "\n")
		for _, out := range outputs {
			page.WriteString("  " + out.heading() + "\n")
			for _, line := range out.body() {
				page.WriteString(strings.TrimRight("  │ "+line, " ") + "\n")
			}
		}
		if wrong != nil {
			page.WriteString("  ! " + wrong.Error() + "\n")
		}
		page.WriteString("\n")
	}
	_, err := io.WriteString(f.w, strings.Map(printable, page.String()))
	return err
}

// printable keeps what a player typed from steering the terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return unicode.ReplacementChar
	}
	return r
}

func (o Output) heading() string {
	var heading string
	switch {
	case o.Refused, o.AddedTo != "":
		heading = "Discord, to " + o.To
	case o.Modal != nil:
		heading = "A form for " + o.To
	case o.Message.ID == 0:
		heading = "Suggestions for " + o.To
	case o.Message.Direct:
		heading = "Direct message to " + o.To
	case o.Private:
		heading = "Only " + o.To + " sees"
	default:
		heading = "In #" + o.Channel
	}
	if o.Message.Edited {
		heading += " (edited)"
	}
	if len(o.Pings) > 0 {
		heading += ", pinging " + strings.Join(o.Pings, ", ")
		if o.Message.Silent {
			heading += " silently"
		}
	}
	return heading
}

func (o Output) body() []string {
	var lines []string
	if o.Modal != nil {
		lines = o.Modal.lines()
	}
	if o.Text != "" {
		lines = append(lines, strings.Split(plain(o.Text), "\n")...)
	}
	for _, c := range o.Choices {
		lines = append(lines, c.Name+" → "+c.Value)
	}
	if o.Image != "" {
		lines = append(lines, strings.TrimSpace("Picture "+o.Image+": "+cmp.Or(strings.Join(strings.Fields(o.Alt), " "), "no description")))
	}
	if o.File != "" {
		lines = append(lines, "File "+o.File)
	}
	for _, row := range o.Message.Rows {
		lines = append(lines, strings.Join(mapped(row.Components, drawn), " "))
	}
	if len(lines) == 0 {
		return []string{"(none)"}
	}
	return lines
}

func drawn(c sandbox.Component) string {
	switch {
	case c.Disabled:
		return "(" + c.Caption() + ")"
	case c.Kind == sandbox.Menu:
		return "[" + c.Caption() + " ▾ " + strings.Join(optionLabels(c), " | ") + "]"
	}
	return "[" + c.Caption() + "]"
}

// decoration matches Markdown that reads badly in a terminal. Its groups are
// what stays: the inside of a code block, inline code, an escaped character.
var decoration = regexp.MustCompile("(?ms)```(?:\\w*\\n)?(.*?)\\n?```|(`[^`\\n]+`)|\\\\([[:punct:]])|\\*\\*|__|^(?:-#|#{1,3}) ")

func plain(markdown string) string { return decoration.ReplaceAllString(markdown, "$1$2$3") }
