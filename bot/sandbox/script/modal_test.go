package script_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
)

func TestATranscriptShowsAForm(t *testing.T) {
	equal(t, play(t, script.Text, "ann: /sell"), `> ann: /sell
  A form for ann
  │ Sell the sword
  │ Price: [ ] In coins
  │ Note (optional): [as new]

`)
	if got := play(t, script.JSON, "ann: /sell"); !strings.Contains(got, `"modal": {"title": "Sell the sword", "fields": [{"label": "Price"`) {
		t.Errorf("the JSON is %s", got)
	}
}

func TestAFormStaysOpenUntilDiscordTakesIt(t *testing.T) {
	expect(t,
		"ann: /sell", "",
		`ann: fill "Note" "dented"`, `The field "Price" must be filled in.`,
		`ann: fill "Price" "123456"`, `The field "Price" takes 2 to 5 characters, not 6.`,
		`ann: fill "Price" "120"`, "Sold for 120, as new.",
		"ann: /sell", "",
		`ann: fill note "a bit dented" pri "1 000"`, "Sold for 1 000, a bit dented.",
	)
}

func mistaken(t *testing.T, r *script.Runner, line, why string) {
	t.Helper()
	_, err := r.Line(t.Context(), line)
	if _, wrong := errors.AsType[*script.LineError](err); !wrong || !strings.Contains(err.Error(), why) {
		t.Errorf("%s gives %v, want %q", line, err, why)
	}
}

func answers(t *testing.T, r *script.Runner, line, want string) {
	t.Helper()
	outputs, err := r.Line(t.Context(), line)
	must(t, err)
	equal(t, outputs[0].Text, want)
}

func TestAWrongFillIsAMistakeInTheScript(t *testing.T) {
	r := start(t)
	answers(t, r, "ann: /sell", "")
	mistaken(t, r, `bob: fill "Price" "120"`, "bob has no form open")
	mistaken(t, r, `ann: fill "Cost" "120"`, `no field "Cost"; it has "Price", "Note"`)
	mistaken(t, r, `ann: fill "Price"`, "a label and a value")
	mistaken(t, r, `ann: fill "Price" "12" "price" "13"`, "given twice")
	mistaken(t, r, `fill "Price" "12"`, "say who")
	_, err := r.Line(t.Context(), "ann: dismiss")
	must(t, err)
	mistaken(t, r, `ann: fill "Price" "120"`, "ann has no form open")
}

func TestAFileIsUploadedFromTheWorkingDirectoryTheScriptsFolderOrTheBot(t *testing.T) {
	working, folder := t.TempDir(), t.TempDir()
	t.Chdir(working)
	must(t, os.Mkdir(filepath.Join(folder, "new"), 0o700))
	for path, text := range map[string]string{
		"a.toml": "here", filepath.Join(folder, "a.toml"): "hidden", filepath.Join(folder, "new", "the b.toml"): "beside",
		"huge.toml": strings.Repeat("a", sandbox.MaxUpload+1),
	} {
		must(t, os.WriteFile(path, []byte(text), 0o600))
	}
	r := startWith(t, sandbox.Options{}, script.Options{Folder: folder})
	answers(t, r, "ann: /import file:a.toml", `a.toml holds "here", says en-US in en-US.`)
	for _, path := range []string{`new/the b.toml`, `"new\the b.toml"`, `new\the b.toml`, `"` + filepath.Join(folder, "new", "the b.toml") + `"`} {
		answers(t, r, "ann: /import file:"+path, `the b.toml holds "beside", says en-US in en-US.`)
	}
	answers(t, r, "ann: /import huge.toml", "huge.toml is over Discord's limit of 10 MiB.")
	mistaken(t, r, "ann: /import file:c.toml", "there is no file c.toml")
	mistaken(t, r, "ann: /import file:new", "is a folder")
	mistaken(t, r, "ann: /import file:sent", "sent no file yet")

	answers(t, r, "ann: /export", "")
	for _, name := range []string{"sent", "001.json"} {
		answers(t, r, "ann: /import file:"+name, `you.json holds "{}", says en-US in en-US.`)
	}
}

func TestEachPlayerAndEachServerHasItsOwnLocale(t *testing.T) {
	expect(t,
		"ann: /export", "", "ann: locale DE", "", "locale pt-br", "",
		"ann: /import file:sent", `you.json holds "{}", says de in pt-BR.`,
		`server "Other"`, "",
		"bob: /import file:sent", `you.json holds "{}", says en-US in en-US.`,
	)
}
