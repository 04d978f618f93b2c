package view

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/stash"
	"troubadour/bot/service"
)

// The controls of a stash.
const (
	OpenStash     Kind = "stash"   // Faction, or none to be asked; Word, a narrowing; Page
	AskStash      Kind = "stowin"  // Item; Faction, or none to be asked; Page
	PickStowage   Kind = "stowing" // Faction; Word, a narrowing; Page
	PutInStash    Kind = "stow"    // Faction, Item
	TakeFromStash Kind = "unstow"  // Faction, Item
	ShowStashLog  Kind = "stowed"  // Faction; Item, the trade that the page follows
	RuleStash     Kind = "takers"  // Faction; Item, the seniority that the page follows; Word, the takers, or with Hero "allow" or "disallow"
)

const allow, disallow = "allow", "disallow"

// Ruling is what a RuleStash control asks for.
func (c Control) Ruling() stash.Ruling {
	ruling := stash.Ruling{After: int64(c.Item)}
	switch c.Word {
	case allow:
		ruling.Allow.Hero = c.Hero
	case disallow:
		ruling.Disallow.Hero = c.Hero
	case string(stash.AllMembers), string(stash.FounderOnly):
		ruling.Takers = stash.Takers(c.Word)
	}
	return ruling
}

func (v Voice) stashesButton() Button { return v.stashButton(service.Faction{}) }

func (v Voice) stashButton(f service.Faction) Button {
	return Button{v.say("stash.button.stash"), Quiet, Control{Kind: OpenStash, Faction: f.ID}}
}

func (v Voice) stashName(f service.Faction) string { return plain(v.factionName(f.Name)) }

// WhichStash asks for the Faction that a control lacks.
func (v Voice) WhichStash(factions []service.Faction, then Control) Screen {
	if len(factions) == 0 {
		return v.screen(v.say("stash.no_faction")).withButtons(v.factionsButton(), v.playButton())
	}
	part, shown, pages := page(factions, then.Page, menuSize)
	return v.screen(details(v.say("stash.which"), v.pageLabel(shown, pages))).withMenu(v.say("stash.menu.faction"), each(part, func(f service.Faction) Entry {
		return Entry{Label: v.factionName(f.Name), Control: Control{Kind: then.Kind, Item: then.Item, Faction: f.ID}}
	})).withPager(Control{Kind: then.Kind, Item: then.Item}, shown, shown+1 < pages).withMoreButtons(v.playButton())
}

// Stash is one page of a faction's stash. The control gives the page and its narrowing.
func (v Voice) Stash(s *stash.Stash, at Control) Screen {
	in := func(kind Kind) Control { return Control{Kind: kind, Faction: s.Faction.ID} }
	at.Kind, at.Faction = OpenStash, s.Faction.ID
	list := thingList{
		at: at, pack: s.Pack, things: s.Things, empty: v.say("stash.empty"), menu: v.say("stash.menu.take"),
		heading: v.say("stash.heading", with("faction", v.stashName(s.Faction)), with("held", len(s.Things)), with("room", stash.Size)),
	}
	if s.MayTake {
		list.pick = func(b service.Belonging) Control {
			return Control{Kind: TakeFromStash, Faction: s.Faction.ID, Item: b.ID}
		}
	}
	buttons := []Button{{v.say("stash.button.put"), Quiet, in(PickStowage)}, {v.say("stash.button.log"), Quiet, in(ShowStashLog)}}
	if s.Leads {
		buttons = append(buttons, Button{v.say("stash.button.rights"), Quiet, in(RuleStash)})
	}
	screen := v.pickFrom(list).withButtons(append(buttons, v.playButton())...)
	screen.Footer = small(when(!s.MayTake, v.say("stash.look_only")))
	return screen
}

func (v Voice) stowWarning(s *stash.Stash) string {
	return small(v.say(either(s.MayTake, "stash.shared", "stash.for_good")))
}

// Stowable asks what to put in a stash.
func (v Voice) Stowable(s stash.Stowage, at Control) Screen {
	screen := v.pickFrom(thingList{
		at: at, pack: s.Pack, things: s.Spares, heading: v.say("stash.pick", with("faction", v.stashName(s.Faction))), empty: v.say("stash.nothing_to_put"),
		menu: v.say("stash.menu.put"), pick: func(b service.Belonging) Control { return Control{Kind: PutInStash, Faction: s.Faction.ID, Item: b.ID} },
	}).withButtons(v.stashButton(s.Faction), v.playButton())
	screen.Footer = when(len(s.Spares) > 0, v.stowWarning(s.Stash))
	return screen
}

// ConfirmStow asks before one thing goes into a stash.
func (v Voice) ConfirmStow(s *stash.Stash, b service.Belonging) Screen {
	return v.screen(v.thingLine(s.Pack, b), v.say("stash.ask", with("faction", v.stashName(s.Faction))), v.stowWarning(s)).
		withButtons(Button{v.say("stash.button.put_this"), Go, Control{Kind: PutInStash, Faction: s.Faction.ID, Item: b.ID}}, v.packButton())
}

