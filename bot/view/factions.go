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

func factionsButton() Button { return Button{"Factions", Quiet, Control{Kind: ListFactions}} }

func rollButton(f service.Faction) Button {
	return Button{"Members", Quiet, Control{Kind: ShowFaction, Faction: f.ID}}
}

func founderHint(r *service.Roll) string {
	return when(r.Led, "-# You are its founder. `/faction manage` opens or closes it, changes its name or badge, or hands it over.")
}

func factionFacts(l service.Listing) string {
	access := "by invitation"
	if l.Open {
		access = "open"
	} else if l.Joinable {
		access = "you are invited"
	}
	b := badge(l.Faction)
	return details(fmt.Sprintf("%s %s", b.Colour, b.Emblem), count(l.Members, "member"), access, when(l.Mine, "yours"))
}

// FactionList is one page of the server's factions.
func FactionList(listings []service.Listing, number int) Screen {
	part, shown, pages := page(listings, number, factionPage)
	lines := []string{details("**Factions**", pageLabel(shown, pages))}
	var joinable []Entry
	for _, l := range part {
		lines = append(lines, "- "+details("**"+plain(l.Name)+"**", factionFacts(l)))
		if l.Joinable {
			joinable = append(joinable, Entry{Label: l.Name, Detail: factionFacts(l), Control: Control{Kind: JoinFaction, Faction: l.ID}})
		}
	}
	screen := Screen{Text: joinLines(lines...), Footer: "-# Heroes who share a faction are allies in arenas. Every three that you have ever joined bring a level."}
	return screen.withMenu("Join a faction", joinable).withPager(Control{Kind: ListFactions}, shown, shown+1 < pages)
}

// FactionRoll describes a faction, with one page of its members.
func FactionRoll(r *service.Roll, number int) Screen {
	part, shown, pages := page(r.Heroes, number, memberPage)
	lines := []string{details("**"+plain(r.Name)+"**", factionFacts(r.Listing), pageLabel(shown, pages))}
	for _, hero := range part {
		lines = append(lines, "- "+details(plain(hero.Name), fmt.Sprintf("level %d", hero.Level), when(hero.ID == r.Founder, "founder")))
	}
	if r.Leader.ID != 0 && !slices.ContainsFunc(r.Heroes, func(h service.Hero) bool { return h.ID == r.Leader.ID }) {
		lines = append(lines, "Its founder, "+plain(r.Leader.Name)+", is not a member at present.")
	}
	screen := Screen{Text: joinLines(lines...), Footer: founderHint(r)}
	if r.Joinable {
		screen = screen.withButtons(Button{"Join faction", Go, Control{Kind: JoinFaction, Faction: r.ID}})
	}
	return screen.withPager(Control{Kind: ShowFaction, Faction: r.ID}, shown, shown+1 < pages).withButtons(factionsButton())
}

// Invited confirms an invitation.
func Invited(r *service.Roll, user service.UserID) Screen {
	return say(fmt.Sprintf("🤝 %s can now join **%s**, with `/faction join`.", mention(user), plain(r.Name)), founderHint(r)).
		withButtons(playButton(), rollButton(r.Faction))
}

// Founded confirms a new faction.
func Founded(a *service.Allegiance) Screen {
	return say("🚩 You have founded **"+plain(a.Factions[0].Name)+"**. It is by invitation only: use `/faction invite`, or open it with `/faction manage`.",
		factionProgress(a)).withButtons(playButton(), rollButton(a.Factions[0]))
}

// SidesChanged tells what came of joining or leaving factions.
func SidesChanged(a *service.Allegiance) Screen {
	factions, stays := boldFactions(a.Factions), when(len(a.StillLed) > 0, "You stay the founder of "+boldFactions(a.StillLed)+".")
	switch {
	case len(a.Factions) == 0:
		return say("You share no faction with anyone in this arena.").withButtons(playButton())
	case len(a.Asked) > 0:
		return say(fmt.Sprintf("In an arena, joining %s needs the agreement of %s. They have been asked, and you will be told when they agree. Joining is then your action for a round; until then, give another order.",
			factions, and(names(a.Arena, a.Asked)))).
			withButtons(takeTurnButton(a.Arena))
	case a.Arena != nil:
		return Played(a.Arena).Under(sentences("In an arena, changing sides is your action, and takes effect when the round ends.", stays))
	case a.Joined:
		return say(sentences("🤝 You have joined "+factions+".", when(a.Inherited, "You are now its founder, as nobody else was there to lead it.")), factionProgress(a)).
			withButtons(playButton(), factionsButton())
	}
	buttons := []Button{playButton()}
	for _, f := range a.Factions[:min(len(a.Factions), rowSize-1)] {
		buttons = append(buttons, Button{"Rejoin" + when(len(a.Factions) > 1, " "+f.Name), Quiet, Control{Kind: JoinFaction, Faction: f.ID}})
	}
	return say(sentences("You have left "+factions+".", stays, resignation(a), "Rejoining is always free.")).withButtons(buttons...)
}

func boldFactions(factions []service.Faction) string {
	return "**" + strings.Join(atMost(8, factionNames(factions)), "**, **") + "**"
}

func resignation(a *service.Allegiance) string {
	if a.Heir.ID == 0 {
		return when(a.Resigned, "You are no longer its founder: the role goes to whoever joins it next.")
	}
	return "You are no longer its founder: " + plain(a.Heir.Name) + " is, and can hand it back if you rejoin."
}

func factionProgress(a *service.Allegiance) string {
	p := a.Progress
	if a.Levelled {
		return fmt.Sprintf("⭐ **You reach level %d!** %s", p.Level, gains(a.Class, p.Level))
	}
	return when(p.Level < game.MaxLevel, fmt.Sprintf("-# Join %s to reach level %d.", factionsToLevel(p), p.Level+1))
}

// Consented confirms that a member has agreed to a guest.
func Consented(t *service.Table, guest game.HeroID, faction game.FactionID) Screen {
	others := t.State.Objectors(t.State.SeatOf(guest), faction)
	return say(sentences("You have agreed.", when(len(others) > 0, and(names(t, others))+" must agree too."),
		when(len(others) == 0, plain(t.HeroName(guest))+" can now join, as their action."))).withButtons(takeTurnButton(t))
}
