package bot

import (
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/game"
)

func suggestTopics(*request) ([]view.Suggestion, error) { return view.Topics(), nil }

func suggestPaces(*request) ([]view.Suggestion, error) { return view.Paces(), nil }

func suggestClasses(r *request) ([]view.Suggestion, error) {
	return view.Classes(r.service.Classes()), nil
}

func suggestArenas(r *request) ([]view.Suggestion, error) {
	return view.Stages(r.service.Arenas()), nil
}

func suggestRaids(r *request) ([]view.Suggestion, error) {
	offers, err := r.service.Raids(r.ctx, r.caller, r.text("stage"))
	return view.Stages(offers), err
}

func suggestFactions(wanted func(service.Listing) bool) suggester {
	return func(r *request) ([]view.Suggestion, error) {
		listings, err := r.service.Factions(r.ctx, r.caller)
		return view.Factions(listings, wanted), err
	}
}

func suggestBattles(choose func(service.Battles) []service.Battle) suggester {
	return func(r *request) ([]view.Suggestion, error) {
		battles, err := r.service.Battles(r.ctx, r.caller)
		return view.Battles(choose(battles)), err
	}
}

var (
	suggestOwnBattles      = suggestBattles(func(b service.Battles) []service.Battle { return b.Own })
	suggestOpenBattles     = suggestBattles(func(b service.Battles) []service.Battle { return b.Open })
	suggestFinishedBattles = suggestBattles(func(b service.Battles) []service.Battle { return b.Finished })
	suggestVisibleBattles  = suggestBattles(service.Battles.Unfinished)
	suggestRubbish         = fromPack(view.Rubbish)
	suggestSpells          = fromBattle(func(_ *request, t *service.Table) []view.Suggestion { return view.Spells(t) })
	suggestObjects         = fromBattle(func(_ *request, t *service.Table) []view.Suggestion { return view.Objects(t) })
)

func fromPack(suggest func(*service.Pack) []view.Suggestion) suggester {
	return func(r *request) ([]view.Suggestion, error) {
		pack, err := r.service.Pack(r.ctx, r.caller)
		if err != nil {
			return nil, err
		}
		return suggest(pack), nil
	}
}

func suggestThings(wanted func(service.Belonging) bool) suggester {
	return fromPack(func(p *service.Pack) []view.Suggestion { return view.Things(p, wanted) })
}

// fromBattle suggests from the battle that an order would go to.
func fromBattle(suggest func(*request, *service.Table) []view.Suggestion) suggester {
	return func(r *request) ([]view.Suggestion, error) {
		table, err := r.service.Awaiting(r.ctx, r.caller)
		if err != nil {
			return nil, err
		}
		return suggest(r, table), nil
	}
}

func suggestPieces(r *request) ([]view.Suggestion, error) {
	table, err := r.service.Look(r.ctx, r.caller, service.Which{})
	if err != nil {
		return nil, err
	}
	return view.Pieces(table), nil
}

func suggestTargets(verb game.Verb) suggester {
	return fromBattle(func(r *request, t *service.Table) []view.Suggestion {
		command := r.command(verb)
		command.Target = ""
		soFar, _ := t.Read(command) // what cannot be read yet only makes the labels plainer
		return view.Targets(t, soFar)
	})
}

func suggestCells(verb game.Verb) suggester {
	return fromBattle(func(r *request, t *service.Table) []view.Suggestion {
		command := r.command(verb)
		command.From = ""
		soFar, _ := t.Read(command)
		return view.Cells(t, soFar)
	})
}
