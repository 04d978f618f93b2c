package group_test

import (
	"slices"
	"testing"
	"time"

	"troubadour/bot/bottest"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/grid"
)

// chain is an arena in which bob is an ally of both ann and cat, who are rivals.
func chain(t *testing.T) server {
	t.Helper()
	s := newServer(t, "ann:cleric", "bob:ranger", "cat:ranger")
	s.each([]string{"ann", "bob"}, "/faction join Emberguard")
	s.each([]string{"bob", "cat"}, "/faction join Tidecallers")
	s.arena("ann", "bob", "cat")
	return s
}

func TestAnAllysAllyIsARivalAndSidesChangeWhenTheRoundEnds(t *testing.T) {
	s := chain(t)
	s.Do("ann: /attack bob").Refused("your ally")
	s.Do("ann: /attack ann").Refused("yourself")
	s.Do("ann: /heal cat").Refused("not your ally")
	s.Do("ann: /attack cat\nbob: /faction leave Emberguard")
	equal(t, "bob is a member until the round ends", s.isMember("bob", "Emberguard"), true)
	s.Do("ann: /attack bob").Refused("your ally")
	s.Do("cat: /pass").Says("ann hits cat", "bob leaves Emberguard")
	equal(t, "bob is a member", s.isMember("bob", "Emberguard"), false)

	s.Do("ann: /pass\nbob: /attack ann\ncat: /pass").Says("bob hits ann")
	equal(t, "both are hurt", s.fighter(1, "ann").Health < 1000 && s.fighter(1, "cat").Health < 1000, true)
}

func TestAnAllyCanBeHealedInAnArena(t *testing.T) {
	s := newServer(t, "ann:cleric", "bob:ranger", "cat:ranger")
	s.each([]string{"ann", "bob"}, "/faction join Emberguard")
	s.arena("ann", "bob", "cat")
	s.Do("ann: /pass\nbob: /pass\ncat: /attack bob")
	equal(t, "hurt", s.fighter(1, "bob").Health < 1000, true)
	s.Do("ann: /heal bob\nbob: /pass\ncat: /pass")
	equal(t, "health", s.fighter(1, "bob").Health, 1000)
}

func TestARoundIsPlayedInOnePostAndAMeleeAttackerCharges(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.arena("ann", "bob")
	equal(t, "posts", pings(s.Do("ann: /guard")), nil)
	equal(t, "posts", pings(s.Do("ann: /attack bob")), nil)
	s.post(s.Do("bob: /move B2\nbob: /pass").Says("charges", "ann hits bob"))
}

func TestAHeroKilledInTheRoundDoesNotActAndNobodyIsSkipped(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat:ranger")
	s.empower("cat")
	s.arena("ann", "bob", "cat")
	s.Do("ann: /pass\nbob: /pass\ncat: /attack ann").Says("Still to act: bob and cat")
	s.expectRound(1, 2)
	s.Do("ann: /pass").Refused("fallen")
	s.Do("bob: /pass\ncat: /pass")
	s.expectRound(1, 3)
	s.Do("ann: /battle arena").Says("Battle 2")
}

func TestMostRoundsOnAHillWinAtTheRoundLimit(t *testing.T) {
	s := newServer(t, "ann", "bob:ranger")
	s.arena("ann", "bob")
	s.Do("ann: /move C3\nann: /pass\nbob: /attack ann").Says("Rounds on a hill: ann 1")
	s.Do("ann: /guard\nbob: /attack ann").Says("Rounds on a hill: ann 1")
	s.Do("ann: /pass\nbob: /attack ann").Says("ann wins", "hill")
}

func TestALobbyWarnsOfAlliesAndOfALevelGapAndOffersAWayOut(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.each([]string{"ann", "bob"}, "/faction join Emberguard")
	s.InDB(func(tx *db.Tx) {
		veteran := bottest.HeroOf(tx, "bob")
		veteran.Level = 6
		tx.PutHero(&veteran)
	})
	s.Do("ann: /battle arena\nbob: click Join").Says("nobody to fight", "from 1 to 6")
	s.Do("ann: /attack bob").Refused("not started")
	s.Do("ann: click Start").Refused("not allies")
	lacks(t, s.Do(`bob: click "Leave shared factions"`), "nobody to fight")
	s.Do("bob: click Start").Refused("Only the host")
	equal(t, "pings", pings(s.Do("ann: click Start")), []string{"bob"})
}

func TestAFactionFoundedInALobbyCountsThereAndNoneIsFoundedMidFight(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.lobby("ann", "bob", "cat")
	s.Do("ann: /faction create Wolves").Says("Knight · Wolves")
	s.Do("ann: /faction create Bears").Refused("one faction")
	s.Do("ann: /faction invite faction:Wolves player:@bob\nbob: click Accept\nann: /battle start")
	s.Do("ann: /attack bob").Refused("your ally")
	s.Do("cat: /faction create Bears").Refused("middle of an arena")
}

