package view

import (
	"slices"

	"troubadour/bot/internal/allegiance"
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
	"troubadour/render"
)

// Palette lists the badges that the picture can show.
func Palette() (palette factions.Palette) {
	for n := range uint64(len(render.Colours()) * len(render.Emblems())) {
		b := render.NthBadge(n)
		palette = append(palette, factions.Badge{Colour: service.Colour(b.Colour), Emblem: service.Emblem(b.Emblem)})
	}
	return palette
}

func (v Voice) factionsButton() Button {
	return Button{v.say("faction.button.list"), Quiet, Control{Kind: ListFactions}}
}

func (v Voice) rollButton(f service.Faction) Button {
	return Button{v.say("faction.button.members"), Quiet, Control{Kind: ShowFaction, Faction: f.ID}}
}

func (v Voice) founderHint(r *factions.Roll) string {
	return when(r.Led, "-# "+v.say("faction.founder_hint"))
}

func (v Voice) factionFacts(l factions.Listing) string {
	access := phrase.Key("faction.by_invitation")
	if l.Open {
		access = "faction.open"
	} else if l.Joinable {
		access = "faction.you_are_invited"
	}
	b := badge(l.Faction)
	return details(v.say("faction.badge", with("colour", term(v, "faction.colour.", b.Colour)), with("emblem", term(v, "faction.emblem.", b.Emblem))),
		v.counted("count.members", l.Members), v.say(access), when(l.Mine, v.say("faction.yours")))
}

// FactionList is one page of the server's factions.
func (v Voice) FactionList(listings []factions.Listing, number int) Screen {
	part, shown, pages := page(listings, number, factions.PageSize)
	return v.FactionPage(factions.Page{Listings: part, Number: shown, Pages: pages})
}

// FactionPage is FactionList for a page that has been cut already.
func (v Voice) FactionPage(p factions.Page) Screen {
	part, shown, pages := p.Listings, p.Number, p.Pages
	lines := []string{details(v.say("faction.heading"), v.pageLabel(shown, pages))}
	var joinable []Entry
	for _, l := range part {
		lines = append(lines, "- "+details("**"+plain(v.factionName(l.Name))+"**", v.factionFacts(l)))
		if l.Joinable {
			joinable = append(joinable, Entry{Label: v.factionName(l.Name), Detail: v.factionFacts(l), Control: Control{Kind: JoinFaction, Faction: l.ID}})
		}
	}
	screen := Screen{v: v, Text: joinLines(lines...), Footer: "-# " + v.say("faction.why_join")}
	return screen.withMenu(v.say("faction.menu"), joinable).withPager(Control{Kind: ListFactions}, shown, shown+1 < pages).
		withButtons(v.stashesButton(), v.foundButton(), v.playButton())
}

// FactionRoll describes a faction, with one page of its members.
func (v Voice) FactionRoll(r *factions.Roll, number int) Screen {
	part, shown, pages := r.Heroes, r.Page, r.Pages
	if pages == 0 {
		part, shown, pages = page(r.Heroes, number, factions.MemberPageSize)
	}
	lines := []string{details("**"+plain(v.factionName(r.Name))+"**", v.factionFacts(r.Listing), v.pageLabel(shown, pages))}
	for _, hero := range part {
		lines = append(lines, "- "+details(plain(hero.Name), v.say("hero.level", with("level", hero.Level)), when(hero.ID == r.Founder, v.say("faction.founder"))))
	}
	if r.Leader.ID != 0 && !r.LeaderIsMember && !slices.ContainsFunc(r.Heroes, func(h service.Hero) bool { return h.ID == r.Leader.ID }) {
		lines = append(lines, v.say("faction.founder_outside", with("hero", plain(r.Leader.Name))))
	}
	screen := Screen{v: v, Text: joinLines(lines...), Footer: v.founderHint(r)}
	if r.Joinable {
		screen = screen.withButtons(Button{v.say("faction.button.join"), Go, Control{Kind: JoinFaction, Faction: r.ID}})
	}
	var buttons []Button
	if r.Mine || r.Led {
		buttons = append(buttons, v.stashButton(r.Faction))
	}
	if r.Led {
		buttons = append(buttons, v.renameFactionButton(r.Faction))
	}
	return screen.withPager(Control{Kind: ShowFaction, Faction: r.ID}, shown, shown+1 < pages).withButtons(append(buttons, v.factionsButton())...)
}

