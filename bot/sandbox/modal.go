package sandbox

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// The components that only a modal has.
const (
	textInput ComponentKind = 4
	label     ComponentKind = 18
)

const (
	paragraphStyle = 2
	longestInput   = 4000
)

// A Modal is a form that the bot has opened on a player's screen.
type Modal struct {
	// ID is that of the interaction which it answered.
	ID     ID      `json:"id"`
	Title  string  `json:"title"`
	Fields []Field `json:"fields"`
	// Notes are its text displays.
	Notes []string `json:"notes,omitempty"`

	wire    wireModal
	channel ID
	source  *Message // the message whose component opened it
}

// A Field is a text input with its label.
type Field struct {
	Label       string `json:"label"`
	Description string `json:"description,omitempty"`
	CustomID    string `json:"custom_id"`
	Placeholder string `json:"placeholder,omitempty"`
	// Value is what it holds at first.
	Value     string `json:"value,omitempty"`
	MinLength int    `json:"min_length"`
	MaxLength int    `json:"max_length"`
	Required  bool   `json:"required,omitempty"`
	Paragraph bool   `json:"paragraph,omitempty"`
}

type wireModal struct {
	CustomID string     `json:"custom_id"`
	Title    string     `json:"title"`
	Parts    []wirePart `json:"components"`
}

// A wirePart is a label, the input inside one, or a text display.
type wirePart struct {
	Kind        ComponentKind    `json:"type"`
	Number      int              `json:"id"`
	Content     string           `json:"content"`
	Label       optional[string] `json:"label"`
	Description string           `json:"description"`
	Input       *wirePart        `json:"component"`
	CustomID    string           `json:"custom_id"`
	Style       int              `json:"style"`
	Placeholder string           `json:"placeholder"`
	Value       string           `json:"value"`
	MinLength   int              `json:"min_length"`
	MaxLength   *int             `json:"max_length"`
	Required    *bool            `json:"required"`
}

// openModal checks a modal and puts it on the player's screen.
func (d *Discord) openModal(in *Interaction, data []byte, uploads []File) *failure {
	m := Modal{ID: in.id, channel: in.channel.ID, source: in.source}
	if fail := decode(data, &m.wire); fail != nil {
		return fail
	}
	var f form
	f.require(len(uploads) == 0, "a modal", "cannot have files")
	f.readModal(&m)
	if fail := f.failure(); fail != nil {
		return fail
	}
	in.answer.Modal, d.modals[in.player.id] = &m, &m
	d.tell(Event{Kind: ModalOpened, Player: in.player.name})
	return nil
}

func (f *form) readModal(m *Modal) {
	m.Title = m.wire.Title
	f.text("custom_id", m.wire.CustomID, 1, 100)
	f.text("title", m.Title, 1, 45)
	f.count("the number of components", len(m.wire.Parts), 1, 5)
	var all []*wirePart
	ids := map[string]bool{}
	for i := range m.wire.Parts {
		part, at := &m.wire.Parts[i], fmt.Sprintf("components[%d]", i)
		switch all = append(all, part); {
		case part.Kind == TextDisplay:
			f.text(at+".content", part.Content, 1, 4000)
			m.Notes = append(m.Notes, part.Content)
		case part.Kind != label:
			f.require(false, at, "is neither a label nor a text display")
		case part.Input == nil || part.Input.Kind != textInput:
			f.require(false, at+".component", "is not a text input, the only field that the sandbox has")
		default:
			all = append(all, part.Input)
			m.Fields = append(m.Fields, f.readField(at, part))
			f.unique(at+".component.custom_id", part.Input.CustomID, ids)
		}
	}
	f.numberParts(all)
}

