package content

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"troubadour/game"
)

// WriteStage is a stage as a file that [Library.ReadStage] reads on any host: it has no number, and
// carries its mobs. The note gives the comment above each part, by a word such as "map".
func WriteStage(stage game.Stage, note func(part string) string) []byte {
	w := &stageWriter{stage: &stage, legend: legendOf(&stage), note: note}
	w.heading()
	w.part("map", "map = '''\n"+strings.Join(w.draw(&stage), "\n")+"\n'''")
	w.letters()
	w.tables("omen", "[[omen]]", w.omens(stage.Omens)...)
	w.tables("feat", "[feat]", featKeys(stage.Feat))
	w.kinds()
	w.teaching()
	w.heroic()
	return []byte(strings.TrimLeft(w.text.String(), "\n"))
}

type stageWriter struct {
	legend
	stage *game.Stage
	note  func(string) string
	text  strings.Builder
}

// keys are lines of the form key = value. Its methods leave out a zero value.
type keys []string

func (k keys) put(wanted bool, key, value string) keys {
	if !wanted {
		return k
	}
	return append(k, key+" = "+value)
}

func (k keys) number(key string, n int) keys { return k.put(n != 0, key, strconv.Itoa(n)) }

func (k keys) flag(key string, set bool) keys { return k.put(set, key, "true") }

func (k keys) text(key, text string) keys { return k.put(text != "", key, quote(text)) }

func (k keys) damage(wanted bool, r game.Range) keys {
	return k.put(wanted, "damage", fmt.Sprintf("[%d, %d]", capped(r).Min, capped(r).Max))
}

