package group_test

import (
	"fmt"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
	"troubadour/game"
)

func TestNextStageOpensOnceForTheSameParty(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.Do("ann: /battle raid stage:2").Refused("stage 1")
	s.Do("ann: /battle raid stage:1 pace:2h\nbob: click Join\nbob: /pass\nann: /attack 1")
	s.Do(`cat: click "Next stage"`).Refused("those who were in that battle")

	equal(t, "pings", pings(s.Do(`bob: click "Next stage"`)), []string{"ann"})
	equal(t, "posts of a second press", pings(s.Do(`ann: click "Next stage"`).Says("You are in")), nil)
	sequel := s.battle(2)
	equal(t, "stage, pace and host", fmt.Sprint(sequel.Stage, sequel.Pace, sequel.Host), fmt.Sprint("2", s.battle(1).Pace, s.hero("ann").ID))
	equal(t, "ann's battles", s.battlesOf("ann"), []db.BattleID{2})
	equal(t, "a third battle", s.battle(3).ID, 0)
}

func TestAFriendTakenOnToTheNextStageCanEquipUntilTheirFirstTurn(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.raid("1", "ann", "bob")
	s.Do("bob: /pass\nann: /attack 1\nann: click \"Next stage\"")
	kit := s.fighter(2, "bob").Outfit

	s.Do("bob: click Equip\nbob: /pass")
	dressed := s.fighter(2, "bob").Outfit
	equal(t, "gear changed", dressed != kit, true)
	for _, thing := range s.Pack("bob") {
		if thing.Worn {
			s.Do("bob: /item unequip item:%q", thing.Name())
		}
	}
	s.Do("ann: /attack 1")
	equal(t, "gear after the first turn", s.fighter(2, "bob").Outfit, dressed)
}

func TestAnAbsentFriendIsNotTakenOnButCanFollowEvenAHostWhoIsNoAlly(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan").withoutPictures()
	s.Do(`ann: /faction join Emberguard
		ann: /faction join Tidecallers
		bob: /faction join Emberguard
		cat: /faction join Tidecallers
		ann: /battle raid stage:1 who:allies
		bob: click Join
		cat: click Join
		cat: /battle away
		ann: /battle leave
		bob: /attack 1
		bob: click "Next stage"`)
	equal(t, "cat's battles", s.battlesOf("cat"), nil)
	s.Do("dan: /battle join battle:2").Refused("allies of bob")
	s.Do(`cat: click "Next stage"`)
	equal(t, "cat's battles", s.battlesOf("cat"), []db.BattleID{2})
}

// playOut takes the panel's advice until the battle is won.
func (s server) playOut(id db.BattleID, players ...string) {
	s.t.Helper()
	for s.battle(id).Phase != game.Over {
		for _, player := range players {
			if f := s.fighter(id, player); f.Alive() && !f.Acted && s.battle(id).Phase != game.Over {
				s.Do("%s: click %q", player, s.Do("%s: /play", player).Reply().Buttons[0])
			}
		}
	}
	equal(s.t, "result", s.battle(id).Result, game.Won)
}

// empower makes heroes that no stage can stand against.
func (s server) empower(players ...string) {
	s.InDB(func(tx *db.Tx) {
		for _, player := range players {
			for _, thing := range tx.Pack(bottest.HeroOf(tx, player).ID) {
				if thing.Item.IsWeapon() {
					thing.Item.Damage.Range = game.Range{Min: 90000, Max: 90000}
				} else {
					thing.Item.AC = 9000
				}
				tx.PutBelonging(&thing)
			}
		}
	})
}

func TestTheWeeklyStageIsSharedAndScoresForFactionsThatTheWholePartyIsIn(t *testing.T) {
	party := []string{"ann", "bob", "cat", "dan"}
	s := newServer(t, "ann:ranger", "bob:ranger", "cat:ranger", "dan:ranger", "eve").withoutPictures()
	s.empower(party...)
	s.each(party, "/faction join Emberguard")
	s.each(party, "/faction join Oakwardens")
	s.Do("ann: /faction join Tidecallers")
	s.raid("weekly", party...)
	s.playOut(1, party...)

	lacks(t, s.Do("eve: /leaderboard of:weekly").Says("Emberguard", "Oakwardens"), "Tidecallers")
	s.Do("ann: /admin delete-faction faction:Oakwardens")
	equal(t, "places", strings.Count(s.Do("eve: /leaderboard of:weekly").Text(), "health left"), 1)

	s.Do("wait 6d\neve: /battle raid stage:weekly who:me")
	equal(t, "the same week's stage", s.state(2).Setup.Stage, s.state(1).Setup.Stage)
	s.Do("wait 12h\neve: /leaderboard of:weekly").Says("Nobody has won it yet", "**Last week**\n**1.** Emberguard")
	s.Do("eve: /battle raid stage:weekly who:me")
	equal(t, "next week's differs", fmt.Sprint(s.state(3).Mobs) != fmt.Sprint(s.state(2).Mobs), true)
}

func TestAWeeklyRaidThatOutlastsItsWeekScoresInThatWeekAndSaysSo(t *testing.T) {
	party := []string{"ann", "bob", "cat", "dan"}
	s := newServer(t, "ann:ranger", "bob:ranger", "cat:ranger", "dan:ranger").withoutPictures()
	s.empower(party...)
	s.each(party, "/faction join Emberguard")
	s.raid("weekly", party...)
	s.Do("down 7d")
	s.playOut(1, party...)
	s.Do("ann: /battle replay").Says("It scores for Emberguard, in the week when it began")
	s.Do("ann: /leaderboard of:weekly").Says("Nobody has won it yet", "**Last week**\n**1.** Emberguard")
}

func TestANewArenaKeepsThePaceOfTheLast(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /battle arena stage:Pit pace:5m\nbob: /battle join\nann: /battle start\nbob: /battle leave\nbob: click \"New arena\"")
	equal(t, "pace", s.battle(2).Pace, s.battle(1).Pace)
}

func TestLeaderboardsRankHeroesByStageAndFactionsByTheirMembersAndHavePages(t *testing.T) {
	players := numbered(11)
	s := newServer(t, players...).withoutPictures()
	s.Do("herob: /faction join Emberguard\nherok: /faction join Oakwardens\nherok: /battle raid\nherok: /attack 1")

	s.Do("heroa: /leaderboard").Says("**1.** herok", "**2.** heroi")
	s.Do("heroa: click Next").Says("**2.** heroj")
	s.Do("heroa: click Factions").Says("**1.** Oakwardens", "**2.** Emberguard")
	lacks(t, s.Do("heroa: click Arena"), "**1.**")
}
