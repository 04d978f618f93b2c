package workshop_test

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/metrics"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/battles"
	"troubadour/bot/internal/spelling"
	"troubadour/bot/internal/work"
	"troubadour/bot/internal/workshop"
	"troubadour/bot/view"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game"
	"troubadour/game/content"
	"troubadour/internal/phrase"
	"troubadour/render"
)

var (
	code     = regexp.MustCompile("`[^`]*`")
	unfilled = regexp.MustCompile(`\{[a-z_.]+\}`)
	live     = regexp.MustCompile(`@everyone|@here|<[@#]|://`)
)

func checkWords(t testing.TB, screen view.Screen) {
	t.Helper()
	const layoutLimit = 4000
	if text := screen.Text + screen.Footer; spelling.Units(text) > layoutLimit || live.MatchString(text) {
		t.Fatalf("this is too long, pings or links:\n%s", text)
	}
}

// fate is how far an upload got.
type fate string

const (
	unparsed fate = "unparsed"
	mistaken fate = "mistaken"
	accepted fate = "accepted"
)

// tryUpload holds the promise of an upload: it is refused by line in whole sentences, or it can be worded, drawn, exported and played to its end.
func tryUpload(t testing.TB, renderer *render.Renderer, file []byte) fate {
	t.Helper()
	languages := phrase.Builtin().Languages()
	voice := view.In(languages[len(file)%len(languages)])
	added, err := workshop.New(work.New(nil, content.Builtin(), work.Options{})).Examine(t.Context(), file)
	if mistakes, refused := errors.AsType[workshop.Mistakes](err); refused {
		screen := voice.Mistakes(mistakes)
		if checkWords(t, screen); unfilled.MatchString(code.ReplaceAllString(screen.Text, "")) {
			t.Fatalf("a mistake has no sentence:\n%s\n%v", screen.Text, err)
		}
		if len(file) <= workshop.MaxFile && mistakes[0].Line < 1 {
			t.Fatalf("a mistake has no line: %v", err)
		}
		if mistakes[0].Key == "" {
			return unparsed
		}
		return mistaken
	}
	if err != nil {
		t.Fatal(err)
	}
	screen := voice.StageAdded(added)
	checkWords(t, screen)
	if words := screen.InWords().Text; live.MatchString(words) {
		t.Fatalf("this pings or links:\n%s", words)
	}
	again, err := content.Builtin().ReadStage(voice.StageExported(&workshop.Blueprint{Stage: added.Stage}).File.Data)
	if err != nil || again.Name != added.Name || again.Intro != added.Intro || !content.PlaysAlike(again, added.Stage) {
		t.Fatalf("its export gives %q, %q: %v", again.Name, again.Intro, err)
	}
	last := screen.Picture.Scene
	last.State = playOut(t, added.Stage)
	for _, scene := range []render.Scene{screen.Picture.Scene, last} {
		if _, err := renderer.Board(scene); err != nil || render.Alt(scene) == "" {
			t.Fatalf("it cannot be drawn: %v", err)
		}
	}
	return accepted
}

