package content

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"troubadour/internal/textfile"
)

// deepest is how many folders down Unread looks.
const deepest = 3

// languagesDir is read by the catalogue.
const languagesDir = "languages"

var (
	tableFiles = []string{abilitiesFile, classesFile, itemsFile, mobsFile, spellsFile}
	mapKey     = regexp.MustCompile(`(?m)^\s*map\s*=`)
)

// Unread names what looks like content in a host's folder and is passed over by [Load], each with
// its remedy. These are not errors, as a host may keep drafts there.
func Unread(dir string) (warnings []string) {
	f := folder{files: os.DirFS(dir), name: dir}
	warn := func(name, remedy string) {
		warnings = append(warnings, fmt.Sprintf("%s: nothing reads this; to use it, %s", f.path(name), remedy))
	}
	for _, entry := range f.entries(".") {
		switch name := entry.Name(); {
		case name == stagesDir:
			for _, file := range f.entries(name) {
				if stage := path.Join(name, file.Name()); !mentionsTOML(stage) && f.holdsStage(stage) {
					warn(stage, "end its name in .toml")
				}
			}
		case name == languagesDir:
		case mentionsTOML(name), entry.IsDir() && resembles(name, stagesDir): // Load refuses these.
		case slices.Contains(tableFiles, asTOML(name)) && !entry.IsDir():
			warn(name, "rename it "+asTOML(name))
		case f.holdsStage(name):
			warn(name, "rename it "+f.path(path.Join(stagesDir, asTOML(name))))
		default:
			if buried, found := f.findBuried(name, deepest); found {
				warn(buried, f.digOut(buried))
			}
		}
	}
	return warnings
}

// entries is empty for a file, or for a folder that cannot be read.
func (f folder) entries(dir string) []fs.DirEntry { return new(drafts).list(f, dir) }

func mentionsTOML(name string) bool { return strings.Contains(strings.ToLower(name), ".toml") }

func asTOML(name string) string {
	return strings.ToLower(strings.TrimSuffix(name, path.Ext(name))) + ".toml"
}

func (f folder) holdsStage(name string) bool {
	if info, err := fs.Stat(f.files, name); err != nil || !info.Mode().IsRegular() || path.Ext(name) == ".md" {
		return false
	}
	text, err := textfile.ReadFS(f.files, name, maxFileSize)
	return err == nil && mapKey.Match(text)
}

// findBuried finds the first TOML file under a folder.
func (f folder) findBuried(dir string, depth int) (string, bool) {
	if info, err := fs.Stat(f.files, dir); err != nil || !info.IsDir() || depth == 0 {
		return "", false
	}
	for _, entry := range f.entries(dir) {
		name := path.Join(dir, entry.Name())
		if mentionsTOML(entry.Name()) {
			return name, true
		}
		if buried, found := f.findBuried(name, depth-1); found {
			return buried, true
		}
	}
	return "", false
}

func (f folder) digOut(buried string) string {
	home := path.Dir(buried)
	switch {
	case path.Base(home) == stagesDir:
		home = path.Dir(home)
	case !slices.Contains(tableFiles, path.Base(buried)):
		return "move it to " + f.path(stagesDir) + " if it is a stage"
	}
	return fmt.Sprintf("move what is in %s up to %s, or set content_dir = '%[1]s'", f.path(home), f.name)
}
