package main

import (
	"context"
	"errors"
	"math"
	"testing"

	"troubadour/game/content"
	"troubadour/game/sim"
)

func TestAFitIsNearItsTargetOnOtherDice(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of battles")
	}
	slot := content.Slot{Series: content.Endless, Number: 16}
	fit, err := fitSlot(t.Context(), content.Builtin(), slot)
	if err != nil {
		t.Fatal(err)
	}
	other := fitter{library: content.Builtin(), party: mixed, recipe: fit.Recipe}
	if got := other.play(t.Context(), sim.Tactical, 200).WinRate; math.Abs(got-targetWins(slot)) > 0.08 {
		t.Errorf("%+v is won %.2f of the time, want about %.2f", fit, got, targetWins(slot))
	}
}

func TestAnErrorEndsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := fitSlot(ctx, content.Builtin(), content.FittedSlots()[0]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
