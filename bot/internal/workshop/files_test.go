package workshop_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/workshop"
	"troubadour/game"
	"troubadour/game/content"
)

// siege is the most work that a file can ask for: the largest board with the most of everything,
// and mobs that neither die nor kill, for the most rounds.
func siege() string {
	file := `name = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"
intro = "` + strings.Repeat("*@", 150) + `"
rounds = 30
depth = 1000000
map = '''
a.b.c.d.e.
.K...F...K
f.g.h.i.j.
.F...K...F
..@@..@@..
.K...F...K
k.l.m.n.o.
.F...K...F
p.q.r.s.t.
..........
'''
[objects]
K = { kind = "keg", health = 99999, damage = 1 }
F = { kind = "fountain", health = 99999, name = "WWWWWWWWWWWWWWWWWWWW" }
`
	for i := range 20 {
		file += fmt.Sprintf("[mobs.%c]\nkind = 'k%[1]c'\n[kinds.k%[1]c]\nname = 'WWWWWWWWWWWWWWWWWWW%[1]c'\nverb = '%s'\nfigure = 'ogre'\nhealth = 99999\ndamage = [1, 9]\n%s\n",
			'a'+i, strings.Repeat("w", 24), []string{"type = 'melee'", "type = 'magic'\nelement = 'fire'"}[i%2])
	}
	for _, shape := range []string{"shape = 'cone'\nsize = 9", "shape = 'ring'\nsize = 4", "shape = 'line'\nsize = 1", "shape = 'square'\nsize = 3"} {
		file += "[[omen]]\nname = 'WWWWWWWWWWWWWWWWWWWW'\ndamage = 1\ntied_to = 'a'\nfocus = 'safest'\n" + shape + "\n"
	}
	return file
}

// chorus is a siege in which all twenty mobs cast each omen.
func chorus() string {
	head, rest, _ := strings.Cut(siege(), "[mobs.b]")
	start := strings.Index(head, "a.b.c")
	end := strings.Index(head, "[objects]")
	board := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 't' {
			return 'a'
		}
		return r
	}, head[start:end])
	_, omens, _ := strings.Cut(rest, "[[omen]]")
	return head[:start] + board + head[end:] + "[[omen]]" + omens
}

// lull has the fewest mobs on the fullest board, so that the most orders are simulated. The others come in the last round.
func lull() string {
	file, _, _ := strings.Cut(siege(), "[[omen]]")
	return regexp.MustCompile(`\[mobs\.[b-t]\]\n`).ReplaceAllString(file, "${0}round = 30\n")
}

// glare is a chorus whose omens seek the safest cells, and whose blows may kill.
func glare() string {
	head, _, _ := strings.Cut(chorus(), "[[omen]]")
	return strings.Replace(head, "[1, 9]", "[150, 400]", 1) + strings.Repeat("[[omen]]\nname = 'W'\ndamage = 1\ntied_to = 'a'\nshape = 'safest'\nsize = 40\n", 4)
}

func filled(head, unit, tail string) string {
	return head + strings.Repeat(unit, (workshop.MaxFile-len(head)-len(tail))/len(unit)) + tail
}

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

// misses gives every letter an unknown kind, which is compared with each known one.
func misses() (lines string) {
	for i := range 26 {
		lines += fmt.Sprintf("%c.kind = '%064[3]d'\n%[2]c.kind = '%064[3]d'\n", 'a'+i, 'A'+i, -1)
	}
	return lines
}

// worstFiles are each as costly as the limits allow, in their own way.
func worstFiles() map[string]string {
	const tiny = "name = 'x'\nmap = '''\n@....\n.....\n.....\n.....\n....a'''\n"
	return map[string]string{
		"siege": siege(), "chorus": chorus(), "lull": lull(), "glare": glare(),
		"totems":      "goal = 'destroy'\n" + strings.Replace(lull(), "fountain", "totem", 1),
		"near misses": tiny + "mobs.a.kind = '" + strings.Repeat("a", 32_000) + "'\n[[escort]]\n[[lesson]]\nmob = '" + strings.Repeat("b", 32_000) + "'",
		"many misses": tiny + "[mobs]\n" + misses() + numbered("[kinds.%064d]\n", 800),
		"blanks":      filled(tiny+"[[escort]]\n[[lesson]]\naction = 'heal'\ntext = '", "{}", "'"),
		"brackets":    filled("x = ", "[", ""),
		"braces":      filled("x = ", "{a=", ""),
		"dots":        filled("[", "a.", "a]"),
		"quotes":      filled("x = ", "“", ""),
		"open quotes": filled("", "x = ‘’’ ’’’a\n", ""),
		"marks":       filled("name = 'a", "\u0301", "'"),
		"rows":        filled("map = '''", "?\n", "'''"),
		"long word":   filled(tiny+"theme = '", "w", "'"),
		"keys":        numbered("unknown%d = 1\n", 1990),
		"kinds":       tiny + "[mobs]\n" + numbered("m%d.kind = 'wolfish'\n", 900) + numbered("[kinds.k%d]\n", 1000),
		"omens":       tiny + "mobs.a.kind = 'rat'\n" + strings.Repeat("[[omen]]\n", 1990),
	}
}

