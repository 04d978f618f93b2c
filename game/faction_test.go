package game_test

import (
	"testing"

	"troubadour/game"
)

func joinFaction(faction game.FactionID) game.Order {
	return game.Order{Verb: game.JoinFaction, Factions: []game.FactionID{faction}}
}

func leaveFactions(factions ...game.FactionID) game.Order {
	return game.Order{Verb: game.LeaveFactions, Factions: factions}
}

func consent(member, guest game.Seat, faction game.FactionID) game.Action {
	return game.Action{Kind: game.DoConsent, Consent: game.Consent{Member: member, Guest: guest, Faction: faction}}
}

func TestAHeroMayJoinAndLeaveAnyNumberOfFactions(t *testing.T) {
	p := game.NewProgress()
	for faction := range game.FactionID(200) {
		p.Join(faction)
		p.Join(faction)
	}
	equal(t, "factions", len(p.Factions), 200)
	for faction := range game.FactionID(199) {
		p.Leave(faction)
	}
	equal(t, "factions", p.Factions, []game.FactionID{199})
}

func TestCopiesOfAHeroJoinAndLeaveApart(t *testing.T) {
	a := game.Progress{Level: 1, Factions: append(make([]game.FactionID, 0, 8), 1, 2)}
	b, c := a, a
	a.Join(3)
	b.Join(4)
	c.Leave(1)
	equal(t, "factions", [][]game.FactionID{a.Factions, b.Factions, c.Factions}, [][]game.FactionID{{1, 2, 3}, {1, 2, 4}, {2}})
}

func TestTwoHeroesWhoShareAFactionAreAlliesButAnAllysAllyIsNot(t *testing.T) {
	b := arena(t, `C K R`)
	b.Ally(1, "C", "K")
	b.Ally(2, "K", "R")
	b.Fighter("K").Health = 100
	b.RefusesOrder("C", attack(b.Ref("K")), game.HarmsAlly)
	b.RefusesOrder("C", heal(b.Ref("R")), game.HealsNonAlly)
	b.Order("C", heal(b.Ref("K")))
	round(b, "R", attack(b.Ref("C")))
	expectHealth(t, b, healths{"K": 460, "C": 920})
}

func TestLeavingFactionsInAnArenaTakesEffectWhenTheRoundEnds(t *testing.T) {
	b := arena(t, `K C R`)
	b.Ally(1, "K", "C")
	b.Ally(2, "K", "C")
	b.Fighter("K").Health = 100
	b.Order("K", leaveFactions(1, 2, 2, 3))
	round(b, "C", heal(b.Ref("K")))
	equal(t, "factions left", len(b.EventsOf(game.LeftFaction)), 2)
	round(b, "K", attack(b.Ref("C")))
	expectHealth(t, b, healths{"K": 460, "C": 920})
}

func TestJoiningInAnArenaNeedsTheConsentOfEachLivingMember(t *testing.T) {
	b := arena(t, `K R M C K2`)
	b.Ally(1, "R", "M", "C")
	b.Fighter("C").Health = 0
	equal(t, "objectors", b.RefusesOrder("K", joinFaction(1), game.NeedsConsent).Seats, []game.Seat{2, 3})
	b.Refuses(consent(5, 1, 1), game.NotMember)
	b.Refuses(consent(4, 1, 1), game.Dead)
	b.Do(consent(2, 1, 1))
	b.Do(consent(3, 5, 1))
	b.Ally(2, "M")
	b.Do(consent(3, 1, 2))
	b.RefusesOrder("K", joinFaction(1), game.NeedsConsent)
	b.Do(consent(3, 1, 1))
	b.Order("K", joinFaction(1))
	round(b, "R", attack(b.Ref("K")))
	expectHealth(t, b, healths{"K": 950})
	b.RefusesOrder("R", attack(b.Ref("K")), game.HarmsAlly)

	round(b, "K", leaveFactions(1))
	b.RefusesOrder("K", joinFaction(1), game.NeedsConsent)
}

func TestTwoRivalsCannotBecomeAlliesByJoiningInTheSameRound(t *testing.T) {
	b := arena(t, `K R`)
	b.Order("R", joinFaction(1))
	b.Order("K", joinFaction(1))
	equal(t, "joined", actors(b.EventsOf(game.JoinedFaction)), []string{"h1"})
	equal(t, "why not", b.EventsOf(game.Failed)[0].Refusal.Code, game.NeedsConsent)
}

func TestAHeroKilledInTheRoundChangesNoSide(t *testing.T) {
	b := arena(t, `K R M`)
	b.Fighter("K").Health = 1
	b.Order("K", joinFaction(1))
	round(b, "R", attack(b.Ref("K")))
	equal(t, "factions", b.Fighter("K").Factions, nil)
}

func TestAChangeOfSidesThatChangesNothingIsRefused(t *testing.T) {
	b := arena(t, `K R`)
	b.Ally(1, "K")
	b.RefusesOrder("K", joinFaction(1), game.AlreadyMember)
	b.RefusesOrder("K", leaveFactions(2), game.NotMember)
	b.RefusesOrder("K", leaveFactions(), game.NoSuchAction)
	raid(t, `K d`).RefusesOrder("K", joinFaction(1), game.NoSuchAction)
}

func TestARequestToJoinIsNoTurnAndLastsOneRound(t *testing.T) {
	b := arena(t, `K C R`)
	request := game.Request{Guest: 1, Faction: 7}
	b.Do(game.Action{Kind: game.DoAsk, Request: request})
	equal(t, "asked", b.HasAsked(request), true)
	equal(t, "asked for another", b.HasAsked(game.Request{Guest: 1, Faction: 8}), false)
	b.Refuses(game.Action{Kind: game.DoAsk, Request: game.Request{Guest: 9}}, game.NoSuchSeat)
	round(b, "K", pass)
	equal(t, "asked in the next round", b.HasAsked(request), false)
	raid(t, `K d`).Refuses(game.Action{Kind: game.DoAsk, Request: request}, game.NoSuchAction)
}
