package thumbs_test

import (
	"strings"
	"testing"

	"troubadour/bot/sandbox/web/webtest"
)

func TestPlayAloneNamesAHeroAndFoundsAndRenamesAFaction(t *testing.T) {
	t.Parallel()
	g := newGame(t)
	first := g.Do("ann: /play\nann: click Mage").Reply()
	named := g.Do("ann: click Rename\nann: fill Name \"Ann the Bold\"").Says("Ann the Bold").Reply()
	if named.Message.ID != first.Message.ID {
		t.Error("the answer did not replace the screen that opened the form")
	}
	g.Do("ann: /play\nann: click Skip\nann: click Hero\nann: click Rename\nann: fill Name Gwen\nann: /hero sheet").Says("Gwen")
	g.Do("ann: /play\nann: click Factions\nann: click Found\nann: fill Name Owls").Says("Owls")
	g.Do("ann: click Members\nann: click Rename\nann: fill Name Larks\nann: /faction list").Says("Larks")
}

func TestARefusedNameComesBackInTheForm(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann", "bob")
	g.Do("ann: /hero sheet\nann: click Rename")
	long := strings.Repeat("🦉", 96)
	for _, typed := range []string{"bob", "a|b|=c@", "<@1> **a**", "  ", strings.Repeat("Ж", 80), long} {
		if refusal := g.Do("ann: fill Name %q", typed).Refused().Reply(); refusal.Message.Edited {
			t.Errorf("%q took the screen's place with %q", typed, refusal.Text)
		}
		// A button has room for most of a hundred characters.
		if kept := g.Do("ann: click \"Try again\"").Reply().Modal.Fields[0].Value; kept != typed && (typed != long || len(kept) < len(long)/3 || !strings.HasPrefix(long, kept)) {
			t.Errorf("%q comes back as %q", typed, kept)
		}
	}
	g.Do("ann: fill Name Gwen").Says("now **Gwen**")
}

func TestAFormThatHasBeenLeftOpenObeysTheRulesOfTheMoment(t *testing.T) {
	t.Parallel()
	g := newGame(t, "mod", "ann", "bob")
	g.Do("ann: /faction create name:Owls\nann: click Members\nann: click Rename\nrestart")
	g.Do("ann: fill Name Larks").Says("Larks")

	g.Do("bob: /hero sheet\nbob: click Rename\nmod: /admin ban player:@bob")
	if refusal := g.Do("bob: fill Name Rob").Refused().Reply(); len(refusal.Buttons) > 0 {
		t.Errorf("a banned player is offered %q", refusal.Buttons)
	}
}

func namesAHeroInAForm(t *testing.T, b *webtest.Browser) {
	b.Type("/hero sheet")
	b.Click("Rename")
	if !webtest.Eval[bool](b, `(({left, right}) => left >= 0 && right <= innerWidth)(document.getElementById("modal").getBoundingClientRect())`) {
		t.Error("the form does not fit a phone")
	}
	b.Fill("Name", "<b>Gwen")
	newestShows(t, b, "A name cannot")
	b.Click("Try again")
	if kept := webtest.Eval[string](b, `document.querySelector("#modal input").value`); kept != "<b>Gwen" {
		t.Errorf("the form holds %q", kept)
	}
	b.Fill("Name", "Gwen")
	newestShows(t, b, "now Gwen")
}
