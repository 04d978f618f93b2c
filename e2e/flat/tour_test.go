package flat_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"troubadour/bot"
	"troubadour/bot/discord"
)

// halfTyped is what each option's suggestions are asked for with.
var halfTyped = []string{"", "the ord", "folk", "1", "1001", "hero", "zzz"}

// tour lists the lines of testdata/tour.txt, with each option that has suggestions in place of "complete everything".
func tour(t testing.TB) (lines []string) {
	text, err := os.ReadFile("testdata/tour.txt")
	must(t, err)
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if player, all := strings.CutSuffix(line, " complete everything"); all {
			eachCommand(func(name string, options []discord.Option) {
				for _, option := range options {
					for i := 0; option.Autocomplete && i < len(halfTyped); i++ {
						lines = append(lines, fmt.Sprintf("%s complete %s %s:%q", player, name, option.Name, halfTyped[i]))
					}
				}
			})
		} else if line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	return lines
}

func isWait(line string) bool { return strings.HasPrefix(line, "wait ") }

func eachCommand(visit func(name string, options []discord.Option)) {
	for _, command := range bot.Commands() {
		if len(command.Subcommands) == 0 {
			visit("/"+command.Name, command.Options)
		}
		for _, sub := range command.Subcommands {
			visit("/"+command.Name+" "+sub.Name, sub.Options)
		}
	}
}

// routes lists every command, autocomplete and kind of control, as the bot's log names them.
func routes(t *testing.T) (names []string) {
	eachCommand(func(name string, options []discord.Option) {
		names = append(names, name)
		if slices.ContainsFunc(options, func(o discord.Option) bool { return o.Autocomplete }) {
			names = append(names, "complete "+name)
		}
	})
	kinds := declaredKinds(t)
	if !slices.Contains(kinds, "play") {
		t.Fatalf("the kinds of control were not found among %q", kinds)
	}
	for _, kind := range kinds {
		names = append(names, "press "+kind)
	}
	return names
}

// declaredKinds reads the constants of type view.Kind from the source, as no program can list them.
func declaredKinds(t *testing.T) (kinds []string) {
	files, err := filepath.Glob("../../bot/view/*.go")
	must(t, err)
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		must(t, err)
		for node := range ast.Preorder(file) {
			if spec, declares := node.(*ast.ValueSpec); declares && fmt.Sprint(spec.Type) == "Kind" {
				for _, value := range spec.Values {
					if literal, is := value.(*ast.BasicLit); is {
						kind, _ := strconv.Unquote(literal.Value)
						kinds = append(kinds, kind)
					}
				}
			}
		}
	}
	return kinds
}
