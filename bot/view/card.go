package view

import (
	"strconv"

	"troubadour/bot/internal/deeds"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/poster"
	"troubadour/render"
)

// The controls of a hero's card.
const (
	ShowCard  Kind = "card"     // Word: a player, or none for whoever presses it
	ShareCard Kind = "postcard" //
)

// Player is whom a ShowCard or a ShowDeeds is about, or 0.
func (c Control) Player() service.UserID {
	id, err := strconv.ParseInt(c.Word, 36, 64)
	if err != nil {
		return 0
	}
	return service.UserID(id)
}

func aboutPlayer(kind Kind, hero service.Hero, own bool) Control {
	return Control{Kind: kind, Word: when(!own, strconv.FormatInt(int64(hero.User), 36))}
}

func (v Voice) cardButton(hero service.Hero, own bool) Button {
	return Button{v.say("deed.button.card"), Quiet, aboutPlayer(ShowCard, hero, own)}
}

func (v Voice) cardPicture(c deeds.Card) *Picture {
	card := v.forPictures().poster(c)
	return &Picture{Figure: &Figure{
		Name: "card.png", Alt: card.Alt(), Words: joinLines(v.poster(c).Words(plain)...),
		Draw: func(r *render.Renderer) ([]byte, error) { return r.Poster(card) },
	}}
}

func (v Voice) poster(c deeds.Card) *poster.Card {
	hero := c.Hero
	card := &poster.Card{
		Language: v.language, Name: hero.Name, Class: v.className(c.Class.Name), Title: v.titleName(deeds.Worn(hero)), Level: hero.Level, Figure: c.Class.Figure, Theme: c.Land,
		Gear: each(c.Gear, v.renamed), Stars: hero.StarTotal(), Cleared: hero.Depth, Deeds: len(c.Done), AllDeeds: len(deeds.Roll),
	}
	for _, best := range hero.Stars {
		if best.Heroic {
			card.HeroicStars += best.Count()
		}
	}
	if c.Banner.ID != 0 {
		b := badge(c.Banner)
		card.Banner = &poster.Banner{Name: v.factionName(c.Banner.Name), Colour: string(b.Colour), Emblem: string(b.Emblem)}
	}
	for _, level := range game.TalentLevels() {
		talent := poster.Talent{Level: level}
		for _, t := range c.Class.TalentsAt(hero.Level, hero.Talents) {
			if t.Level == level {
				talent.Name, talent.Element = v.skillName(t.Name), t.Ability.Element
			}
		}
		card.Talents = append(card.Talents, talent)
	}
	return card
}

// cardScreen has the name in words too, as the picture's font lacks many scripts.
func (v Voice) cardScreen(c deeds.Card) Screen {
	screen := v.screen(details("**"+plain(c.Hero.Name)+"**", v.titles(c.Hero)))
	screen.Picture = v.cardPicture(c)
	return screen
}

// Card shows a hero off. Own says whether it is the viewer's.
func (v Voice) Card(c deeds.Card, own bool) Screen {
	var buttons []Button
	if own {
		buttons = []Button{{v.say("deed.button.share"), Main, Control{Kind: ShareCard}}}
	}
	return v.cardScreen(c).withButtons(append(buttons, v.deedsButton(c.Hero, own), v.wordsButton(aboutPlayer(ShowCard, c.Hero, own)), v.hubButton())...)
}

// CardShared answers a player who has asked to post their card.
func (v Voice) CardShared(s deeds.Sharing) Screen {
	if s.Posted {
		return v.screen(v.say("deed.shared", with("when", relative(s.Again)))).withButtons(v.cardButton(s.Hero, true), v.hubButton())
	}
	return v.Card(s.Card, true).Captioned(v.say("deed.shared_lately", with("when", relative(s.Again))))
}

// CardNotOwn answers a player who has asked to post another's card.
func (v Voice) CardNotOwn(c deeds.Card) Screen {
	return v.Card(c, false).Captioned(v.say("deed.not_yours"))
}

func (v Voice) cardPost(letter *outbox.Letter) Screen {
	c, _ := letter.Facts.(deeds.Card)
	return v.cardScreen(c).withButtons(Button{v.say("deed.button.own_card"), Quiet, Control{Kind: ShowCard}}, v.playButton())
}

func (v Voice) renamed(item game.Item) game.Item {
	item.Name = v.itemName(item)
	return item
}
