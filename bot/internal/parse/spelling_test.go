package parse

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/spelling"
	"troubadour/game"
	"troubadour/game/gametest"
)

func reasonOf(err error) answer.Reason {
	if refusal, refused := errors.AsType[*answer.Refusal](err); refused {
		return refusal.Reason
	}
	return ""
}

func flagOf(code string) string {
	return "🏴" + strings.Map(func(r rune) rune { return r + 0xE0000 }, code+"\x7f")
}

func TestALengthOfTimeIsReadAsPeopleWriteIt(t *testing.T) {
	for want, ways := range map[time.Duration][]string{
		90 * time.Minute: {
			"1,5h", "1.5 hrs.", "1h30", "1 h 30", "1h,30m", "1h, 30m", "1h, and 30m", "1 hour and 30 minutes", "1hand30m", "1:30h", "1:30:00", "1½h", "1 1/2 hours",
			"an hour and a half", "one and a half hours", "١٫٥h", "९० MİN", "９０ｍ", "(90m)", "1.500h",
		},
		30 * time.Minute:   {"½h", "1/2 hour", ".5h", "0,5 h", "half an hour", "a half-hour", "0,500h"},
		time.Hour:          {"an hour", "hourly", "1h per round", "1h00"},
		12 * time.Hour:     {"12-hour", "12–hour", "twelve hours", "half a day", "12 hours · anything"},
		1500 * time.Minute: {"1 500m", "1\u202f500 min", "1d1h"},
		90 * time.Second:   {"1:30 min", "1m30", "1.5m"},
		0:                  {"0", "٠", "0h"},
	} {
		for _, typed := range ways {
			if got, err := Duration(typed); got != want || err != nil {
				t.Errorf("%q is %v, %v; want %v", typed, got, err, want)
			}
		}
	}
}

func TestALengthOfTimeThatIsInDoubtIsNeverGuessed(t *testing.T) {
	for want, ways := range map[answer.Reason][]string{
		answer.Ambiguous:   {"1:30", "12:00", "1,500m", "1.500m", "1,125m"},
		answer.NeedsUnit:   {"12", "1,5", "1h5", "1h 30", "1d12", "1h75"},
		answer.BadDuration: {"1 30m", "1-2h", "-1h", "−1h", "1:75", "1:30pm", "1/0h", "2²h", "1ms", "1 month", "1,5,5h", "twenty one hours", "1e3m", "h"},
	} {
		for _, typed := range ways {
			length, err := Duration(typed)
			if reasonOf(err) != want {
				t.Errorf("%q is %v, %v; want %s", typed, length, err, want)
			} else if refusal, _ := errors.AsType[*answer.Refusal](err); want == answer.Ambiguous {
				for _, offered := range refusal.Names {
					if _, err := Duration(offered); err != nil {
						t.Errorf("%q offers %q, which is %v", typed, offered, err)
					}
				}
			}
		}
	}
}

func TestPilesAndHiddenTagsAreRefusedInAName(t *testing.T) {
	for want, names := range map[answer.Reason][]string{
		answer.NameHidden: {
			"a\U000E0067b", flagOf("a secret"), flagOf("qqabc"), flagOf(""), strings.TrimSuffix(flagOf("gbsct"), "\U000E007F"), flagOf("gbsct") + "\U000E0067",
			"ก้้้้้", "ก็่้๊๋", "སྒྒྒྒ", "ש\u0301\u0302\u0303\u0304", "a\u0f72\u0f74\u0f7a\u0f7c", "x" + strings.Repeat("\u0301\u0302\u200d", 4),
		},
		answer.NameTooLong: {strings.Repeat("ที่", MaxName+1), strings.Repeat("क्षि", MaxName+1), strings.Repeat(flagOf("gbsct"), 7)},
	} {
		for _, name := range names {
			if _, err := Name(name); reasonOf(err) != want {
				t.Errorf("%+q gives %v, want %s", name, err, want)
			}
		}
	}
}

