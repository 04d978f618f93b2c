package sandbox

import (
	"regexp"
	"slices"
)

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []ID     `json:"users"`
	Roles []ID     `json:"roles"`
}

// What may be mentioned when a request does not say.
var (
	channelMentions     = &allowedMentions{Parse: []string{"users", "roles", "everyone"}}
	interactionMentions = &allowedMentions{Parse: []string{"users"}}
)

func (f *form) checkMentions(a *allowedMentions) {
	if a == nil {
		return
	}
	for _, kind := range a.Parse {
		f.require(slices.Contains(channelMentions.Parse, kind), "allowed_mentions.parse", "has the unknown type "+kind)
	}
	f.checkMentionList(a, "users", a.Users)
	f.checkMentionList(a, "roles", a.Roles)
}

func (f *form) checkMentionList(a *allowedMentions, kind string, ids []ID) {
	at := "allowed_mentions." + kind
	f.count("the length of "+at, len(ids), 0, 100)
	f.require(len(ids) == 0 || !slices.Contains(a.Parse, kind), at, "cannot be both listed and parsed")
	seen := map[string]bool{}
	for _, id := range ids {
		f.unique(at, id.String(), seen)
	}
}

var mention = regexp.MustCompile(`<@([!&]?)(\d+)>|@everyone|@here`)

// pinged lists whom content notifies. It counts a mention wherever it stands,
// in code too, so that a bot is safe only by allowed_mentions. A mention
// that notifies a player adds them to the thread.
func (d *Discord) pinged(content string, allowed *allowedMentions, c *Channel) []string {
	var names []string
	for _, match := range mention.FindAllStringSubmatch(content, -1) {
		id, name := ParseID(match[2]), ""
		switch {
		case match[2] == "":
			if slices.Contains(allowed.Parse, "everyone") {
				name = "everyone"
			}
		case match[1] == "&":
			if slices.Contains(allowed.Parse, "roles") || slices.Contains(allowed.Roles, id) {
				name = "role"
			}
		case slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, id):
			if c.IsThread() && d.servers[c.Server].isMember(id) {
				d.join(id, c)
			}
			if d.canSee(id, c) {
				name = d.users[id].Name
			}
		}
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