func (k keys) inline() string { return "{ " + strings.Join(k, ", ") + " }" }

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// quote spares a reader escapes where it can. Checked text has no control characters.
func quote(text string) string {
	if strings.ContainsAny(text, `"\`) && !strings.Contains(text, "'''") {
		return "'''" + text + "'''"
	}
	return `"` + escapes.Replace(text) + `"`
}

func (w *stageWriter) part(name string, lines ...string) {
	w.text.WriteString("\n")
	for line := range strings.Lines(w.note(name)) {
		w.text.WriteString("# " + strings.TrimSpace(line) + "\n")
	}
	w.text.WriteString(strings.Join(lines, "\n") + "\n")
}

// tables writes those that have a key, under one comment.
func (w *stageWriter) tables(name, header string, tables ...keys) {
	var blocks []string
	for _, table := range tables {
		if len(table) > 0 {
			blocks = append(blocks, header+"\n"+strings.Join(table, "\n"))
		}
	}
	if len(blocks) > 0 {
		w.part(name, strings.Join(blocks, "\n\n"))
	}
}

func (w *stageWriter) heading() {
	s := w.stage
	w.part("name", keys{}.text("name", s.Name).text("intro", s.Intro)...)
	w.part("theme", keys{}.put(s.Mode != game.Raid, "mode", quote(string(s.Mode))).text("theme", string(s.Theme)).number("rounds", s.Rounds)...)
	if !s.Mode.Traits().Mobs {
		return
	}
	w.part("goal", keys{}.text("goal", string(s.Goal)).number("lure", s.Lure)...)
	w.part("depth", keys{}.number("depth", max(1, s.Depth)).number("damage_percent", 100).number("health_percent", 100)...)
	var lessons []string
	for _, lesson := range s.Lessons {
		lessons = append(lessons, "  "+quote(lesson)+",\n")
	}
	if teaching := (keys{}).number("wounds", s.Wounds).put(len(lessons) > 0, "lessons", "[\n"+strings.Join(lessons, "")+"]"); len(teaching) > 0 {
		w.part("wounds", teaching...)
	}
}

func (w *stageWriter) letters() {
	var mobs, objects keys
	for _, f := range w.figures {
		letter := string(w.legend.letters[f])
		if x := f.object; x.Kind != "" {
			objects = objects.put(true, letter, keys{}.text("kind", string(x.Kind)).text("name", x.Name).number("health", x.Health).number("damage", x.Damage).inline())
		} else {
			mobs = mobs.put(true, letter, w.mobKeys(f).inline())
		}
	}
	w.tables("mobs", "[mobs]", mobs)
	w.tables("objects", "[objects]", objects)
}

func (w *stageWriter) mobKeys(f figure) keys {
	s, base := f.spawn, baseOf(f.spawn.Kind)
	model := w.model(base)
	kind, usual := w.stage.Kinds[s.Kind], w.stage.Kinds[model.Kind]
	return keys{}.text("kind", string(base)).put(kind.Name != usual.Name, "name", quote(kind.Name)).
		put(s.Health != model.Health, "health", strconv.Itoa(s.Health)).damage(kind.Damage != usual.Damage, kind.Damage).
		put(f.round > 1, "round", strconv.Itoa(f.round)).flag("marked", s.Marked).flag("boss", s.Boss).flag("extra", f.extra).flag("heroic", f.heroic)
}

func (w *stageWriter) kinds() {
	tables := map[game.MobKindID]string{}
	for _, f := range w.figures {
		if base := baseOf(f.spawn.Kind); base != "" {
			model := w.model(base)
			k := w.stage.Kinds[model.Kind]
			tables[base] = strings.Join(keys{"[kinds." + string(base) + "]"}.text("name", k.Name).text("figure", string(k.Figure)).text("type", string(k.Type)).
				text("element", string(k.Element)).text("verb", k.Verb).put(true, "ac", strconv.Itoa(k.AC)).damage(true, k.Damage).number("health", model.Health), "\n")
		}
	}
	if len(tables) > 0 {
		w.part("kinds", strings.Join(slices.Sorted(maps.Values(tables)), "\n\n"))
	}
}

func (w *stageWriter) omens(omens []game.Omen) (tables []keys) {
	for _, o := range omens {
		tables = append(tables, keys{}.text("name", o.Name).text("element", string(o.Element)).text("shape", string(o.Shape)).put(true, "size", strconv.Itoa(o.Size)).
			text("focus", string(o.Focus)).put(!o.At.IsZero(), "at", quote(o.At.String())).text("tied_to", w.letterOf(o.Tie)).
			number("damage", o.Damage).number("first", o.First).number("every", o.Every))
	}
	return tables
}

func featKeys(feat game.Feat) keys {
	return keys{}.text("kind", string(feat.Kind)).number("count", feat.Count)
}

func (w *stageWriter) heroic() {
	h := w.stage.Heroic
	w.tables("heroic", "[heroic]", keys{}.number("damage_percent", h.Damage).number("health_percent", h.Health).number("omen_percent", h.OmenDamage).number("rounds", h.Rounds))
	w.tables("heroic", "[heroic.feat]", featKeys(h.Feat))
	w.tables("heroic", "[[heroic.omen]]", w.omens(h.Omens)...)
}

// sampleWeapons name a reach, which is all that an escort takes from a weapon's type.
var sampleWeapons = map[game.Reach]string{game.Melee: "longsword", game.Ranged: "longbow"}

func (w *stageWriter) teaching() {
	var escort, lessons []keys
	for _, hero := range w.stage.Escort {
		o, bare := hero.Outfit, game.OutfitOf(nil)
		weapon := keys{}.text("type", sampleWeapons[o.Reach]).damage(true, o.Damage.Range).number("plus", o.Damage.Plus)
		escort = append(escort, keys{}.text("class", string(hero.Class)).number("ac", o.AC).put(o.Damage != bare.Damage || o.Reach != bare.Reach, "weapon", weapon.inline()))
	}
	for _, lesson := range w.stage.Teaching {
		table := keys{}.number("round", lesson.Round)
		for action, verb := range lessonActions {
			table = table.put(verb == lesson.Action, "action", quote(action))
		}
		lessons = append(lessons, table.text("ability", string(lesson.Ability)).text("mob", string(lesson.Mob)).text("text", lesson.Text))
	}
	w.tables("escort", "[[escort]]", escort...)
	w.tables("lesson", "[[lesson]]", lessons...)
}
