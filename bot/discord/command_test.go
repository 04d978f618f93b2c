package discord

import "testing"

var heroCommand = Command{
	Name: "hero", Description: "d", MemberPermissions: ManageServer,
	Subcommands: []Command{{Name: "spend", Description: "d", Options: []Option{
		{Type: IntegerOption, Name: "n", Description: "d", Required: true, Min: new(int64(-1)), Max: new(int64(0))},
		{Type: IntegerOption, Name: "size", Description: "d", Choices: []Choice{{"two", "2"}}},
		{Type: StringOption, Name: "on", Description: "d", Autocomplete: true, MaxLength: 32},
	}}},
}

const heroJSON = `"type":1,"name":"hero","description":"d","default_member_permissions":32,"options":[
	{"type":1,"name":"spend","description":"d","options":[
		{"type":4,"name":"n","description":"d","required":true,"min_value":-1,"max_value":0},
		{"type":4,"name":"size","description":"d","choices":[{"name":"two","value":2}]},
		{"type":3,"name":"on","description":"d","autocomplete":true,"max_length":32}]}]`

func TestGlobalCommandsAreOfferedOnlyWhereTheBotIsInstalled(t *testing.T) {
	client, api := newFake(t, Config{})
	must(t, client.SetCommands(t.Context(), 6, 0, []Command{heroCommand}))
	equal(t, api.seen()[0].URL.Path, "/api/v10/applications/6/commands")
	equalJSON(t, api.seen()[0].body, `[{`+heroJSON+`,"contexts":[0],"integration_types":[0]}]`)
}

func TestAServersCommandsOmitTheGlobalOnlyFields(t *testing.T) {
	client, api := newFake(t, Config{})
	must(t, client.SetCommands(t.Context(), 6, 8, []Command{heroCommand}))
	equal(t, api.seen()[0].URL.Path, "/api/v10/applications/6/guilds/8/commands")
	equalJSON(t, api.seen()[0].body, `[{`+heroJSON+`}]`)
}

func TestClearingCommandsSendsAnEmptyArray(t *testing.T) {
	client, api := newFake(t, Config{})
	must(t, client.SetCommands(t.Context(), 6, 8, nil))
	equal(t, string(api.seen()[0].body), "[]")
}

func TestListedCommandsEqualTheirDefinitions(t *testing.T) {
	client, _ := newFake(t, Config{}, reply{status: 200, body: `[{"id":"1",` + heroJSON + `}]`})
	commands, err := client.Commands(t.Context(), 6, 0)
	must(t, err)
	equal(t, commands, []Command{heroCommand})
}
