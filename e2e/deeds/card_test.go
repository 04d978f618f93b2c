package deeds_test

import (
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/local"
)

func expectPosts(t *testing.T, seen bottest.Seen, want int) bottest.Seen {
	t.Helper()
	if got := len(seen.Posts()); got != want {
		t.Fatalf("%d posts, not %d:\n%s", got, want, seen.Text())
	}
	return seen
}

func TestACardIsAPrivatePictureWithAltTextAndATextForm(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann", "bob")
	winAlone(g, 1)
	files := expectPosts(t, g.Do("ann: /play\nann: click Hero\nann: click Card"), 0).Reply().Message.Files
	if len(files) != 1 || !strings.HasPrefix(string(files[0].Data), "\x89PNG") {
		t.Fatalf("the card has %d files", len(files))
	}
	if alt := g.Do("ann: /hero card").Reply().Alt; !strings.Contains(alt, "ann, a level 1 Ranger.") {
		t.Errorf("its alt text is %q", alt)
	}
	seen := g.Do("bob: /hero card player:@ann\nbob: click \"As text\"").Says("ann, a level 1 Ranger.", "Title: Untouchable.", "Stars: 3.", "Gear: ")
	lacks(t, seen, "Post it here")
	g.Do("bob: /hero card player:@cat").Refused("no hero")
	g.Do("cat: /hero card").Says("You need a hero first")
}

func TestOnlyOnesOwnCardIsPostedAndNotTwiceInSixHours(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann", "bob")
	expectPosts(t, g.Do("bob: /hero card player:@ann share:true"), 0).Says("only your own card")
	if post := expectPosts(t, g.Do("ann: /hero card player:@ann share:true"), 1).Posts()[0]; len(post.Message.Files) != 1 {
		t.Errorf("the post is %+v", post.Message)
	}
	expectPosts(t, g.Do("bob: click \"My card\""), 0).Says("**bob**")
	expectPosts(t, g.Do("bob: click \"Post it here\""), 1)

	g.Do("restart\nwait 5h\nann: /hero retire\nann: click \"Retire\"\nann: /hero create class:mage")
	expectPosts(t, g.Do("ann: /hero card share:true"), 0).Says("posted your card lately")
	g.Do("wait 61m")
	expectPosts(t, g.Do("ann: /hero card share:true"), 1)
}

func TestACardThatCannotBePostedUsesUpNothing(t *testing.T) {
	t.Parallel()
	g := newGame(t, "", "ann")
	g.Do(`revoke "Send Messages"`)
	expectPosts(t, g.Do("ann: /hero card share:true").Refused(), 0)
	g.Do("grant \"Send Messages\"\nrevoke \"Attach Files\"")
	expectPosts(t, g.Do("ann: /hero card share:true"), 1).Says("ann, a level 1 Ranger.", "Attach Files")
}

func TestEveryWordOfACardAndItsDeedsIsFromTheCatalogue(t *testing.T) {
	t.Parallel()
	g := bottest.NewMarked(t, local.Options{Database: copyOf(t, "society")})
	g.Do("ann: /hero deeds\nann: select \"Choose your title\" \"Adventurer\"\nann: click \"Card\"\nann: click \"As text\"")
	expectPosts(t, g.Do("ann: /hero card share:true"), 1)
	g.Do("ann: /hero card share:true\nbob: /hero card player:@ann share:true")
}
