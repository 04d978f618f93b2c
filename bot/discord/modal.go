package discord

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/bwmarrin/discordgo"
)

// labelComponent, which discordgo lacks, holds one field of a modal.
const labelComponent discordgo.ComponentType = 18

// ErrTooLateToAsk means that the interaction has had its first answer, which is the only one that can be a modal.
var ErrTooLateToAsk = errors.New("a modal can only be an interaction's first answer")

// Modal is a form. Its submission is an interaction of [KindSubmission], with the same CustomID.
type Modal struct {
	CustomID string
	Title    string
	Inputs   []TextInput
}

// TextInput is one line of a Modal. What is typed into it arrives in [Interaction.Options], under its CustomID.
type TextInput struct {
	CustomID    string
	Label       string
	Description string
	Placeholder string
	Value       string // what it holds at first
	MaxLength   int
	Optional    bool
}

type wireModal struct {
	CustomID string      `json:"custom_id"`
	Title    string      `json:"title,omitempty"`
	Labels   []wireLabel `json:"components"`
}

type wireLabel struct {
	Type        discordgo.ComponentType `json:"type"`
	Label       string                  `json:"label"`
	Description string                  `json:"description,omitempty"`
	Input       wireTextInput           `json:"component"`
}

type wireTextInput struct {
	Type        discordgo.ComponentType  `json:"type"`
	CustomID    string                   `json:"custom_id"`
	Style       discordgo.TextInputStyle `json:"style"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
	MaxLength   int                      `json:"max_length,omitempty"`
	Required    bool                     `json:"required"`
}

func (t TextInput) wire() wireLabel {
	return wireLabel{Type: labelComponent, Label: t.Label, Description: t.Description, Input: wireTextInput{
		Type: discordgo.TextInputComponent, CustomID: t.CustomID, Style: discordgo.TextInputShort,
		Placeholder: t.Placeholder, Value: t.Value, MaxLength: t.MaxLength, Required: !t.Optional,
	}}
}

// Ask answers a command or a component with a modal, after which nothing more can be sent. A modal cannot be
// deferred, so call it before any slow work: after a deferral it gives [ErrTooLateToAsk], and Reply still works.
func (r *Responder) Ask(ctx context.Context, m Modal) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.in.Kind != KindCommand && r.in.Kind != KindComponent:
		return &Error{Fault: FaultBug, Route: "Ask", Detail: "only a command or a component can be answered with a modal"}
	case r.dead != nil:
		return r.dead
	case r.progress != unacknowledged:
		return ErrTooLateToAsk
	}
	data := wireModal{CustomID: m.CustomID, Title: m.Title, Labels: convert(m.Inputs, TextInput.wire)}
	sent, err := r.acknowledge(ctx, callback{discordgo.InteractionResponseModal, data}, answered)
	if sent || FaultOf(err).Temporary() { // a failure may hide a success
		r.dead = &Error{Fault: FaultBug, Route: "answer", Detail: "no message can follow a modal"}
	}
	return err
}

func (in *Interaction) decodeSubmission(raw []byte) error {
	var data wireModal
	if err := json.Unmarshal(raw, &data); err != nil {
		return err
	}
	in.CustomID, in.Options = data.CustomID, map[string]string{}
	for _, label := range data.Labels {
		if label.Input.Type == discordgo.TextInputComponent {
			in.Options[label.Input.CustomID] = label.Input.Value
		}
	}
	return nil
}