func TestADisplayNameIsCutBetweenLetters(t *testing.T) {
	for _, letter := range []string{flagOf("gbwls"), "🇧🇷", "👩‍👩‍👧", "क्षि", "ស្ត្រី", "လျှော်", "སྒྲུ", "ที่", "שָּֽׁ"} {
		for _, lead := range []string{"", "A", "Ab"} {
			name, _ := strings.CutPrefix(SalvageName(lead+strings.Repeat(letter, 30)), lead)
			if _, err := Name(lead + name + " 10"); err != nil || name == "" || strings.ReplaceAll(name, letter, "") != "" {
				t.Errorf("%s gives %+q, %v", letter, name, err)
			}
		}
	}
}

func TestStoredKeysStayAsTheyAre(t *testing.T) {
	for name, key := range map[string]string{"O’Neil": "o’neil", "José Luis": "joséluis", "A–Z": "a–z", "٧": "٧", "İz": "i̇z", "Weiß": "weiss", "🏴‍☠️": "🏴☠"} {
		if got := spelling.Fold(name); got != key {
			t.Errorf("%s has the key %q, want %q", name, got, key)
		}
	}
}

func TestNamesLookTheSameOnlyIfAReaderCouldNotTellThemApart(t *testing.T) {
	looks := [][]string{
		{"O'Neil", "O’Neil", "o‘neil", "OʼNeil"}, {"ONeil"}, {`O"Neil`, "O”Neil"}, {"O-Neil", "O–Neil", "O‑Neil"}, {"O〜Neil"},
		{"Jose"}, {"José", "JOSE\u0301"}, {flagOf("gbsct")}, {flagOf("gbwls")}, {"🏴"},
	}
	for _, group := range looks {
		for _, other := range slices.Concat(looks...) {
			if same := spelling.Look(group[0]) == spelling.Look(other); same != slices.Contains(group, other) {
				t.Errorf("%s and %s: the same is %t", group[0], other, same)
			}
		}
	}
}

func TestAHealGoesToTheOnlyNamesakeWhoNeedsIt(t *testing.T) {
	const asks = game.Seat(0)
	for _, c := range []struct {
		other, typed string
		hurt         []game.Seat
		want         game.Seat
	}{
		{"Me", "me", []game.Seat{1}, 1},
		{"Me", "me", []game.Seat{2}, 2},
		{"Me", "me", []game.Seat{1, 2}, asks},
		{"Goblin 1", "goblin 1", []game.Seat{2}, 2},
		{"Anna", "ann", []game.Seat{2}, 1},
		{"Anna", "an", []game.Seat{2}, asks},
	} {
		table := namedTable(t, "Ann", c.other)
		table.State = gametest.Raid(t, "C M . g").State
		for _, seat := range c.hurt {
			table.State.Hero(seat).Health -= 100
		}
		order, err := table.Read(answer.Command{Verb: game.Heal, Target: c.typed})
		if order.Target.Seat() != c.want || (c.want == asks) != (reasonOf(err) == answer.Ambiguous) {
			t.Errorf("%+v: it goes to %v, %v", c, order.Target, err)
		}
	}
}

func TestAHeroNamedLikeACompanionIsAskedAbout(t *testing.T) {
	table := namedTable(t, "Ann", "Cleric")
	table.State = gametest.Raid(t, "K M C . g\n. . . . .").State
	table.State.Hero(3).ID = 0
	_, err := table.Read(answer.Command{Verb: game.Defend, Target: "cleric"})
	refusal, _ := errors.AsType[*answer.Refusal](err)
	if reasonOf(err) != answer.Ambiguous || len(refusal.Names) != 2 {
		t.Fatalf("it gives %v", err)
	}
	for i, label := range refusal.Names {
		if order, err := table.Read(answer.Command{Verb: game.Defend, Target: label}); order.Target.Seat() != game.Seat(i+2) {
			t.Errorf("%s is %v, %v", label, order.Target, err)
		}
	}
}
