package parse

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/spelling"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/gametest"
)

func mustBeARefusal(t *testing.T, typed string, err error) {
	t.Helper()
	if _, refused := errors.AsType[*answer.Refusal](err); !refused {
		t.Fatalf("%q gives %v, which has no words for the player", typed, err)
	}
}

func FuzzADurationIsRefusedOrReadsBackTheSame(f *testing.F) {
	for _, seed := range []string{"12h", "12 hours", "1d", "90m", "12", "1h and 30 mins", "1.5d", "999999999w", "0", "-1h", "1 day · across time zones", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if pace, err := Pace(typed); err == nil && (pace < MinPace || pace > MaxPace) {
			t.Fatalf("%q is a pace of %v", typed, pace)
		}
		length, err := Duration(typed)
		if err != nil {
			mustBeARefusal(t, typed, err)
			return
		}
		if again, err := Duration(fmt.Sprintf("%.0fs", length.Seconds())); length < 0 || err != nil || again != length {
			t.Fatalf("%q is %v, and then %v, %v", typed, length, again, err)
		}
	})
}

func namedTable(t gametest.TB, names ...string) *answer.Table {
	table := &answer.Table{State: gametest.Raid(t, "K M g g h +").State, Players: map[game.HeroID]*answer.Player{}, Viewer: 1}
	for i, name := range names {
		id := game.HeroID(i + 1)
		table.Players[id] = &answer.Player{Hero: db.Hero{ID: id, User: db.UserID(100 + id), Name: name}}
	}
	return table
}

func FuzzATargetIsRefusedOrIsOnTheBoard(f *testing.F) {
	for _, seed := range []string{"1", "gob", "Goblin 2 · D1 · 300 health", "b1", "ZZ99", "<@101>", "<@!0>", "#h2", "#f9", "me", "·", "-1", "\xff", "ann"} {
		f.Add(seed)
	}
	table := namedTable(f, "Ann", "Anna")
	f.Fuzz(func(t *testing.T, typed string) {
		ref, cell, err := answer.ReadTarget(table, typed)
		if err != nil {
			mustBeARefusal(t, typed, err)
			return
		}
		if _, exists := table.State.Piece(ref); exists == table.State.Board().Cells().Has(cell) {
			t.Fatalf("%q is %v and %v", typed, ref, cell)
		}
	})
}

func FuzzANameIsRefusedOrIsTidyAndCanBeTargeted(f *testing.F) {
	for _, seed := range []string{
		"Ann", " a \n b ", "勇者", "🐉", "𝓐da", "שלום", "\u202eabc", "e\u0301", "@everyone", "b4", "12", "#h1", "Goblin 1", "me", "👩‍👩‍👧", "a·b", "\xff",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := Name(typed)
		if err != nil {
			mustBeARefusal(t, typed, err)
			return
		}
		again, err := Name(name)
		if err != nil || again != name || !utf8.ValidString(name) || strings.ContainsAny(name, forbidden) || strings.ContainsFunc(name, unicode.IsControl) {
			t.Fatalf("%q is %q, and then %q, %v", typed, name, again, err)
		}
		table, want := namedTable(t, "Ann", name), game.Seat(2).Ref()
		piece, _ := table.State.Piece(want)
		if ref, _, err := answer.ReadTarget(table, table.Label(piece)); ref != want {
			t.Fatalf("the label of %q picks %v, %v", name, ref, err)
		}
	})
}

func BenchmarkPickAmongTwoThousand(b *testing.B) {
	var candidates []spelling.Candidate[int]
	for i := range 2000 {
		candidates = append(candidates, spelling.Candidate[int]{Value: i, Name: fmt.Sprintf("Night Owls %d", i), Keys: []string{fmt.Sprintf("#%d", i)}})
	}
	for _, typed := range []string{"Night Owls 1999", "nothing"} {
		b.Run(typed, func(b *testing.B) {
			for b.Loop() {
				_, _ = answer.Pick(answer.AFaction, typed, candidates)
			}
		})
	}
}
