package group_test

import (
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
	"troubadour/game"
)

func TestAChallengeSeatsOnlyItsGuestAndStartsWhenTheyAccept(t *testing.T) {
	s := newServer(t, "ann", "bob:mage", "cat").withoutPictures()
	equal(t, "pings", pings(s.Do("ann: /battle arena stage:Pit opponent:@bob").Says("ann challenges bob", "ann challenges you")), []string{"", "bob"})
	s.Do("cat: click Accept").Refused("for another player")
	s.Do("cat: click Decline").Refused("for another player")
	s.Do("cat: /battle join").Refused("for another player")
	s.Do("ann: /battle start").Refused("starts when bob accepts")
	s.Do("bob: click Accept")
	s.expectRound(1, 1)
	s.Do("bob: click Decline").Refused("no answer")
	s.Do("ann: /battle leave").Says("bob wins", "rating +16")
}

func TestAChallengeEndsUnratedWhenItIsDeclinedWithdrawnOrLapses(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	for _, end := range [][2]string{{"bob: click Decline", "bob has declined"}, {"ann: click Withdraw", "withdrawn"}, {"wait 1d", "bob did not answer"}} {
		s.Do("ann: /battle arena opponent:@bob")
		s.Do("%s", end[0]).Says(end[1])
		s.Do("bob: click Accept").Refused("over")
		lacks(t, s.Do("bob: /play"), "challenges you")
		equal(t, "battles", s.battlesOf("ann"), nil)
	}
	equal(t, "rated arenas", s.hero("ann").Arenas+s.hero("bob").Arenas, 0)
}

func TestARepeatedChallengePingsOnceADayAndThenWaitsInPlay(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /battle arena opponent:@bob\nann: /battle leave")
	equal(t, "pings", pings(s.Do("ann: /battle arena opponent:@bob")), []string{""})
	s.Do("bob: /play").Says("ann challenges you")
	s.Do("bob: click Accept")
	s.expectRound(2, 1)
}

func TestAChallengeThatCannotBeFoughtSaysWhy(t *testing.T) {
	s := newServer(t, "ann", "ally", "busy", "barred").withoutPictures()
	s.each([]string{"ann", "ally"}, "/faction join Emberguard")
	s.Do("busy: /battle arena\nnew: /help\nann: /admin ban player:@barred")
	for opponent, why := range map[string]string{
		"ann": "That is you", "ally": "share a faction", "busy": "in an arena already", "barred": "cannot play", "new": "no hero", "Troubadour": "is a bot",
	} {
		s.Do("ann: /battle arena opponent:@%s", opponent).Refused(why)
	}
	s.Do("ann: /battle arena opponent:@busy practice:true").Refused("Leave out either")
	equal(t, "battles", s.battlesOf("ann"), nil)
}

func TestAChallengeIsNotAcceptedByOneWhoHasBecomeAnAlly(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /faction join Emberguard\nann: /battle arena opponent:@bob\nbob: /faction join Emberguard")
	s.Do("bob: click Accept").Refused("share a faction")
	equal(t, "battles", s.battlesOf("bob"), nil)
}

func TestChallengingOnesChallengerAccepts(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /battle arena opponent:@bob\nbob: /battle arena opponent:@ann")
	s.expectRound(1, 1)
}

func TestAChallengeOutlivesTheDeletionOfItsGuestWithoutTheirName(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.Do("ann: /battle arena opponent:@bob\nbob: /privacy delete\nbob: click Delete")
	s.Do("cat: /battle join").Refused("for another player")
	lacks(t, s.Do("wait 1d").Says("lapsed"), "bob")
}

func TestPlayLeadsToPracticeALobbyAndAChallenge(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("ann: /play\nann: click \"Skip tutorial\"")
	const menu = "ann: /play\nann: click Arena\n"
	s.Do(menu + "ann: click Practise").Says("This is practice")
	s.Do("ann: /battle leave\n" + menu + `ann: click "Open a lobby"`).Says("lobby")
	s.Do("ann: /battle leave\n" + menu + "ann: select \"Challenge a player\" bob").Says("ann challenges bob")
}

func TestPracticeIsPrivateAndAtOnceAndChangesNoHero(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Grant("ann", bottest.Potion("Tonic", 300))
	s.Do("ann: /battle arena practice:true")
	before, pack := s.hero("ann"), s.Pack("ann")
	equal(t, "posts", pings(s.Do("ann: /battle arena practice:true").Says("round 1")), nil)
	equal(t, "battles", s.battlesOf("ann"), []db.BattleID{2})

	var last bottest.Seen
	for round := 1; s.battle(2).Phase != game.Over; round++ {
		equal(t, "progress", s.battle(2).Round >= round, true)
		if f := s.fighter(2, "ann"); f.Missing() > 0 && !f.Mended {
			s.Do("ann: /use Tonic")
			s.Do("ann: /heal").Refused("only once")
		}
		last = s.Do("ann: /pass")
	}
	last.Says("Practice changes nothing")
	equal(t, "the copy drank", s.fighter(2, "ann").Mended, true)
	equal(t, "hero", s.hero("ann"), before)
	equal(t, "pack", s.Pack("ann"), pack)
	s.Do(`ann: click "Practise again"`).Says("round 1")
}

func TestTheArenasSpellIsChosenFromMenusAndToldByItsQuarter(t *testing.T) {
	s := newServer(t, "ann", "bob")
	s.Do("ann: /battle arena stage:proving opponent:@bob\nbob: click Accept")
	s.Do("ann: /play\nann: select Action Skyfall\nann: select Target \"Top right\"").Says("Skyfall on the top right", "if bob ends their move there")
	s.Do("ann: click Skyfall\nann: /move A1")
	s.Do("bob: /ability name:skyfall target:A9 from:I1").Says("ann calls Skyfall on the top right", "bob takes", "on the bottom left from I1. It strikes nobody")
}

func TestARatingFollowsThePlacingSoTheFirstToFallLosesMost(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat", "dan:ranger").withoutPictures()
	s.empower("dan")
	s.arena("ann", "bob", "cat", "dan")
	s.Do("ann: /pass\nbob: /pass\ncat: /pass\ndan: /attack bob\nann: /battle leave")
	s.Do("cat: /pass\ndan: /attack cat").Says("place 4 of 4")
	equal(t, "ratings", []int{s.hero("dan").Rating, s.hero("cat").Rating, s.hero("ann").Rating, s.hero("bob").Rating}, []int{1015, 1005, 995, 985})
}

func TestSeveralChallengesAreToldApartOnTheirButtons(t *testing.T) {
	s := newServer(t, "ann", "bob", "cat").withoutPictures()
	s.Do("ann: /battle arena opponent:@bob\ncat: /battle arena opponent:@bob")
	s.Do("bob: /play\nbob: click \"Decline battle 1\"").Says("bob has declined")
	equal(t, "ann's battles", s.battlesOf("ann"), nil)
	equal(t, "cat's battles", len(s.battlesOf("cat")), 1)
}

func TestAChallengeIsNotSaidToBeOpenToOthers(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	lacks(t, s.Do("ann: /battle arena opponent:@bob"), "others can join")
}
