package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/game"
	"troubadour/game/grid"
	"troubadour/internal/phrase"
)

// narrator tells one turn, a line for each deed. A move is told with the deed that follows it.
type narrator struct {
	*answer.Table
	v         Voice
	lines     []line
	weight    weight // of the event that is being told
	movedTo   map[game.Ref]grid.Cell
	walkers   []game.Ref // in the order that they moved
	arrivals  []string
	late      []string
	run       []string     // the targets of a run of like events, which are told as one
	following []game.Event // the one that is being told

	toldOfImmunity bool // once a turn is enough
}

func (v Voice) narrate(t *answer.Table, events []game.Event) story {
	n := &narrator{v: v, Table: t, movedTo: map[game.Ref]grid.Cell{}}
	for i, e := range events {
		n.weight, n.following = weigh(t, e), events[i+1:]
		n.tell(e)
		n.note(e)
	}
	n.flush()
	return n.lines
}

// note keeps an event's news with the line that told it.
func (n *narrator) note(e game.Event) {
	if !n.State.Setup.Tactical() || len(n.lines) == 0 {
		return
	}
	last, x := &n.lines[len(n.lines)-1], n.State.Fixture(e.Target)
	isFriend := e.Target.Kind == game.HeroRef || x != nil && x.Kind == game.Shrine
	switch {
	case e.Kind == game.Fell && x == nil:
		last.news = append(last.news, upshot{name: n.name(e.Target)})
	case (e.Kind == game.Struck || e.Kind == game.Harmed) && isFriend && e.Amount > 0:
		last.news = append(last.news, upshot{name: n.name(e.Target), lost: e.Amount})
	}
}

// gather gives the targets of a run of like events once it has come to the last, and nothing before.
func (n *narrator) gather(e game.Event) (targets []string) {
	n.run = append(n.run, n.name(e.Target))
	if next := n.following; len(next) == 0 || next[0].Kind != e.Kind || next[0].Amount != e.Amount || next[0].Omen != e.Omen {
		targets, n.run = n.run, nil
	}
	return targets
}

func (n *narrator) taunt(e game.Event) {
	if mobs := n.gather(e); mobs != nil {
		n.continueLine(n.v.say("effect.told.taunted", with("actor", n.name(e.Actor)), with("target", n.v.and(mobs)), with("count", len(mobs))))
	}
}

func (n *narrator) exposure(e game.Event) {
	if targets := n.gather(e); targets != nil {
		n.add(n.v.say("effect.told.exposed", with("actor", n.name(e.Actor)), with("target", n.v.and(targets)), with("amount", e.Amount)))
	}
}

func (n *narrator) foretold(e game.Event) {
	omen, damage := with("omen", omenName(n.State, e.Omen)), with("damage", e.Amount)
	if casts := len(n.gather(e)); casts == 1 {
		n.add(n.v.say("story.foretold", omen, damage, with("count", e.Cells.Len())))
	} else if casts > 1 {
		n.add(n.v.say("story.foretold_often", omen, damage, with("count", casts)))
	}
}

func (n *narrator) add(text string) {
	n.lines = append(n.lines, line{full: text, brief: text, weight: n.weight})
}

func (n *narrator) continueLine(sentence string) { n.continueWith(sentence, sentence) }

func (n *narrator) continueWith(full, brief string) {
	if len(n.lines) == 0 {
		n.lines = []line{{}}
	}
	last := &n.lines[len(n.lines)-1]
	last.full, last.brief, last.weight = sentences(last.full, full), sentences(last.brief, brief), max(last.weight, n.weight)
}

func (n *narrator) name(ref game.Ref) string { return n.v.name(n.Table, ref) }

// deed words an event, given its actor and target as facts. It takes in the actor's move, if that is still untold.
func (n *narrator) deed(kind phrase.Key, e game.Event, facts ...phrase.Fact) string {
	var cell grid.Cell
	if e.Actor.Kind == game.HeroRef {
		cell = n.movedTo[e.Actor]
	}
	delete(n.movedTo, e.Actor)
	return n.v.sayFrom(kind, cell, append(facts, with("actor", n.name(e.Actor)), with("target", n.name(e.Target)))...)
}

func (n *narrator) charge(e game.Event) {
	n.movedTo[e.Actor] = e.To
	n.add(n.v.say("story.charges", with("actor", n.name(e.Actor)), with("target", n.name(e.Target))))
}

func (n *narrator) pass(e game.Event) {
	if n.State.Hero(e.Actor.Seat()).Standing != game.StandIdle {
		n.add(n.deed("story.pass.", e))
	}
}

