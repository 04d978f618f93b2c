package script

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"troubadour/bot/sandbox"
)

// A Modal is a form that the bot opened.
type Modal struct {
	Title  string  `json:"title"`
	Fields []Field `json:"fields"`
}

// A Field is one text input of a [Modal].
type Field struct {
	Label       string `json:"label"`
	Description string `json:"description,omitempty"`
	Placeholder string `json:"placeholder,omitempty"`
	// Value is what it holds at first.
	Value    string `json:"value,omitempty"`
	Optional bool   `json:"optional,omitempty"`
}

func (r *Runner) noteModal(p sandbox.Player, m *sandbox.Modal) {
	r.outputs = append(r.outputs, Output{
		Line: r.line, To: p.Name(), Private: true, Text: r.spelt(strings.Join(m.Notes, "\n")),
		Modal: &Modal{m.Title, mapped(m.Fields, func(f sandbox.Field) Field {
			return Field{f.Label, f.Description, f.Placeholder, f.Value, !f.Required}
		})},
	})
}

func (m *Modal) lines() []string {
	lines := []string{m.Title}
	for _, f := range m.Fields {
		line := f.Label
		if f.Optional {
			line += " (optional)"
		}
		lines = append(lines, strings.TrimSpace(line+": ["+cmp.Or(f.Value, " ")+"] "+f.Description))
	}
	return lines
}

// fill submits the open modal. Words are labels, each followed by its value.
func (r *Runner) fill(ctx context.Context, p sandbox.Player, words []string) error {
	m, open := p.Modal()
	if !open {
		return r.wrong("%s has no form open; first click the button that opens it", p.Name())
	}
	typed := sandbox.Submission{}
	for pair := range slices.Chunk(words, 2) {
		field, found := findField(m, pair[0])
		if !found {
			labels := mapped(m.Fields, func(f sandbox.Field) string { return f.Label })
			return r.wrong("the form %q has no field %q; it has %s", m.Title, pair[0], quoted(labels))
		}
		if _, twice := typed[field.CustomID]; twice {
			return r.wrong("the field %q is given twice", field.Label)
		}
		typed[field.CustomID] = pair[1]
	}
	return r.send(ctx, p, typed)
}

func findField(m sandbox.Modal, label string) (sandbox.Field, bool) {
	for _, like := range likenesses {
		if i := slices.IndexFunc(m.Fields, func(f sandbox.Field) bool { return label != "" && like(f.Label, label) }); i >= 0 {
			return m.Fields[i], true
		}
	}
	return sandbox.Field{}, false
}

func (r *Runner) dismiss(p sandbox.Player) error {
	if _, open := p.Modal(); !open {
		return r.wrong("%s has no form open", p.Name())
	}
	p.Dismiss()
	return nil
}
