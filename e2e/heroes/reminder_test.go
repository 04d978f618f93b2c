package heroes_test

import (
	"slices"
	"testing"
)

func TestAHostWhoseCompanionsWaitIsReminded(t *testing.T) {
	g := ratCampaign(t, "ann")
	hasCleared(g, "ann", 1)
	posts := g.Do("ann: /battle raid difficulty:heroic pace:1d\nann: /pass\nwait 20h").Posts()
	if len(posts) != 1 || !slices.Contains(posts[0].Pings, "ann") {
		t.Errorf("the posts are %+v", posts)
	}
}
