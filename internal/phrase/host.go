package phrase

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/language"

	"troubadour/internal/tomlfile"
)

// hostFolder is where a content folder keeps its languages.
const hostFolder = "languages"

// Hosted is the built-in catalogue with what a host's content folder adds or replaces: languages/LOCALE.toml, whose
// keys are whole, or a folder languages/LOCALE like the built-in ones. What the problems name is left out.
func Hosted(contentDir string) (*Catalogue, tomlfile.Problems) {
	c := Builtin()
	if contentDir == "" {
		return c, nil
	}
	folder := os.DirFS(contentDir)
	entries, problems := list(folder, hostFolder)
	for _, e := range entries {
		file := hostFolder + "/" + e.Name()
		info, err := fs.Stat(folder, file) // which follows a link
		isFolder := err == nil && info.IsDir()
		if !isFolder && !strings.Contains(strings.ToLower(e.Name()), ".toml") {
			continue
		}
		code, _, _ := strings.Cut(e.Name(), ".")
		tag, err := language.Parse(code)
		if err != nil || tag.IsRoot() {
			problems = append(problems, tomlfile.Problem{File: file, Cause: "this is no language's code; name it as in it.toml or pt-BR.toml"})
			continue
		}
		// A file named en-US or pt corrects the language that those players are shown.
		if known, found := Builtin().Find(Locale(tag.String())); found && !isRegional(tag, known.tag) {
			tag = known.tag
		}
		var sentences page
		var faults tomlfile.Problems
		if isFolder {
			sentences, faults = readFolder(tag, folder, file)
		} else {
			sentences, faults = readFrom(tag, folder, file, "")
		}
		if problems = append(problems, faults...); len(sentences) > 0 {
			c = c.with(tag, sentences)
		} else if len(faults) == 0 {
			problems = append(problems, tomlfile.Problem{File: file, Cause: "there is no sentence in this"})
		}
	}
	for i := range problems {
		problems[i].File = filepath.Join(contentDir, filepath.FromSlash(problems[i].File))
	}
	return c, problems
}

// isRegional reports whether a tag is for only some of those who read a language, as en-GB and es-419 are.
func isRegional(tag, whole language.Tag) bool {
	own, _ := tag.Region()
	usual, _ := whole.Region()
	return own != usual
}
