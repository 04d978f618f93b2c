package discord

import (
	"context"
	"strings"
	"testing"
)

func TestTheLastResortIsInEnglishUnlessTheHandlerHasWordedIt(t *testing.T) {
	for want, handler := range map[string]Handler{
		"Something went wrong": func(context.Context, *Interaction, *Responder) {},
		"Etwas ging schief": func(_ context.Context, _ *Interaction, r *Responder) {
			r.SetLastResort("Etwas ging schief.")
			panic("boom")
		},
	} {
		onFakeClock(t, want, func(t *testing.T) {
			client, api := newFake(t, Config{})
			client.Handle(t.Context(), newInteraction(KindCommand), handler)
			equal(t, strings.Contains(string(api.calls[0].body), want), true)
		})
	}
}