// playOut has the largest party give any orders at all.
func playOut(t testing.TB, stage game.Stage) *game.State {
	t.Helper()
	library, dice, traits := content.Builtin(), game.NewDice(2), stage.Mode.Traits()
	s, _, err := game.Begin(library.Setup(stage), dice, *battles.StandIn(library, &stage, db.Hero{ID: 1, Class: "knight"}))
	for id := 2; err == nil && id <= traits.MaxHeroes && len(stage.Escort) == 0; id++ {
		hero := db.Hero{ID: game.HeroID(id), Class: library.Classes()[id%game.PartySize].ID}
		s, _, err = game.Apply(s, game.Action{Kind: game.DoJoin, Hero: battles.StandIn(library, &stage, hero)})
	}
	if err == nil && traits.Lobby {
		s, _, err = game.Apply(s, game.Action{Kind: game.DoStart})
	}
	for err == nil && s.Phase != game.Over {
		if s.Round > stage.Rounds {
			t.Fatalf("it goes on in round %d of %d", s.Round, stage.Rounds)
		}
		answer.LessonOf(&answer.Table{State: s})
		seat := s.Pending()[0]
		options := s.Options(seat)
		option := options[dice.Below(len(options))]
		option.Order.From = dice.Pick(option.Cells)
		s, _, err = game.Apply(s, game.Action{Kind: game.DoOrder, Seat: seat, Order: option.Order})
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

var tally = flag.String("tally", "", "a file to which FuzzUpload adds a line for each upload, saying how far it got")

// FuzzUpload tries each file, and as few are TOML, also a sound one with some slips that its checksum picks.
func FuzzUpload(f *testing.F) {
	sound := exports()
	known := slices.Compact(slices.Sorted(slices.Values(words.FindAllString(strings.Join(sound, ""), -1))))
	seeds := slices.Clone(sound[len(sound)-4:][:2]) // an arena and the tutorial
	if flag.Lookup("test.fuzz").Value.String() == "" {
		seeds = append(seeds, slices.Sorted(maps.Values(worstFiles()))...)
	}
	for _, file := range append(seeds, oddStage.Example(0), strings.NewReplacer(`= "`, "=\u00a0“", `"`, "”", "'", "’").Replace(oddStage.Example(1))) {
		f.Add([]byte(strings.Replace(file, "rounds = 30\ndepth = 1000000", "rounds = 2\ndepth = 1000000", 1)))
	}
	renderer := render.New()
	f.Fuzz(func(t *testing.T, file []byte) {
		const mostSlips, oddToOne = 4, 7
		sum := sha256.Sum256(file)
		other := sound[int(sum[0])%len(sound)]
		if sum[1]%(oddToOne+1) > 0 {
			other = oddStage.Example(int(binary.LittleEndian.Uint16(sum[2:])))
		}
		note(t, tryUpload(t, renderer, file))
		note(t, tryUpload(t, renderer, []byte(slipped(other, sum[5:][:sum[4]%mostSlips*3], known))))
	})
}

func note(t *testing.T, got fate) {
	t.Helper()
	if *tally == "" {
		return
	}
	log, err := os.OpenFile(*tally, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := fmt.Fprintln(log, got); errors.Join(err, log.Close()) != nil {
		t.Fatalf("cannot add to %s", *tally)
	}
}

func TestAStageOfExtremesIsRefusedOrCanBePlayed(t *testing.T) {
	const samples = 12
	fates, renderer := map[fate]int{}, render.New()
	for seed := range samples {
		t.Run(strconv.Itoa(seed), func(t *testing.T) { fates[tryUpload(t, renderer, []byte(oddStage.Example(seed)))]++ })
	}
	if fates[accepted] < samples/2 {
		t.Errorf("too few were accepted: %v", fates)
	}
}

// BenchmarkWorstUpload takes each file from its bytes to its answer, picture included. peak-MB is the most heap and stack in use beyond the start's.
func BenchmarkWorstUpload(b *testing.B) {
	area, renderer, files := workshop.New(work.New(nil, content.Builtin(), work.Options{})), render.New(), worstFiles()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		b.Run(name, func(b *testing.B) {
			stop := watchMemory()
			for b.Loop() {
				added, err := area.Examine(b.Context(), []byte(files[name]))
				if mistakes, refused := errors.AsType[workshop.Mistakes](err); refused && !strings.Contains(files[name], "rounds = 30") {
					view.Voice{}.Mistakes(mistakes)
					continue
				}
				if err == nil {
					_, err = renderer.Board(view.Voice{}.StageAdded(added).Picture.Scene)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(stop(), "peak-MB")
		})
	}
}

func watchMemory() (stop func() float64) {
	used := func() float64 {
		samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
		metrics.Read(samples)
		return float64(samples[0].Value.Uint64()+samples[1].Value.Uint64()) / 1e6
	}
	runtime.GC()
	start, peak := used(), make(chan float64)
	go func() {
		for most := start; ; most = max(most, used()) {
			select {
			case peak <- most - start:
				return
			case <-time.After(time.Millisecond):
			}
		}
	}()
	return func() float64 { return <-peak }
}

func TestEachKindOfMistakeHasASentenceWithItsFacts(t *testing.T) {
	said := map[phrase.Key]string{}
	for key, wordings := range phrase.English().Sentences() {
		if strings.HasPrefix(string(key), "mistake.") && key != "mistake.missing" {
			said[key] = strings.Join(slices.Sorted(slices.Values(unfilled.FindAllString(wordings[0], -1))), "")
		}
	}
	reported := map[phrase.Key]bool{}
	for _, pattern := range []string{"../../../game/content/*.go", "../../../internal/tomlfile/*.go"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			for _, words := range gistsIn(t, name) {
				key, facts := phrase.Key("mistake."+words[0]), ""
				for _, fact := range slices.Sorted(slices.Values(words[1:])) {
					facts += "{" + fact + "}"
				}
				if wanted, found := said[key]; !found || wanted != facts {
					t.Errorf("%s gives %s the facts %q, and its sentence has %q", name, key, facts, wanted)
				}
				reported[key] = true
			}
		}
	}
	for key := range said {
		if !reported[key] {
			t.Errorf("nothing reports %s", key)
		}
	}
}

// gistsIn lists the literal arguments of each call that names a kind of problem.
func gistsIn(t *testing.T, name string) (gists [][]string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		callee, _ := call.Fun.(*ast.Ident)
		if selector, is := call.Fun.(*ast.SelectorExpr); is {
			callee = selector.Sel
		}
		var words []string
		for _, arg := range call.Args {
			if literal, is := arg.(*ast.BasicLit); is {
				words = append(words, strings.Trim(literal.Value, `"`))
			}
		}
		if len(words) > 0 && strings.EqualFold(callee.String(), "as") {
			gists = append(gists, words)
		}
	}
	return gists
}

func TestAnUploadHoldsNoLockWhileItIsFetchedAndIsRefusedWhenEveryBenchIsTaken(t *testing.T) {
	database, err := db.Open(t.Context(), dbtest.Location(t), db.Options{Kind: db.Sandbox})
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	area, caller := workshop.New(work.New(database, content.Builtin(), work.Options{})), work.Caller{Server: 1}
	fetch := func() ([]byte, error) {
		return []byte(exports()[content.CampaignLength]), area.Core.Transact(t.Context(), caller, func(*work.Work) error { return nil })
	}
	leave := area.TakeBenches()
	_, err = area.AddStage(t.Context(), caller, fetch)
	if refusal, _ := errors.AsType[*answer.Refusal](err); refusal == nil || refusal.Reason != workshop.BenchesBusy {
		t.Errorf("with every bench taken: %v", err)
	}
	leave()
	if _, err := area.AddStage(t.Context(), caller, fetch); err != nil {
		t.Error(err)
	}
}
