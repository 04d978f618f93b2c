package bot

import (
	"troubadour/bot/discord"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/market"
	"troubadour/bot/internal/stash"
	"troubadour/bot/service"
	"troubadour/bot/view"
)

var stashControls = map[view.Kind]route{
	view.OpenStash: {run: inSomeStash(showStash), looks: true}, view.AskStash: {run: inSomeStash(askStash), looks: true},
	view.PickStowage: {run: pickStowage, looks: true}, view.PutInStash: {run: putInStash}, view.TakeFromStash: {run: takeFromStash},
	view.ShowStashLog: {run: showStashLog, looks: true}, view.RuleStash: {run: ruleStash},
}

// inSomeStash gives a control that names no faction the player's only one, or asks which.
func inSomeStash(run handler) handler {
	return func(r *request) (view.Screen, error) {
		if r.control.Faction == 0 {
			own, err := r.service.Stashes(r.ctx, r.caller)
			if len(own) != 1 {
				return r.voice.WhichStash(own, r.control), err
			}
			r.control.Faction = own[0].ID
		}
		return run(r)
	}
}

func showStash(r *request) (view.Screen, error) {
	return show(func(s *stash.Stash) view.Screen { return r.voice.Stash(s, r.control) })(r.service.Stash(r.ctx, r.caller, r.faction()))
}

func askStash(r *request) (view.Screen, error) {
	s, err := r.service.Stash(r.ctx, r.caller, r.faction())
	if err != nil {
		return view.Screen{}, err
	}
	return show(func(b service.Belonging) view.Screen { return r.voice.ConfirmStow(s, b) })(inventory.PickToMove(s.Pack, r.keyOr("put")))
}

func pickStowage(r *request) (view.Screen, error) {
	return show(func(s stash.Stowage) view.Screen { return r.voice.Stowable(s, r.control) })(r.service.Stowable(r.ctx, r.caller, r.faction()))
}

func putInStash(r *request) (view.Screen, error) {
	return show(r.voice.Swapped)(r.service.UseStash(r.ctx, r.caller, r.faction(), r.keyOr("put"), ""))
}

func takeFromStash(r *request) (view.Screen, error) {
	return show(r.voice.Swapped)(r.service.UseStash(r.ctx, r.caller, r.faction(), "", r.keyOr("take")))
}

func showStashLog(r *request) (view.Screen, error) {
	return show(r.voice.StashLog)(r.service.StashLog(r.ctx, r.caller, r.faction(), market.TradeID(r.control.Item)))
}

func ruleStash(r *request) (view.Screen, error) {
	return show(r.voice.StashRights)(r.service.RuleStash(r.ctx, r.caller, r.faction(), r.control.Ruling()))
}

func useStash(r *request) (view.Screen, error) {
	if put, take := r.text("put"), r.text("take"); put+take != "" {
		return show(r.voice.Swapped)(r.service.UseStash(r.ctx, r.caller, r.faction(), put, take))
	}
	return showStash(r)
}

func nameTakers(r *request) (view.Screen, error) {
	return show(r.voice.StashRights)(r.service.RuleStash(r.ctx, r.caller, r.faction(), stash.Ruling{
		Takers: stash.Takers(r.text("who")), Allow: stash.Named{User: service.UserID(r.id("allow"))}, Disallow: stash.Named{User: service.UserID(r.id("disallow"))},
	}))
}

// suggestStowable needs no faction, which may be yet to be typed.
func suggestStowable(r *request) ([]view.Suggestion, error) {
	return suggestThings(func(b service.Belonging) bool { return !b.Worn })(r)
}

func suggestStashed(r *request) ([]view.Suggestion, error) {
	return suggesting(func(s *stash.Stash) []view.Suggestion { return r.voice.TheseThings(s.Pack, s.Things) })(r.service.Stash(r.ctx, r.caller, r.faction()))
}

func stashCommand(faction option) route {
	return route{name: "stash", run: useStash, options: []option{faction, textOption("put", suggestStowable), textOption("take", suggestStashed)}}
}

func takersCommand() route {
	return route{name: "takers", run: nameTakers, options: []option{
		required(factionOption(func(l factions.Listing) bool { return l.Led })),
		oneOf("who", stash.AllMembers, stash.FounderOnly), typed(discord.UserOption, "allow"), typed(discord.UserOption, "disallow"),
	}}
}
