package script_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/internal/toybot"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/sandbox/script"
)

func startWith(t *testing.T, discord sandbox.Options, opts script.Options) *script.Runner {
	t.Helper()
	discord.NoRateLimits = true
	d := sandboxtest.New(t, discord)
	r, err := script.Start(t.Context(), d, toybot.New(d), opts)
	must(t, err)
	t.Cleanup(func() { must(t, r.Close(context.Background())) })
	return r
}

func start(t *testing.T) *script.Runner { return startWith(t, sandbox.Options{}, script.Options{}) }

func play(t *testing.T, format func(io.Writer) script.Format, source string) string {
	t.Helper()
	var transcript strings.Builder
	must(t, start(t).Play(t.Context(), strings.NewReader(source), format(&transcript)))
	return transcript.String()
}

// expect plays lines in pairs: the line, then the text of all its outputs.
func expect(t *testing.T, pairs ...string) {
	t.Helper()
	r := start(t)
	for i := 0; i < len(pairs); i += 2 {
		outputs, err := r.Line(t.Context(), pairs[i])
		must(t, err)
		var texts []string
		for _, out := range outputs {
			texts = append(texts, out.Text)
		}
		if got := strings.Join(texts, "|"); pairs[i+1] != anything && got != pairs[i+1] {
			t.Errorf("%s\n got %q\nwant %q", pairs[i], got, pairs[i+1])
		}
	}
}

const anything = "…"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

const game = `# A raid.
ann: /raid
bob: /play

bob: select "Target" "Wolf"
ann: complete /hero attack target:or
`

func TestTheTranscriptShowsWhatEachPlayerSaw(t *testing.T) {
	equal(t, play(t, script.Text, game), `# A raid.
> ann: /raid
  Only ann sees
  │ Your raid is in #Wolf Den.
  In #Wolf Den, pinging ann
  │ @ann must act in 12 hours.
  │ Round 1
  │ A wolf *howls*.
  │ Goal
  │ Survive
  │ Picture 001.png: A green field.
  │ [Join]

> bob: /play
  Only bob sees
  │ Your turn
  │ Choose one order, *star*.
  │ It is saved at once.
  │ [Target ▾ Wolf 12 | Wolf 1]
  │ [Attack] [Join] (Flee)

> bob: select "Target" "Wolf"
  Only bob sees (edited)
  │ You chose 12.
  │ [Target ▾ Wolf 12 | Wolf 1]
  │ [Attack] [Join] (Flee)

> ann: complete /hero attack target:or
  Suggestions for ann
  │ Orc 1 → 1

`)
}

func TestJSONHasAnObjectForEachOutputAndEndsEachLine(t *testing.T) {
	equal(t, play(t, script.JSON, game), `{"line": 1, "done": true}
{"line": 2, "to": "ann", "private": true, "text": "Your raid is in #Wolf Den."}
{"line": 2, "text": "@ann must act in 12 hours.\nRound 1\nA wolf *howls*.\nGoal\nSurvive", "buttons": ["Join"], "pings": ["ann"], "image": "001.png", "alt": "A green field."}
{"line": 2, "done": true}
{"line": 3, "to": "bob", "private": true, "text": "## Your turn\nChoose **one** order, \\*star\\*.\n-# It is saved at once.", "buttons": ["Attack", "Join"], "menus": {"Target": ["Wolf 12", "Wolf 1"]}}
{"line": 3, "done": true}
{"line": 4, "done": true}
{"line": 5, "to": "bob", "private": true, "text": "You chose 12.", "buttons": ["Attack", "Join"], "menus": {"Target": ["Wolf 12", "Wolf 1"]}}
{"line": 5, "done": true}
{"line": 6, "to": "ann", "private": true, "choices": [{"name": "Orc 1", "value": "1"}]}
{"line": 6, "done": true}
`)
}

func TestADeferredReplyPrintsLikeAPromptOne(t *testing.T) {
	equal(t, play(t, script.JSON, "ann: /say text:hi how:deferred"), play(t, script.JSON, "ann: /say text:hi"))
}

func TestAScriptFromNotepadPlaysTheSame(t *testing.T) {
	equal(t, play(t, script.Text, "\uFEFF"+strings.ReplaceAll(game, "\n", "\r\n")), play(t, script.Text, game))
}

func TestTypedTextCannotSteerTheTerminal(t *testing.T) {
	if got := play(t, script.Text, `ann: /say text:"a\x1b[2Jb"`); !strings.Contains(got, "a\uFFFD[2Jb") {
		t.Errorf("transcript = %q", got)
	}
}

func TestWaitStopsAtEachReminderAndDeadline(t *testing.T) {
	expect(t,
		"ann: /raid", anything,
		"wait 8h", "",
		"wait 2d", "@ann must act in 3 hours.|Time ran out on 2 Mar 2030 00:00 UTC.")
}

func TestDownPassesTimeWithTheBotStopped(t *testing.T) {
	expect(t,
		"ann: /raid", anything,
		"restart", "",
		"down 10h30m", "@ann must act in 1 hour 30 minutes.",
		"ann: /where", "#Wolf Den, start 3, files true")
}

