package group_test

import (
	"strings"
	"testing"
)

func TestAnArenaIsSuggestedWithoutAGoal(t *testing.T) {
	s := newServer(t, "ann")
	choices := s.Do("ann: complete /battle arena stage:Pit").Outputs[0].Choices
	equal(t, "suggestions", len(choices), 1)
	equal(t, "a goal in "+choices[0].Name, strings.Contains(choices[0].Name, "goal"), false)
}

func TestGoingAwayIsNotGuessedInAnotherBattlesThread(t *testing.T) {
	s := newServer(t, "ann", "bob", "cy").withoutPictures()
	s.raid("drill", "ann", "bob")
	s.Do("ann: /pass\ncy: go #general\ncy: /battle raid stage:drill\nbob: go #Battle 2")
	s.Do("bob: /battle away").Refused("Do you mean this one?")
	s.expectRound(1, 1)
	s.Do(`bob: click "Battle 1"`)
	equal(t, "away", s.fighter(1, "bob").Away, true)
	s.Do("bob: go #Battle 2\nbob: /battle away back:true")
	equal(t, "away", s.fighter(1, "bob").Away, false)
}

func TestNewsThatWasPingedInAChannelWaitsInPlay(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.Do("bob: leave\nann: /item give item:longsword player:@bob")
	s.Do("bob: /play").Says("ann has given you")
	lacks(t, s.Do("bob: /play"), "has given you")
}

func TestResumingShowsTheRoundThatFollowsAndCallsOnce(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("drill", "ann", "bob")
	seen := s.Do("ann: /pass\nann: /admin pause\nbob: /battle leave\nann: /admin resume")
	lacks(t, seen, "Still to act: .")
	posts := seen.Posts()
	equal(t, "the last post shows round 2", strings.Contains(posts[len(posts)-1].Text, "round 2"), true)
	equal(t, "pings", len(reaching(seen, "ann")), 1)
}

func TestResumingABattleThatThenEndsShowsNoBoardToActOn(t *testing.T) {
	s := newServer(t, "ann", "bob", "cy").withoutPictures()
	s.arena("ann", "bob", "cy")
	s.Do("ann: /pass\nbob: /pass\nann: /admin pause\ncy: /battle leave\nbob: /battle leave")
	lacks(t, s.Do("ann: /admin resume").Says("ann wins"), "Still to act")
}

func TestGearFixedByAMissedTurnSaysSo(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("drill", "ann", "bob")
	s.Do("bob: /pass\nwait 25h")
	s.Do("ann: /item unequip item:longsword").Says("A turn that you miss counts as an order.")
}

func TestAnOrderIsNotGuessedWhereAThreadlessBattleHasJustEnded(t *testing.T) {
	s := newServer(t, "ann").withoutPictures()
	s.Do("ann: /battle raid stage:drill pace:3d\nchannel #talk voice\nann: go #talk\nann: /battle raid stage:drill\nann: /admin end battle:2")
	s.Do("ann: /pass").Refused("this channel", "Do you mean this one?")
	s.expectRound(1, 1)
	s.Do("wait 25h\nann: go #talk\nann: /pass")
	s.expectRound(1, 2)
}

func TestABanDoesNotReadAsLeaving(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("drill", "ann", "bob")
	s.Do("ann: /admin ban player:@bob\nann: /admin unban player:@bob")
	s.Do("bob: /battle join battle:1").Refused("A moderator removed you")
}

func TestAKickedPlayerIsNotSentBackToTheThread(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.raid("drill", "ann", "bob")
	s.Do("bob: /settings pings:dm\nann: /battle kick player:@bob").Says("removed you", "`/play` in the server")
}

func TestTheNewHostOfALobbyIsToldThatTheyCanKickAnyone(t *testing.T) {
	s := newServer(t, "ann", "bob").withoutPictures()
	s.lobby("ann", "bob")
	lacks(t, s.Do("ann: /battle leave").Says("You now host", "`/battle kick`"), "who is away")
}
