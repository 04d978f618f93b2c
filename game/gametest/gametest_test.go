package gametest_test

import (
	"fmt"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/game/gametest"
)

func TestABoardIsDrawnAsItWasWritten(t *testing.T) {
	const board = "K2 .  #  g*\n~  K  ^  g2\n+  &  !  M\n"
	if got := gametest.Draw(gametest.Raid(t, board).State); got != board {
		t.Errorf("drew\n%s", got)
	}
}

func TestANameOutlivesTheDeathOfAnother(t *testing.T) {
	b := gametest.Raid(t, `r R r`)
	b.Order("R", game.Order{Verb: game.Attack, Target: b.Ref("r")})
	b.Expect(`. R r2`)
}

type recorder struct{ failure string }

func (*recorder) Helper() {}

func (r *recorder) Fatalf(format string, args ...any) { r.failure = fmt.Sprintf(format, args...) }

func TestAWrongExpectationFailsTheTest(t *testing.T) {
	for want, check := range map[string]func(*gametest.Battle){
		"but should be":     func(b *gametest.Battle) { b.Expect(`. K d`) },
		"want refusal dead": func(b *gametest.Battle) { b.RefusesOrder("K", game.Order{Verb: game.Pass}, game.Dead) },
		"was refused":       func(b *gametest.Battle) { b.Order("K", game.Order{Verb: game.Attack}) },
		"nothing is called": func(b *gametest.Battle) { b.Ref("g") },
	} {
		var r recorder
		if check(gametest.Raid(&r, `K . d`)); !strings.Contains(r.failure, want) {
			t.Errorf("failure %q lacks %q", r.failure, want)
		}
	}
}
