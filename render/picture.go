package render

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
	"troubadour/internal/typeface"
	"troubadour/render/internal/art"
)

// picture is a scene worked out for drawing.
type picture struct {
	Scene
	tactics
	traits                 game.Traits
	layout                 layout
	progress, aim          string // the header's two lines
	heroes, mobs, fixtures []token
	// shown holds the one token that each cell shows, in reading order, so nearer figures overlap farther ones.
	shown []*token
	taken grid.Set
	// busy is set when so much happened that trails must be toned down.
	busy bool
	// crowded is set when the roster has only chips for the mobs.
	crowded bool
}

// token is a hero, mob or object, dead or alive.
type token struct {
	game.Piece
	news
	prospect
	name, label string
	figure      game.Figure
	reach       game.Reach // a mob's
	status      art.Mark
	marked      bool
	shown       bool
	badges      []Badge
}

func (t *token) alive() bool { return t.Health > 0 }

// standing is alive, and not about to be felled by a draft.
func (t *token) standing() bool { return t.alive() && !t.slain }

func newPicture(scene Scene) *picture {
	s := scene.State
	p := &picture{Scene: scene, traits: s.Traits(), layout: newLayout(s.Board().Cols(), s.Board().Rows())}
	tactical := s.Setup.Tactical()
	if tactical && s.Phase == game.Playing && (scene.Draft != nil || scene.Outlook != nil) {
		p.plan()
	} else {
		p.Draft, p.Outlook = nil, nil
	}
	p.addHeroes()
	p.addMobsAndFixtures()
	p.readEvents()
	if p.Danger != nil {
		p.keepOnlyNumbers()
	}
	if tactical {
		p.readAbilities()
	}
	if p.Draft != nil {
		p.readDraft()
	}
	p.placeTokens()
	if tactical {
		p.readTactics()
		p.layKey()
	}
	_, on := p.others()
	p.crowded = on == mobChips
	p.progress, p.aim = p.headlines("picture.won.")
	return p
}

func (p *picture) addHeroes() {
	s, labels, members := p.State, Labels(p.Scene), map[Badge]int{}
	for seat := range s.Seats() {
		for _, badge := range p.Heroes[seat].Factions {
			members[badge]++
		}
	}
	for seat, f := range s.Seats() {
		piece, _ := s.Piece(seat.Ref())
		p.heroes = append(p.heroes, token{
			Piece: piece, name: typeface.Drawable(p.name(seat)), label: labels[seat], figure: s.ClassOf(f).Figure,
			status: p.statusOf(seat), badges: byMembers(p.Heroes[seat].Factions, members),
		})
	}
}

func (p *picture) addMobsAndFixtures() {
	s := p.State
	p.mobs = make([]token, len(s.Mobs))
	for i := range s.Mobs {
		piece, _ := s.Piece(game.MobAt(i))
		kind := s.KindOf(&s.Mobs[i])
		p.mobs[i] = token{
			Piece: piece, name: kind.Name, label: strconv.Itoa(i + 1),
			figure: kind.Figure, reach: kind.Type, marked: s.Mobs[i].Marked,
		}
	}
	for i, fixture := range s.Fixtures {
		piece, _ := s.Piece(game.FixtureAt(i))
		p.fixtures = append(p.fixtures, token{
			Piece: piece, name: fixture.Name, label: p.Language.Say("picture.object." + phrase.Key(fixture.Kind)), figure: game.Figure(fixture.Kind),
			marked: fixture.Kind == game.Totem && s.Setup.Stage.Goal == game.Destroy,
		})
	}
}

// statusOf shows of a sealed order only that it is in.
func (p *picture) statusOf(seat game.Seat) art.Mark {
	s, f := p.State, p.State.Hero(seat)
	switch {
	case p.traits.Sides && slices.Contains(s.Outcome.Winners, seat):
		return art.Crown
	case !f.Alive():
		return art.Skull
	case s.Phase != game.Playing:
		return art.NoMark
	case f.Acted && p.traits.Sealed:
		return art.Sealed
	case f.Acted:
		return art.Acted
	case f.Away:
		return art.Away
	case f.IsCompanion():
		return art.NoMark
	}
	return art.Awaited
}

// byMembers puts first the factions with most members here: few badges are shown, and these tell the sides.
func byMembers(badges []Badge, members map[Badge]int) []Badge {
	return slices.SortedStableFunc(slices.Values(badges), func(a, b Badge) int { return members[b] - members[a] })
}

// token finds a hero, mob or object, or gives nil.
func (p *picture) token(ref game.Ref) *token {
	var list []token
	switch ref.Kind {
	case game.HeroRef:
		list = p.heroes
	case game.MobRef:
		list = p.mobs
	case game.FixtureRef:
		list = p.fixtures
	case game.CarriedRef:
	}
	if ref.N < 1 || ref.N > int64(len(list)) {
		return nil
	}
	return &list[ref.N-1]
}

// tokens yields the heroes, then the mobs, then the objects.
func (p *picture) tokens() iter.Seq[*token] {
	return func(yield func(*token) bool) {
		for _, list := range [][]token{p.heroes, p.mobs, p.fixtures} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// placeTokens gives each cell to whoever stands there, or else to whoever has just fallen there.
func (p *picture) placeTokens() {
	for _, standing := range []bool{true, false} {
		for t := range p.tokens() {
			if t.standing() == standing && (standing || t.fell || t.slain) && !t.Cell.IsZero() && !p.taken.Has(t.Cell) {
				t.shown = true
				p.shown, p.taken = append(p.shown, t), p.taken.With(t.Cell)
			}
		}
	}
	slices.SortFunc(p.shown, func(a, b *token) int { return cmp.Or(a.Cell.Row-b.Cell.Row, a.Cell.Col-b.Cell.Col) })
}
