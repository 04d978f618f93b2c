package view

import (
	"cmp"
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// This file words what the omens and the mobs will do.

// forecastLines is how many lines of a panel tell of single blows.
const forecastLines = 3

func hasForecast(s *game.State) bool {
	return s.Setup.Tactical() && s.Traits().Mobs && s.Phase == game.Playing
}

// outlookAfter is the outlook as things stand, if the order is none or cannot be given.
func outlookAfter(s *game.State, seat game.Seat, o game.Order) *game.Outlook {
	outlook, err := s.ForecastAfter(seat, o)
	if err != nil {
		outlook = s.Forecast()
	}
	return &outlook
}

// forecaster words one outlook. Its names are safe for a message.
type forecaster struct {
	*answer.Table
	*game.Outlook
	v Voice
}

func (f forecaster) name(ref game.Ref) string { return f.v.name(f.Table, ref) }

// blows are a step's own hits, without what answers them.
func blows(step game.Step) []game.Hit {
	if step.Kind == game.AttackStep {
		return step.Hits[:min(1, len(step.Hits))]
	}
	return slices.DeleteFunc(slices.Clone(step.Hits), func(h game.Hit) bool { return h.Source != game.FromOmen })
}

// counterpart finds the same mob's turn, or the same omen's strike, in another course.
func counterpart(step game.Step, c *game.Course) (game.Step, bool) {
	if step.Kind != game.OmenStep {
		return c.StepOf(step.Actor)
	}
	i := slices.IndexFunc(c.Steps, func(other game.Step) bool {
		return other.Kind == game.OmenStep && other.Omen == step.Omen && other.Actor == step.Actor
	})
	if i < 0 {
		return game.Step{}, false
	}
	return c.Steps[i], true
}

func sameBlows(a, b game.Step) bool {
	return slices.EqualFunc(blows(a), blows(b), func(x, y game.Hit) bool { return x.Target == y.Target && x.Amount == y.Amount })
}

// step words a step in one of the catalogue's tenses.
func (f forecaster) step(tense phrase.Key, step game.Step) string {
	hits, kind, actor := blows(step), phrase.Key(step.Kind), f.name(step.Actor)
	var damage game.Range
	for i, hit := range hits {
		if damage.Max = max(damage.Max, hit.Amount.Max); i == 0 || hit.Amount.Min < damage.Min {
			damage.Min = hit.Amount.Min
		}
	}
	switch {
	case step.Kind == game.OmenStep:
		actor, kind = omenName(f.State, step.Omen), either(len(hits) > 0, kind, "empty_omen")
	case step.Kind == game.AttackStep && len(hits) == 0:
		kind = phrase.Key(game.WalkStep)
	}
	targets := f.v.and(f.v.atMost(4, each(hits, func(h game.Hit) string { return f.name(h.Target) })))
	return f.v.say(tense+kind, with("actor", actor), with("targets", targets), with("damage", f.v.span(damage)))
}

// mayFallFirst reports whether a roll decides if the step is taken at all.
func (f forecaster) mayFallFirst(step game.Step) bool {
	_, likely := counterpart(step, &f.Course)
	return slices.ContainsFunc(f.Others, func(c game.Course) bool {
		_, taken := counterpart(step, &c)
		return taken != likely && c.Result == ""
	})
}

// blow is a line for a step that hits somebody.
func (f forecaster) blow(step game.Step) string {
	return f.v.say("forecast.line.blow", with("blow", f.qualified(f.step("forecast.will.", step), step)))
}

// qualified adds what could yet undo a step.
func (f forecaster) qualified(text string, step game.Step) string {
	if len(blows(step)) == 0 {
		return text
	}
	if f.mayFallFirst(step) {
		text = f.v.say("forecast.unless", with("blow", text))
	}
	return f.hinged(text, hinges(f.State, step))
}

// movers leaves out a stage's own escort, which never moves.
func movers(s *game.State, seats []game.Seat) []game.Seat {
	return sift.Keep(seats, func(seat game.Seat) bool { return s.Hero(seat).Standing != game.StandIdle })
}

// hinges reports whether a hero who is still to act could change the step by moving.
func hinges(s *game.State, step game.Step) bool { return len(movers(s, step.Hinges)) > 0 }

func (f forecaster) hinged(text string, marked bool) string {
	if marked {
		return f.v.say("forecast.hinges", with("fact", text))
	}
	return text
}

// change tells what has become of a step, if anything has that matters.
func (f forecaster) change(was game.Step) string {
	var now string
	switch step, taken := counterpart(was, &f.Course); {
	case taken && sameBlows(was, step) && (!f.mayFallFirst(step) || len(blows(step)) == 0):
		return ""
	case taken:
		now = f.qualified(f.step("forecast.now.", step), step)
	case len(blows(was)) == 0, f.Result != "":
		return ""
	case was.Kind == game.OmenStep:
		now = f.v.say("forecast.now.undone")
	default:
		now = f.v.say(either(f.mayFallFirst(was), "forecast.now.likely_dies", "forecast.now.dies"))
	}
	return f.v.say("forecast.line.change", with("was", f.step("forecast.would.", was)), with("now", now))
}

// friends are the heroes and the shrines.
func friends(s *game.State) (refs []game.Ref) {
	for piece := range s.Pieces() {
		if x := s.Fixture(piece.Ref); piece.Ref.Kind == game.HeroRef || x != nil && x.Kind == game.Shrine {
			refs = append(refs, piece.Ref)
		}
	}
	return refs
}

// tolls is one line for all that the party takes.
func (f forecaster) tolls() string {
	var tolls []string
	for _, ref := range friends(f.State) {
		if amount, _ := f.Toll(ref); amount.Max > 0 {
			marked := slices.ContainsFunc(f.Steps, func(step game.Step) bool {
				return hinges(f.State, step) && slices.ContainsFunc(step.Hits, func(h game.Hit) bool { return h.Target == ref })
			})
			tolls = append(tolls, f.hinged(f.v.say("forecast.toll", with("target", f.name(ref)), with("damage", f.v.span(amount))), marked))
		}
	}
	if len(tolls) == 0 {
		return f.v.say("forecast.line.unhurt")
	}
	return f.v.say("forecast.line.tolls", with("tolls", f.v.list(tolls)))
}

// fates names those of the party who will or may fall.
func (f forecaster) fates() string {
	var doomed, imperilled []string
	for _, ref := range friends(f.State) {
		if may, must := f.Peril(ref); must {
			doomed = append(doomed, f.name(ref))
		} else if may {
			imperilled = append(imperilled, f.name(ref))
		}
	}
	return sentences(
		when(len(doomed) > 0, f.v.say("forecast.falls", with("targets", f.v.and(doomed)), with("count", len(doomed)))),
		when(len(imperilled) > 0, f.v.say("forecast.may_fall", with("targets", f.v.and(imperilled)), with("count", len(imperilled)))))
}

// victory is set if the battle is won in some course, and sure if in all.
func (f forecaster) victory() (line string, sure bool) {
	won := 0
	for _, c := range append([]game.Course{f.Course}, f.Others...) {
		if c.Result == game.Won {
			won++
		}
	}
	sure = won > len(f.Others) && !f.Partial
	return when(won > 0, f.v.say(either(sure, "forecast.wins", "forecast.may_win"))), sure
}

// pending says who can yet change the outlook.
func (f forecaster) pending() string {
	marked := slices.ContainsFunc(f.Steps, func(step game.Step) bool { return hinges(f.State, step) && len(blows(step)) > 0 })
	heroes := movers(f.State, f.Pending)
	return when(len(heroes) > 0, f.v.say(either(marked, "forecast.pending_marked", "forecast.pending"),
		with("heroes", f.v.and(f.v.atMost(4, f.v.names(f.Table, heroes)))), with("count", len(heroes))))
}

// brief is a few lines: what has changed since another course, and the rest blow by blow if there is room, or else in sum.
func (f forecaster) brief(before *game.Course) string {
	victory, sure := f.victory()
	if sure && len(f.Steps) == 0 {
		return victory
	}
	var changes, rest []string
	var changed []game.Step
	for _, was := range f.weightiestFirst(before) {
		if line := f.change(was); line != "" {
			changes, changed = append(changes, line), append(changed, was)
		}
	}
	for _, step := range f.Steps {
		if _, told := counterpart(step, &game.Course{Steps: changed}); !told && len(blows(step)) > 0 {
			rest = append(rest, f.blow(step))
		}
	}
	if len(changes)+len(rest) > forecastLines || len(rest) == 0 && !f.hurts() {
		changes, rest = changes[:min(len(changes), forecastLines-1)], []string{f.tolls()}
	}
	return joinLines(joinLines(changes...), joinLines(rest...), sentences(f.fates(), victory))
}

func (f forecaster) hurts() bool { return partyToll(f.State, &f.Course).Max > 0 }

func partyToll(s *game.State, c *game.Course) (total game.Range) {
	for _, ref := range friends(s) {
		amount, _ := c.Toll(ref)
		total = plus(total, amount)
	}
	return total
}

// weightiestFirst sorts a course's steps by how much more or less they deal in the outlook.
func (f forecaster) weightiestFirst(before *game.Course) []game.Step {
	dealt := func(step game.Step) (total int) {
		for _, hit := range blows(step) {
			total += hit.Amount.Max
		}
		return total
	}
	difference := func(was game.Step) int {
		now, _ := counterpart(was, &f.Course)
		return max(dealt(was)-dealt(now), dealt(now)-dealt(was))
	}
	return slices.SortedStableFunc(slices.Values(before.Steps), func(a, b game.Step) int { return cmp.Compare(difference(b), difference(a)) })
}

// whole tells every step in its order, with all that answers it.
func (f forecaster) whole() string {
	var lines []string
	for _, step := range f.Steps {
		lines = append(lines, "- "+f.inFull(step))
	}
	victory, _ := f.victory()
	return joinLines(joinLines(lines...), sentences(f.fates(), victory), f.pending())
}

func (f forecaster) inFull(step game.Step) string {
	parts := []string{f.qualified(f.step("forecast.will.", step), step)}
	if step.Kind != game.OmenStep && step.From != step.To {
		parts = append(parts, f.v.say("forecast.walks", with("cell", step.To.String())))
	}
	if step.Kind == game.AttackStep && !step.Quarry.IsZero() && step.Quarry != step.Target {
		parts = append(parts, f.v.say("forecast.balked", with("quarry", f.name(step.Quarry))))
	}
	for _, hit := range step.Hits {
		if hit.Target == step.Actor && step.Kind == game.AttackStep {
			parts = append(parts, f.v.say("forecast.answered", with("damage", f.v.span(hit.Amount))))
		}
		if hit.Falls && !hit.Doubtful && hit.Target.Kind == game.MobRef {
			parts = append(parts, f.v.say("forecast.slain", with("target", f.name(hit.Target))))
		}
	}
	return details(parts...)
}

// forecast shows the draft as a change to what would happen without it.
func (d *drafting) forecast() string {
	if d.outlook == nil {
		return ""
	}
	f := forecaster{d.Table, d.outlook, d.v}
	if !d.drafted() {
		return joinLines(f.brief(&game.Course{}), small(f.pending()))
	}
	var proviso string
	if here := footingIn(d.State, d.Acting, d.outlook, d.State.Threats(d.Acting), d.order.From); here.worst > 0 {
		proviso = d.v.say("forecast.exposed", with("hero", d.who.name(d.Acting)), with("worst", here.worst))
	} else if _, won := f.victory(); !d.choosing && !won {
		proviso = f.pending()
	}
	return joinLines(f.brief(new(d.State.Likeliest())), small(proviso))
}

// openings tells a hero, or with none the public, of the mobs that others have exposed: a line for each hero and gain.
func (v Voice) openings(t *answer.Table, seat game.Seat) string {
	type opening struct {
		by   game.Seat
		gain int
	}
	var found []opening
	targets := map[opening][]string{}
	for piece := range t.State.Pieces() {
		if status := t.State.StatusOf(piece.Ref); piece.Ref.Kind != game.HeroRef && isOpening(t.State, seat, piece.Ref) {
			o := opening{status.ExposedBy, status.Exposed}
			if targets[o] = append(targets[o], v.name(t, piece.Ref)); len(targets[o]) == 1 {
				found = append(found, o)
			}
		}
	}
	return joinLines(each(found[:min(len(found), forecastLines)], func(o opening) string {
		return v.say(either(seat == 0, "forecast.opening.public", "forecast.opening.own"), with("actor", v.name(t, o.by.Ref())),
			with("target", v.and(v.atMost(4, targets[o]))), with("count", len(targets[o])), with("amount", o.gain))
	})...)
}