// Swapped confirms what went into a stash, and what came out.
func (v Voice) Swapped(s stash.Swap) Screen {
	var lines []string
	var buttons []Button
	faction := with("faction", v.stashName(s.Faction))
	if s.Put != nil {
		lines = []string{v.say("stash.put", faction, with("thing", plain(v.thingName(*s.Put))))}
		buttons = []Button{{v.say("stash.button.put_more"), Quiet, Control{Kind: PickStowage, Faction: s.Faction.ID}}}
	}
	if s.Taken != nil {
		lines = append(lines, v.say("stash.taken", faction), v.thingLine(s.Pack, *s.Taken))
		buttons = slices.Concat(v.acquired(s.Pack, *s.Taken), buttons)
	}
	return v.screen(lines...).withButtons(append(buttons, v.stashButton(s.Faction), v.packButton(), v.playButton())...)
}

// StashLog is one page of what has gone in and come out.
func (v Voice) StashLog(l stash.Log) Screen {
	lines := append([]string{v.say("stash.log", with("faction", v.stashName(l.Faction)), with("time", v.duration(market.TradeLife))), when(len(l.Dealings) == 0, v.say("trades.none"))},
		each(l.Dealings, func(d market.Dealing) string { return "- " + v.dealing(d) })...)
	var buttons []Button
	list := Control{Kind: ShowStashLog, Faction: l.Faction.ID}
	if !l.First {
		buttons = append(buttons, Button{v.say("stash.button.latest"), Quiet, list})
	}
	if l.More {
		list.Item = service.BelongingID(l.Dealings[len(l.Dealings)-1].ID)
		buttons = append(buttons, Button{v.say("stash.button.older"), Quiet, list})
	}
	return v.screen(lines...).withButtons(append(buttons, v.stashButton(l.Faction), v.playButton())...)
}

// StashRights shows a founder who may take, and lets them change it.
func (v Voice) StashRights(r *stash.Rights) Screen {
	list := Control{Kind: RuleStash, Faction: r.Faction.ID}
	var entries []Entry
	var exceptions []string
	for _, m := range r.Members {
		toggle := Entry{Label: m.Name, Detail: v.say("stash.rights.allow"), Control: Control{Kind: RuleStash, Faction: r.Faction.ID, Item: service.BelongingID(r.After), Hero: m.ID, Word: allow}}
		if m.MayTake {
			toggle.Detail, toggle.Control.Word = v.say("stash.rights.disallow"), disallow
		}
		if entries = append(entries, toggle); m.MayTake != r.AllMay {
			exceptions = append(exceptions, plain(m.Name))
		}
	}
	lines := append(each(r.Changed, func(m stash.Right) string {
		return v.say(either(m.MayTake, "stash.rights.allowed", "stash.rights.disallowed"), with("hero", plain(m.Name)))
	}), v.say(either(r.AllMay, "stash.rights.members", "stash.rights.founder"), with("faction", v.stashName(r.Faction))),
		when(len(exceptions) > 0, v.say(either(r.AllMay, "stash.rights.but_not", "stash.rights.but_also"), with("heroes", v.and(exceptions)))), small(v.say("stash.rights.hint")))
	var pager []Button
	if r.After != 0 {
		pager = append(pager, Button{v.say("stash.button.first_members"), Quiet, list})
	}
	if r.More {
		next := list
		next.Item = service.BelongingID(r.Members[len(r.Members)-1].Seniority)
		pager = append(pager, Button{v.say("screen.button.next"), Quiet, next})
	}
	all, founder := list, list
	all.Word, founder.Word = string(stash.AllMembers), string(stash.FounderOnly)
	return v.screen(lines...).withMenu(v.say("stash.menu.member"), entries).withButtons(pager...).
		withButtons(Button{v.say("stash.button.all"), Quiet, all}, Button{v.say("stash.button.only_me"), Quiet, founder}, v.stashButton(r.Faction))
}

// StashEmptied tells a moderator what became of a deleted faction's stash.
func (v Voice) StashEmptied(s Screen, d stash.Dissolution) Screen {
	return s.Captioned(sentences(when(d.HandedOut > 0, v.counted("stash.handed_out", d.HandedOut)), when(d.Destroyed > 0, v.counted("stash.destroyed", d.Destroyed))))
}

// TheseThings suggests things from anywhere, each compared with what the pack's owner wears.
func (v Voice) TheseThings(p *inventory.Pack, things []service.Belonging) []Suggestion {
	return each(things, func(b service.Belonging) Suggestion {
		key := answer.BelongingKey(b.ID)
		return Suggestion{details(v.thingName(b)+" "+key, v.comparison(p, b), v.describe(b)), key}
	})
}
