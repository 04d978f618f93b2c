package game_test

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"troubadour/game"
)

// A corpus is battles as one version of the rules played them. Stored battles
// go on under their own rules, so every later engine must replay it exactly.
type corpus struct {
	Setups  []*game.Setup `json:"setups"`
	Battles []recording   `json:"battles"`
}

type recording struct {
	Setup  int         `json:"setup"`
	Dice   game.Dice   `json:"dice"`
	Heroes []game.Hero `json:"heroes,omitempty"` // who open a raid
	Hash   string      `json:"hash"`
	Steps  []recorded  `json:"steps"`
}

type recorded struct {
	Action  game.Action `json:"action"`
	Refused game.Code   `json:"refused,omitempty"`
	Hash    string      `json:"hash"`
}

func corpusFile(rules int) string {
	return filepath.Join("testdata", fmt.Sprintf("rules%d.json.gz", rules))
}

func readCorpus(t *testing.T, rules int) (c corpus) {
	t.Helper()
	file, err := os.Open(corpusFile(rules))
	equal(t, "error", err, nil)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	equal(t, "error", err, nil)
	decoder := json.NewDecoder(unzipped)
	decoder.DisallowUnknownFields()
	equal(t, "error", decoder.Decode(&c), nil)
	return c
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:6])
}

// open begins the battle, and gives the hash of its opening.
func (r recording) open(t *testing.T, setup *game.Setup) (*game.State, string) {
	t.Helper()
	if setup.Stage.Mode == game.Arena {
		s := game.NewArena(setup, r.Dice)
		return s, digest(saved(t, s))
	}
	s, events, err := game.Begin(setup, r.Dice, r.Heroes...)
	equal(t, "error", err, nil)
	return s, digest(saved(t, s) + saved(t, events))
}

// take tries an action. Its hash covers the state and events, or the refusal,
// and what the preview of an order promised.
func take(t *testing.T, s *game.State, a game.Action) (step, recorded) {
	t.Helper()
	after, events, err := game.Apply(s, a)
	taken := step{before: s, after: after, action: a, events: events}
	if refusal, refused := errors.AsType[*game.Refusal](err); refused {
		return taken, recorded{Action: a, Refused: refusal.Code, Hash: digest(saved(t, refusal))}
	}
	text := saved(t, after) + saved(t, events)
	if a.Kind == game.DoOrder {
		p, _ := s.Preview(a.Seat, a.Order)
		text += fmt.Sprint(saved(t, p.Order), p.Healing, p.Mana)
		for _, hit := range p.Hits {
			text += fmt.Sprint(hit.Target, hit.Damage.Min, hit.Damage.Max, hit.Health)
		}
	}
	return taken, recorded{Action: a, Hash: digest(text)}
}

// replay checks every battle of a corpus, and gives what they covered.
func replay(t *testing.T, c corpus) coverage {
	t.Helper()
	seen := coverage{}
	for n, battle := range c.Battles {
		s, hash := battle.open(t, c.Setups[battle.Setup])
		equal(t, fmt.Sprintf("the opening of battle %d", n), hash, battle.Hash)
		for i, want := range battle.Steps {
			taken, got := take(t, s, want.Action)
			if got.Refused != want.Refused || got.Hash != want.Hash {
				t.Fatalf("step %d of battle %d gave %s, and should give %s\nbefore: %s\nafter: %s\nevents: %s",
					i, n, saved(t, got), saved(t, want), saved(t, s), saved(t, taken.after), saved(t, taken.events))
			}
			if seen.note(taken, got.Refused); taken.after != nil {
				s = taken.after
			}
		}
		equal(t, "the last phase", s.Phase, game.Over)
	}
	return seen
}

func TestTheCorpusOfEveryVersionOfTheRulesReplaysExactly(t *testing.T) {
	for rules := 1; rules <= game.RulesVersion; rules++ {
		seen, topics := replay(t, readCorpus(t, rules)), topicsOfRules1()
		if rules > 1 {
			topics = append(topics, topicsOfRules2()...)
		}
		for _, topic := range topics {
			if seen[topic] == 0 {
				t.Errorf("the corpus of rules %d has no %s", rules, topic)
			}
		}
	}
}

// coverage counts what has happened, by topic.
type coverage map[string]int

func (c coverage) add(topic string, happened bool) {
	if happened {
		c[topic]++
	}
}

