package render

import (
	"image"

	"troubadour/game"
	"troubadour/internal/phrase"
	"troubadour/render/internal/art"
	"troubadour/render/internal/paint"
)

// awarded reports whether the picture is of an ending that earned stars.
func (p *picture) awarded() bool {
	return p.State.Phase == game.Over && p.State.Outcome.Stars.Count() > 0
}

// starEntries are the three stars: held as things stand, yet to be earned, or lost. A battle without stars has none.
func (p *picture) starEntries() []entry {
	s, l := p.State, p.Language
	stars, open := s.Outcome.Stars, false
	if s.Phase == game.Playing {
		stars, open = s.StarsInReach(), !s.Feat().Lost
	}
	if !stars.Won {
		return nil
	}
	sign := func(held, open bool) art.Sign {
		switch {
		case held:
			return art.StarHeld
		case open:
			return art.StarOpen
		}
		return art.StarLost
	}
	return []entry{
		{art.StarHeld, l.Say("picture.star.win")},
		{sign(stars.NoneFell, false), l.Say("picture.star.none_fell")},
		{sign(stars.Feat, open), p.feat()},
	}
}

// feat is what the third star asks, and how far it has got.
func (p *picture) feat() string {
	feat := p.State.Feat()
	if feat.Kind == game.ByRound {
		return p.Language.Say("picture.by_round", phrase.With("round", feat.Count))
	}
	return p.Language.Say("picture.feat."+phrase.Key(feat.Kind), phrase.With("count", feat.Count), phrase.With("have", feat.Have))
}

func (p *picture) drawAward(page *paint.Canvas, top int) {
	left := margin
	for i, e := range p.starEntries() {
		room := [...]int{200, 240, pageWidth - 2*margin - 440}[i]
		style := paint.Style{Size: 22, Colour: art.Cream, Align: paint.Centre}.Shrunk(e.text, room-margin, 14)
		if sign, is := e.icon.(art.Sign); is {
			page.Stamp(art.Big{Sign: sign}, image.Pt(left+room/2, top+40))
		}
		page.Text(style.Cut(e.text, room-margin), image.Pt(left+room/2, top+awardHeight-12), style)
		left += room
	}
}

// task is what a puzzle asks, and how far it has got.
func (p *picture) task(task game.Task) string {
	l, deeds := p.Language, p.State.Deeds
	switch task.Kind {
	case game.SlayCount:
		return l.Say("picture.task.slay", phrase.With("count", task.Count), phrase.With("have", deeds.Kills))
	case game.Endure:
		if task.Count == 0 {
			return l.Say("picture.task.unscathed")
		}
		return l.Say("picture.task.endure", phrase.With("count", task.Count), phrase.With("have", deeds.Harm))
	case game.DoFeat:
		return p.feat()
	case game.SlayTarget:
	}
	if task.Target.Kind == game.FixtureRef {
		return l.Say("picture.task.totem")
	}
	return l.Say("picture.goal.slay")
}
