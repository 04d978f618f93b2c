package content

import (
	"maps"
	"regexp"
	"slices"

	"troubadour/game"
	"troubadour/internal/tomlfile"
)

// maxLesson is what fits beside the button on a phone.
const maxLesson = 200

type lessonEntry struct {
	Round   int
	Action  string
	Mob     game.MobKindID
	Ability game.AbilityID
	Text    string
}

var (
	// lessonActions are named as the commands are.
	lessonActions = map[string]game.Verb{"attack": game.Attack, "cast": game.Cast, "guard": game.Defend, "heal": game.Heal, "ability": game.Invoke}
	blank         = regexp.MustCompile(`\{[^{}]*\}`)
)

// readLessons reads either form: [[lesson]] tables, or a list with a text for each round.
func (e stageEntry) readLessons(stage *game.Stage, at place, l *Library) {
	if at.uploaded {
		e.Lesson = atMost(at.key("lesson"), e.Lesson, maxLessons)
	}
	if len(e.Lesson) > 0 {
		at.as("lessons_twice").forbid("the file has [[lesson]] tables instead", "lessons")
	} else if len(e.Lessons) != stage.Rounds {
		at.key("lessons").as("lessons", "rounds").wantf("a list with one lesson for each of the %d rounds", stage.Rounds)
	}
	for i, text := range e.Lessons {
		stage.Lessons = append(stage.Lessons, at.key("lessons").item(i).prose(text, maxProse))
	}
	var kinds []game.MobKindID
	for letter, mob := range e.Mobs {
		if isLetterKey(letter) {
			kinds = append(kinds, mob.Kind)
		}
	}
	kinds = slices.Compact(slices.Sorted(slices.Values(kinds)))
	for i, lesson := range e.Lesson {
		stage.Teaching = append(stage.Teaching, lesson.build(at.key("lesson").item(i), stage.Rounds, kinds))
		lesson.checkAbility(at.key("lesson").item(i), l)
	}
}

func (e lessonEntry) build(at place, rounds int, kinds []game.MobKindID) game.Lesson {
	lesson := game.Lesson{Action: lessonActions[e.Action], Mob: e.Mob, Ability: e.Ability, Text: at.key("text").prose(e.Text, maxLesson)}
	if at.key("round").written() {
		lesson.Round = at.key("round").number(e.Round, 1, rounds)
	}
	if e.Mob != "" {
		oneOf(at.key("mob"), e.Mob, kinds...)
	}
	if !oneOf(at.key("action"), e.Action, slices.Sorted(maps.Keys(lessonActions))...) {
		return lesson
	}
	blanks := tomlfile.Choices{"{cell}"}
	if e.Mob != "" || lesson.Action == game.Attack || lesson.Action == game.Cast || lesson.Action == game.Invoke {
		blanks = append(blanks, "{mob}")
	}
	if lesson.Action == game.Cast {
		blanks = append(blanks, "{spell}")
	}
	if lesson.Action == game.Invoke {
		blanks = append(blanks, "{ability}")
	}
	for _, found := range blank.FindAllString(lesson.Text, -1) {
		if !slices.Contains(blanks, found) {
			at.key("text").as("blank", "typed", "choices").failf("%.40q cannot be filled in; this lesson can have %s", found, blanks)
			break
		}
	}
	return lesson
}

// checkAbility accepts any ability that is defined, as a host's classes may have dropped one that the tutorial teaches.
func (e lessonEntry) checkAbility(at place, l *Library) {
	if lessonActions[e.Action] != game.Invoke {
		at.as("only_ability").forbid(`only a lesson with action = "ability" has this`, "ability")
	} else if at.key("ability").written() {
		oneOf(at.key("ability"), e.Ability, l.abilities...)
	}
}
