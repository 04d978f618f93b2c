package view

import (
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/game/grid"
)

// narrator tells one turn, a line for each deed. A move is told with the deed that follows it.
type narrator struct {
	*service.Table
	v        Voice
	lines    []line
	weight   weight // of the event that is being told
	movedTo  map[game.Ref]grid.Cell
	walkers  []game.Ref // in the order that they moved
	arrivals []string
	late     []string

	toldOfImmunity bool // once a turn is enough
}

func (v Voice) narrate(t *service.Table, events []game.Event) story {
	n := &narrator{v: v, Table: t, movedTo: map[game.Ref]grid.Cell{}}
	for _, e := range events {
		n.weight = weigh(t, e)
		n.tell(e)
	}
	n.flush()
	return n.lines
}

func (n *narrator) add(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	n.lines = append(n.lines, line{full: text, brief: text, weight: n.weight})
}

func (n *narrator) continueLine(sentence string) {
	if len(n.lines) == 0 {
		n.lines = []line{{}}
	}
	last := &n.lines[len(n.lines)-1]
	*last = line{full: sentences(last.full, sentence), brief: sentences(last.brief, sentence), weight: max(last.weight, n.weight)}
}

func (n *narrator) tell(e game.Event) {
	actor, target := n.v.name(n.Table, e.Actor), n.v.name(n.Table, e.Target)
	switch e.Kind {
	case game.Moved:
		n.movedTo[e.Actor], n.walkers = e.To, append(n.walkers, e.Actor)
	case game.Charged:
		n.movedTo[e.Actor] = e.To
		n.add("💨 %s charges after %s.", actor, target)
	case game.Blasted:
		n.add("💥 %s casts %s at %s%s.", actor, n.spell(e), e.To, n.from(e))
	case game.Struck:
		n.blow(e)
	case game.Healed:
		n.healing(e)
	case game.Guarded:
		n.add("🛡️ %s guards%s%s (+%d armour).", actor, when(!e.Target.IsZero(), " "+target), n.at(e), e.Amount)
	case game.Passed:
		if n.State.Hero(e.Actor.Seat()).Standing != game.StandIdle {
			n.add("⏭️ %s passes%s.", actor, n.at(e))
		}
	case game.Fell:
		n.continueLine(fmt.Sprintf("💀 %s %s.", target, n.v.fate(e.Target)))
	case game.Levelled:
		n.level(e)
	case game.Arrived:
		if n.State.Round > 1 || !slices.ContainsFunc(n.Events, isRoundStart) {
			n.arrivals = append(n.arrivals, fmt.Sprintf("%s at %s", actor, e.To))
		}
	case game.RoundBegan:
		n.flush()
	default:
		n.tellOfPlayers(e, actor)
	}
}

func isRoundStart(e game.Event) bool { return e.Kind == game.RoundBegan }

func (n *narrator) tellOfPlayers(e game.Event, actor string) {
	switch e.Kind {
	case game.Seated:
		replaced := ""
		if class := n.State.Setup.Class(e.Class); class != nil {
			replaced = ", taking over from the " + plain(class.Name)
		}
		n.add("👋 %s joins%s.", plain(n.v.heroName(n.Table, e.Hero)), replaced)
	case game.Departed:
		deed := "leaves"
		if p := n.Players[e.Hero]; p != nil && p.Entry.Status == service.Kicked {
			deed = "is removed by the host"
		}
		n.add("🚪 %s %s.%s", plain(n.v.heroName(n.Table, e.Hero)), deed, when(n.State.Mode() == game.Raid && n.State.Phase != game.Over, " A companion takes the seat."))
	case game.TimedOut:
		if n.late = append(n.late, actor); len(n.late) > 1 { // they come one after another
			n.lines = n.lines[:len(n.lines)-1]
		}
		n.add("⏰ %s missed the deadline, and %s away until their next order.", n.v.and(n.late), agree(len(n.late), "is", "are"))
	case game.WentAway:
		n.add("💤 %s is away.", actor)
	case game.CameBack:
		n.add("👋 %s is back.", actor)
	case game.Failed:
		if !e.Auto { // an absent player gave no order that could be said to fail
			n.add("❔ %s's order fails: %s.", actor, n.v.failure(n.Table, e.Refusal))
		}
	case game.JoinedFaction:
		n.add("🤝 %s joins %s.", actor, n.faction(e.Faction))
	case game.LeftFaction:
		n.add("💔 %s leaves %s.", actor, n.faction(e.Faction))
	default:
	}
}

// flush tells of those who only moved, and of new arrivals.
func (n *narrator) flush() {
	n.weight = incidental
	var walks []string
	for _, ref := range n.walkers {
		if to, untold := n.movedTo[ref]; untold {
			walks = append(walks, fmt.Sprintf("%s to %s", n.v.name(n.Table, ref), to))
		}
	}
	if len(walks) > 0 {
		n.add("👣 %s.", strings.Join(walks, ", "))
	}
	if len(n.arrivals) > 0 {
		n.weight = notable
		n.add("📯 New on the board: %s.", n.v.and(n.arrivals))
	}
	n.walkers, n.arrivals = nil, nil
	clear(n.movedTo)
}

func (n *narrator) place(preposition string, actor game.Ref) string {
	to, moved := n.movedTo[actor]
	delete(n.movedTo, actor)
	return when(moved && actor.Kind == game.HeroRef, preposition+to.String())
}

func (n *narrator) from(e game.Event) string { return n.place(" from ", e.Actor) }

func (n *narrator) at(e game.Event) string { return n.place(" at ", e.Actor) }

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

