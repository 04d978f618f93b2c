package group_test

import (
	"strings"
	"testing"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/game"
)

func TestOnlyThoseWhomDiscordAllowsCanModerate(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.raid("Drill", "bob")
	equal(t, "refused by Discord", s.Do("bob: /admin end").Reply().Refused, true)
	s.Do("promote bob\nbob: /admin pause").Says("paused")
	s.Discord.Home().Override("admin", "bob", false)
	s.Discord.Home().Override("admin", "cat", true)
	equal(t, "refused by an override", s.Do("bob: /admin resume").Reply().Refused, true)
	s.Do("cat: /admin end")
	equal(t, "result", s.battle(1).Result, game.Halted)
}

func TestAPauseStopsOrdersAndKeepsTheTimeLeft(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.raid("Drill", "ann", "bob")
	s.Do("ann: /admin resume").Refused("not paused")
	s.Do("wait 20h\nann: /admin pause")
	for _, line := range []string{"ann: /admin pause", "bob: /pass", "bob: /move A2", "cat: /battle join"} {
		s.Do("%s", line).Refused("paused")
	}
	equal(t, "outputs in a month", len(s.Do("wait 30d").Outputs), 0)

	equal(t, "pings", pings(s.Do("ann: /admin resume").Says("in 4 hours")), []string{"ann bob"})
	equal(t, "a second reminder", pings(s.Do("wait 3h59m")), nil)
	s.Do("wait 1m")
	s.expectRound(1, 2)
}

func TestAPausedBattleCanBeLeftAndGoesOnWithoutTheLeaver(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("Drill", "ann", "bob")
	s.Do("ann: /pass\nann: /admin pause\nbob: /battle leave")
	equal(t, "bob's battles", s.battlesOf("bob"), nil)
	s.expectRound(1, 1)
	s.Do("ann: /admin resume").Says("in 1 day")
	s.expectRound(1, 2)
	s.Do("ann: /admin pause\nann: /battle leave")
	equal(t, "result", s.battle(1).Result, game.Abandoned)
}

func TestEndingABattleFreesItsHeroesAndPaysNothing(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	before := s.hero("bob").Rating
	s.arena("bob", "cat")
	s.Do("bob: /battle raid stage:1\nann: go #general")
	s.Do("ann: /admin end").Refused("Battle 1", "Battle 2")
	s.Do("ann: /admin pause battle:1\nann: /admin end battle:1\nann: /admin end").Says("no result")
	equal(t, "battles", s.battlesOf("bob"), nil)
	equal(t, "rating and stages", []int{s.hero("bob").Rating, s.hero("bob").Depth}, []int{before, 0})
}

func TestSettingsSetTheDefaultPaceAndCapOpenBattles(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /admin settings pace:2h open_battles:1").Says("2 hours")
	s.Do("ann: /admin settings pace:3h open_battles:-1").Refused("below 0")
	s.Do("ann: /admin settings pace:3h faction_wait:31d").Refused("30 days")
	s.Do("ann: /battle raid")
	equal(t, "pace", s.battle(1).Pace, 2*time.Hour)
	s.Do("bob: /battle arena").Refused("limit")
	s.Do(`bob: click "Play in private"`)
	s.Do("ann: /admin settings open_battles:0\nbob: /battle arena")
	equal(t, "bob's battles", len(s.battlesOf("bob")), 2)
}

func TestBattlesOpenOnlyInAllowedChannelsAndTheirThreads(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("bob: go #games\nann: /admin channels allow:#games").Says("#games")
	s.Do("ann: /battle raid").Refused("#games")
	s.Do("bob: /battle raid\nann: /battle arena").Says("Battle 2")
	s.Do("ann: go #general\nann: /admin channels disallow:#games").Says("any channel")
	s.Do("ann: /admin channels allow:#games\nann: /admin channels anywhere:true\nann: /battle raid").Says("Battle 3")
}