func (c coverage) note(s step, refused game.Code) {
	if refused != "" {
		c["refusal "+string(refused)]++
		return
	}
	a, mode := s.action, string(s.before.Mode())
	c["action "+string(a.Kind)]++
	c.add(mode+" order "+string(a.Order.Verb), a.Kind == game.DoOrder)
	c.add("standing order", a.Auto)
	c.add("drafted hero's change of gear", a.Kind == game.DoRefresh && s.before.Round == 1 && s.before.Hero(a.Seat).Outfit != s.after.Hero(a.Seat).Outfit)
	for _, e := range s.events {
		c["event "+string(e.Kind)]++
		c.add("object "+string(e.Object.Kind), e.Object.Kind != "")
		c.add("harm from "+string(e.Source), e.Kind == game.Harmed)
		c.add("shove stopped by "+string(e.Stop), e.Kind == game.Shoved)
		c.add("ability "+string(e.Ability), e.Kind == game.Invoked)
		c.add("counter", e.Blow.Counter)
		c.add("cover", e.Blow.Covered)
		c.add("blow taken for an ally", e.Blow.Meant != 0)
		c.add("immune hero", e.Blow.Spurned != 0)
		c.add(fmt.Sprint("scale ", e.Blow.Scale), e.Kind == game.Struck)
	}
	if end := s.after.Outcome; end.Result != "" {
		c["result "+string(end.Result)]++
		c["cause "+string(end.Cause)]++
		c.add(fmt.Sprint("stars ", end.Stars.Count()), end.Result == game.Won)
		c.add("puzzle "+string(end.Result), s.after.Setup.Puzzle != nil)
		c.add("march "+string(end.Result), s.after.Setup.IsMarch())
		c.add("win by "+string(s.after.Setup.Stage.Goal), end.Result == game.Won)
		c[fmt.Sprint(mode, " of ", len(s.after.Players()))]++
	}
}

func topicsOfRules2() []string {
	return prefixed(map[string][]string{
		"event": {
			"invoked", "shoved", "stunned", "rooted", "resisted", "exposed", "taunted", "warded", "walled", "lost_turn",
			"harmed", "burst", "foretold", "omen", "grew",
		},
		"ability":          {"shield-bash", "challenge", "mark", "pinning-shot", "gust", "ice-wall", "ward", "dazzle", "skyfall"},
		"harm from":        {"omen", "keg", "crash", "ward"},
		"shove stopped by": {"edge", "cover", "enemy", "water"},
		"stars":            {"1", "2", "3"},
		"puzzle":           {"won", "lost"},
		"march":            {"won", "lost"},
	})
}

func prefixed(groups map[string][]string) (topics []string) {
	for prefix, names := range groups {
		for _, name := range names {
			topics = append(topics, prefix+" "+name)
		}
	}
	return topics
}

func topicsOfRules1() []string {
	topics := []string{"standing order", "drafted hero's change of gear", "counter", "cover", "blow taken for an ally", "immune hero"}
	return append(topics, prefixed(map[string][]string{
		"action": {"order", "move", "join", "leave", "start", "timeout", "away", "return", "ask", "consent", "refresh", "halt"},
		"event": {
			"round", "moved", "charged", "blasted", "struck", "healed", "guarded", "passed", "fell", "level", "arrived",
			"seated", "departed", "timed_out", "went_away", "came_back", "failed", "joined_faction", "left_faction", "ended",
		},
		"raid order":  {"attack", "cast", "heal", "guard", "use", "pass"},
		"arena order": {"attack", "cast", "heal", "guard", "use", "pass", "join", "leave"},
		"object":      {"potion", "magical_weapon", "fountain"},
		"scale":       {"50", "100", "150"},
		"result":      {"won", "lost", "abandoned", "halted"},
		"cause":       {"all_dead", "ward_fell", "round_limit", "held_hills", "healthiest", "all_away", "no_contest"},
		"win by":      {"defeat", "slay", "protect", "destroy"},
		"raid of":     {"1", "2", "3", "4", "5", "6", "7", "8"},
		"arena of":    {"2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"},
		"refusal": {
			"battle_over", "not_started", "already_started", "already_acted", "stale_round", "dead", "no_such_seat", "no_such_action",
			"already_seated", "left_before", "battle_full", "unknown_class", "no_rivals",
			"off_board", "not_floor", "cell_taken", "out_of_reach", "line_blocked", "empty_area",
			"no_target", "target_down", "harms_self", "harms_ally", "harms_ward", "heals_non_ally", "heals_non_hero", "full_health", "guards_non_ally",
			"unknown_spell", "spell_too_high", "no_mana", "no_such_object", "object_spent", "gives_no_health", "deals_no_damage", "bad_amount",
			"already_member", "not_member", "needs_consent",
		},
	})...)
}
