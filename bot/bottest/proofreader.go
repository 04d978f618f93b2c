package bottest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"troubadour/bot/local"
	"troubadour/bot/sandbox"
	"troubadour/db"
	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/nametag"
	"troubadour/internal/phrase"
	"troubadour/internal/phrase/phrasetest"
	"troubadour/internal/typeface"
)

// proofreader looks for unmarked words in what the players see.
type proofreader struct {
	database string
	library  *content.Library

	mu      sync.Mutex
	allowed phrasetest.Vocabulary
	named   map[string]bool
	seen    map[phrasetest.Run]bool
	// doubts has a line for each run that nothing allowed when it was first seen.
	doubts map[phrasetest.Run]string
}

func newProofreader(options local.Options) *proofreader {
	p := &proofreader{
		database: options.Database, library: cmp.Or(options.Content, content.Builtin()),
		allowed: phrasetest.NewVocabulary(), named: map[string]bool{}, seen: map[phrasetest.Run]bool{}, doubts: map[phrasetest.Run]string{},
	}
	p.allowed.GatherOwn(p.library)
	p.allowed.Add(sandbox.BotName)
	for _, class := range p.library.Classes() {
		// Companions of one class are told apart by a numeral.
		for _, numeral := range []string{"", " II", " III", " IV"} {
			p.allowed.Add(numeral)
			p.allowName(phrasetest.Marked().Name(phrase.Class, class.Name) + numeral)
		}
	}
	return p
}

// allowName allows a name, and each tag that it could get in a battle.
func (p *proofreader) allowName(name string) {
	if !p.named[name] {
		p.named[name] = true
		p.allowed.Add(name, typeface.Drawable(name))
		p.allowed.Add(nametag.Tags(slices.Repeat([]string{name}, game.MaxGladiators))...)
	}
}

func (p *proofreader) typed(player, value string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.allowName(player)
	p.allowed.Add(value)
}

// markup is mentions, times, custom emoji, links, and what is in backticks: commands, ids and what was typed.
var markup = regexp.MustCompile("<(?:[@#]|t:|a?:|/)[^<>]*>|https?://\\S+|`[^`]+`")

// withoutGloss takes out the English that a suggestion gives beside its own name.
func withoutGloss(label string) string {
	const dot = " · "
	parts := strings.Split(label, dot)
	english, _, _ := strings.Cut(phrasetest.Unmark(parts[0]), " #")
	details := slices.DeleteFunc(parts[1:], func(part string) bool { return part == english || part == phrasetest.Unmark(parts[0]) })
	return strings.Join(parts[:1+len(details)], dot)
}

func (p *proofreader) hear(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	doubted := len(p.doubts)
	for line := range strings.Lines(withoutGloss(text)) {
		for _, run := range phrasetest.Runs(markup.ReplaceAllString(line, "\n")) {
			if !p.seen[run] && p.allowed.Strays(run) != "" {
				p.doubts[run] = strings.TrimSpace(line)
			}
			p.seen[run] = true
		}
	}
	if len(p.doubts) > doubted {
		p.readDatabase() // while whatever was named still exists
	}
}

// readDatabase takes what it can get: some tests damage the database, and an unread name shows as a stray word.
func (p *proofreader) readDatabase() {
	ctx := context.Background()
	d, err := db.Open(ctx, p.database, db.Options{})
	if err != nil {
		return
	}
	defer d.Close()
	servers, _ := d.Servers(ctx)
	for _, server := range servers {
		_ = d.Read(ctx, server, func(r *db.Reader) error {
			p.readNames(r)
			return nil
		})
	}
}

func (p *proofreader) readNames(r *db.Reader) {
	for _, user := range r.Users() {
		for _, hero := range r.AllHeroesOf(user) {
			p.allowName(hero.Name)
			p.allowed.GatherOwn(r.Pack(hero.ID))
			p.allowed.GatherOwn(r.GiftsOf(hero.ID))
		}
	}
	p.allowed.GatherOwn(r.Factions())
	for _, stage := range r.OwnHeadings() {
		p.allowed.Add(stage.Name)
	}
	for _, battle := range r.BattlesAfter(0, math.MaxInt32) {
		if position, err := r.Position(battle.ID, battle.Turn); err == nil {
			p.allowed.GatherOwn(position.State.Setup.Stage)
		}
		p.allowed.GatherOwn(battle.Title)
	}
}

// arranged notes the names that a test has put in the database, which the bot may delete before it shows them.
func (p *proofreader) arranged(r *db.Reader) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.readNames(r)
}

// commandPattern matches commands and options as they are typed: "/hero create", "class:".
func commandPattern(definitions []sandbox.Definition) *regexp.Regexp {
	var forms []string
	var add func(path string, options []sandbox.Option)
	add = func(path string, options []sandbox.Option) {
		for _, option := range options {
			add(path+" "+option.Name, option.Options)
			forms = append(forms, `\b`+option.Name+":")
		}
		forms = append(forms, path+`\b`)
	}
	for _, definition := range definitions {
		add("/"+definition.Name, definition.Options)
	}
	return regexp.MustCompile(strings.Join(append(forms, `^$`), "|"))
}

// isColumn reports whether a word is a lone capital that starts no sentence, as a column of the board is.
func isColumn(word, line string) bool {
	return len(word) == 1 && regexp.MustCompile(`\b`+strings.ToUpper(word)+`(?:$|[^\pL ']| \PL)`).MatchString(line)
}

// strays lists the unmarked words that nothing allows, each with a line in which it was seen.
func (p *proofreader) strays(d *sandbox.Discord) []string {
	players, commands := d.Home().Players(), commandPattern(d.Definitions(0))
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, player := range players {
		p.allowName(player)
	}
	if len(p.doubts) > 0 {
		p.readDatabase()
	}
	found := map[string]string{}
	for _, line := range slices.Sorted(maps.Values(p.doubts)) {
		for _, run := range phrasetest.Runs(commands.ReplaceAllString(markup.ReplaceAllString(line, "\n"), "\n")) {
			if words := p.allowed.Strays(run); words != "" && !isColumn(words, line) {
				found[words] = fmt.Sprintf("%q in: %s", words, line)
			}
		}
	}
	return slices.Sorted(maps.Values(found))
}