// Invited confirms an invitation.
func (v Voice) Invited(r *factions.Roll, user service.UserID) Screen {
	return v.screen(v.say("faction.invited", with("player", mention(user)), with("faction", plain(v.factionName(r.Name)))), v.founderHint(r)).
		withButtons(v.playButton(), v.rollButton(r.Faction))
}

// Founded confirms a new faction.
func (v Voice) Founded(a *allegiance.Allegiance) Screen {
	return v.screen(v.say("faction.founded", with("faction", plain(a.Factions[0].Name))), v.factionProgress(a)).
		withButtons(v.playButton(), v.rollButton(a.Factions[0]))
}

// SidesChanged tells what came of joining or leaving factions.
func (v Voice) SidesChanged(a *allegiance.Allegiance) Screen {
	factions := v.boldFactions(a.Factions)
	stays := when(len(a.StillLed) > 0, v.say("faction.still_founder", with("factions", v.boldFactions(a.StillLed))))
	switch {
	case len(a.Factions) == 0:
		return v.screen(v.say("faction.none_shared")).withButtons(v.playButton())
	case len(a.Asked) > 0:
		return v.screen(v.say("faction.asked", with("factions", factions), with("heroes", v.and(v.names(a.Arena, a.Asked))), with("count", len(a.Asked)))).
			withButtons(v.takeTurnButton(a.Arena))
	case a.Arena != nil:
		return v.Played(a.Arena).Under(sentences(v.say("faction.sealed"), stays))
	case a.Joined:
		return v.screen(sentences(v.say("faction.joined", with("factions", factions)), when(a.Inherited, v.say("faction.inherited"))), v.factionProgress(a)).
			withButtons(v.playButton(), v.factionsButton())
	}
	buttons := []Button{v.playButton()}
	for _, f := range a.Factions[:min(len(a.Factions), rowSize-1)] {
		label := v.say("faction.button.rejoin")
		if len(a.Factions) > 1 {
			label = v.say("faction.button.rejoin_named", with("faction", v.factionName(f.Name)))
		}
		buttons = append(buttons, Button{label, Quiet, Control{Kind: JoinFaction, Faction: f.ID}})
	}
	return v.screen(sentences(v.say("faction.left", with("factions", factions)), stays, v.resignation(a),
		when(a.Stashed > 0, v.counted("stash.left_behind", a.Stashed)), v.say("faction.rejoining_is_free"))).withButtons(buttons...)
}

func (v Voice) boldFactions(factions []service.Faction) string {
	return v.list(each(v.atMost(8, v.factionNames(factions)), func(name string) string { return "**" + name + "**" }))
}

func (v Voice) resignation(a *allegiance.Allegiance) string {
	if a.Heir.ID == 0 {
		return when(a.Resigned, v.say("faction.resigned"))
	}
	return v.say("faction.succeeded", with("hero", plain(a.Heir.Name)))
}

func (v Voice) factionProgress(a *allegiance.Allegiance) string {
	p := a.Progress
	if a.Levelled {
		return sentences(v.say("faction.levelled", with("level", p.Level)), v.gains(a.Class, p.Level))
	}
	return when(p.Level < game.MaxLevel, "-# "+v.say("faction.to_level", with("count", factionsToLevel(p)), with("level", p.Level+1)))
}

// Consented confirms that a member has agreed to a guest.
func (v Voice) Consented(t *answer.Table, guest game.HeroID, faction game.FactionID) Screen {
	next := v.say("faction.guest_can_join", with("hero", plain(v.heroName(t, guest))))
	if others := t.State.Objectors(t.State.SeatOf(guest), faction); len(others) > 0 {
		next = v.say("faction.others_must_agree", with("heroes", v.and(v.names(t, others))), with("count", len(others)))
	}
	return v.screen(sentences(v.say("faction.agreed"), next)).withButtons(v.takeTurnButton(t))
}
