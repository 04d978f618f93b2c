package view

import (
	"fmt"
	"slices"
	"time"

	"troubadour/bot/internal/realm"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/poster"
	"troubadour/internal/war"
	"troubadour/render"
)

// The war's controls.
const (
	ShowWar      Kind = "war"
	Pledge       Kind = "pledge" // Faction
	JoinToPledge Kind = "rally"  // Faction
	March        Kind = "march"  // Word, the region; none to choose one
	ShowDusk     Kind = "dusk"   // Round, the season; Page, the day; neither for the latest. Word, the first region to tell
	ShowFame     Kind = "fame"   // Page
)

func (v Voice) warButton() Button {
	return Button{v.say("war.button.war"), Quiet, Control{Kind: ShowWar}}
}

func (v Voice) historyButton() Button {
	return Button{v.say("war.button.history"), Quiet, Control{Kind: ShowDusk}}
}

// marchButtons has one, if a march waits or is under way.
func (v Voice) marchButtons(s *realm.Standing) []Button {
	switch {
	case s.UnderWay != 0:
		return []Button{{v.say("war.button.resume"), Go, Control{Kind: TakeTurn, Battle: s.UnderWay}}}
	case s.CanMarch():
		return []Button{{v.say("war.button.march"), Go, Control{Kind: March}}}
	}
	return nil
}

// moment is a time that Discord shows on the reader's own clock, and as "in 3 hours".
func (v Voice) moment(t time.Time) string {
	return v.say("war.moment", with("clock", fmt.Sprintf("<t:%d:t>", t.Unix())), with("relative", relative(t)))
}

// bannerName is as it was typed.
func (v Voice) bannerName(b realm.Banner) string {
	if b.Gone {
		return v.say("war.disbanded")
	}
	return v.factionName(b.Name)
}

func (v Voice) sideName(banners []realm.Banner, side war.Banner) string {
	if side == war.Silence {
		return v.say("war.silence")
	}
	return plain(v.bannerName(banners[side-1]))
}

// warPicture is a season's map as a dusk left it or, with none, its muster.
func (v Voice) warPicture(m *poster.Map, banners []realm.Banner) *Picture {
	drawn := v.forPictures().chart(*m, banners)
	return &Picture{Figure: &Figure{
		Name: "map.png", Alt: drawn.Alt(), Words: joinLines(v.chart(*m, banners).Words(plain)...),
		Draw: func(r *render.Renderer) ([]byte, error) { return r.Poster(drawn) },
	}}
}

func (v Voice) chart(m poster.Map, banners []realm.Banner) *poster.Map {
	m.Language = v.language
	for _, b := range banners {
		mark := badge(b.Faction)
		m.Banners = append(m.Banners, poster.Banner{Name: v.bannerName(b), Colour: string(mark.Colour), Emblem: string(mark.Emblem)})
		m.Pledged = append(m.Pledged, b.Players)
	}
	return &m
}

func (v Voice) frontPicture(f *realm.Front) *Picture {
	switch f.Phase {
	case realm.Mustering:
		return v.warPicture(&poster.Map{Number: f.Number, Viewer: f.Side}, f.Banners)
	case realm.Fighting:
		return v.warPicture(&poster.Map{Number: f.Number, Season: &f.Last.Map, Last: &f.Last.Report, Viewer: f.Side}, f.Banners)
	case realm.Resting:
	}
	return v.warPicture(&poster.Map{Number: f.Number + 1}, nil)
}

// War is the map, how the viewer stands in it, and what they can do.
func (v Voice) War(f *realm.Front) Screen {
	screen := v.screen(v.warHeading(f.Standing), v.ownBanner(f), v.marchesLeft(f.Standing))
	screen.Picture = v.frontPicture(f)
	var ways []Button
	for _, faction := range f.Choices {
		if faction.ID != f.Pledge.Faction {
			ways = append(ways, Button{v.say("war.button.pledge", with("faction", v.factionName(faction.Name))), Main, Control{Kind: Pledge, Faction: faction.ID}})
		}
	}
	if len(f.Choices) == 0 {
		ways = each(f.Joinable, v.joinFirstButton)
	}
	switch ways = ways[:min(len(ways), 2*rowSize)]; {
	case f.Hero.ID == 0:
		ways = append(ways, v.playButton())
	case f.Side == war.Silence:
		ways = append(ways, v.factionsButton())
	}
	return screen.withButtons(slices.Concat(v.marchButtons(f.Standing), ways)...).withButtons(
		v.historyButton(), v.wordsButton(Control{Kind: ShowWar}), Button{v.say("war.button.help"), Quiet, Control{Kind: Help, Word: "war"}}, v.hubButton())
}

