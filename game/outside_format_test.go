package game

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func runOutsideSteps(steps string) error {
	var c outsideCase
	err := json.Unmarshal([]byte(`{"setup": [
		{"kind": "weapon", "name": "wand", "owner": "a", "damage": 10, "health": 7},
		{"kind": "character", "name": "a"},
		{"kind": "character", "name": "b", "factions": ["x", "y", "z"]},
		{"kind": "character", "name": "veteran", "level": 6},
		{"kind": "character", "name": "ghost", "health": 0},
		{"kind": "healing_object", "name": "well", "health": 50}
	], "steps": [`+steps+`]}`), &c)
	if err != nil {
		return err
	}
	return c.run()
}

func TestAnOutsideCaseMayUseTheWholeFormat(t *testing.T) {
	for name, steps := range map[string]string{
		"omitted fields are a new hero's, and given factions bring no level": `
			{"op": "check", "expect": [{"who": "b", "level": 1}, {"who": "veteran", "health": 1000}, {"who": "ghost", "alive": false}]}`,
		"repeats nest, and an owner may come after the weapon": `
			{"op": "repeat", "times": 2, "steps": [{"op": "repeat", "times": 3, "steps": [{"op": "use_weapon", "from": "a", "to": "b", "weapon": "wand"}]}]},
			{"op": "check", "expect": [{"who": "b", "health": 940}, {"who": "wand", "health": 1, "destroyed": false}]}`,
		"huge damage kills at every scale": `
			{"op": "damage", "from": "veteran", "to": "b", "amount": 9223372036854775807},
			{"op": "damage", "from": "a", "to": "veteran", "amount": 1e30},
			{"op": "damage", "from": "a", "to": "well", "amount": 100000000000000000},
			{"op": "check", "expect": [{"who": "b", "health": 0}, {"who": "veteran", "health": 0}, {"who": "well", "health": 0}]}`,
		"huge healing stops at the maximum": `
			{"op": "heal", "from": "veteran", "to": "veteran", "amount": 1e30},
			{"op": "check", "expect": [{"who": "veteran", "health": 1500}]}`,
		"zero is accepted and less is refused": `
			{"op": "damage", "from": "a", "to": "b", "amount": 0},
			{"op": "heal", "from": "a", "to": "a", "amount": 0},
			{"op": "heal", "from": "a", "to": "a", "amount": -1e30, "refused": true},
			{"op": "damage", "from": "a", "to": "b", "amount": -1, "refused": true}`,
		"things out of place are refused": `
			{"op": "damage", "from": "well", "to": "a", "amount": 1, "refused": true},
			{"op": "heal", "from": "well", "to": "a", "amount": 1, "refused": true},
			{"op": "use_weapon", "from": "a", "to": "b", "weapon": "well", "refused": true},
			{"op": "use_weapon", "from": "a", "to": "b", "weapon": "b", "refused": true},
			{"op": "use_weapon", "from": "b", "to": "a", "weapon": "wand", "refused": true},
			{"op": "use_weapon", "from": "a", "to": "ghost", "weapon": "wand", "refused": true},
			{"op": "draw_health", "who": "a", "object": "b", "refused": true},
			{"op": "draw_health", "who": "wand", "object": "well", "refused": true},
			{"op": "join", "who": "well", "faction": "x", "refused": true},
			{"op": "leave", "who": "wand", "faction": "x", "refused": true}`,
	} {
		t.Run(name, func(t *testing.T) {
			if err := runOutsideSteps(steps); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAWrongOutsideCaseFails(t *testing.T) {
	for _, c := range []struct{ step, want string }{
		{`{"op": "dance"}`, "unknown op"},
		{`{"op": "damage", "from": "a", "to": "b"}`, "no amount"},
		{`{"op": "damage", "from": "a", "to": "b", "amount": 0.5}`, "not a whole number"},
		{`{"op": "damage", "from": "a", "to": "c", "amount": 1, "refused": true}`, "nothing is called"},
		{`{"op": "damage", "from": "a", "to": "b", "amount": 1, "refused": true}`, "should be refused"},
		{`{"op": "damage", "from": "a", "to": "a", "amount": 1}`, "harms_self"},
		{`{"op": "check", "expect": [{"who": "a", "health": 0}]}`, "has health 1000"},
		{`{"op": "check", "expect": [{"who": "a", "level": 2}]}`, "level 1"},
		{`{"op": "check", "expect": [{"who": "a", "alive": false}]}`, "has health 1000"},
		{`{"op": "check", "expect": [{"who": "well", "destroyed": true}]}`, "has health 50"},
	} {
		if got := fmt.Sprint(runOutsideSteps(c.step)); !strings.Contains(got, c.want) {
			t.Errorf("%s gave %q, want %q", c.step, got, c.want)
		}
	}
}
