package discord

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

const (
	commandJSON = `{"id":"5","application_id":"6","token":"` + interactionSecret + `","type":2,"guild_id":"7",
		"channel_id":"8","channel":{"id":"8","type":11,"parent_id":"9"},"app_permissions":"1024","locale":"pt-BR","guild_locale":"de",
		"member":{"nick":"Ada","permissions":"32","user":{"id":"10","username":"ada1","global_name":"A."}},
		"data":{"id":"1","name":"hero","type":1,"options":[{"type":1,"name":"create","options":[
			{"type":3,"name":"name","value":"x"},{"type":4,"name":"n","value":9007199254740991},
			{"type":5,"name":"open","value":true},{"type":6,"name":"who","value":"11"}]}],
			"resolved":{"users":{"11":{"id":"11","username":"bo","bot":true}},"members":{"11":{"nick":null}}}}}`
	inDirectMessage = `"id":"5","application_id":"6","token":"t","user":{"id":"10","username":"ada1","global_name":"A."}`
	componentJSON   = `{` + inDirectMessage + `,"type":3,"message":{"flags":64,"components":[{"type":17}]},
		"data":{"custom_id":"pick","component_type":3,"values":["a"]}}`
	autocompleteJSON = `{` + inDirectMessage + `,"type":4,"data":{"name":"heal","options":[{"type":4,"name":"n","value":"1x","focused":true}]}}`
)

func decode(t testing.TB, raw string) *Interaction {
	t.Helper()
	in, err := DecodeInteraction([]byte(raw))
	must(t, err)
	return in
}

func TestACommandDecodesWithItsOptionsAsText(t *testing.T) {
	equal(t, *decode(t, commandJSON), Interaction{
		ID: 5, App: 6, Kind: KindCommand, Guild: 7, Channel: Channel{ID: 8, Thread: true, Parent: 9, Type: PublicThread},
		User: User{ID: 10, Name: "Ada"}, MemberPermissions: ManageServer, AppPermissions: ViewChannel, Locale: "pt-BR", GuildLocale: "de",
		Command: "hero create", Options: map[string]string{"name": "x", "n": "9007199254740991", "open": "true", "who": "11"},
		Users: map[ID]User{11: {ID: 11, Name: "bo", Bot: true}},
	}, cmpopts.IgnoreFields(Interaction{}, "Token", "Received"), cmpopts.IgnoreUnexported(Interaction{}))
}

func TestAChannelsCategoryIsNotItsParent(t *testing.T) {
	in := decode(t, `{`+inDirectMessage+`,"type":2,"data":{},"channel":{"id":"8","type":0,"parent_id":"9"}}`)
	equal(t, in.Channel, Channel{ID: 8, Category: 9})
}

func TestAComponentDecodesEvenOnAMessageWithUnknownComponents(t *testing.T) {
	in := decode(t, componentJSON)
	equal(t, []any{in.CustomID, in.Values, in.MessageEphemeral, in.Guild, in.User.Name}, []any{"pick", []string{"a"}, true, ID(0), "A."})
}

func TestAHalfTypedIntegerDecodesAsItsText(t *testing.T) {
	in := decode(t, autocompleteJSON)
	equal(t, in.Options[in.Focused], "1x")
}

func TestAnInteractionThatCannotBeAnsweredIsAnError(t *testing.T) {
	for _, raw := range []string{``, `null`, `[]`, `{"type":2}`, `{"id":"-5"}`, `{` + inDirectMessage + `,"type":6,"data":{}}`,
		`{` + inDirectMessage + `,"type":2}`, `{` + inDirectMessage + `,"type":2,"data":{},"member":{}}`} {
		if _, err := DecodeInteraction([]byte(raw)); err == nil {
			t.Errorf("decoded %s", raw)
		}
	}
}

func TestADamagedInteractionIsAnErrorOrAnswerableAndNeverAPanic(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		for range 10 {
			var tree any
			must(t, json.Unmarshal([]byte(rapid.SampledFrom([]string{commandJSON, componentJSON, autocompleteJSON}).Draw(rt, "sample")), &tree))
			raw, _ := json.Marshal(damage(rt, tree))
			in, err := DecodeInteraction(raw)
			if err == nil && in.Kind != kindPing && (in.ID == 0 || in.Token.reveal() == "") {
				rt.Fatalf("accepted %s", raw)
			}
			holdsNoSecret(t, fmt.Sprint(err))
		}
	})
}

// damage replaces one value, at any depth, with one of another shape.
func damage(t *rapid.T, tree any) any {
	if rapid.IntRange(0, 7).Draw(t, "depth") < 7 {
		switch node := tree.(type) {
		case map[string]any:
			key := rapid.SampledFrom(slices.Sorted(maps.Keys(node))).Draw(t, "key")
			node[key] = damage(t, node[key])
			return node
		case []any:
			i := rapid.IntRange(0, len(node)-1).Draw(t, "index")
			node[i] = damage(t, node[i])
			return node
		}
	}
	return json.RawMessage(rapid.SampledFrom([]string{`null`, `""`, `-1`, `1e99`, `true`, `{}`, `[null]`, `{"1":null}`}).Draw(t, "value"))
}