func TestALobbyStartsAfterOnePaceOrClosesWithoutRivals(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat")
	s.lobby("ann", "bob")
	s.Do("cat: /battle arena\nwait 23h")
	s.expectRound(1, 0)
	equal(t, "pings", pings(s.Do("wait 1h").Says("lobby has closed")), []string{"ann bob", "cat"})
	s.expectRound(1, 1)
	equal(t, "cat's battles", s.battlesOf("cat"), nil)
	s.Do("cat: /battle join battle:1").Refused("already started")
}

func TestALobbysLeaveButtonDoesNotForfeitTheArenaOnceItHasStarted(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.lobby("ann", "bob", "cat")
	s.Do(`cat: click "Leave"`).Says("You have left")
	s.Do("ann: /battle start")
	s.Do(`bob: click "Leave"`).Refused("already started")
	equal(t, "heroes", len(s.state(1).Living()), 2)
}

func TestALobbySeatsTwelveAndItsLeaversCanReturn(t *testing.T) {
	players := numbered(13)
	s := newServer(t, players...).withoutPictures()
	s.lobby(players[:12]...)
	s.Do("herom: /battle join").Refused("no seat")
	s.Do("heroa: /battle leave\nheroa: /battle join")
	s.Do("heroa: /battle start").Refused("host, herob")
	s.Do("herob: /battle start")
	equal(t, "heroes", len(s.state(1).Living()), 12)
}

func TestJoiningInAnArenaNeedsEachLivingMembersConsent(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan")
	s.each([]string{"ann", "bob"}, "/faction join Emberguard")
	s.Do("dan: /faction join Tidecallers")
	s.arena("ann", "bob", "cat", "dan")

	equal(t, "asked", pings(s.Do("cat: /faction join Tidecallers")), []string{"dan"})
	equal(t, "asked for another faction", pings(s.Do("cat: /faction join Emberguard")), []string{"ann bob"})
	equal(t, "asked twice", pings(s.Do("cat: /faction join Tidecallers")), nil)
	s.Do("dan: click Agree").Refused("another player")
	s.Do("cat: click Agree").Refused("another player")
	equal(t, "posts", pings(s.Do("ann: click Agree").Says("bob must agree")), nil)
	equal(t, "told", pings(s.Do("bob: click Agree")), []string{"cat"})
	equal(t, "told twice", pings(s.Do("bob: click Agree")), nil)

	s.Do(`dan: click "Join faction"`).Refused("another player")
	s.Do(`cat: click "Join faction"`)
	s.each([]string{"ann", "bob", "dan"}, "/pass").Says("cat joins Emberguard")
	equal(t, "member", s.isMember("cat", "Emberguard"), true)
	s.Do("ann: click Agree").Refused("no answer")
}

func TestAnInvitationIsConsentAndTheLastRivalToJoinSharesTheWin(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("ann: /faction create Wolves")
	s.arena("ann", "bob")
	s.Do("bob: /faction join Wolves").Refused("invitation")
	s.Do("ann: /faction invite faction:Wolves player:@bob\nbob: click Accept\nann: /pass").Says("share the win")
	equal(t, "member", s.isMember("bob", "Wolves"), true)
	equal(t, "rating", s.hero("ann").Rating, s.hero("bob").Rating)
}

func TestADepartureThatEndsARoundKeepsOthersChangesOfSideAndDropsItsOwn(t *testing.T) {
	for name, departure := range map[string]string{
		"leaving":  "ann: /battle leave",
		"retiring": "ann: /hero retire\nann: click Retire",
		"a ban":    "ann: /admin ban player:@ann",
		"erasure":  "ann: /privacy delete\nann: click Delete",
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t, "ann", "bob", "cat", "dan").withoutPictures()
			s.Do("ann: /faction create Wolves\nann: /faction manage open:true")
			s.each([]string{"bob", "dan"}, "/faction join Wolves")
			s.arena("ann", "bob", "cat", "dan")
			s.Do("bob: /faction leave Wolves\ncat: /faction join Oakwardens\ndan: /pass")
			s.Do("%s", departure)

			s.expectRound(1, 2)
			equal(t, "bob and cat", []bool{s.isMember("bob", s.wolves().Name), s.isMember("cat", "Oakwardens")}, []bool{false, true})
			founder := "dan"
			if name == "leaving" {
				founder = "ann"
			}
			s.expectFounder(founder)
		})
	}
}

func TestASealedChangeOfSideGoesWithAHeroWhoLeaves(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.arena("ann", "bob", "cat")
	s.Do("ann: /faction join Oakwardens\nann: /battle leave\nbob: /pass\ncat: /pass")
	equal(t, "member", s.isMember("ann", "Oakwardens"), false)
	s.Do("ann: /faction join Emberguard\nbob: /pass\ncat: /pass")
	equal(t, "member", s.isMember("ann", "Emberguard"), true)
}

func TestOnlyAnAbsentRivalCanBeKicked(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.arena("ann", "bob")
	s.Do("ann: /battle kick player:@bob").Refused("away")
	s.Do("ann: /pass\nwait 1d\nann: /battle kick player:@bob").Says("ann wins")
}

