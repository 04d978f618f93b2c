package view

import (
	"slices"

	"troubadour/bot/internal/herald"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/party"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/stash"
	"troubadour/bot/internal/workshop"
	"troubadour/game"
	"troubadour/internal/economy"
	"troubadour/internal/phrase"
)

// topic is a page of help, by its key in the catalogue. Controls carry it, and it can be typed in any language.
type topic string

// The topics are in two menus, as one holds only 25.
var (
	battleTopics = []topic{
		"start", "turns", "forecast", "attacks", "abilities", "omens", "healing", "spells", "raids", "companions", "stars", "arenas", "duels", "replays", "time",
	}
	otherTopics = []topic{
		"levels", "talents", "items", "coins", "market", "factions", "war", "puzzle", "workshop", "herald", "deeds", "languages", "commands", "privacy",
	}
	topics = slices.Concat(battleTopics, otherTopics)
)

func (t topic) title(v Voice) string { return term(v, "help.topic.", t+".title") }

func (t topic) about(v Voice) string { return term(v, "help.topic.", t+".about") }

func (t topic) text(v Voice) string {
	return v.say("help.topic."+phrase.Key(t)+".text",
		with("heal", game.HealBase), with("heal_mana", game.HealMana), with("pack_size", inventory.PackSize),
		with("gift_grace", v.duration(items.GiftGrace)), with("most_players", game.MaxRaiders), with("most_rivals", game.MaxGladiators),
		with("most_battles", party.MaxBattles), with("most_posts", herald.MostPosts),
		with("stage_file", workshop.MaxFile>>10), with("most_stages", workshop.MaxStages), with("most_uploads", workshop.UploadsAnHour),
		with("most_offers", market.MostOffers), with("offer_life", v.duration(market.OfferLife)), with("fee", economy.FeePercent), with("stash_size", stash.Size))
}

// Topics suggests the help topics.
func (v Voice) Topics() []Suggestion {
	return each(topics, func(t topic) Suggestion { return Suggestion{details(t.title(v), t.about(v)), string(t)} })
}

// findTopic tries the surest ways to name a topic first. It gives the first topic if none fits.
func (v Voice) findTopic(typed string) (_ topic, found bool) {
	name := labelName(ValueOf(v.Topics(), typed))
	for _, wording := range []func(topic) string{
		func(t topic) string { return string(t) },
		func(t topic) string { return t.title(v) },
		func(t topic) string { return t.about(v) },
		func(t topic) string { return t.about(Voice{}) },
	} {
		if i := slices.IndexFunc(topics, func(t topic) bool { return spelling.Fits(wording(t), name) }); i >= 0 {
			return topics[i], true
		}
	}
	return topics[0], false
}

// HelpOn explains the topic that was typed, or the first.
func (v Voice) HelpOn(typed string) Screen {
	shown, found := v.findTopic(typed)
	entry := func(t topic) Entry {
		return Entry{Label: t.title(v), Detail: t.about(v), Chosen: t == shown, Control: Control{Kind: Help, Word: string(t)}}
	}
	return v.screen(when(!found, v.say("help.unknown", with("typed", v.quoted(typed)))), shown.text(v)).
		withMenu(v.say("help.menu"), each(battleTopics, entry)).withMenu(v.say("help.other_menu"), each(otherTopics, entry)).withButtons(v.playButton())
}
