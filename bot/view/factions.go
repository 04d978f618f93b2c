package view

import (
	"fmt"
	"slices"
	"strings"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/render"
)

// How many factions, and how many of one's members, a page lists.
const (
	factionPage = 15
	memberPage  = 20
)

// Palette lists the badges that the picture can show.
func Palette() (palette service.Palette) {
	for n := range uint64(len(render.Colours()) * len(render.Emblems())) {
		b := render.NthBadge(n)
		palette = append(palette, service.Badge{Colour: service.Colour(b.Colour), Emblem: service.Emblem(b.Emblem)})
	}
	return palette
}

func (v Voice) factionsButton() Button { return Button{"Factions", Quiet, Control{Kind: ListFactions}} }

func (v Voice) rollButton(f service.Faction) Button {
	return Button{"Members", Quiet, Control{Kind: ShowFaction, Faction: f.ID}}
}

func (v Voice) founderHint(r *service.Roll) string {
	return when(r.Led, "-# You are its founder. `/faction manage` opens or closes it, changes its name or badge, or hands it over.")
}

func (v Voice) factionFacts(l service.Listing) string {
	access := "by invitation"
	if l.Open {
		access = "open"
	} else if l.Joinable {
		access = "you are invited"
	}
	b := badge(l.Faction)
	return details(fmt.Sprintf("%s %s", b.Colour, b.Emblem), v.counted("count.members", l.Members), access, when(l.Mine, "yours"))
}

// FactionList is one page of the server's factions.
func (v Voice) FactionList(listings []service.Listing, number int) Screen {
	part, shown, pages := page(listings, number, factionPage)
	lines := []string{details("**Factions**", v.pageLabel(shown, pages))}
	var joinable []Entry
	for _, l := range part {
		lines = append(lines, "- "+details("**"+plain(l.Name)+"**", v.factionFacts(l)))
		if l.Joinable {
			joinable = append(joinable, Entry{Label: l.Name, Detail: v.factionFacts(l), Control: Control{Kind: JoinFaction, Faction: l.ID}})
		}
	}
	screen := Screen{v: v, Text: joinLines(lines...), Footer: "-# Heroes who share a faction are allies in arenas. Every three that you have ever joined bring a level."}
	return screen.withMenu("Join a faction", joinable).withPager(Control{Kind: ListFactions}, shown, shown+1 < pages)
}

// FactionRoll describes a faction, with one page of its members.
func (v Voice) FactionRoll(r *service.Roll, number int) Screen {
	part, shown, pages := page(r.Heroes, number, memberPage)
	lines := []string{details("**"+plain(r.Name)+"**", v.factionFacts(r.Listing), v.pageLabel(shown, pages))}
	for _, hero := range part {
		lines = append(lines, "- "+details(plain(hero.Name), fmt.Sprintf("level %d", hero.Level), when(hero.ID == r.Founder, "founder")))
	}
	if r.Leader.ID != 0 && !slices.ContainsFunc(r.Heroes, func(h service.Hero) bool { return h.ID == r.Leader.ID }) {
		lines = append(lines, "Its founder, "+plain(r.Leader.Name)+", is not a member at present.")
	}
	screen := Screen{v: v, Text: joinLines(lines...), Footer: v.founderHint(r)}
	if r.Joinable {
		screen = screen.withButtons(Button{"Join faction", Go, Control{Kind: JoinFaction, Faction: r.ID}})
	}
	return screen.withPager(Control{Kind: ShowFaction, Faction: r.ID}, shown, shown+1 < pages).withButtons(v.factionsButton())
}

// Invited confirms an invitation.
func (v Voice) Invited(r *service.Roll, user service.UserID) Screen {
	return v.screen(fmt.Sprintf("🤝 %s can now join **%s**, with `/faction join`.", mention(user), plain(r.Name)), v.founderHint(r)).
		withButtons(v.playButton(), v.rollButton(r.Faction))
}

// Founded confirms a new faction.
func (v Voice) Founded(a *service.Allegiance) Screen {
	return v.screen("🚩 You have founded **"+plain(a.Factions[0].Name)+"**. It is by invitation only: use `/faction invite`, or open it with `/faction manage`.",
		v.factionProgress(a)).withButtons(v.playButton(), v.rollButton(a.Factions[0]))
}

// SidesChanged tells what came of joining or leaving factions.
func (v Voice) SidesChanged(a *service.Allegiance) Screen {
	factions, stays := v.boldFactions(a.Factions), when(len(a.StillLed) > 0, "You stay the founder of "+v.boldFactions(a.StillLed)+".")
	switch {
	case len(a.Factions) == 0:
		return v.screen("You share no faction with anyone in this arena.").withButtons(v.playButton())
	case len(a.Asked) > 0:
		return v.screen(fmt.Sprintf("In an arena, joining %s needs the agreement of %s. They have been asked, and you will be told when they agree. Joining is then your action for a round; until then, give another order.",
			factions, v.and(v.names(a.Arena, a.Asked)))).
			withButtons(v.takeTurnButton(a.Arena))
	case a.Arena != nil:
		return v.Played(a.Arena).Under(sentences("In an arena, changing sides is your action, and takes effect when the round ends.", stays))
	case a.Joined:
		return v.screen(sentences("🤝 You have joined "+factions+".", when(a.Inherited, "You are now its founder, as nobody else was there to lead it.")), v.factionProgress(a)).
			withButtons(v.playButton(), v.factionsButton())
	}
	buttons := []Button{v.playButton()}
	for _, f := range a.Factions[:min(len(a.Factions), rowSize-1)] {
		buttons = append(buttons, Button{"Rejoin" + when(len(a.Factions) > 1, " "+f.Name), Quiet, Control{Kind: JoinFaction, Faction: f.ID}})
	}
	return v.screen(sentences("You have left "+factions+".", stays, v.resignation(a), "Rejoining is always free.")).withButtons(buttons...)
}

func (v Voice) boldFactions(factions []service.Faction) string {
	return "**" + strings.Join(v.atMost(8, factionNames(factions)), "**, **") + "**"
}

func (v Voice) resignation(a *service.Allegiance) string {
	if a.Heir.ID == 0 {
		return when(a.Resigned, "You are no longer its founder: the role goes to whoever joins it next.")
	}
	return "You are no longer its founder: " + plain(a.Heir.Name) + " is, and can hand it back if you rejoin."
}

func (v Voice) factionProgress(a *service.Allegiance) string {
	p := a.Progress
	if a.Levelled {
		return fmt.Sprintf("⭐ **You reach level %d!** %s", p.Level, v.gains(a.Class, p.Level))
	}
	return when(p.Level < game.MaxLevel, fmt.Sprintf("-# Join %s to reach level %d.", v.factionsToLevel(p), p.Level+1))
}

// Consented confirms that a member has agreed to a guest.
func (v Voice) Consented(t *service.Table, guest game.HeroID, faction game.FactionID) Screen {
	others := t.State.Objectors(t.State.SeatOf(guest), faction)
	return v.screen(sentences("You have agreed.", when(len(others) > 0, v.and(v.names(t, others))+" must agree too."),
		when(len(others) == 0, plain(v.heroName(t, guest))+" can now join, as their action."))).withButtons(v.takeTurnButton(t))
}