func (n *narrator) fall(e game.Event) {
	if isKeg(n.State, e.Target) { // its burst follows
		return
	}
	n.continueLine(n.v.say(either(e.Target.Kind == game.FixtureRef, "story.destroyed", "story.dies"), with("target", n.name(e.Target))))
}

func (n *narrator) arrival(e game.Event) {
	if n.State.Round > 1 || !slices.ContainsFunc(n.Events, isRoundStart) {
		n.arrivals = append(n.arrivals, n.v.say("story.arrival", with("actor", n.name(e.Actor)), with("cell", e.To.String())))
	}
}

func isRoundStart(e game.Event) bool { return e.Kind == game.RoundBegan }

func (n *narrator) seating(e game.Event) {
	hero := plain(n.v.heroName(n.Table, e.Hero))
	if class := n.State.Setup.Class(e.Class); class != nil {
		n.add(n.v.say("story.takes_over", with("hero", hero), with("class", plain(class.Name))))
	} else {
		n.add(n.v.say("story.joins", with("hero", hero)))
	}
}

func (n *narrator) departure(e game.Event) {
	p := n.Players[e.Hero]
	n.add(sentences(
		n.v.say(either(p != nil && p.Entry.Status == battles.Kicked, "story.removed", "story.leaves"), with("hero", plain(n.v.heroName(n.Table, e.Hero)))),
		when(n.State.Traits().Companions && n.State.Phase != game.Over, n.v.say("story.replaced"))))
}

func (n *narrator) lateness(e game.Event) {
	if n.late = append(n.late, n.name(e.Actor)); len(n.late) > 1 { // they come one after another
		n.lines = n.lines[:len(n.lines)-1]
	}
	n.add(n.v.say("story.late", with("heroes", n.v.and(n.late)), with("count", len(n.late))))
}

func (n *narrator) failure(e game.Event) {
	if !e.Auto { // an absent player gave no order that could be said to fail
		n.add(n.v.say("story.fails", with("actor", n.name(e.Actor)), with("reason", n.v.failure(n.Table, e.Refusal))))
	}
}

// flush tells of those who only moved, and of new arrivals.
func (n *narrator) flush() {
	n.weight = incidental
	var walks []string
	for _, ref := range n.walkers {
		if to, untold := n.movedTo[ref]; untold {
			walks = append(walks, n.v.say("story.walk", with("actor", n.name(ref)), with("cell", to.String())))
		}
	}
	if len(walks) > 0 {
		n.add(n.v.say("story.walks", with("walks", n.v.list(walks))))
	}
	if len(n.arrivals) > 0 {
		n.weight = notable
		n.add(n.v.say("story.arrivals", with("arrivals", n.v.and(n.arrivals))))
	}
	n.walkers, n.arrivals = nil, nil
	clear(n.movedTo)
}

func (n *narrator) spell(e game.Event) string {
	return plain(spellOf(n.State, e.Actor.Seat(), e.Spell).Name)
}

// spellOf looks through every class, as the seat may have changed hands since.
func spellOf(s *game.State, seat game.Seat, id game.SpellID) game.Spell {
	spell, found := s.ClassOf(s.Hero(seat)).Spell(id)
	for i := 0; !found && i < len(s.Setup.Classes); i++ {
		spell, found = s.Setup.Classes[i].Spell(id)
	}
	return spell
}

func (n *narrator) level(e game.Event) {
	if f := n.State.Hero(e.Actor.Seat()); !f.IsCompanion() {
		n.add(sentences(n.v.say("story.level", with("actor", n.name(e.Actor)), with("level", e.Level)), n.v.gains(n.State.ClassOf(f), e.Level)))
	}
}

// gains tells what a level brings.
func (v Voice) gains(class *game.Class, level int) string {
	var learnt []string
	for _, spell := range class.Spells {
		if spell.Level == level {
			learnt = append(learnt, plain(v.skillName(spell.Name)))
		}
	}
	health := game.Progress{Level: level}.MaxHealth()
	return sentences(
		when(class.Growth != game.Stats{}, v.say("story.gains.stats", with("bonuses", v.bonuses(class.Growth)))),
		when(health > game.Progress{Level: level - 1}.MaxHealth(), v.say("story.gains.health", with("health", health))),
		when(len(learnt) > 0, v.say("story.gains.spells", with("spells", v.and(learnt)), with("count", len(learnt)))),
		v.newTalents(class, level),
	)
}
