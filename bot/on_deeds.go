package bot

import (
	"cmp"

	"troubadour/bot/discord"
	"troubadour/bot/internal/deeds"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

var deedControls = map[view.Kind]route{
	view.ShowCard: {run: heroCard, looks: true}, view.ShareCard: {run: heroCard, places: true},
	view.ShowDeeds: {run: listDeeds, looks: true}, view.WearTitle: {run: wearTitle},
}

func cardCommand() route {
	return route{name: "card", run: heroCard, places: true, options: []option{playerOption(), typed(discord.BooleanOption, "share")}}
}

func deedsCommand() route {
	return route{name: "deeds", run: listDeeds, options: []option{playerOption()}}
}

// whose is the player that a command or a control asks about, or else the caller.
func (r *request) whose() service.UserID {
	return cmp.Or(r.player(), r.control.Player(), r.caller.User)
}

func heroCard(r *request) (view.Screen, error) {
	user, share := r.whose(), r.isSet("share") || r.control.Kind == view.ShareCard
	if share && user == r.caller.User {
		return show(r.voice.CardShared)(r.service.ShareCard(r.ctx, r.caller))
	}
	return show(func(card deeds.Card) view.Screen {
		if share {
			return r.voice.CardNotOwn(card)
		}
		return r.voice.Card(card, user == r.caller.User)
	})(r.service.HeroCard(r.ctx, r.caller, user))
}

func listDeeds(r *request) (view.Screen, error) {
	user := r.whose()
	return show(func(record deeds.Record) view.Screen { return r.voice.Deeds(record, user == r.caller.User) })(r.service.Deeds(r.ctx, r.caller, user))
}

func wearTitle(r *request) (view.Screen, error) {
	record, worn, err := r.service.WearTitle(r.ctx, r.caller, deeds.ID(r.control.Word))
	return r.voice.TitleChosen(record, worn), err
}