func (v Voice) joinFirstButton(f service.Faction) Button {
	return Button{v.say("war.button.join", with("faction", v.factionName(f.Name))), Quiet, Control{Kind: JoinToPledge, Faction: f.ID}}
}

func (v Voice) warHeading(s *realm.Standing) string {
	switch s.Phase {
	case realm.Mustering:
		return joinLines(v.say("war.heading.muster", with("season", s.Number)), v.say("war.muster_ends", with("when", v.moment(s.Begins()))))
	case realm.Fighting:
		return joinLines(v.say("war.heading.day", with("season", s.Number), with("day", s.Today()), with("days", war.Days)),
			v.say("war.dusk_falls", with("when", v.moment(s.Next))))
	case realm.Resting:
	}
	return joinLines(v.say("war.heading.rest"), v.say("war.about"))
}

// ownBanner names the viewer's, or the way to one.
func (v Voice) ownBanner(f *realm.Front) string {
	switch {
	case f.Hero.ID == 0:
		return v.say("war.own.no_hero")
	case f.Side != war.Silence && f.Free():
		return v.say("war.own.carried", with("banner", v.sideName(f.Banners, f.Side)))
	case f.Side != war.Silence:
		return v.say("war.own.banner", with("banner", v.sideName(f.Banners, f.Side)), with("count", f.Banners[f.Side-1].Players))
	}
	way := v.say("war.own.closed")
	if len(f.Choices) > 0 {
		way = v.say("war.own.choose")
	} else if len(f.Joinable) > 0 {
		way = v.say("war.own.join")
	}
	return sentences(when(f.Pledge.User != 0, v.say("war.own.gone")), way)
}

func (v Voice) marchesLeft(s *realm.Standing) string {
	if s.Phase != realm.Fighting || s.Side == war.Silence {
		return ""
	}
	left := v.counted("war.marches.saved", len(s.Saved))
	if len(s.Saved) == 0 {
		left = v.say(either(s.Today() < war.Days, "war.marches.none", "war.marches.none_ever"))
	}
	return sentences(when(s.UnderWay != 0, v.say("war.marches.under_way")), left,
		when(len(s.Saved) >= realm.MostSaved, v.say("war.marches.full")), when(s.CanEarn() && len(s.Saved) <= realm.MostSaved, v.say("war.marches.earn")))
}

// Pledged answers a pledge.
func (v Voice) Pledged(f *realm.Front) Screen {
	return v.War(f).Under(v.say("war.pledged", with("banner", v.sideName(f.Banners, f.Side))))
}

// BannerDeleted adds to a moderator's answer, if the faction was a banner in the war as it stood before.
func (v Voice) BannerDeleted(screen Screen, before *realm.Standing, faction game.FactionID) Screen {
	wasBanner := slices.ContainsFunc(before.Banners, func(b realm.Banner) bool { return b.ID == faction })
	screen.Text = joinLines(screen.Text, when(wasBanner, v.say("war.banner_deleted")))
	return screen
}

// warLine is the war's line in the menu.
func (v Voice) warLine(s *realm.Standing) string {
	switch {
	case s.Phase == realm.Resting:
		return v.say("war.home.rest")
	case s.Side == war.Silence:
		return v.say("war.home.unpledged")
	case s.Phase == realm.Mustering:
		return v.say("war.home.muster", with("banner", v.sideName(s.Banners, s.Side)), with("when", relative(s.Begins())))
	case s.CanMarch():
		return v.say("war.home.march", with("count", len(s.Saved)), with("banner", v.sideName(s.Banners, s.Side)), with("when", relative(s.Next)))
	}
	return v.say("war.home.dusk", with("when", relative(s.Next)))
}

// Banners suggests the factions that the viewer could pledge to.
func (v Voice) Banners(f *realm.Front) []Suggestion {
	return each(f.Choices, func(faction service.Faction) Suggestion {
		players := 0
		if i := slices.IndexFunc(f.Banners, func(b realm.Banner) bool { return b.ID == faction.ID }); i >= 0 {
			players = f.Banners[i].Players
		}
		return Suggestion{details(v.factionName(faction.Name), v.counted("war.players", players)), faction.Name}
	})
}
