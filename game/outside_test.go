package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"testing"
)

// outsideCase is a test of the RPG Combat kata, whose rules lie beneath the board.
type outsideCase struct {
	ID     string
	Setup  []outsideEntity
	Steps  []outsideStep
	Expect []outsideExpectation
}

type outsideEntity struct {
	Kind, Name, Owner string
	Level, Health     *quantity
	Damage            quantity
	Factions          []string
}

type outsideStep struct {
	Op, From, To, Who, Faction, Weapon, Object string

	Amount  *quantity
	Refused bool
	Times   int
	Steps   []outsideStep
	Expect  []outsideExpectation
}

type outsideExpectation struct {
	Who              string
	Health, Level    *quantity
	Alive, Destroyed *bool
}

// quantity is a whole number in any JSON notation. One too large for an int is the largest int.
type quantity int

func (q *quantity) UnmarshalJSON(text []byte) error {
	n, _, err := big.ParseFloat(string(text), 10, 128, big.ToZero)
	if err != nil || !n.IsInt() {
		return fmt.Errorf("%s is not a whole number", text)
	}
	whole, _ := n.Int64()
	*q = quantity(max(math.MinInt, min(whole, math.MaxInt)))
	return nil
}

func (q *quantity) or(fallback int) int {
	if q == nil {
		return fallback
	}
	return int(*q)
}

func TestOutsideCases(t *testing.T) {
	path := os.Getenv("KATA_CASES")
	if path == "" {
		t.Skip("set KATA_CASES to a file of cases")
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && !filepath.IsAbs(path) {
		// A test runs in its package's folder, but the command is typed at the module's root.
		text, err = os.ReadFile(filepath.Join("..", path))
	}
	if err != nil {
		t.Fatal(err)
	}
	var cases []json.RawMessage
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%s holds no list of cases (error: %v)", path, err)
	}
	for _, raw := range cases {
		var c outsideCase
		malformed := json.Unmarshal(raw, &c)
		t.Run(c.ID, func(t *testing.T) {
			if malformed != nil {
				t.Fatal(malformed)
			}
			if err := c.run(); err != nil {
				t.Error(err)
			}
		})
	}
}

func (c outsideCase) run() error {
	w := &world{entities: map[string]entity{}, ids: map[string]int64{}}
	for _, e := range c.Setup {
		if err := w.create(e); err != nil {
			return err
		}
	}
	if err := w.play(c.Steps); err != nil {
		return err
	}
	return w.check(c.Expect)
}

// world only translates names. Every refusal comes from the game's own checks.
type world struct {
	entities map[string]entity
	ids      map[string]int64
}

// id numbers names as they are met, so that an owner can be declared after their weapon.
func (w *world) id(name string) int64 {
	if w.ids[name] == 0 {
		w.ids[name] = int64(len(w.ids) + 1)
	}
	return w.ids[name]
}

func (w *world) create(e outsideEntity) error {
	health := e.Health.or(0)
	switch e.Kind {
	case "character":
		c := newCharacter(Hero{ID: HeroID(w.id(e.Name)), Progress: NewProgress()})
		level := e.Level.or(c.Level)
		for _, faction := range e.Factions {
			c.Join(FactionID(w.id(faction)))
		}
		c.Level, c.Health = level, e.Health.or(c.Health)
		w.entities[e.Name] = &c
	case "weapon":
		w.entities[e.Name] = &Object{Kind: MagicalWeapon, Health: health, MaxHealth: health, Damage: int(e.Damage), Owner: HeroID(w.id(e.Owner))}
	case "healing_object":
		w.entities[e.Name] = &Object{Kind: Fountain, Health: health, MaxHealth: health}
	default:
		return fmt.Errorf("unknown kind %q", e.Kind)
	}
	return nil
}

func (w *world) play(steps []outsideStep) error {
	for i, step := range steps {
		if err := w.step(step); err != nil {
			return fmt.Errorf("step %d (%s): %w", i+1, step.Op, err)
		}
	}
	return nil
}

func (w *world) step(s outsideStep) error {
	switch s.Op {
	case "check":
		return w.check(s.Expect)
	case "repeat":
		for i := range s.Times {
			if err := w.play(s.Steps); err != nil {
				return fmt.Errorf("time %d: %w", i+1, err)
			}
		}
		return nil
	}
	before := w.snapshot()
	switch code, err := w.act(s); {
	case err != nil:
		return err
	case code == allowed && s.Refused:
		return errors.New("accepted, but should be refused")
	case code != allowed && !s.Refused:
		return refuse(code)
	case code != allowed && w.snapshot() != before:
		return fmt.Errorf("refused, yet changed %s to %s", before, w.snapshot())
	}
	return nil
}

func (w *world) act(s outsideStep) (code Code, err error) {
	find := func(name string) entity {
		if w.entities[name] == nil {
			err = fmt.Errorf("nothing is called %q", name)
			return &Object{}
		}
		return w.entities[name]
	}
	if s.Amount == nil && (s.Op == "damage" || s.Op == "heal") {
		return allowed, errors.New("no amount")
	}
	switch amount := s.Amount.or(math.MaxInt); s.Op {
	case "damage":
		_, code = inflict(find(s.From), find(s.To), amount)
	case "heal":
		_, code = heal(find(s.From), find(s.To), amount)
	case "draw_health":
		_, code = draw(find(s.Who), find(s.Object), amount)
	case "use_weapon":
		_, code = wield(find(s.From), find(s.Weapon), find(s.To))
	case "join", "leave":
		var hero *Character
		switch hero, code = asActor(find(s.Who)); {
		case code != allowed:
		case s.Op == "join":
			hero.Join(FactionID(w.id(s.Faction)))
		default:
			hero.Leave(FactionID(w.id(s.Faction)))
		}
	default:
		err = errors.New("unknown op")
	}
	return code, err
}

func (w *world) snapshot() string {
	text, err := json.Marshal(w.entities)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func (w *world) check(expectations []outsideExpectation) error {
	for _, want := range expectations {
		var health, level int
		e := w.entities[want.Who]
		switch e := e.(type) {
		case *Character:
			health, level = e.Health, e.Level
		case *Object:
			health = e.Health
		default:
			return fmt.Errorf("nothing is called %q", want.Who)
		}
		if want.Health.or(health) != health || want.Level.or(level) != level ||
			want.Alive != nil && *want.Alive != e.Alive() || want.Destroyed != nil && *want.Destroyed == e.Alive() {
			wanted, _ := json.Marshal(want)
			return fmt.Errorf("%s has health %d and level %d, want %s", want.Who, health, level, wanted)
		}
	}
	return nil
}
