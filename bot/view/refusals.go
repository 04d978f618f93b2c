package view

import (
	"cmp"
	"slices"
	"strconv"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/internal/parse"
	"troubadour/bot/internal/party"
	"troubadour/bot/internal/stages"
	"troubadour/game"
	"troubadour/internal/phrase"
)

// Refused gives the cause of a refusal and the way out, with a button where one helps.
func (v Voice) Refused(r *answer.Refusal, classes []game.Class) Screen {
	if tell, found := refusals[r.Reason]; found {
		return tell(refused{r, v, classes})
	}
	return refused{r, v, classes}.tell()
}

// refused is a refusal that is being put into words.
type refused struct {
	*answer.Refusal
	v       Voice
	classes []game.Class
}

// refusals has a row for each reason that needs more than its sentence: a button, a choice
// of wordings, or a fact that is no field of the refusal.
var refusals = map[answer.Reason]func(refused) Screen{
	answer.AgainstRules: func(r refused) Screen { return r.v.againstRules(r.Refusal) },

	answer.Unknown:       refused.unknown,
	answer.Ambiguous:     refused.ambiguous,
	answer.Gone:          func(r refused) Screen { return r.tellAs("." + string(r.Thing)) },
	answer.BadCell:       func(r refused) Screen { return r.tell(r.subject(), with("last", lastCell(r.Table).String())) },
	answer.BadWait:       func(r refused) Screen { return r.tell(with("most", r.v.duration(parse.MaxFactionWait))) },
	answer.NameTooLong:   func(r refused) Screen { return r.tell(with("count", parse.MaxName)) },
	answer.NameForbidden: func(r refused) Screen { return r.tellAs(when(r.Text == "`", "_backtick")) },
	answer.BadPace: func(r refused) Screen {
		return r.tell(with("least", r.v.duration(parse.MinPace)), with("most", r.v.duration(parse.MaxPace)))
	},

	answer.NoHero:       func(r refused) Screen { return r.v.ClassPicker(r.classes, r.Battle).Under(r.tell().Text) },
	answer.NothingWorse: refused.aboutPack,
	answer.NoDrop:       refused.aboutPack,
	answer.CannotWear:   refused.aboutPack,
	answer.NotGear:      refused.aboutPack,
	answer.NotWorn:      refused.aboutPack,
	answer.AlreadyWorn:  refused.alreadyWorn,
	answer.PackFull:     func(r refused) Screen { return r.v.withPack(r.tell(with("count", inventory.PackSize)).Text) },

	answer.GiftToBanned:  refused.aboutPack,
	answer.GiftTouched:   refused.aboutPack,
	answer.GiftTraded:    refused.aboutPack,
	answer.GiftIsBack:    refused.aboutPack,
	answer.GiftNoRoom:    refused.aboutPack,
	answer.ReceiverGone:  refused.aboutPack,
	answer.GiverReplaced: refused.aboutPack,
	answer.GiftLapsed: func(r refused) Screen {
		return r.v.withPack(r.tell(with("grace", r.v.duration(items.GiftGrace))).Text)
	},

	answer.AlreadyFounded: refused.aboutFactions,
	answer.FoundInArena:   refused.aboutFactions,
	answer.AlreadyMember:  refused.aboutFactions,
	answer.TheyAreMember:  refused.aboutFactions,
	answer.TheyAreBanned:  refused.aboutFactions,
	answer.NotMember:      refused.aboutFactions,
	answer.FactionGone:    refused.aboutFactions,
	answer.TooSoon:        refused.aboutFactions,
	answer.BadgeTaken:     refused.aboutFactions,
	answer.NotFounder:     refused.notFounder,
	answer.TheyAreNotIn:   refused.theyAreNotIn,
	answer.NotInvited: func(r refused) Screen {
		return r.tellAs(when(r.Text == "", "_no_founder")).withButtons(r.v.factionsButton())
	},

	answer.NotInBattle:    refused.notInBattle,
	answer.WhichBattle:    func(r refused) Screen { return r.v.WhichBattle(r.Refusal, TakeTurn) },
	answer.ArenaElsewhere: func(r refused) Screen { return r.tell(with("battle", r.v.placedTitle(r.Table))) },
	answer.NoReplay:       func(r refused) Screen { return r.tell().withButtons(r.v.playButton()) },
	answer.NoneFinished:   func(r refused) Screen { return r.tell().withButtons(r.v.playButton()) },
	answer.NoOpenBattle:   func(r refused) Screen { return r.tell().withButtons(r.v.hubButton()) },
	answer.TooManyBattles: func(r refused) Screen { return r.tell(with("count", party.MaxBattles)).withButtons(r.v.hubButton()) },
	answer.ServerFull:     func(r refused) Screen { return r.tell().withButtons(r.v.hubButton(), r.v.soloButton("")) },
	stages.HeroicLocked:   refused.heroicLocked,
	stages.NoHeroic:       refused.noHeroic,
	answer.StageLocked: func(r refused) Screen {
		return r.tell(with("stage", r.Number), with("next", r.Next)).withButtons(r.v.startStageButton(strconv.Itoa(r.Next)))
	},
	answer.WrongChannel: func(r refused) Screen {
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
	return r.v.screen(r.v.say(key, append(facts, with("name", plain(r.name())), with("text", plain(r.text())), with("typed", r.v.quoted(r.Text)),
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

// names lists what there is to pick from.
// names words the first so many, and counts the rest, of which there may be hundreds.
func (r refused) names(most int) []string {
	names := make([]string, cmp.Or(len(r.Battles), len(r.Names)))
	for i := range names[:min(most, len(names))] {
		if len(r.Battles) > 0 {
			names[i] = plain(r.v.battleName(r.Battles[i]))
		} else {
			names[i] = plain(r.v.nameOf(r.Thing, r.Names[i]))
		}
	}
	return r.v.atMost(most, names)
}

// ofHeroes are the reasons whose Name is a hero's, which stays as it is even if an item is called so too.
var ofHeroes = []answer.Reason{
	answer.HasHero, answer.PackFull, answer.AlliesOnly, answer.NotHost, answer.NotPartyHost, answer.GiftToBanned, answer.GiftTouched, answer.GiftTraded,
}

func (r refused) name() string {
	if slices.Contains(ofHeroes, r.Reason) {
		return r.Name
	}
	return r.v.nameOf("", r.Name)
}

// text is a class's name, a thing's, or a player's own words.
func (r refused) text() string {
	if r.Reason == answer.NotFounder || r.Reason == answer.NotInvited {
		return r.Text
	}
	return firstKnown(r.Text, r.v.className, r.v.gearName)
}

func (r refused) unknown() Screen {
	v := r.v
	if r.Thing == answer.AFaction && len(r.Names) == 0 {
		return v.screen(v.say("refusal.no_factions")).withButtons(v.playButton())
	}
	problem, way := r.tellAs("."+string(r.Thing)).Text, ""
	if r.Text == "" {
		problem = term(v, "refusal.say_which.", r.Thing)
	}
	if nothing := "refusal.nothing_to_pick." + phrase.Key(r.Thing); len(r.Names) > 0 {
		way = v.say("refusal.pick_from", with("names", v.or(r.names(12))))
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
		r.v.say("refusal.which_of", with("names", r.v.or(r.names(10))))))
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
