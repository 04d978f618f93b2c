package view

import (
	"strings"
	"testing"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/orders"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/content"
)

// raidOn is a built-in stage as its host, ann, sees it begin.
func raidOn(tb testing.TB, number int, class game.ClassID, talents ...game.TalentID) *answer.Table {
	library := content.Builtin()
	hero := library.Veteran(1, class, 40)
	hero.ID, hero.Talents = 1, talents
	state, _, err := game.NewRaid(library.Setup(library.Stage(number)), game.NewDice(1), hero)
	if err != nil {
		tb.Fatal(err)
	}
	return &answer.Table{
		State: state, Viewer: 1, Battle: service.Battle{ID: 1, Host: 1},
		Players: map[game.HeroID]*answer.Player{1: {Hero: service.Hero{Name: "ann"}}},
	}
}

func TestEveryAbilityIsWordedBeforeAndAfterItIsPlayed(t *testing.T) {
	for _, class := range content.Builtin().Classes() {
		for _, talent := range class.Talents {
			table, tried := raidOn(t, 3, class.ID, talent.ID), 0
			for _, option := range table.State.Options(1) {
				if option.Order.Verb != game.Invoke {
					continue
				}
				preview := option.From(option.Cells.First())
				after := *table
				var err error
				if after.State, after.Events, err = game.Apply(table.State, game.Action{Kind: game.DoOrder, Seat: 1, Order: preview.Order}); err != nil {
					t.Fatal(err)
				}
				f := forecaster{table, outlookAfter(table.State, 1, preview.Order), english}
				brief := f.brief(new(table.State.Likeliest()))
				for _, text := range []string{
					english.orderLabel(table, 1, preview.Order), english.effect(table, 1, preview), english.gist(table, preview),
					brief, f.whole(), joinLines(english.narrate(&after, after.Events).whole()...),
				} {
					if text == "" || strings.Contains(text, "{") || strings.Contains(text, "Someone") {
						t.Fatalf("%s with %s says %q", preview.Order.Ability, talent.ID, text)
					}
				}
				if strings.Count(brief, "\n") >= forecastLines+2 {
					t.Fatalf("the forecast is too long for a phone:\n%s", brief)
				}
				tried++
			}
			if tried == 0 {
				t.Errorf("with %s there is no ability to use", talent.ID)
			}
		}
	}
}

func TestAButtonForAnAbilityIsOutdatedOnceItWouldDoSomethingElse(t *testing.T) {
	table := raidOn(t, 3, "knight")
	push := game.Preview{Order: game.Order{Verb: game.Invoke, Ability: "shield-bash"}, Effects: []game.Effect{{Kind: game.PushEffect, Stop: game.ByWater}}}
	offered := confirm(table, 1, push)
	if back, err := ParseControl(offered.String()); err != nil || back.Order.Ability != "shield-bash" {
		t.Errorf("%s comes back as %+v, %v", offered, back, err)
	}
	if push.Effects[0].Stop = game.ByOther; confirm(table, 1, push).Check == offered.Check {
		t.Error("a push that a friend now stops has the same checksum as one into water")
	}
}

func BenchmarkPanel(b *testing.B) {
	p := &orders.Panel{Table: raidOn(b, 12, "ranger"), Acting: 1}
	for _, option := range p.State.Options(1) {
		p.Ranked = append(p.Ranked, option.From(option.Cells.First()))
	}
	p.Draft = p.Ranked[0]
	for b.Loop() {
		english.Panel(p, Control{})
	}
}
