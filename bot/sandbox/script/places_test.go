package script_test

import (
	"errors"
	"strings"
	"testing"

	"troubadour/bot/sandbox/script"
)

func TestPlayersOpenThreadsWhereTheChannelHasThem(t *testing.T) {
	expect(t,
		"channel #ideas forum in #games", "",
		"channel #talk voice", "",
		"ann: go #ideas", "",
		"ann: /where", "#ideas has no chat of its own. Type in a channel or post inside it.",
		`ann: thread "Dragons" private`, "#ideas cannot have private threads.",
		`ann: thread "Dragons"`, "",
		`revoke "Attach Files" in #games`, "",
		"ann: /where", "#Dragons, start 1, files false",
		`ann: thread Wolves`, "",
		"ann: /where", "#Wolves, start 1, files false",
		`ann: thread Bears in #talk`, "#talk cannot have threads.",
		"bob: go #talk", "",
		"bob: /where", "#talk, start 1, files true")
}

func TestOnlyMembersTypeInAPrivateThread(t *testing.T) {
	expect(t,
		`ann: thread Plans private`, "",
		"ann: add bob", "",
		"ann: /say text:hi how:public", "hi",
		"bob: /where", "#Plans, start 1, files true",
		"cat: /where", "#general, start 1, files true",
		"cat: add dan", "You are not in a thread.")
}

func TestBeingAddedToAThreadIsAPrivateNoticeThatMovesNobody(t *testing.T) {
	const source = "ann: thread Plans\nann: /hero attack target:invite with:@bob\nbob: /where"
	equal(t, play(t, script.JSON, source), `{"line": 1, "done": true}
{"line": 2, "to": "ann", "private": true, "text": "Invited."}
{"line": 2, "to": "bob", "private": true, "text": "Troubadour added you to #Plans.", "pings": ["bob"], "added_to": "Plans"}
{"line": 2, "done": true}
{"line": 3, "to": "bob", "private": true, "text": "#general, start 1, files true"}
{"line": 3, "done": true}
`)
	if got := play(t, script.Text, source); !strings.Contains(got, "Discord, to bob, pinging bob\n") {
		t.Errorf("transcript = %s", got)
	}
}

func TestEmbedsAreLeftOutWhereNobodySeesThem(t *testing.T) {
	expect(t,
		"ann: previews off", "",
		"ann: /raid", "Your raid is in #Wolf Den.|@ann must act in 12 hours.",
		"ann: previews on", "",
		"ann: /raid", "Your raid is in #Wolf Den.|@ann must act in 12 hours.\nRound 1\nA wolf *howls*.\nGoal\nSurvive")
}

func TestALayoutHasTheSameFieldsAndMayIgnoreAPress(t *testing.T) {
	equal(t, play(t, script.JSON, "ann: /say text:hi how:layout\nann: click Nothing\nann: select Idle One\nann: select Idle One"),
		`{"line": 1, "to": "ann", "private": true, "text": "hi\nBelow", "buttons": ["Nothing"], "menus": {"Idle": ["One"]}, "image": "001.png", "alt": "A field.", "file": "001.png"}
{"line": 1, "done": true}
{"line": 2, "done": true}
{"line": 3, "done": true}
{"line": 4, "to": "ann", "private": true, "text": "\"Idle\" already shows that choice, so it is not sent again."}
{"line": 4, "done": true}
`)
}

func TestAChannelOrBotThatCannotBeMadeIsALineError(t *testing.T) {
	r := start(t)
	_, err := r.Line(t.Context(), "ann: /play")
	must(t, err)
	for line, advice := range map[string]string{
		"channel #general forum":       "another kind",
		"channel #a text in #general":  "another kind",
		"channel #a category in #b":    "inside another",
		"channel #a castle":            "the kinds are",
		"channel a text":               "#ideas",
		"bot ann":                      "taken",
		"bot Troubadour":               "taken",
		"ann: thread":                  `thread "Name"`,
		"ann: thread Two words":        `thread "Name"`,
		"ann: previews maybe":          "previews on or previews off",
		"thread Plans":                 "say who",
		"revoke Attach Files in games": "like this",
	} {
		_, err := r.Line(t.Context(), line)
		if _, ok := errors.AsType[*script.LineError](err); !ok || !strings.Contains(err.Error(), advice) {
			t.Errorf("%s: %v, want advice with %q", line, err, advice)
		}
	}
}
