package bot

import (
	"slices"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/hub"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/game"
)

func suggestTopics(r *request) ([]view.Suggestion, error) { return r.voice.Topics(), nil }

func suggestPaces(r *request) ([]view.Suggestion, error) { return r.voice.Paces(), nil }

func suggestClasses(r *request) ([]view.Suggestion, error) {
	return r.voice.Classes(r.service.Classes()), nil
}

func suggestRaids(r *request) ([]view.Suggestion, error) {
	if r.opening().Heroic {
		offers, err := r.service.HeroicRaids(r.ctx, r.caller)
		return r.voice.Raids(offers), err
	}
	offers, err := r.service.Raids(r.ctx, r.caller, r.text("stage"))
	return r.voice.Raids(offers), err
}

func suggestFactions(wanted func(factions.Listing) bool) suggester {
	return func(r *request) ([]view.Suggestion, error) {
		listings, err := r.service.FactionChoices(r.ctx, r.caller, r.text(r.in.Focused), wanted)
		return r.voice.Factions(listings, wanted), err
	}
}

func suggestBattles(lists hub.Lists, choose func(hub.Battles) []service.Battle) suggester {
	return func(r *request) ([]view.Suggestion, error) {
		battles, err := r.service.BattleChoices(r.ctx, r.caller, r.text("battle"), lists)
		return r.voice.Battles(choose(battles)), err
	}
}

var (
	suggestOwnBattles      = suggestBattles(hub.OwnBattles, func(b hub.Battles) []service.Battle { return b.Own })
	suggestOpenBattles     = suggestBattles(hub.OpenBattles, func(b hub.Battles) []service.Battle { return b.Open })
	suggestFinishedBattles = suggestBattles(hub.FinishedBattles, func(b hub.Battles) []service.Battle { return b.Finished })
	suggestVisibleBattles  = suggestBattles(hub.OwnBattles|hub.OpenBattles, hub.Battles.Unfinished)
	suggestRubbish         = fromPack(view.Voice.Rubbish)
	suggestSpells          = fromBattle(func(v view.Voice, t *answer.Table, _ answer.Command) []view.Suggestion { return v.Spells(t) })
	suggestAbilities       = fromBattle(func(v view.Voice, t *answer.Table, _ answer.Command) []view.Suggestion { return v.Abilities(t) })
	suggestObjects         = fromBattle(func(v view.Voice, t *answer.Table, _ answer.Command) []view.Suggestion { return v.Objects(t) })
)

func fromPack(suggest func(view.Voice, *inventory.Pack) []view.Suggestion) suggester {
	return func(r *request) ([]view.Suggestion, error) {
		pack, err := r.service.Pack(r.ctx, r.caller)
		if err != nil {
			return nil, err
		}
		return suggest(r.voice, pack), nil
	}
}

func suggestThings(wanted func(service.Belonging) bool) suggester {
	return fromPack(func(v view.Voice, p *inventory.Pack) []view.Suggestion { return v.Things(p, wanted) })
}

// fromBattle suggests from each battle that an order could go to.
func fromBattle(suggest func(view.Voice, *answer.Table, answer.Command) []view.Suggestion) suggester {
	return func(r *request) ([]view.Suggestion, error) {
		soFar := r.command("")
		tables, sure, err := r.service.Candidates(r.ctx, r.caller, &soFar)
		tables = slices.DeleteFunc(tables, func(t *answer.Table) bool { return t.Actor() == 0 })
		return r.fromEach(tables, sure, func(t *answer.Table) []view.Suggestion { return suggest(r.voice, t, soFar) }), err
	}
}

// fromEach gives each battle its share of the suggestions, which name it unless it is sure to be meant.
func (r *request) fromEach(tables []*answer.Table, sure bool, suggest func(*answer.Table) []view.Suggestion) (all []view.Suggestion) {
	const mostChoices = 25
	for _, t := range tables {
		if sure {
			return suggest(t)
		}
		fitting := view.Fitting(suggest(t), r.text(r.in.Focused))
		all = append(all, r.voice.InBattle(t, fitting[:min(len(fitting), mostChoices/len(tables))])...)
	}
	return all
}

func suggestPieces(r *request) ([]view.Suggestion, error) {
	tables, sure, err := r.service.Sights(r.ctx, r.caller)
	return r.fromEach(tables, sure, r.voice.Pieces), err
}

func suggestTargets(verb game.Verb) suggester {
	return fromBattle(func(v view.Voice, t *answer.Table, command answer.Command) []view.Suggestion {
		command.Verb, command.Target = verb, ""
		soFar, _ := t.Read(command) // what cannot be read yet only makes the labels plainer
		return v.Targets(t, soFar)
	})
}

func suggestCells(verb game.Verb) suggester {
	return fromBattle(func(v view.Voice, t *answer.Table, command answer.Command) []view.Suggestion {
		command.Verb, command.From = verb, ""
		soFar, _ := t.Read(command)
		return v.Cells(t, soFar)
	})
}