func TestWhenTheLastRivalLeavesTheResultIsPostedAndRatedOnceADay(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	first, kit := s.hero("ann").Rating, s.Pack("ann")
	forfeit := func() int {
		s.arena("ann", "bob")
		s.Do("bob: /pass\nbob: /battle leave").Says("ann wins")
		equal(t, "battles", slices.Concat(s.battlesOf("ann"), s.battlesOf("bob")), nil)
		return s.hero("ann").Rating
	}
	rated := forfeit()
	equal(t, "points moved", rated > first && rated+s.hero("bob").Rating == 2*first, true)
	equal(t, "a second result", forfeit(), rated)
	s.Do("bob: /hero retire\nbob: click Retire\nbob: /hero create class:mage")
	equal(t, "against the same player's new hero", forfeit(), rated)
	s.Do("wait 1d")
	equal(t, "the next day's counts", forfeit() > rated, true)

	s.Do("bob: /leaderboard of:arena").Says("**1.** ann", "won 2 of 2")
	equal(t, "loot", s.Pack("ann"), kit)
}

func TestEveryArenaLooksTheSameUpsideDown(t *testing.T) {
	t.Parallel()
	stages, err := library()
	if err != nil {
		t.Fatal(err)
	}
	const builtIn, own = 3, 1
	equal(t, "enough arenas", len(stages.Arenas()) >= builtIn+own, true)
	for _, stage := range stages.Arenas() {
		board := stage.Board
		opposite := func(c grid.Cell) grid.Cell {
			return grid.Cell{Col: board.Cols() + 1 - c.Col, Row: board.Rows() + 1 - c.Row}
		}
		for _, cell := range board.Cells().Cells() {
			equal(t, stage.Name+" at "+cell.String(), board.At(cell), board.At(opposite(cell)))
		}
		for i := 0; i < len(stage.Starts); i += 2 {
			equal(t, stage.Name+"'s starts", stage.Starts[i+1], opposite(stage.Starts[i]))
		}
		for _, fixture := range stage.Fixtures {
			twin := func(x game.Fixture) bool { return x.Cell == opposite(fixture.Cell) && x.Health == fixture.Health }
			equal(t, stage.Name+"'s objects", slices.ContainsFunc(stage.Fixtures, twin), true)
		}
	}
}

func TestAnInvitationFromBeforeTheArenaIsItsSendersConsentAndIsSpentByJoining(t *testing.T) {
	s := wolves(t, "ann", "bob", "cat")
	s.Do("dan: /hero create class:mage\neve: /hero create class:mage\nann: /faction invite faction:Wolves player:@dan")
	s.lobby("ann", "bob", "cat", "dan", "eve")
	s.Do("bob: /faction invite faction:Wolves player:@dan\nann: /battle start")
	equal(t, "asked", pings(s.Do("dan: click Accept")), []string{"cat"})
	s.Do("cat: click Agree\ndan: /faction join Wolves")
	others := []string{"ann", "bob", "cat", "eve"}
	s.each(others, "/pass").Says("dan joins Wolves")
	s.Do("dan: /faction leave Wolves")
	s.each(others, "/pass")
	equal(t, "asked again", pings(s.Do("dan: /faction join Wolves")), []string{"ann bob cat"})
}

func TestDeletingAndReturningEarnsNoSecondRatingThatDay(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	forfeit := func() int {
		s.arena("ann", "bob")
		s.Do("bob: /battle leave\nbob: /privacy delete\nbob: click Delete\nbob: /hero create class:mage")
		return s.hero("ann").Arenas
	}
	equal(t, "rated arenas", []int{forfeit(), forfeit()}, []int{1, 1})
	s.Do("wait 1d")
	equal(t, "the next day", forfeit(), 2)
}

func TestADuelThatAnEarlierVersionStoredLimitsRatingsForItsDayAlone(t *testing.T) {
	for name, c := range map[string]struct {
		age   time.Duration
		then  string
		rated int
	}{
		"today's":               {age: time.Hour},
		"of a retired hero":     {age: time.Hour, then: "bob: /hero retire\nbob: click Retire\nbob: /hero create class:mage"},
		"of a deleted hero":     {age: time.Hour, then: "bob: /privacy delete\nbob: click Delete\nbob: /hero create class:mage"},
		"yesterday's":           {age: 24 * time.Hour, rated: 1},
		"dated a year from now": {age: -365 * 24 * time.Hour, then: "wait 1d", rated: 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t, "ann", "bob").withoutPictures()
			ann, bob := s.hero("ann"), s.hero("bob")
			s.InDB(func(tx *db.Tx) { tx.PutDuel(ann.ID, bob.ID, bob.CreatedAt.Add(-c.age)) })
			s.Do("%s", c.then)
			s.arena("ann", "bob")
			s.Do("bob: /battle leave")
			equal(t, "rated arenas", s.hero("ann").Arenas, c.rated)
		})
	}
}
