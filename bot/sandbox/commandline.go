package sandbox

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A Command is a slash command as a player typed it.
type Command struct {
	// Words are the command's name and subcommands. Any further words are the
	// value of its first option.
	Words     []string
	Arguments []Argument
	// Open gives the Name and Data of the file that an attachment option's value stands for. It must not call the sandbox.
	Open func(value string) (File, error)
}

// An Argument is the text typed for an option.
type Argument struct{ Name, Value string }

var argumentName = regexp.MustCompile(`^([\pL][-_\pL\pN]*):`)

// ParseCommand reads a line such as
//
//	/hero create class:knight name:"Ann the Bold"
//
// A bare value runs to the next option. A quoted one uses Go's escapes,
// but for the option "file", where a backslash is part of the path.
func ParseCommand(line string) (Command, error) {
	rest, ok := strings.CutPrefix(strings.TrimSpace(line), "/")
	if !ok {
		return Command{}, errors.New("a command starts with /")
	}
	var c Command
	for {
		if rest = strings.TrimLeftFunc(rest, unicode.IsSpace); rest == "" {
			break
		}
		if name := argumentName.FindStringSubmatch(rest); name != nil {
			c.Arguments = append(c.Arguments, Argument{Name: strings.ToLower(name[1])})
			rest = rest[len(name[0]):]
			if rest == "" || strings.TrimLeftFunc(rest, unicode.IsSpace) != rest {
				continue
			}
		}
		word, after, err := c.cutValue(rest)
		if err != nil {
			return Command{}, err
		}
		c.add(word)
		rest = after
	}
	if len(c.Words) == 0 {
		return Command{}, errors.New("a command's name must follow the /")
	}
	return c, nil
}

func (c *Command) cutValue(text string) (word, rest string, err error) {
	quoted, isQuoted := strings.CutPrefix(text, `"`)
	if !isQuoted || len(c.Arguments) == 0 || c.Arguments[len(c.Arguments)-1].Name != "file" {
		return CutWord(text)
	}
	word, rest, closed := strings.Cut(quoted, `"`)
	if !closed {
		return "", "", fmt.Errorf("%.40s has no closing quote", text)
	}
	return word, rest, nil
}

func (c *Command) add(word string) {
	if len(c.Arguments) == 0 {
		c.Words = append(c.Words, word)
		return
	}
	last := &c.Arguments[len(c.Arguments)-1]
	if last.Value != "" {
		last.Value += " "
	}
	last.Value += word
}

// CutWord splits off the first word of text, which may be in double quotes
// with Go's escapes.
func CutWord(text string) (word, rest string, err error) {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	if !strings.HasPrefix(text, `"`) {
		if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
			return text[:end], text[end:], nil
		}
		return text, "", nil
	}
	quoted, err := strconv.QuotedPrefix(text)
	if err != nil {
		return "", "", fmt.Errorf(`%.40s has no closing quote, or a wrong escape (write \\ for a backslash)`, text)
	}
	word, err = strconv.Unquote(quoted)
	return word, text[len(quoted):], err
}
