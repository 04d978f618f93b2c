package tomlfile

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const backslashAdvice = `a backslash inside double quotes starts an escape; ` +
	`put a Windows path in single quotes, as in 'C:\games\troubadour', and text of several lines in triple quotes`

// syntaxProblem puts the parser's complaint in words that say what to change.
func syntaxProblem(name string, text []byte, err error) Problem {
	problem := Problem{File: name}
	if _, quotes, unclosed := strings.Cut(err.Error(), "not terminated by "); unclosed { // where the parser blames the file's end
		problem.Line = 1 + bytes.Count(text[:max(0, bytes.LastIndex(text, []byte(quotes)))], []byte("\n"))
		problem.Cause, problem.Gist = "the closing quotes are missing; end the text with "+quotes, As("unclosed")
		return problem
	}
	var line string
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		problem.Line, _ = located.Position()
		if lines := strings.Split(string(text), "\n"); problem.Line <= len(lines) {
			line = lines[problem.Line-1]
		}
	}
	problem.Cause, problem.Gist = syntaxCause(strings.TrimPrefix(err.Error(), "toml: "), line)
	return problem
}

var (
	bareValue    = regexp.MustCompile(`^[^=]+=\s*[^\s"'\[{#]`)
	missingValue = regexp.MustCompile(`^[^=]+=\s*(#|$)`)
)

func syntaxCause(complaint, line string) (string, Gist) {
	about := func(words ...string) bool {
		for _, word := range words {
			if strings.Contains(complaint, word) {
				return true
			}
		}
		return false
	}
	unclosed := about("cannot have new lines", "unterminated")
	switch {
	case about("already"):
		return complaint + "; keep one of the two", As("twice")
	case about("escape"), unclosed && strings.Contains(line, `\"`):
		return backslashAdvice, As("backslash")
	case strings.ContainsAny(line, "“”„‘’") && about("U+"):
		return `these are a word processor's curly quotes; use straight ones (")`, As("curly")
	case strings.ContainsRune(line, '\u00A0') && about("U+", "expected"):
		return "there is a non-breaking space here; replace it with an ordinary one", As("syntax")
	case unclosed:
		return "the closing quote is missing", As("unclosed")
	case about("expected '='"):
		return "expected key = value, a [section] or a # comment", As("no_key")
	case about("too large", "out of range"):
		return "the number is too large", As("number_size")
	case missingValue.MatchString(line):
		return `the value is missing; write "" for empty text, or remove the line`, As("no_value")
	case bareValue.MatchString(line):
		return "the value is not a plain number, true or false; put text in quotes", As("bare_value")
	default:
		return complaint, As("syntax")
	}
}