func TestAClickUsesTheNewestMessageThatThePlayerCanSee(t *testing.T) {
	expect(t,
		"ann: /raid", anything,
		"ann: /play", anything,
		`ann: click "Join"`, "You pressed join-private.",
		`bob: click "Join"`, "You pressed join.",
		"ann: click att", "You pressed attack.",
		`ann: select "Target" "Wolf 1"`, "You chose 1.")
}

func TestWhatDiscordsClientRefusesIsAPrivateLine(t *testing.T) {
	expect(t,
		"ann: /dance", "There is no command /dance.",
		"bob: /admin", "You do not have the permission to use /admin in this server.",
		"promote bob", "",
		"bob: /admin", "#general, start 1, files true",
		"bob: /play", anything,
		"bob: click Flee", `"Flee" is disabled.`)
}

func TestAPlayerCanBeMentionedBeforeTheirFirstLine(t *testing.T) {
	expect(t,
		"ann: /hero attack target:1 with:@cat", "You hit 1 "+sandbox.UserID("cat").String()+".",
		`ann: /say text:"@cat, \\<#1> and <#1>"`, `@cat, \<#1> and #unknown`)
}

func TestPlayersFollowTheNewestPostUnlessTheyGoElsewhere(t *testing.T) {
	expect(t,
		"ann: /raid", anything,
		"ann: go #tavern", "",
		"ann: /where", "#tavern, start 1, files true",
		"ann: go #wolf", "",
		"revoke Attach Files", "",
		"ann: /where", "#Wolf Den, start 1, files false",
		"grant Attach Files", "",
		"ann: go back", "",
		"archive", "",
		"ann: /where", "#general, start 1, files true",
		"wait 9h", anything,
		"ann: /where", "#Wolf Den, start 1, files true",
		"server Other", "",
		"zed: /admin", "#general, start 1, files true",
		"server Sandbox", "",
		"delete", "",
		"ann: /where", "#general, start 1, files true")
}

func TestPicturesAndFilesAreKeptInTheFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	r := startWith(t, sandbox.Options{}, script.Options{Dir: dir})
	outputs, err := r.Line(t.Context(), "ann: /raid")
	must(t, err)
	picture, err := os.ReadFile(outputs[1].Image)
	must(t, err)
	_, err = png.Decode(bytes.NewReader(picture))
	must(t, err)
	outputs, err = r.Line(t.Context(), "ann: /export")
	must(t, err)
	equal(t, outputs[0].File, filepath.Join(dir, "002.json"))
}

func TestAWrongScriptIsALineError(t *testing.T) {
	for source, want := range map[string]string{
		"ann: /play\n\nann: click Run":         `line 3: ann sees no button "Run"; the newest buttons are "Attack", "Join", "Flee"`,
		"ann: /play\nbob: click Attack":        `line 2: bob sees no button "Attack"`,
		"ann: /play\nann: select Target Orc":   `line 2: the menu "Target" has no option "Orc"; the newest options are "Wolf 12", "Wolf 1"`,
		"archive":                              "line 1: there is no thread to archive: the newest public post is not in one",
		"# ok\n" + strings.Repeat("x", 40<<10): "line 2: the line is longer than 32 KiB",
		"# ok\n# \xff\xfe\n":                   "line 2: this is not text; save the script as UTF-8",
	} {
		err := start(t).Play(t.Context(), strings.NewReader(source), script.Text(io.Discard))
		if _, ok := errors.AsType[*script.LineError](err); !ok || err.Error() != want {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestAMisbehavingBotIsABreachError(t *testing.T) {
	for _, c := range []struct {
		line, want string
		window     time.Duration
	}{
		{"ann: /say text:x how:never", "deferred its reply and never sent it", 0},
		{"ann: /say text:x how:mute", "did not answer within", time.Millisecond},
		{"ann: /say how:late text:" + strings.Repeat("x", 2001), "2001 characters", 0},
	} {
		_, err := startWith(t, sandbox.Options{AckWindow: c.window}, script.Options{}).Line(t.Context(), c.line)
		if _, ok := errors.AsType[*script.BreachError](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want a breach with %q", err, c.want)
		}
	}
}

func TestEachLineIsAnsweredBeforeTheNextIsRead(t *testing.T) {
	r := startWith(t, sandbox.Options{}, script.Options{KeepGoing: true})
	source, keyboard := io.Pipe()
	screen, transcript := io.Pipe()
	defer keyboard.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- r.Play(ctx, source, script.JSON(transcript)) }()
	answers := bufio.NewScanner(screen)
	for _, exchange := range [][2]string{
		{"restart now\n", `{"line": 1, "done": true, "error": "write restart like this: restart"}`},
		{"restart\n", `{"line": 2, "done": true}`},
	} {
		_, err := io.WriteString(keyboard, exchange[0])
		must(t, err)
		answers.Scan()
		equal(t, answers.Text(), exchange[1])
	}
	interrupt()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("Play = %v after an interrupt", err)
	}
}

func TestASecondScriptCarriesOnInTheThreadOfTheFirst(t *testing.T) {
	d := sandboxtest.New(t, sandbox.Options{})
	var outputs []script.Output
	for _, line := range []string{"ann: /raid", "ann: /where"} {
		r, err := script.Start(t.Context(), d, toybot.New(d), script.Options{})
		must(t, err)
		outputs, err = r.Line(t.Context(), line)
		must(t, errors.Join(err, r.Close(t.Context())))
	}
	equal(t, outputs[0].Channel, "Wolf Den")
}
