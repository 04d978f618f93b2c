package year_test

import (
	"fmt"
	"slices"

	"troubadour/bot/sandbox"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/game"
)

// A habit is something that a player does on a visit.
type habit struct {
	brings activity
	do     func(*player)
}

var habits = []habit{
	{drops, (*player).raidAlone},
	{raidsWon, func(p *player) { p.host("/battle raid pace:12h") }},
	{arenasWon, func(p *player) { p.host("/battle arena pace:12h") }},
	{ownStagesWon, func(p *player) { p.host("/battle raid stage:Café") }},
	{puzzlesSolved, (*player).solvePuzzle},
	{purchases, func(p *player) { p.say("/shop"); p.press(view.BuyWare) }},
	{sales, (*player).sell},
	{gifts, (*player).give},
	{stashPuts, func(p *player) { p.useStash("put") }},
	{stashTakes, func(p *player) { p.useStash("take") }},
	{salvages, func(p *player) { p.say("/item salvage item:"); p.press(view.ConfirmSalvage) }},
	{"", func(p *player) { p.say("/item temper item:"); p.press(view.Temper) }},
	{"", func(p *player) { p.say("/market buy offer:") }},
	{"", func(p *player) { p.host("/battle raid stage:") }},
	{"", (*player).raidAlone},
	{"", (*player).wander},
	{"", (*player).wander},
	{"", (*player).wander},
	{"", (*player).pressAnOldPost},
}

func (p *player) raidAlone() {
	p.say(oneOf(p.y.dice, "/battle raid who:me", "/battle raid who:me stage:1"))
	p.fight()
	p.press(view.EquipDrop, view.ChooseDrop)
}

// host opens a public battle that a friend joins. They play some of it together, and leave the rest to later visits or to the clock.
func (p *player) host(opening string) {
	before := len(p.battles())
	p.say(opening)
	battles := p.battles()
	if len(battles) == before {
		return
	}
	battle, friend := slices.MaxFunc(battles, func(a, b db.Battle) int { return int(a.ID - b.ID) }), p.friend()
	friend.say(fmt.Sprintf("/battle join battle:%d", battle.ID))
	if battle.Mode == game.Arena {
		p.say("/battle start")
		p.press(view.LeaveShared)
	}
	for range oneOf(p.y.dice, 0, 2, 12) {
		if !slices.ContainsFunc(p.battles(), func(b db.Battle) bool { return b.ID == battle.ID }) {
			return
		}
		for _, fighter := range []*player{p, friend} {
			fighter.say(fmt.Sprintf("/board text:true battle:%d", battle.ID))
			fighter.press(view.TakeTurn)
			fighter.fight()
		}
	}
}

func (p *player) march() {
	var pledged, saved bool
	p.read(func(r *db.Reader) {
		_, pledged = r.PledgeOf(p.user())
		saved = len(r.SavedMarches(p.user())) > 0
	})
	if !pledged {
		p.say("/faction join faction:")
		p.say("/war pledge faction:")
	} else if saved {
		p.say("/war march")
		if p.press(view.March); p.y.dice.IntN(8) > 0 { // the others are under way at dusk
			p.fight()
		}
	}
}

// solvePuzzle knows the solution, and drafts each order with the control that the panel's menus would lead to.
func (p *player) solvePuzzle() {
	p.say("/puzzle")
	var today db.Puzzle
	p.read(func(r *db.Reader) { today, _ = r.Puzzle(db.DayOf(p.y.bot.Now())) })
	for _, action := range today.Solution {
		panel := offered(p.screen, view.AskGiveUp)
		if len(panel) == 0 || p.y.dice.IntN(12) == 0 {
			break
		}
		draft := panel[0]
		open, _ := view.ParseControl(draft.Component.CustomID)
		draft.Component.CustomID = view.Control{Kind: view.TakeTurn, Battle: open.Battle, Seat: action.Seat, Order: action.Order, Cell: action.Order.From}.String()
		p.screen = p.send(draft).Message
		p.press(view.Confirm)
	}
	if p.press(view.AskGiveUp) {
		p.press(view.GiveUpPuzzle)
	}
	p.press(view.SharePuzzle)
}

func (p *player) sell() {
	p.say(fmt.Sprintf("/market sell price:%d item:", 1+p.y.dice.IntN(20)))
	if p.y.dice.IntN(3) > 0 {
		p.friend().say("/market buy offer:")
	}
}

func (p *player) give() {
	if p.say("/item give player:@" + p.friend().Name() + " item:"); p.y.dice.IntN(4) == 0 {
		p.press(view.TakeBack)
	}
}

func (p *player) useStash(option string) {
	hero := p.hero()
	var factions []db.Faction
	p.read(func(r *db.Reader) { factions = r.FactionsOf(hero.ID) })
	if len(factions) > 0 {
		p.say(fmt.Sprintf("/faction stash faction:%q %s:", oneOf(p.y.dice, factions...).Name, option))
	}
}

// wander types something, and then taps at random.
func (p *player) wander() {
	friend := p.friend().Name()
	p.say(oneOf(p.y.dice,
		"/play", "/play", "/item list", "/item equip item:", "/item discard item:", "/use object:", "/market list", "/market withdraw offer:",
		"/hero talents", "/hero deeds", "/hero card share:true", "/leaderboard", "/settings", "/settings pings:dm", "/settings calls:true", "/privacy export",
		"/war map", "/war history", "/puzzle", "/stage list", "/battle list", "/battle join", "/battle leave battle:", "/battle away", "/battle away back:true",
		"/battle log battle:", "/battle kick player:@"+friend, "/battle arena opponent:@"+friend, "/battle arena practice:true", "/battle raid stage:weekly pace:3d",
		"/faction create name:Band-"+p.Name(), "/faction manage open:true", "/faction join faction:", "/faction leave faction:", "/faction invite player:@"+friend+" faction:",
	))
	for range p.y.dice.IntN(4) {
		p.press()
	}
}

func (p *player) pressAnOldPost() {
	posts := slices.DeleteFunc(p.Messages(), func(m sandbox.Message) bool {
		channel, _ := p.y.discord.Channel(m.Channel)
		return m.Private || len(m.Rows) == 0 || channel.Server != p.Server.ID()
	})
	if len(posts) > 0 {
		p.screen = posts[len(posts)-1-p.y.dice.IntN(min(len(posts), 5))]
		p.press()
		p.press()
	}
}
