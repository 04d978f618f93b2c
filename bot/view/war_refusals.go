package view

import (
	"maps"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/realm"
	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
)

func init() {
	maps.Copy(refusals, map[answer.Reason]func(refused) Screen{
		realm.BadHour: func(r refused) Screen {
			return r.v.screen(r.v.say("war.refused.bad_hour", with("typed", r.v.quoted(r.Text))))
		},
		realm.BadZone: func(r refused) Screen {
			return r.v.screen(r.v.say("war.refused.bad_zone", with("typed", r.v.quoted(r.Text))))
		},

		realm.PledgeOutside: refused.pledgeOutside,
		realm.PledgedAlready: func(r refused) Screen {
			return r.aboutWar(either(r.Name != "", "war.refused.pledged", "war.refused.pledged_to_gone"))
		},
		realm.NoCampLeft: func(r refused) Screen { return r.aboutWar("war.refused.no_camp") },
		realm.NotABanner: func(r refused) Screen {
			return r.aboutWar(either(len(r.Names) > 0, "war.refused.not_a_banner", "war.refused.no_banners"))
		},

		realm.NoBanner:    func(r refused) Screen { return r.aboutWar("war.refused.no_banner") },
		realm.BannerGone:  func(r refused) Screen { return r.aboutWar("war.refused.banner_gone") },
		realm.StillMuster: func(r refused) Screen { return r.aboutWar("war.refused.muster") },
		realm.NoMarchLeft: func(r refused) Screen { return r.noMarch("war.refused.no_march") },
		realm.NoDayLeft:   func(r refused) Screen { return r.noMarch("war.refused.no_day") },

		realm.NoSuchRegion: func(r refused) Screen { return r.aboutRegion("war.refused.no_region") },
		realm.WhichRegion:  func(r refused) Screen { return r.aboutRegion("war.refused.which_region") },
		realm.RegionIsCamp: func(r refused) Screen { return r.aboutRegion("war.refused.camp") },
		realm.OutOfReach:   func(r refused) Screen { return r.aboutRegion("war.refused.too_far") },
	})
}

func (r refused) inWar(key phrase.Key) Screen {
	return r.v.screen(r.v.say(key, with("name", plain(r.name())), with("typed", r.v.quoted(r.Text)), with("names", r.v.or(r.names(len(r.Names)))), with("when", relative(r.Until))))
}

func (r refused) aboutWar(key phrase.Key) Screen { return r.inWar(key).withButtons(r.v.warButton()) }

func (r refused) aboutRegion(key phrase.Key) Screen {
	return r.inWar(key).withButtons(Button{r.v.say("war.button.choose"), Main, Control{Kind: March}})
}

func (r refused) noMarch(key phrase.Key) Screen {
	return r.v.screen(sentences(r.inWar(key).Text, when(r.Number == 1, r.v.say("war.marches.earn")))).withButtons(r.v.warButton(), r.v.hubButton())
}

func (r refused) pledgeOutside() Screen {
	if r.Number == 0 {
		return r.aboutWar("war.refused.outside_closed")
	}
	return r.inWar("war.refused.outside").withButtons(r.v.joinFirstButton(service.Faction{ID: game.FactionID(r.Number), Name: r.Name}), r.v.warButton())
}
