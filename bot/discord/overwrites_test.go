package discord

import "testing"

func TestAChannelsOverwritesApplyToEveryoneThenRolesThenTheBot(t *testing.T) {
	client, _ := newFake(t, Config{},
		reply{status: 200, body: `{"permission_overwrites":[
			{"id":"9","allow":"0","deny":"16384"}, {"id":"2","allow":"18432","deny":"0"}, {"id":"3","allow":"0","deny":"2048"},
			{"id":"1","allow":"0","deny":"34816"}, {"id":"4","allow":"32768","deny":"1024"}]}`},
		reply{status: 200, body: `{"roles":["2","3"]}`})
	got, err := client.PermissionsIn(t.Context(), Guild{ID: 1, Permissions: ViewChannel | AttachFiles}, 5, 9)
	must(t, err)
	equal(t, got, ViewChannel|SendMessages)
}
