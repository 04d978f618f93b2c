package sandbox_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

func TestRegistrationFollowsDiscordsRules(t *testing.T) {
	r := newRig(t, unlimited)
	with := func(options string) string { return `[{"name":"c","description":"d","options":[` + options + `]}]` }
	const text, sub = `{"type":3,"name":"o#","description":"d"}`, `{"type":1,"name":"s","description":"d"}`
	for body, why := range map[string]string{
		`null`:                                "array",
		`[{"name":"Play","description":"d"}]`: "lower-case",
		`[{"name":"play"}]`:                   "description is required",
		`[` + repeated(2, `{"name":"c","description":"d"}`) + `]`:                                                "repeats",
		`[` + repeated(101, `{"name":"c#","description":"d"}`) + `]`:                                             "101 commands",
		with(repeated(26, text)):                                                                                 "0 to 25",
		with(text + "," + sub):                                                                                   "mixes",
		with(text + `,{"type":3,"name":"r","description":"d","required":true}`):                                  "follows an optional",
		with(`{"type":1,"name":"a","description":"d","options":[` + sub + `]}`):                                  "too deeply",
		with(`{"type":3,"name":"o","description":"d","autocomplete":true,"choices":[{"name":"n","value":"v"}]}`): "both",
	} {
		equal(t, r.call("PUT", commandsPath, body).status, 400)
		r.blamed(why)
	}
	equal(t, string(r.ok("GET", commandsPath, "").body), "[]")
}

func TestACommandRegisteredInBothScopesIsOfferedTwice(t *testing.T) {
	r := online(t, unlimited)
	path := fmt.Sprintf("/applications/%v/guilds/%v/commands", sandbox.BotID, sandbox.HomeID)
	r.ok("PUT", path, commands)
	r.ok("GET", path, "")
	equal(t, len(r.ann.Commands()), 6)
	r.ok("PUT", path, `[]`)
	equal(t, len(r.ann.Commands()), 3)
}

func TestTypedValuesArriveAsDiscordSendsThem(t *testing.T) {
	r := online(t, unlimited)
	bob := r.Player("bob").ID().String()
	for typed, want := range map[string]string{
		`class:KNIGHT`:                 `{"name":"class","type":3,"value":"knight"}`,
		`class:knight (tough)`:         `"value":"knight"`,
		`knight age:0`:                 `{"name":"age","type":4,"value":0}`,
		`knight brave:False`:           `{"name":"brave","type":5,"value":false}`,
		`knight name: Ann the Bold`:    `"value":"Ann the Bold"`,
		`knight name:"a\nb: \"c\""`:    `"value":"a\nb: \"c\""`,
		`knight name:@everyone`:        `"value":"@everyone"`,
		`knight name:@Bob`:             `"value":"\u003c@` + bob + `\u003e"`,
		`knight friend:@bob`:           `"resolved":{"users":{"` + bob + `"`,
		`knight friend:<@` + bob + `>`: `{"name":"friend","type":6,"value":"` + bob + `"}`,
		`knight home:#general`:         `"resolved":{"channels":{"` + sandbox.GeneralID.String(),
	} {
		if data := string(r.send(r.ann, r.command("/hero create "+typed)).Data); !strings.Contains(data, want) {
			t.Errorf("%s arrived as %s, without %s", typed, data, want)
		}
	}
}

func (r *rig) refused(p sandbox.Player, line, why string) {
	r.t.Helper()
	_, err := p.Send(r.command(line))
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); !ok || !strings.Contains(refusal.Reason, why) {
		r.t.Errorf("%s: %v, want a refusal about %q", line, err, why)
	}
}

func TestTheClientRefusesWhatDoesNotFitTheDefinition(t *testing.T) {
	r := online(t, unlimited)
	for line, why := range map[string]string{
		"/dance":                                   "no command /dance",
		"/play now":                                "no options",
		"/hero":                                    "one of: create",
		"/hero create":                             "needs the option class",
		"/hero create class:bard":                  "one of: knight",
		"/hero create knight hat:red":              "It takes: class, [name]",
		"/hero create knight age:1 age:2":          "twice",
		"/hero create knight age:-1":               "at least 0",
		"/hero create knight age:1.5":              "whole number",
		"/hero create knight age:9007199254740992": "that large",
		"/hero create knight friend:@zed":          "no player @zed",
		"/hero create knight name:" + strings.Repeat("é", 25): "not 25",
	} {
		r.refused(r.ann, line, why)
	}
	r.refused(r.ann.InDM(), "/play", "in a server")
	r.send(r.ann.InDM().Unchecked(), r.command("/play"))
	r.send(r.ann.Unchecked(), r.command("/hero create class:bard age:-1"))
}

func TestDefaultPermissionsHoldUntilTheServerOverridesThem(t *testing.T) {
	r := online(t, unlimited)
	bob, admin := r.Player("bob"), r.command("/admin")
	r.send(r.ann, admin)
	r.refused(bob, "/admin", "permission")
	r.Home().Override("admin", "bob", true)
	r.send(bob, admin)
	r.Home().Promote("cat", sandbox.ManageServer)
	r.send(r.Player("cat"), admin)
	r.Home().Override("admin", "cat", false)
	r.refused(r.Player("cat"), "/admin", "permission")
}

func TestFixedChoicesAndPlayersAreSuggestedWithoutTheBot(t *testing.T) {
	r := online(t, unlimited)
	r.Player("bob")
	for line, want := range map[string]string{"class:KN": "knight", "friend:b": "@bob", "home:": "#general"} {
		choices, err := r.ann.Complete(t.Context(), "/hero create "+line)
		must(t, err)
		if len(choices) != 1 || choices[0].Value != want {
			t.Errorf("%s suggests %v, want %s", line, choices, want)
		}
	}
}

func TestANameIsTheSamePlayerInEveryRun(t *testing.T) {
	equal(t, sandbox.UserID("Ann").String(), "597813359843755665")
}
