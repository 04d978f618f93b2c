package realm_test

import (
	"slices"
	"strings"
	"testing"

	"troubadour/bot/bottest"
	"troubadour/db"
	"troubadour/game"
	"troubadour/internal/war"
)

func (r realm) found(player, faction string) {
	r.t.Helper()
	r.Do("%s: /faction create name:%s\n%[1]s: /war pledge faction:%[2]s", player, faction)
}

func (r realm) erase(player string) {
	r.t.Helper()
	r.Do("%s: /privacy delete\n%[1]s: click Delete", player)
}

func TestAPledgeIsToOneOfYourOwnFactionsForTheSeason(t *testing.T) {
	r := newRealm(t, "ann", "bob", "cat").withoutPictures()
	r.Do("ann: /war pledge faction:ember").Refused("Join Emberguard first")
	r.Do("ann: /war pledge faction:Nobody").Refused("cannot find the faction")
	r.Do("ann: /war history").Says("no history")
	r.enlist("ann", ember).Says("pledged to **Emberguard**")
	r.Do("ann: /war pledge faction:ember").Says("pledged to **Emberguard**")
	r.enlist("ann", tide).Refused("pledged to Emberguard until")
	r.found("bob", "Owls")
	r.Do("cat: /war pledge faction:Owls").Refused("by invitation")

	r.dusks(2).enlist("cat", oak).Refused("raised no banner", "Emberguard or Owls")
	r.Do("cat: /faction join faction:ember")
	same(t, "suggestions", len(r.Do("cat: complete /war pledge faction:").Reply().Choices), 1)
	r.Do("cat: /war pledge faction:ember\ncat: /war pledge faction:ember").Says("with 2 players", "You have 1 march")
}

func TestASeventhBannerIsRefused(t *testing.T) {
	r := newRealm(t, "a:"+ember, "b:"+tide, "c:"+oak, "dan", "eve", "fay", "gus").withoutPictures()
	r.found("dan", "Owls")
	r.found("eve", "Foxes")
	r.found("fay", "Hares")
	r.Do("gus: /faction create name:Late\ngus: /war pledge faction:Late").Refused("all six are raised", "Hares")
	same(t, "banners", r.dusks(2).last().Map.Banners(), war.MaxBanners)
}

func TestNoWayOutBringsAMarchOrAChangeOfSides(t *testing.T) {
	for name, leave := range map[string]func(realm){
		"leaving the faction": func(r realm) { r.Do("ann: /faction leave faction:" + ember) },
		"retiring":            func(r realm) { r.Do("ann: /hero retire\nann: click Retire\nann: /hero create class:mage") },
		"erasure":             func(r realm) { r.erase("ann"); r.Do("ann: /hero create class:mage") },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRealm(t, "ann:"+ember, "bob:"+tide).withoutPictures().dusks(2)
			r.winRaid("ann", "bob")
			m := r.win("ann")
			r.setOut("ann")
			leave(r)
			r.Do("ann: /battle leave")
			r.enlist("ann", tide).Refused("pledged to Emberguard until")
			r.enlist("ann", ember).Says("no march left")
			r.winRaid("ann", "bob")
			same(t, "marches", r.saved("ann"), 0)
			same(t, "the banner that attacked", r.dusks(1).last().Report.Clashes[0].Attackers[0].Banner, m.Banner)
			same(t, "marches after dusk", r.saved("ann"), 1)
		})
	}
}

func TestARenamedOrEmptiedBannerFightsOn(t *testing.T) {
	r := newRealm(t, "ann", "bob:"+tide).withoutPictures()
	r.found("ann", "Owls")
	r.dusks(2).Do("ann: /faction manage name:*Larks*\nann: /faction leave faction:Larks")
	r.win("ann")
	lacks(t, r.dusks(1).Do("bob: /war history").Says(`\*Larks\*`), "Owls")
	r.setOut("ann")
}

func TestADeletedFactionsBannerIsFurledAndItsPlayersMayChooseAnother(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+tide).withoutPictures().dusks(2 + 2)
	r.win("bob")
	r.win("bob")
	r.dusks(1).Do("ann: /admin delete-faction faction:" + tide)
	r.Do("bob: /war march").Refused("has been deleted", "/war pledge")
	r.enlist("bob", ember).Says("You have 2 marches")

	m := r.dusks(1).last().Map
	if !m.Sides[2].Furled || m.Held(2) > 0 {
		t.Errorf("the banner stands as %+v, and holds %d", m.Sides[2], m.Held(2))
	}
	lacks(t, r.Do("ann: /war history").Says("was furled", "left to the Silence"), tide)

	r.Do("ann: /admin delete-faction faction:" + ember)
	r.enlist("ann", oak).Refused("Every banner of this season has gone")
	r.dusks(1).Do("ann: /war history").Says("went to the Silence")
	r.Do("ann: /war pledge faction:" + oak).Says("season 2: the muster")
}

func TestAMusterThatHasLostEveryBannerComesToNothing(t *testing.T) {
	r := newRealm(t, "ann:"+ember).withoutPictures()
	r.Do("ann: /admin delete-faction faction:" + ember)
	same(t, "the realm is at rest", r.dusks(2).nextDusk().IsZero(), true)
	r.enlist("ann", tide).Says("season 1: the muster")
}

