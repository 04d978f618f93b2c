package tomlfile

import (
	"slices"
	"strings"
	"unicode"
)

// What keyboards make of the two quotes. Each starts with the one that TOML takes.
const (
	singleQuotes = "'‘’‚"
	doubleQuotes = `"“”„«»`
)

// retype straightens the quotes around strings and the spaces between them. What is inside a string, and each line's number, stay.
func retype(text string) string {
	var out []rune
	depth := 0
	for rest := []rune(text); len(rest) > 0; {
		c, length := rest[0], 1
		switch {
		case c == '#':
			length = len(lineOf(rest))
			out = append(out, rest[:length]...)
		case strings.ContainsRune(singleQuotes, c):
			out, length = appendString(out, rest, singleQuotes, depth > 0)
		case strings.ContainsRune(doubleQuotes, c):
			out, length = appendString(out, rest, doubleQuotes, depth > 0)
		case c != '\n' && unicode.IsSpace(c):
			out = append(out, ' ')
		case unicode.Is(unicode.Cf, c):
		case c == '[' || c == '{':
			out, depth = append(out, c), depth+1
		case c == ']' || c == '}':
			out, depth = append(out, c), depth-1
		default:
			out = append(out, c)
		}
		rest = rest[length:]
	}
	return string(out)
}

func lineOf(text []rune) []rune {
	if end := slices.Index(text, '\n'); end >= 0 {
		return text[:end]
	}
	return text
}

// appendString copies the string that text starts with, and gives its length. One that is never closed stays as it is.
func appendString(out, text []rune, quotes string, inBrackets bool) ([]rune, int) {
	const triple = 3
	isQuote := func(c rune) bool { return strings.ContainsRune(quotes, c) }
	run := func(at, n int) bool {
		return at+n <= len(text) && !slices.ContainsFunc(text[at:at+n], func(c rune) bool { return !isQuote(c) })
	}
	width := triple
	if !run(0, triple) {
		width = 1
	}
	end := width
	for ; end < len(text) && (width == triple || text[end] != '\n'); end++ {
		switch {
		case text[end] == '\\' && quotes == doubleQuotes && run(end+1, 1):
			end++
		case run(end, width) && endsValue(text[end+width:], inBrackets):
			mark := slices.Repeat([]rune{rune(quotes[0])}, width)
			return append(append(append(out, mark...), text[width:end]...), mark...), end + width
		}
	}
	return append(out, text[:end]...), end
}

// endsValue tells a closing quote, by what follows it, from one that is part of a sentence.
func endsValue(after []rune, inBrackets bool) bool {
	next := slices.IndexFunc(after, func(c rune) bool { return c == '\n' || !unicode.IsSpace(c) })
	return next < 0 || strings.ContainsRune("\n#=", after[next]) || inBrackets && strings.ContainsRune(",]}", after[next])
}
