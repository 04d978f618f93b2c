package config

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// misnamed lists the files beside a config file that were probably meant to be it, such as the config.toml.txt
// that Notepad saves. If the file itself is there, a copy or another format is no mistake, and only an added ending is.
func misnamed(path string, exists bool) (files []string) {
	dir, name := filepath.Split(path)
	pattern := regexp.QuoteMeta(name) + `\.(?:txt|rtf|toml)`
	if stem := regexp.QuoteMeta(strings.TrimSuffix(name, filepath.Ext(name))); !exists {
		pattern += `|\.?` + stem + `(?: ?\(\d+\)| - copy| copy)?(?:\.(?:toml|tml|tmol|tom|txt|rtf|docx?|ini|cfg|conf|ya?ml|json))*[ .]*`
	}
	alike, err := regexp.Compile(`(?i)^(?:` + pattern + `)$`)
	if err != nil { // The path is not UTF-8.
		return nil
	}
	entries, _ := os.ReadDir(filepath.Clean(dir)) // A folder that cannot be listed has nothing to point to.
	for _, entry := range entries {
		if !entry.IsDir() && entry.Name() != name && alike.MatchString(entry.Name()) {
			files = append(files, dir+entry.Name())
		}
	}
	return files
}

func (c *Config) warnOfMisnamed(path string, exists bool) {
	for _, file := range misnamed(path, exists) {
		remedy := "if it holds your settings, rename it " + path
		if exists {
			remedy = "the settings come from " + path
		}
		c.Warnings = append(c.Warnings, fmt.Sprintf("%s: nothing reads this; %s", file, remedy))
	}
}
