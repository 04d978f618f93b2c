package thumbs_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/bot/sandbox/script"
)

// tour shows ann's hero and faction on every kind of screen and post.
const tour = `
	cat: /hero create class:cleric
	ann: /hero sheet
	ann: /play
	ann: click "As text"
	ann: click "Skip tutorial"
	ann: /faction info faction:NAME
	ann: /faction list
	ann: /faction invite faction:NAME player:@cat
	ann: /faction manage open:true
	cat: /play
	ann: /faction join faction:NAME
	bob: /item give item:hat player:@ann
	ann: /hero create class:mage
	ann: /battle arena
	bob: /play
	bob: click "Skip tutorial"
	bob: click "Join battle"
	bob: /battle start
	ann: /battle start
	bob: /play
	bob: /inspect target:NAME
	bob: /heal target:NAME
	bob: /faction join faction:NAME
	ann: click "Agree"
	bob: /attack target:NAME
	ann: /faction leave faction:NAME
	wait 25h
	bob: /board text:True
	bob: /battle leave
	bob: /battle replay
	ann: /battle raid stage:pushover
	bob: /battle join
	bob: /attack target:NAME
	bob: /attack target:nobody
	bob: /guard ally:NAME
	ann: /cast spell:spark target:1
	ann: /leaderboard
	ann: /leaderboard of:factions
	ann: /leaderboard of:arena
	ann: /hero retire
	ann: click "Retire"`

// unescaped is text as Discord shows it, if nothing in it is taken for markup.
var unescaped = strings.NewReplacer(`\`, "", "\u200b", "")

func TestANameWithMarkupIsShownAsItWasTypedOnEveryScreen(t *testing.T) {
	for _, name := range []string{"**qz**", "||[qz](qz)||", "-# qz", "discord.gg"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, "bob")
			g.Do("ann: /hero create class:mage name:%[1]q\nann: /faction create name:%[1]q", name)
			shown := 0
			for line := range strings.Lines(strings.ReplaceAll(tour, "NAME", fmt.Sprintf("%q", name))) {
				for _, output := range g.Do("%s", line).Outputs {
					shown += checkEscaped(t, line, name, output)
				}
			}
			if shown < 40 {
				t.Errorf("the name was shown only %d times", shown)
			}
		})
	}
}

// checkEscaped counts the times that a name is shown, each of which must have its markup broken.
func checkEscaped(t *testing.T, line, name string, output script.Output) int {
	text := output.Message.Text()
	live := regexp.QuoteMeta(name)
	if strings.HasPrefix(name, "-") { // it is markup only at the start of a block
		live = `(?m)^(?:- |> |-# )*` + live
	}
	if regexp.MustCompile(live).MatchString(text) || slices.Contains(output.Pings, "everyone") || slices.Contains(output.Pings, "role") {
		t.Errorf("%s pings %q and shows:\n%s", line, output.Pings, text)
	}
	return strings.Count(unescaped.Replace(text), name)
}

var hostile = []string{
	"@everyone", "@here", "<@&1>", "<@1>", "<#1>", "`x`", "```", "[x](https://example.com)", "https://example.com", "discord.gg/x",
	"# x", "> x", "</play:1>", "<t:1:R>", "＠everyone", "\u202eabc", "a" + strings.Repeat("\u0301", 30), "x\x00y", "\u3164", "b4", "7",
}

func TestANameThatCouldPingLinkOrHideIsRefusedWithTheReason(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann")
	for _, name := range hostile {
		for _, command := range []string{"bob: /hero create class:mage", "ann: /hero rename", "ann: /faction create"} {
			if text := g.Do("%s name:%q", command, name).Refused().Text(); !strings.HasPrefix(text, "A name") && !strings.HasPrefix(text, "That name") {
				t.Errorf("%s %q gives %s", command, name, text)
			}
		}
	}
	g.Do("ann: /hero rename name:%q", "two\n# lines").Says("**two # lines**")
}

func TestWhatARefusalRepeatsStaysInsideCode(t *testing.T) {
	t.Parallel()
	g := inYard(t, "ann")
	for _, typed := range append(hostile[:15:15], "a\n# b", "שלום`", "||x||") {
		for _, command := range []string{"/attack target", "/move to", "/cast target:1 spell", "/help topic", "/faction info faction", "/battle raid pace", "/item equip item"} {
			text := g.Do("ann: %s:%q", command, typed).Refused().Reply().Message.Text()
			first, _, _ := strings.Cut(text, "\n")
			if strings.Count(first, "`")%2 != 0 || strings.ContainsAny(text, "\ufffd") || strings.ContainsAny(typed, "@</") && strings.Contains(text, typed) {
				t.Errorf("%s:%q gives %q", command, typed, text)
			}
		}
	}
}

func TestAHeroWhomTheFontCannotDrawHasALabelThatIsToldAndCanBeTyped(t *testing.T) {
	t.Parallel()
	g := drawnGame(t)
	names := []string{"勇者", "🐉", "שלום", "𝓐da"}
	for i, name := range names {
		g.Do("p%d: /hero create class:mage name:%q", i, name)
	}
	seen := g.Do("p0: /battle raid stage:yard\np1: /battle join\np2: /battle join\np3: /battle join")
	post := seen.Posts()[0]
	labels := map[string]bool{"Ada": true}
	for _, name := range names[:3] {
		_, rest, _ := strings.Cut(post.Text, name)
		label, _, _ := strings.Cut(rest[strings.Index(rest, "(")+1:], ")")
		if labels[label] = true; !strings.Contains(post.Alt, label+" the mage") {
			t.Errorf("%s is told as %q, but the picture has: %s", name, label, post.Alt)
		}
		g.Do("p3: /inspect target:%q", label).Says(name)
	}
	if len(labels) != len(names) || !strings.Contains(post.Alt, "Ada the mage") {
		t.Errorf("the labels are %v in: %s", labels, post.Alt)
	}
	seen.Says("\u2068שלום\u2069")
	if targets := g.Do("p0: /play\np0: select \"Action\" \"Guard\"").Reply().Menus["Target"]; len(withPrefix(targets, "שלום\u200e")) != 1 {
		t.Errorf("nothing keeps a label's order after a right-to-left name: %q", targets)
	}
}

func TestNamesThatDifferOnlyInCaseSpacingOrFormAreTheSame(t *testing.T) {
	t.Parallel()
	g := newGame(t, "ann", "bob")
	g.Do("ann: /hero rename name:\"Zoé Weiß\"\nann: /faction create name:\"Zoé Weiß\"")
	for _, twin := range []string{"ZOÉ WEISS", "zoéweiß", " Zoé   Weiß ", "Zoe\u0301 Weiß", "Ｚoé Weiß", "𝐙oé Weiß", "Zoé\u00a0Weiß", "Zo\u200dé Weiß"} {
		refusedAsTaken(g, "/hero rename", twin)
		refusedAsTaken(g, "/faction create", twin)
	}
	g.Do("ann: /hero rename name:O'Neil\nann: /faction manage name:O'Neil")
	refusedAsTaken(g, "/hero rename", "O’Neil")
	refusedAsTaken(g, "/faction create", "O’Neil")
}

func refusedAsTaken(g *bottest.Game, command, name string) {
	g.Do("bob: %s name:%q", command, name).Refused("taken")
}
