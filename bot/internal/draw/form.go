package draw

import (
	"strings"

	"troubadour/bot/discord"
	"troubadour/bot/view"
)

const (
	headingLimit = 45 // of a modal's title and labels
	idLimit      = 100
	// typedMark ends a control's id. After it comes what was typed, a line for each field.
	typedMark = "|="
)

// Modal fits a form to Discord's limits. Typed, if there is any, is what its fields hold at first.
func Modal(form view.Form, control view.Control, typed []string) discord.Modal {
	control.Shown = 0
	m := discord.Modal{CustomID: control.String(), Title: clip(form.Title, headingLimit)}
	for i, field := range form.Fields {
		if i < len(typed) {
			field.Value = typed[i]
		}
		if field.Longest > 0 {
			field.Value = head(field.Value, field.Longest)
		}
		m.Inputs = append(m.Inputs, discord.TextInput{
			CustomID: field.Name, Label: clip(field.Label, headingLimit), Description: Label(field.Hint), Placeholder: Label(field.Placeholder),
			Value: field.Value, MaxLength: field.Longest, Optional: field.Optional,
		})
	}
	return m
}

// withTyped adds to a button's id as much as fits of what was typed.
func withTyped(id string, typed []string) string {
	if len(typed) == 0 {
		return id
	}
	return id + head(typedMark+strings.Join(typed, "\n"), idLimit-length(id))
}

// CutTyped splits a component's id into its control's and what it carries for a form.
func CutTyped(id string) (control string, typed []string) {
	control, lines, found := strings.Cut(id, typedMark)
	if !found {
		return id, nil
	}
	return control, strings.Split(lines, "\n")
}

// head is the whole letters that fit, with no mark of a cut.
func head(text string, limit int) string {
	if length(text) <= limit {
		return text
	}
	return strings.TrimSuffix(clip(text, limit), "…")
}