func TestASeasonEndsInTitlesAndTheNextFollowsUntilNobodyPlays(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+ember, "cat:"+tide, "dan:"+tide).withoutPictures().dusks(2 + war.Days - 1)
	r.win("ann")
	r.win("ann")
	r.win("bob")
	r.setOut("cat")
	r.Do("dan: /war map").Says("day 28 of 28")
	r.dusks(1).Do("dan: /war history").Says("went to **Emberguard**", "Champions: ann and bob", "Warlord")
	r.Do("dan: /war march").Refused("no banner")
	r.Do("cat: /war march").Refused("still mustering")
	r.Do("ann: /war map").Says("season 2: the muster", "you can pledge to another")
	r.enlist("ann", oak).Says("pledged to **Oakwardens**")
	r.Do("ann: /war pledge faction:" + ember).Refused("pledged to Oakwardens until")

	r.dusks(2).enlist("bob", tide).Refused("pledged to Emberguard until")
	same(t, "marches in the new season", r.saved("bob"), 1)
	same(t, "the realm is at rest", r.dusks(war.Days).nextDusk().IsZero(), true)
	r.Do("ann: /war history\nann: click \"Hall of fame\"").Says("**Season 2** went to the Silence", "**Season 1** went to **Emberguard**")
	r.Do("wait 9d\nbob: /war pledge faction:" + tide).Says("season 3: the muster")
}

func TestExportAndErasureCoverTheWar(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "zebulon")
	r.found("zebulon", "Zebulonites")
	r.dusks(2 + war.Days - 1).win("zebulon")
	region := r.target("zebulon")
	r.win("zebulon")
	r.dusks(1).Do("ann: /war history").Says("Zebulonites", "Champion: zebulon")
	r.dusks(2)
	export := func() string { return string(r.Do("zebulon: /privacy export").Reply().Message.Files[0].Data) }
	for _, want := range []string{`"banner": "Zebulonites"`, `"saved_marches": 1`, `"region": "` + region, `"title": "champion"`} {
		if held := export(); !strings.Contains(held, want) {
			t.Errorf("%s is not in the export:\n%s", want, held)
		}
	}

	user := r.caller("zebulon").User
	hero := read(t, r.db, func(in *db.Reader) db.Hero { return in.AllHeroesOf(user)[0] })
	r.erase("zebulon")
	for _, line := range []string{"/war map text:true", "/war history", `click "Hall of fame"`, `click "Season 1"`} {
		lacks(t, r.Do("ann: %s", line).Says("a disbanded faction"), "ebulon")
	}
	same(t, "rows left", read(t, r.db, func(in *db.Reader) int {
		pledge, _ := in.PledgeOf(user)
		return int(pledge.Faction) + len(in.MarchesOf(hero.ID)) + len(in.HonoursOf(hero.ID)) + len(in.SavedMarches(user))
	}), 0)
	same(t, "the hash is in the export", strings.Contains(export(), `"kind": "pledged"`), true)
	r.dusks(1) // the season has no banner left, and ends
	same(t, "the hash outlives the season", strings.Contains(export(), `"kind": "pledged"`), false)
}

func TestInTheWeeklyStageAPledgedPlayerCountsOnlyForTheirBanner(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob").withoutPictures()
	winWeekly := func(player string) bottest.Seen {
		pack := r.Pack(player)
		doom := pack[slices.IndexFunc(pack, func(b db.Belonging) bool { return b.Item.IsWeapon() })].Item
		doom.Name, doom.Damage.Range, doom.AC = "Doom", game.Range{Min: 5000, Max: 5000}, 1000
		r.Grant(player, db.Belonging{Item: doom})
		r.Do("%s: /item equip item:doom\n%[1]s: /battle raid stage:weekly who:me", player)
		for range 30 {
			if seen := r.Do("%s: /play\n%[1]s: click \"Attack\"", player); strings.Contains(seen.Text(), "Victory") {
				return seen
			}
		}
		t.Fatal("the weekly stage was not won")
		return bottest.Seen{}
	}
	r.Do("ann: /faction join faction:%s\nbob: /faction join faction:%s\nbob: /faction join faction:%[1]s", tide, oak)
	winWeekly("ann").Says("scores for Emberguard:")
	winWeekly("bob").Says("scores for Oakwardens and Tidecallers:")
}

func TestAMakersErasureLeavesTheBannerOfThosePledgedToIt(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "zebulon", "bob").withoutPictures()
	r.found("zebulon", "Zebulonites")
	r.Do("zebulon: /faction manage open:true")
	r.enlist("bob", "Zebulonites")
	r.dusks(2).Do("bob: /faction leave faction:Zebulonites")
	r.erase("zebulon")
	r.enlist("bob", ember).Refused("pledged to Faction ")
	lacks(t, r.Do("bob: /war map text:true"), "ebulon", "disbanded")
	r.dusks(1).setOut("bob")
}

func TestAModeratorIsToldThatADeletedFactionWasABanner(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+tide).withoutPictures().dusks(2)
	lacks(t, r.Do("ann: /admin delete-faction faction:"+oak), "banner")
	r.Do("ann: /admin delete-faction faction:"+tide).Says("banner", "pledge to another")
}

func TestABanKeepsThePledgeAndBringsNoMarch(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+tide).withoutPictures().dusks(2)
	r.setOut("bob")
	r.Do("ann: /admin ban player:@bob\nann: /admin unban player:@bob")
	r.Do("bob: /war march").Refused("no march left")
	r.enlist("bob", ember).Refused("pledged to Tidecallers until")
}

func TestAMarchUnderWayForADeletedFactionCountsForNoOther(t *testing.T) {
	r := newRealm(t, "ann:"+ember, "bob:"+tide).withoutPictures().dusks(2)
	r.setOut("bob")
	r.Do("ann: /admin delete-faction faction:" + tide)
	r.dusks(1).enlist("bob", ember)
	m := r.finish("bob")
	same(t, "the owner", r.dusks(1).last().Map.Holds[m.Region].Owner, war.Silence)
}