func (n *narrator) faction(id game.FactionID) string {
	if faction, exists := n.Factions[id]; exists {
		return plain(faction.Name)
	}
	return "a faction that is no more"
}

var reachIcons = map[game.Reach]string{game.Melee: "⚔️", game.Ranged: "🏹", game.Magic: "✨"}

func (n *narrator) blow(e game.Event) {
	b, actor, target := e.Blow, n.v.name(n.Table, e.Actor), n.v.name(n.Table, e.Target)
	icon, deed := reachIcons[b.Reach], actor+" hits "+target
	switch mob := n.State.Mob(e.Actor); {
	case mob != nil:
		icon, deed = "🔻", fmt.Sprintf("%s %s %s", actor, plain(n.State.KindOf(mob).Verb), target)
	case b.Counter:
		icon, deed = "↩️", actor+" strikes back at "+target
	case e.Spell != "":
		deed += " with " + n.spell(e)
	case e.Object.Name != "":
		deed += " with " + plain(e.Object.Name)
	}
	if e.Target.Seat() != 0 && e.Target.Seat() == n.Seat() && b.Damage > 0 {
		icon = "🩸"
	}
	n.add("%s", sentences(fmt.Sprintf("%s %s for %d%s%s.", icon, deed, b.Damage, n.v.sum(b), n.from(e)), n.aftermath(e), n.aside(b), n.v.wear(e.Object)))
	if n.weight != own {
		n.lines[len(n.lines)-1].brief = fmt.Sprintf("%s %s for %d.", icon, deed, b.Damage)
	}
}

// aside tells why a blow fell on one hero and not another.
func (n *narrator) aside(b game.Blow) string {
	switch {
	case b.Meant != 0:
		return fmt.Sprintf("It was meant for %s.", n.v.name(n.Table, b.Meant.Ref()))
	case b.Spurned != 0 && !n.toldOfImmunity:
		n.toldOfImmunity = true
		return fmt.Sprintf("It passed %s, whose armour it cannot beat.", n.v.name(n.Table, b.Spurned.Ref()))
	}
	return ""
}

// sum shows how a blow's damage came about, if there was more to it than a roll.
func (v Voice) sum(b game.Blow) string {
	var terms []string
	for _, term := range []int{b.Attack, b.Skill, b.Roll, b.Plus} {
		if term != 0 {
			terms = append(terms, fmt.Sprint(term))
		}
	}
	text := strings.Join(terms, " + ")
	if b.Armour > 0 {
		text += fmt.Sprintf(" - %d armour%s", b.Armour, when(b.Covered, " and cover"))
	}
	text += when(b.Scale < 100, ", halved by level") + when(b.Scale > 100, ", and half again by level")
	return when(text != "" && text != fmt.Sprint(b.Damage), " ("+text+")")
}

func (n *narrator) aftermath(e game.Event) string {
	if e.Health == 0 {
		return ""
	}
	left := fmt.Sprintf("%d left.", e.Health)
	if f := n.State.Hero(e.Target.Seat()); f != nil && !f.IsCompanion() && e.Amount > 0 && e.Level < game.MaxLevel {
		left += fmt.Sprintf(" %d/%d to level %d.", e.Survived, game.DamageToLevel(e.Level), e.Level+1)
	}
	return left
}

func (v Voice) wear(o game.Object) string {
	switch {
	case o.Kind != game.MagicalWeapon:
		return ""
	case o.Health == 0:
		return "That was the weapon's last use."
	}
	return fmt.Sprintf("The weapon has %s left.", v.counted("count.uses", o.Health))
}

func (n *narrator) healing(e game.Event) {
	actor := n.v.name(n.Table, e.Actor)
	switch {
	case e.Object.Name != "":
		rest := fmt.Sprintf("It has %d left.", e.Object.Health)
		if e.Object.Health == 0 {
			rest = "It is empty."
		}
		n.add("💚 %s takes %d health from %s%s, up to %d. %s", actor, e.Amount, plain(e.Object.Name), n.at(e), e.Health, rest)
	case e.Actor == e.Target:
		n.add("💚 %s heals for %d%s, up to %d.", actor, e.Amount, n.at(e), e.Health)
	default:
		n.add("💚 %s heals %s for %d%s, up to %d.", actor, n.v.name(n.Table, e.Target), e.Amount, n.from(e), e.Health)
	}
}

func (v Voice) fate(ref game.Ref) string {
	if ref.Kind == game.FixtureRef {
		return "is destroyed"
	}
	return "dies"
}

func (n *narrator) level(e game.Event) {
	if f := n.State.Hero(e.Actor.Seat()); !f.IsCompanion() {
		n.add("⭐ **%s reaches level %d!** %s", n.v.name(n.Table, e.Actor), e.Level, n.v.gains(n.State.ClassOf(f), e.Level))
	}
}

// gains tells what a level brings.
func (v Voice) gains(class *game.Class, level int) string {
	var learnt []string
	for _, spell := range class.Spells {
		if spell.Level == level {
			learnt = append(learnt, plain(spell.Name))
		}
	}
	health := game.Progress{Level: level}.MaxHealth()
	return sentences(
		when(class.Growth != game.Stats{}, v.bonuses(class.Growth)+"."),
		when(health > game.Progress{Level: level - 1}.MaxHealth(), fmt.Sprintf("Maximum health rises to %d.", health)),
		when(len(learnt) > 0, fmt.Sprintf("New %s: %s.", agree(len(learnt), "spell", "spells"), v.and(learnt))),
	)
}
