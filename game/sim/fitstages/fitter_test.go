package main

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/game/content"
	"troubadour/game/sim"
)

func TestAFitIsNearItsTargetOnOtherDice(t *testing.T) {
	if testing.Short() {
		t.Skip("plays hundreds of battles")
	}
	const slack = 0.17 // three times the joint luck of the fit and of this measure
	slot := content.Slot{Series: content.Endless, Number: 16}
	fit, err := fitSlot(t.Context(), content.Builtin(), slot, 1)
	if err != nil {
		t.Fatal(err)
	}
	other := fitter{library: content.Builtin(), party: mixed, recipe: fit.Recipe}
	if got := other.play(t.Context(), sim.Tactical, 100).WinRate; got == 1 || math.Abs(got-targetWins(slot)) > slack || fit.Feat.Kind == "" {
		t.Errorf("%+v is won %.2f of the time, want about %.2f and a feat", fit, got, targetWins(slot))
	}
}

func TestADialFindsItsNumberFromBattlesPlayedAtOthers(t *testing.T) {
	const right, target = 1300.0, 0.75
	d := newDial(1000, volleySteepness, volleySpread)
	if got := d.setting(target); got != 1000 {
		t.Errorf("with no battles it is at %d", got)
	}
	for _, n := range []int{900, 1100, 1700} {
		odds := target / (1 - target) * math.Pow(right/float64(n), volleySteepness)
		d.note(n, odds/(1+odds), 500)
	}
	if got := d.setting(target); math.Abs(float64(got)-right) > 5 {
		t.Errorf("it is at %d, want %v", got, right)
	}
}

func TestAnErrorEndsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := fitSlot(ctx, content.Builtin(), content.FittedSlots()[0], 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestARefitOfAnUnknownSlotLeavesTheTable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fits.json")
	if err := writeTable(path, []content.Fit{{Recipe: content.FittedSlots()[0].Formula()}}); err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadFile(path)
	err := refit(t.Context(), path, []string{"endless:5"})
	if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), `no slot "endless:5"`) || string(after) != string(before) {
		t.Errorf("got %v, and the table\n%s", err, after)
	}
}
