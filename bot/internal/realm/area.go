// Package realm runs a server's war: pledges, marches, dusks and seasons. The rules are in internal/war.
package realm

import (
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/work"
)

// Area is this package's part of the service.
type Area struct{ Core *work.Core }

// The war's reasons for a refusal, with the facts that each sets.
const (
	BadHour answer.Reason = "bad_hour" // Text
	BadZone answer.Reason = "bad_zone" // Text

	PledgeOutside  answer.Reason = "pledge_outside"  // Name; Number, the faction, if they could join it
	PledgedAlready answer.Reason = "pledged_already" // Name of their banner, unless it has gone
	NoCampLeft     answer.Reason = "no_camp_left"    // Names of the banners
	NotABanner     answer.Reason = "not_a_banner"    // Name, Names of the banners

	NoBanner     answer.Reason = "no_banner"
	BannerGone   answer.Reason = "banner_gone"
	StillMuster  answer.Reason = "still_muster"   // Until
	NoMarchLeft  answer.Reason = "no_march_left"  // Until; Number is 1 if a raid can still bring one
	NoDayLeft    answer.Reason = "no_day_left"    // the same, on a season's last day
	NoSuchRegion answer.Reason = "no_such_region" // Text, Names within reach
	WhichRegion  answer.Reason = "which_region"   // Text, Names
	RegionIsCamp answer.Reason = "region_is_camp" // Name, Names within reach
	OutOfReach   answer.Reason = "region_too_far" // Name, Names within reach
)
