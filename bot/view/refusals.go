package view

import (
	"strconv"

	"troubadour/bot/service"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// Refused gives the cause of a refusal and the way out, with a button where one helps.
func (v Voice) Refused(r *service.Refusal, classes []game.Class) Screen {
	if tell, found := refusals[r.Reason]; found {
		return tell(refused{r, v, classes})
	}
	return refused{r, v, classes}.tell()
}

// refused is a refusal that is being put into words.
type refused struct {
	*service.Refusal
	v       Voice
	classes []game.Class
}

// refusals has a row for each reason that needs more than its sentence: a button, a choice
// of wordings, or a fact that is no field of the refusal.
var refusals = map[service.Reason]func(refused) Screen{
	service.AgainstRules: func(r refused) Screen { return r.v.againstRules(r.Refusal) },

	service.Unknown:       refused.unknown,
	service.Ambiguous:     refused.ambiguous,
	service.Gone:          func(r refused) Screen { return r.tellAs("." + string(r.Thing)) },
	service.BadCell:       func(r refused) Screen { return r.tell(r.subject(), with("last", lastCell(r.Table).String())) },
	service.BadWait:       func(r refused) Screen { return r.tell(with("most", r.v.duration(service.MaxFactionWait))) },
	service.NameTooLong:   func(r refused) Screen { return r.tell(with("count", service.MaxName)) },
	service.NameForbidden: func(r refused) Screen { return r.tellAs(when(r.Text == "`", "_backtick")) },
	service.BadPace: func(r refused) Screen {
		return r.tell(with("least", r.v.duration(service.MinPace)), with("most", r.v.duration(service.MaxPace)))
	},

	service.NoHero:       func(r refused) Screen { return r.v.ClassPicker(r.classes, r.Battle).Under(r.tell().Text) },
	service.NothingWorse: refused.aboutPack,
	service.NoDrop:       refused.aboutPack,
	service.CannotWear:   refused.aboutPack,
	service.NotGear:      refused.aboutPack,
	service.NotWorn:      refused.aboutPack,
	service.AlreadyWorn:  refused.alreadyWorn,
	service.PackFull:     func(r refused) Screen { return r.v.withPack(r.tell(with("count", service.PackSize)).Text) },

	service.GiftToBanned:  refused.aboutPack,
	service.GiftTouched:   refused.aboutPack,
	service.GiftTraded:    refused.aboutPack,
	service.GiftIsBack:    refused.aboutPack,
	service.GiftNoRoom:    refused.aboutPack,
	service.ReceiverGone:  refused.aboutPack,
	service.GiverReplaced: refused.aboutPack,
	service.GiftLapsed: func(r refused) Screen {
		return r.v.withPack(r.tell(with("grace", r.v.duration(service.GiftGrace))).Text)
	},

	service.AlreadyFounded: refused.aboutFactions,
	service.FoundInArena:   refused.aboutFactions,
	service.AlreadyMember:  refused.aboutFactions,
	service.TheyAreMember:  refused.aboutFactions,
	service.TheyAreBanned:  refused.aboutFactions,
	service.NotMember:      refused.aboutFactions,
	service.FactionGone:    refused.aboutFactions,
	service.TooSoon:        refused.aboutFactions,
	service.BadgeTaken:     refused.aboutFactions,
	service.NotFounder:     refused.notFounder,
	service.TheyAreNotIn:   refused.theyAreNotIn,
	service.NotInvited: func(r refused) Screen {
		return r.tellAs(when(r.Text == "", "_no_founder")).withButtons(r.v.factionsButton())
	},

	service.NotInBattle:    refused.notInBattle,
	service.WhichBattle:    func(r refused) Screen { return r.v.WhichBattle(r.Refusal, TakeTurn) },
	service.ArenaElsewhere: func(r refused) Screen { return r.tell(with("battle", r.v.placedTitle(r.Table))) },
	service.NoReplay:       func(r refused) Screen { return r.tell().withButtons(r.v.playButton()) },
	service.NoneFinished:   func(r refused) Screen { return r.tell().withButtons(r.v.playButton()) },
	service.NoOpenBattle:   func(r refused) Screen { return r.tell().withButtons(r.v.hubButton()) },
	service.TooManyBattles: func(r refused) Screen { return r.tell(with("count", service.MaxBattles)).withButtons(r.v.hubButton()) },
	service.ServerFull:     func(r refused) Screen { return r.tell().withButtons(r.v.hubButton(), r.v.soloButton("")) },
	service.StageLocked: func(r refused) Screen {
		return r.tell(with("stage", r.Number), with("next", r.Next)).withButtons(r.v.startStageButton(strconv.Itoa(r.Next)))
	},
	service.WrongChannel: func(r refused) Screen {
		return r.tell(with("channels", r.v.or(each(r.Channels, channelLink)))).withButtons(r.v.soloButton(""))
	},
}

func (r refused) tell(facts ...phrase.Fact) Screen { return r.tellAs("", facts...) }

// tellAs says the sentence whose key is the reason and then the variant. The refusal's own fields are facts of every sentence.
func (r refused) tellAs(variant string, facts ...phrase.Fact) Screen {
	key := phrase.Key("refusal." + string(r.Reason) + variant)
	if !phrase.Has(key) {
		key = "refusal.not_now"
	}
	return r.v.screen(r.v.say(key, append(facts, with("name", plain(r.Name)), with("text", plain(r.Text)), with("typed", r.v.quoted(r.Text)),
		with("user", mention(r.User)), with("count", r.Number), with("until", relative(r.Until)))...))
}

// subject is what was typed, for the start of a sentence.
func (r refused) subject() phrase.Fact {
	if typed := r.v.quoted(r.Text); typed != r.v.quoted("") {
		return with("typed", typed)
	}
	return with("typed", r.v.say("refusal.unquotable"))
}

func (r refused) aboutPack() Screen { return r.v.withPack(r.tell().Text) }

func (r refused) aboutFactions() Screen { return r.tell().withButtons(r.v.factionsButton()) }

func (r refused) unknown() Screen {
	v := r.v
	if r.Thing == service.AFaction && len(r.Names) == 0 {
		return v.screen(v.say("refusal.no_factions")).withButtons(v.playButton())
	}
	problem, way := r.tellAs("."+string(r.Thing)).Text, ""
	if r.Text == "" {
		problem = term(v, "refusal.say_which.", r.Thing)
	}
	if nothing := "refusal.nothing_to_pick." + phrase.Key(r.Thing); len(r.Names) > 0 {
		way = v.say("refusal.pick_from", with("names", v.or(v.atMost(12, each(r.Names, plain)))))
	} else if phrase.Has(nothing) {
		way = v.say(nothing)
	}
	if r.Table != nil {
		way = sentences(way, v.say("refusal.number_or_cell", with("last", lastCell(r.Table).String())))
	}
	return v.screen(sentences(problem, way))
}

func (r refused) ambiguous() Screen {
	return r.v.screen(sentences(when(r.Text != "", r.tellAs("."+string(r.Thing), r.subject()).Text),
		r.v.say("refusal.which_of", with("names", r.v.or(r.v.atMost(10, each(r.Names, plain)))))))
}

func (r refused) alreadyWorn() Screen {
	if r.Table != nil { // the raid that dropped it
		return r.tell().withButtons(r.v.continueButton(r.Table), r.v.packButton())
	}
	return r.aboutPack()
}

func (r refused) notFounder() Screen {
	variant := ""
	switch {
	case r.Name == "" && r.Number == 0:
		variant = "_of_any"
	case r.Name == "":
		variant = "_any_more"
	case r.Text == "":
		variant = "_nobody_is"
	}
	return r.tellAs(variant).withButtons(r.v.factionsButton())
}

func (r refused) theyAreNotIn() Screen {
	if r.Name == "" {
		return r.tellAs("_battle")
	}
	return r.aboutFactions()
}

func (r refused) notInBattle() Screen {
	t, onward := r.Table, r.v.playButton()
	if t == nil {
		return r.tellAs("_at_all").withButtons(onward)
	}
	if hasSeat(t) {
		onward = r.v.joinButton(t.Battle.ID)
	}
	return r.tell().withButtons(onward, Button{r.v.say("refusal.button.watch"), Quiet, inBattle(ShowBoard, t)})
}