func (f *form) readField(at string, part *wirePart) Field {
	input := part.Input
	field := Field{
		Label: part.Label.value, Description: part.Description, CustomID: input.CustomID, Placeholder: input.Placeholder, Value: input.Value,
		MinLength: input.MinLength, MaxLength: *cmp.Or(input.MaxLength, new(longestInput)),
		Required: *cmp.Or(input.Required, new(true)), Paragraph: input.Style == paragraphStyle,
	}
	f.text(at+".label", field.Label, 1, 45)
	f.text(at+".description", field.Description, 0, 100)
	at += ".component"
	f.require(!input.Label.given(), at, "is in a label and cannot have its own")
	f.text(at+".custom_id", field.CustomID, 1, 100)
	f.count(at+".style", input.Style, 1, paragraphStyle)
	f.count(at+".max_length", field.MaxLength, 1, longestInput)
	f.count(at+".min_length", field.MinLength, 0, field.MaxLength)
	f.text(at+".value", field.Value, 0, field.MaxLength)
	f.text(at+".placeholder", field.Placeholder, 0, 100)
	return field
}

// numberParts checks the ids that the bot gave, and gives the rest.
func (f *form) numberParts(parts []*wirePart) {
	taken := map[string]bool{}
	for _, part := range parts {
		if part.Number != 0 {
			f.count("a component's id", part.Number, 1, 1<<31-1)
			f.unique("a component's id", fmt.Sprint(part.Number), taken)
		}
	}
	next := 0
	for _, part := range parts {
		for part.Number == 0 {
			if next++; !taken[fmt.Sprint(next)] {
				part.Number = next
			}
		}
	}
}

// Modal returns the modal that is open on the player's screen. Whatever else they send closes it.
func (p Player) Modal() (_ Modal, open bool) {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	if m, ok := p.d.modals[p.id]; ok {
		return *m, true
	}
	return Modal{}, false
}

// Dismiss closes the player's modal, of which the bot is told nothing.
func (p Player) Dismiss() {
	p.d.mu.Lock()
	defer p.d.mu.Unlock()
	delete(p.d.modals, p.id)
}

// A Submission answers the player's open modal. It has what they typed by each
// field's CustomID, and a field that is left out keeps what it holds.
type Submission map[string]string

func (s Submission) prepare(in *Interaction) (any, error) {
	d := in.player.d
	m, open := d.modals[in.player.id]
	if !open {
		return nil, refuse("No form is open.")
	}
	if err := in.enter(m.channel); err != nil {
		return nil, err
	}
	typed, err := s.values(m, in.player)
	if err != nil {
		return nil, err
	}
	in.kind, in.source, in.asked = submitInteraction, m.source, m.ID
	parts := make([]object, len(m.wire.Parts))
	for i, part := range m.wire.Parts {
		parts[i] = object{"type": part.Kind, "id": part.Number}
		if input := part.Input; part.Kind == label {
			parts[i]["component"] = object{"type": input.Kind, "id": input.Number, "custom_id": input.CustomID, "value": typed[input.CustomID]}
		}
	}
	return object{"custom_id": m.wire.CustomID, "components": parts}, nil
}

func (s Submission) values(m *Modal, p Player) (map[string]string, error) {
	for _, id := range slices.Sorted(maps.Keys(s)) {
		if !slices.ContainsFunc(m.Fields, func(f Field) bool { return f.CustomID == id }) {
			return nil, refuse("The form has no field with the id %q.", id)
		}
	}
	values := map[string]string{}
	for _, field := range m.Fields {
		value, typed := s[field.CustomID]
		if !typed {
			value = field.Value
		} else if p.d.opts.Typed != nil {
			p.d.opts.Typed(p.name, value)
		}
		if err := field.check(value); err != nil && !p.unchecked {
			return nil, err
		}
		values[field.CustomID] = value
	}
	return values, nil
}

func (f Field) check(value string) error {
	switch n := utf8.RuneCountInString(value); {
	case n == 0 && f.Required:
		return refuse("The field %q must be filled in.", f.Label)
	case n > 0 && n < f.MinLength, n > f.MaxLength:
		return refuse("The field %q takes %d to %d characters, not %d.", f.Label, max(1, f.MinLength), f.MaxLength, n)
	case !f.Paragraph && strings.ContainsAny(value, "\r\n"):
		return refuse("The field %q takes one line.", f.Label)
	}
	return nil
}
