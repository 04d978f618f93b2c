package script

import (
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func TestLengthsOfTimeTakeAnyCommonSpelling(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"13h": 13 * time.Hour, "2d": 2 * day, "1d12h": 36 * time.Hour, "90m": 90 * time.Minute,
		"12 Hours": 12 * time.Hour, "1 week 30 secs": 7*day + 30*time.Second, "1.5h": 90 * time.Minute,
	} {
		if s, err := parse("wait " + text); err != nil || s.duration != want {
			t.Errorf("wait %s = %v, %v; want %v", text, s.duration, err, want)
		}
	}
}

func TestAWrongLineSaysHowToWriteIt(t *testing.T) {
	for line, advice := range map[string]string{
		"/play":                     "ann: /play",
		`click "Join"`:              "ann: /play",
		"ann /play":                 "name and a colon",
		"ann:":                      "a player can",
		"ann: dance":                "a player can",
		"ann: /":                    "name must follow",
		"ann: complete attack":      "starts with /",
		"ann: click":                `click "Join"`,
		`ann: click "Join`:          "closing quote",
		`ann: /say text:"C:\Users"`: "wrong escape",
		`ann: select "Target"`:      `"Wolf"`,
		"ann: go home":              "#channel",
		"wait":                      "90m",
		"wait 12":                   "90m",
		"wait -1h":                  "90m",
		"wait 3 months":             "90m",
		"down 99999999999999999d":   "longer than",
		"restart now":               "like this",
		"revoke Fly":                "Attach Files",
	} {
		if _, err := parse(line); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("%s: %v, want advice with %q", line, err, advice)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`ann: /hero create class:knight name:"Ann the Bold"`, `bob: select "Target" "Wolf"`, "ann: complete /attack target:",
		"wait 1d12h", "# note", `a:click "\x00`, "勇者: go #\xff", `ann: "/" /a`, "revoke attach_files",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := parse(text)
		if err == nil && (s.duration < 0 || s.duration > longestWait || s.verb == verbType && len(s.command.Words) == 0) {
			t.Errorf("%q was accepted as %+v", text, s)
		}
		if err == nil && s.player != "" && !utf8.ValidString(s.player) {
			t.Errorf("%q names the player %q", text, s.player)
		}
		s, err = parse("ann: /say text:" + strconv.Quote(text) + " how:late")
		if err != nil || len(s.command.Arguments) != 2 || s.command.Arguments[0].Value != text {
			t.Errorf("quoting %q gave %+v, %v", text, s.command, err)
		}
	})
}
