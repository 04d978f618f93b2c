package year_test

import (
	_ "embed"
	"slices"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/view"
	"troubadour/db"
)

// A mishap befalls the bot, Discord, a server or a player, and reports whether it did.
type mishap struct {
	brings activity
	weight int
	befall func(*player) bool
}

var mishaps = []mishap{
	{restarts, 8, func(p *player) bool { p.y.goDown(0); return true }},
	{downtimes, 3, (*player).downtime},
	{outages, 3, (*player).outage},
	{retirements, 1, func(p *player) bool { return p.part("/hero retire", view.Retire) }},
	{deletions, 1, func(p *player) bool { return p.part("/privacy delete", view.Forget) }},
	{bans, 2, (*player).ban},
	{threadsLost, 6, (*player).loseThread},
	{"", 3, func(p *player) bool { p.moderator.say("/admin pause battle:"); return true }},
	{"", 9, func(p *player) bool { p.moderator.say("/admin resume battle:"); return true }},
	{"", 2, func(p *player) bool { p.moderator.say("/admin end battle:"); return true }},
	{"", 2, func(p *player) bool {
		p.moderator.say("/admin delete-faction faction:Band-" + p.Name())
		return true
	}},
	{"", 2, func(p *player) bool {
		p.moderator.say("/admin remove-stage stage:")
		p.addStage()
		return true
	}},
	{"", 2, func(p *player) bool { p.AcceptDMs(p.y.dice.IntN(2) == 0); return true }},
}

// mishap brings one that has yet to happen, or else perhaps any.
func (y *year) mishap() {
	roll, victim := y.dice.IntN(100), oneOf(y.dice, oneOf(y.dice, y.servers...).players...)
	owed := slices.DeleteFunc(slices.Clone(mishaps), func(m mishap) bool { return m.brings == "" || y.counts[m.brings] > 0 })
	for _, m := range mishaps {
		if roll -= m.weight; roll < 0 && len(owed) == 0 {
			owed = append(owed, m)
		}
	}
	if len(owed) > 0 {
		if m := oneOf(y.dice, owed...); m.befall(victim) && m.brings != "" {
			y.counts[m.brings]++
		}
	}
}

// downtime grows from hours to days, so that it does not use up a short run.
func (p *player) downtime() bool {
	longest := min(6*time.Hour*time.Duration(1+p.y.counts[downtimes]), 2*day)
	p.y.goDown(time.Duration(1+p.y.dice.Int64N(int64(longest/time.Minute))) * time.Minute)
	return true
}

// outage has every call fail for some hours.
func (p *player) outage() bool {
	y := p.y
	y.discord.SetChaos(sandbox.Chaos{Share: 1})
	y.wait(time.Duration(1+y.dice.IntN(6)) * time.Hour)
	y.discord.SetChaos(halfFail)
	return true
}

func (p *player) part(command string, confirm view.Kind) bool {
	had := p.hero().ID != 0
	p.say(command)
	p.press(confirm)
	return had && p.hero().ID == 0
}

func (p *player) ban() (banned bool) {
	p.moderator.say("/admin ban player:@" + p.Name())
	p.read(func(r *db.Reader) { banned = len(r.Bans()) > 0 })
	p.say("/play")
	p.y.wait(time.Duration(1+p.y.dice.IntN(8)) * time.Hour)
	p.moderator.say("/admin unban player:@" + p.Name())
	return banned
}

func (p *player) loseThread() bool {
	battles := slices.DeleteFunc(p.openBattles(), func(b db.Battle) bool { return !b.OwnThread })
	if d := p.y.discord; len(battles) > 0 {
		oneOf(p.y.dice, d.Archive, d.Lock, d.Delete)(sandbox.ID(oneOf(p.y.dice, battles...).Place.Channel))
	}
	return len(battles) > 0
}

//go:embed testdata/pond.toml
var pond []byte

func (s *server) addStage() {
	upload := s.moderator.command("/admin add-stage file:pond.toml")
	upload.Open = func(name string) (sandbox.File, error) { return sandbox.File{Name: name, Data: pond}, nil }
	s.moderator.send(upload)
}
