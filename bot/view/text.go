package view

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"troubadour/bot/internal/spelling"
	"troubadour/bot/service"
)

const (
	dot = " " + spelling.Separator + " "
	// longestQuote is how many letters of what was typed a refusal repeats.
	longestQuote = 40
)

var (
	// The zero-width spaces break up what Discord would make a mention or a link of.
	defuser = strings.NewReplacer("@", "@\u200b", "<", "<\u200b", "/", "/\u200b")
	escaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`", "[", `\[`, "]", `\]`)
	// domainDot is what would make an address of a name such as "example.com".
	domainDot = regexp.MustCompile(`\.(\pL)`)
	// blockMark is what would make a heading, quote or list at the start of a line.
	blockMark = regexp.MustCompile(`^(\d*)([#>+.-])`)
)

// plain makes a name show as it is in a message.
func plain(name string) string {
	defused := domainDot.ReplaceAllString(defuser.Replace(name), ".\u200b$1")
	return isolated(blockMark.ReplaceAllString(escaper.Replace(defused), `$1\$2`))
}

// isolated keeps right-to-left letters from reordering the sentence around them.
func isolated(text string) string {
	if strings.ContainsFunc(text, readsLeftward) {
		return "\u2068" + text + "\u2069"
	}
	return text
}

// anchored does the same for a part of a label, which must still begin with its own first letter.
func anchored(text string) string {
	return text + when(strings.ContainsFunc(text, readsLeftward) && !strings.ContainsAny(text, "\u200e\u2069"), "\u200e")
}

func readsLeftward(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return slices.Contains([]bidi.Class{bidi.R, bidi.AL, bidi.AN}, properties.Class())
}

// quoted repeats any text at all, shortened, as harmless code.
func (v Voice) quoted(typed string) string {
	shown := strings.ReplaceAll(spelling.Excerpt(typed, longestQuote), "`", "'")
	if strings.TrimFunc(shown, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) }) == "" {
		return v.say("word.unquotable")
	}
	return isolated("`" + defuser.Replace(shown) + "`")
}

func (v Voice) factionNames(factions []service.Faction) []string {
	return each(factions, func(f service.Faction) string { return plain(v.factionName(f.Name)) })
}

func each[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, element := range list {
		converted[i] = convert(element)
	}
	return converted
}

func mention(user service.UserID) string { return fmt.Sprintf("<@%d>", user) }

func channelLink(channel service.ChannelID) string { return fmt.Sprintf("<#%d>", channel) }

// relative is a time that Discord shows as "in 3 hours", and keeps up to date.
func relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

func joinNonEmpty(separator string, parts []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

func joinLines(lines ...string) string { return joinNonEmpty("\n", lines) }

func sentences(parts ...string) string { return joinNonEmpty(" ", parts) }

func details(parts ...string) string { return joinNonEmpty(dot, each(parts, anchored)) }

// when is the text if the condition holds, and otherwise nothing.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func capital[T ~string](word T) string {
	_, size := utf8.DecodeRuneInString(string(word))
	return strings.ToUpper(string(word[:size])) + string(word[size:])
}

func bar(value, most int) string {
	const width = 10
	filled := min(width, width*value/max(1, most))
	return strings.Repeat("▰", filled) + strings.Repeat("▱", width-filled)
}