func exports() (files []string) {
	library := content.Builtin()
	for _, stage := range append(append(library.Raids(), library.Arenas()...), library.Tutorial(), library.Stage(13), library.Weekly(1)) {
		files = append(files, string(content.WriteStage(stage, func(string) string { return "" })))
	}
	return files
}

var (
	parts = regexp.MustCompile(`\b\d+\b|[.#~^@]|\b\w+ = "[a-z]+"| }`)
	words = regexp.MustCompile(`\b\w+ = "[a-z]+"`)
)

// slipped changes a part of a file for each three bytes, in ways that mostly leave it TOML: a number, a cell, a word or a mob's keys.
func slipped(file string, slips []byte, known []string) string {
	for slip := range slices.Chunk(slips, 3) {
		spans := parts.FindAllStringIndex(file, -1)
		span := spans[(int(slip[0])+int(slip[1])<<8)%len(spans)]
		part, choices := file[span[0]:span[1]], []string{"0", "1", "2", "3", "9", "30", "1000", "5000", "99999"}
		switch key, _, _ := strings.Cut(part, `"`); {
		case part == " }":
			choices = []string{", extra = true }", ", heroic = true }", ", marked = true }", ", boss = true }", ", round = 2 }", ", damage = [1, 5000] }", ", name = 'שלום' }"}
		case key != part:
			choices = append(sift.Keep(known, func(word string) bool { return strings.HasPrefix(word, key) }), part)
		case strings.ContainsAny(part, ".#~^@"):
			choices = []string{".", "#", "~", "^", "@"}
		}
		file = file[:span[0]] + choices[int(slip[2])%len(choices)] + file[span[1]:]
	}
	return file
}

// oddStage writes a stage that is mostly valid, of extreme numbers and awkward names.
var oddStage = rapid.Custom(func(t *rapid.T) string {
	pick := func(of ...string) string { return rapid.SampledFrom(of).Draw(t, "") }
	name := func() string {
		return pick("X", "WWWWWWWWWWWWWWWWWWWW", "勇者", "שלום 1", "e"+strings.Repeat("\u0301", 19), "𝓐da", "A - B, C & D?!", "Wolf 2", "Knight")
	}
	cols, rows := rapid.IntRange(5, 10).Draw(t, ""), rapid.IntRange(5, 10).Draw(t, "")
	goal := pick("defeat", "slay", "protect", "destroy")
	object := map[string]string{"protect": "shrine", "destroy": "totem"}[goal]
	if object == "" {
		object = pick("keg", "fountain")
	}
	signs := "@abcO" + pick("", "@@@", "#~", "aab^", "##~~O")
	var board strings.Builder
	for i, sign := range rapid.Permutation([]rune(signs+strings.Repeat(".", cols*rows-len(signs)))).Draw(t, "") {
		if board.WriteRune(sign); (i+1)%cols == 0 {
			board.WriteByte('\n')
		}
	}
	rounds := pick("1", "2", "6")
	file := fmt.Sprintf("name = '%s'\nintro = '%s'\ngoal = '%s'\nrounds = %s\ndepth = %s\ndamage_percent = %s\nmap = '''\n%s'''\n",
		name(), pick("# <@1> @everyone", "[x](https://example.com)", "`||x||` {name}"), goal, rounds, pick("1", "20", "1000000"), pick("10", "1000"), &board)
	file += fmt.Sprintf("objects.O = { kind = '%s', name = '%s', health = %s }\n", object, name(), pick("1", "99999"))
	file += fmt.Sprintf("[mobs]\na = { kind = 'odd', marked = %t }\nb = { kind = 'odd', name = '%s', round = %s }\nc = { kind = 'wisp', %s }\n",
		goal == "slay", name(), rounds, pick("extra = true", "boss = true", "heroic = true"))
	file += fmt.Sprintf("[kinds.odd]\nname = '%s'\nverb = '%s'\nfigure = '%s'\ntype = '%s'\nac = %s\nhealth = %s\ndamage = %s\n",
		name(), name(), rapid.SampledFrom(game.MobFigures()).Draw(t, ""), pick("melee", "ranged"), pick("0", "1000"), pick("1", "99999"), pick("[1, 1]", "[1, 5000]", "[5000, 5000]"))
	return file + fmt.Sprintf("[[omen]]\nname = '%s'\nshape = '%s'\ndamage = %s\ntied_to = '%s'\n", name(), rapid.SampledFrom(game.Shapes()).Draw(t, ""), pick("1", "5000"), pick("a", "b", "c"))
})
