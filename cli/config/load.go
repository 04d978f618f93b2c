package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"troubadour/game/content"
	"troubadour/internal/textfile"
	"troubadour/internal/tomlfile"
)

const (
	defaultFile   = "config.toml"
	sizeLimit     = 256 << 10
	tokenVariable = "DISCORD_TOKEN"
)

// Sources are the places that settings come from.
type Sources struct {
	File    string   // --config; when empty, config.toml is read if there is one
	DB      string   // --db
	Environ []string // as from os.Environ
}

// Load gathers and checks the settings. Any error is the host's to mend, and
// lists every problem found, each with its line or variable. A missing token is
// not one, since most commands need none.
func Load(sources Sources) (*Config, error) {
	c := Default()
	problems, err := c.readFile(sources.File)
	if err != nil {
		return nil, err
	}
	problems = append(problems, c.readEnvironment(sources.Environ)...)
	if sources.DB != "" {
		c.DB, c.origins["db"] = NewLocation(sources.DB), origin{name: "--db"}
	}
	if err := append(problems, c.check()...).Err(); err != nil {
		return nil, err
	}
	if c.ContentDir != "" {
		c.Warnings = append(c.Warnings, content.Unread(c.ContentDir)...)
	}
	return c, nil
}

func (c *Config) readFile(named string) (tomlfile.Problems, error) {
	path := cmp.Or(named, defaultFile)
	text, err := textfile.Read(path, sizeLimit)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && named == "":
		c.warnOfMisnamed(path, false)
		return nil, nil
	case missing:
		if alike := misnamed(path, false); len(alike) > 0 {
			return nil, fmt.Errorf("%s: there is no such config file, but there is %s; rename that, or name it with --config", path, alike[0])
		}
		return nil, fmt.Errorf("%s: there is no such config file; check the path, or start from a copy of config.example.toml", path)
	case err != nil:
		return nil, err
	}
	c.warnOfMisnamed(path, true)
	file, err := tomlfile.Decode(path, text, c)
	for _, f := range c.fields() {
		if file.Has(f.key) {
			c.origins[f.key] = origin{path, file.Line(f.key)}
		}
	}
	problems, _ := errors.AsType[tomlfile.Problems](err)
	return problems, nil
}

func (c *Config) readEnvironment(environ []string) (problems tomlfile.Problems) {
	variables := variablesOf(environ)
	var known []string
	for _, f := range c.fields() {
		name := f.variable()
		known = append(known, name)
		if f.key == "discord.token" && variables[name] == "" {
			name = tokenVariable
		}
		if variables[name] == "" {
			continue
		}
		c.origins[f.key] = origin{name: name}
		if err := f.set(variables[name]); err != nil {
			problems = append(problems, tomlfile.Problem{File: name, Cause: err.Error()})
		}
	}
	c.Warnings = append(c.Warnings, misspellings(slices.Sorted(maps.Keys(variables)), known)...)
	return problems
}

// variablesOf drops the line ends and quotes that env files and cmd.exe leave
// on a value. An empty variable counts as unset.
func variablesOf(environ []string) map[string]string {
	variables := map[string]string{}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		value = strings.TrimSpace(value)
		if last := len(value) - 1; last > 0 && value[0] == value[last] && strings.ContainsAny(value[:1], `"'`) {
			value = value[1:last]
		}
		variables[name] = value
	}
	return variables
}

// misspellings only warns, because other tools make variables with our prefix:
// Kubernetes does, for a service named troubadour.
func misspellings(names, known []string) (warnings []string) {
	var endings []string
	for _, name := range known {
		endings = append(endings, strings.TrimPrefix(name, variablePrefix))
	}
	for _, name := range names {
		ending, ours := strings.CutPrefix(name, variablePrefix)
		if !ours || slices.Contains(known, name) {
			continue
		}
		nearest, found := tomlfile.Nearest(ending, endings)
		if i := slices.IndexFunc(endings, func(full string) bool { return strings.HasSuffix(full, "_"+ending) }); i >= 0 {
			nearest, found = endings[i], true // Its section was left out.
		}
		if found {
			warnings = append(warnings, fmt.Sprintf("%s is not a setting; did you mean %s%s?", name, variablePrefix, nearest))
		}
	}
	return warnings
}