func TestABanFreesThePartyKeepsTheHeroAndCanBeLifted(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.raid("Drill", "bob", "ann")
	s.Do("ann: /pass\nann: /admin ban player:@bob")
	s.expectRound(1, 2)
	for _, line := range []string{"/play", "/battle raid", `click "Take turn"`, "/faction join Emberguard", "/hero rename Rude"} {
		s.Do("bob: %s", line).Refused("banned")
	}
	equal(t, "export", s.Do("bob: /privacy export").Reply().File != "", true)
	s.Do("ann: /admin unban player:@cat").Refused("not banned")
	s.Do("ann: /admin unban player:@bob\nbob: /hero sheet").Says("bob")
}

func TestAModeratorRenamesHeroesAndFactionsAndDeletesAFactionByItsFullName(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.Do("bob: /faction create Rude\nbob: /faction manage open:true\ncat: /faction join Rude")
	s.arena("ann", "bob", "cat")
	s.Do("ann: /admin rename-hero player:@bob name:cat").Refused("taken")
	s.Do("ann: /admin rename-hero player:@bob name:Robert\nann: /admin rename-faction faction:Rude name:Polite")
	s.Do("ann: /board").Says("Robert")
	s.Do("ann: /admin delete-faction faction:Pol").Refused("Polite")
	s.Do("cat: /attack Robert").Refused("your ally")
	s.Do("ann: /admin delete-faction faction:Polite\ncat: /attack Robert").Says("Sealed")
	lacks(t, s.Do("cat: /faction list"), "Polite")
}

func TestNothingOfOneServerCanBeReadOrChangedFromAnother(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("ann: /hero rename Annika\nann: /faction create Wolves\nann: /faction invite faction:Wolves player:@bob")
	s.raid("Drill", "ann", "bob")
	battle, hero, wolves, pack := s.battle(1), s.hero("ann"), s.faction("Wolves"), s.Pack("ann")
	oldMessages := s.Discord.Player("bob").Messages()

	s.Do("server Other\nbob: /hero create class:mage")
	for _, line := range []string{
		"/hero sheet player:@ann", "/leaderboard", "/leaderboard of:factions", "/faction list", "/battle list", "/play",
		"/board battle:1", "/battle join battle:1", "/battle replay battle:1", "/battle kick player:@ann battle:1", "/battle leave battle:1",
		"/faction info Wolv", "/faction join Wolv", "/item give item:staff player:@ann",
		"/admin end battle:1", "/admin pause", "/admin rename-hero player:@ann name:Rude", "/admin rename-faction faction:Wolv name:Rude",
		"/admin ban player:@ann", "/admin settings pace:1m", "/admin delete-faction faction:Emberguard",
	} {
		seen := s.Do("bob: %s", line)
		equal(t, "reached the bot", seen.Reply().Refused, false)
		for _, secret := range []string{"Annika", "Wolves", "Drill"} {
			lacks(t, seen, secret)
		}
	}
	for _, choice := range s.Do("bob: complete /faction info faction:").Reply().Choices {
		equal(t, "suggests Wolves", strings.Contains(choice.Name, "Wolves"), false)
	}
	s.pressAllIn("Other", "bob", oldMessages)

	s.Do("server Sandbox\nann: /faction info Emberguard").Says("0 members")
	equal(t, "battle", s.battle(1), battle)
	equal(t, "hero", s.hero("ann"), hero)
	equal(t, "faction", s.faction("Wolves"), wolves)
	equal(t, "pack", s.Pack("ann"), pack)
	equal(t, "bob is a Wolf", s.isMember("bob", "Wolves"), false)
}

// pressAllIn presses the messages' buttons as if they were on a message in another server.
func (s server) pressAllIn(other, name string, messages []sandbox.Message) {
	s.t.Helper()
	player := s.Discord.Server(other).Player(name)
	carrier, _ := player.Newest(func(m sandbox.Message) bool { return m.Channel == player.Channel() })
	for _, message := range messages {
		for _, button := range message.Buttons() {
			answer, err := player.Do(s.t.Context(), sandbox.Press{Message: carrier, Component: button})
			if err != nil || strings.Contains(answer.Message.Text(), "Annika") {
				s.t.Fatalf("%s: %v\n%s", button.Caption(), err, answer.Message.Text())
			}
		}
	}
}
