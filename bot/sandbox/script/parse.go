package script

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"troubadour/bot/sandbox"
)

type verb string

// What a player can do.
const (
	verbType     verb = "/"
	verbComplete verb = "complete"
	verbClick    verb = "click"
	verbSelect   verb = "select"
	verbFill     verb = "fill"
	verbDismiss  verb = "dismiss"
	verbGo       verb = "go"
	verbDMs      verb = "dms"
	verbLeave    verb = "leave"
	verbThread   verb = "thread"
	verbAdd      verb = "add"
	verbPreviews verb = "previews"
	verbLocale   verb = "locale"
)

// What can happen around the players.
const (
	verbWait    verb = "wait"
	verbDown    verb = "down"
	verbRestart verb = "restart"
	verbServer  verb = "server"
	verbPromote verb = "promote"
	verbRevoke  verb = "revoke"
	verbGrant   verb = "grant"
	verbArchive verb = "archive"
	verbLock    verb = "lock"
	verbDelete  verb = "delete"
	verbChannel verb = "channel"
	verbBot     verb = "bot"
)

var channelKinds = map[string]sandbox.ChannelKind{
	"text": sandbox.TextChannel, "announcement": sandbox.AnnouncementChannel, "voice": sandbox.VoiceChannel,
	"stage": sandbox.StageChannel, "category": sandbox.Category, "forum": sandbox.ForumChannel, "media": sandbox.MediaChannel,
}

// A step is one parsed line. A blank line or a comment has no verb.
type step struct {
	verb       verb
	player     string
	command    sandbox.Command
	words      []string
	duration   time.Duration
	permission sandbox.Permissions
	kind       sandbox.ChannelKind
	locale     sandbox.Locale
	// inside is the channel of a line that ends "in #channel".
	inside string
}

func isChannel(word string) bool { return len(word) > 1 && word[0] == '#' }

// cutInside moves a closing "in #channel" out of the words.
func (s *step) cutInside() {
	if n := len(s.words); n > 2 && strings.EqualFold(s.words[n-2], "in") && isChannel(s.words[n-1]) {
		s.words, s.inside = s.words[:n-2], s.words[n-1]
	}
}

// phrase lets a verb with one argument do without quotes.
func (s step) phrase() string { return strings.Join(s.words, " ") }

const namePattern = `[\pL\pN_][-.\pL\pN_]{0,31}`

var (
	playerPrefix = regexp.MustCompile(`^(` + namePattern + `)\s*:\s*`)
	playerName   = regexp.MustCompile(`^@?(` + namePattern + `)$`)
)

func parse(line string) (step, error) {
	line = strings.TrimSpace(line)
	if line == "" || line[0] == '#' {
		return step{}, nil
	}
	var s step
	if prefix := playerPrefix.FindStringSubmatch(line); prefix != nil {
		s.player, line = prefix[1], line[len(prefix[0]):]
	}
	s.verb = verbType
	if !strings.HasPrefix(line, "/") {
		word, rest, err := sandbox.CutWord(line)
		if err != nil {
			return step{}, err
		}
		s.verb, line = verb(strings.ToLower(word)), rest
	}
	var err error
	if s.player == "" {
		err = s.parseEvent(line)
	} else {
		err = s.parseAction(line)
	}
	return s, err
}

func (s *step) parseAction(rest string) (err error) {
	if s.verb == verbType || s.verb == verbComplete {
		s.command, err = sandbox.ParseCommand(rest)
		return err
	}
	if s.words, err = splitWords(rest); err != nil {
		return err
	}
	switch s.verb {
	case verbClick:
		return s.expect(s.phrase() != "", `click "Join"`)
	case verbSelect:
		return s.expect(len(s.words) >= 2, `select "Target" "Wolf"`)
	case verbFill:
		return s.expect(len(s.words)%2 == 0, `fill "Price" "120", with a label and a value for each field`)
	case verbGo:
		return s.expect(s.phrase() == "dm" || s.phrase() == "back" || isChannel(s.phrase()), "go #channel, go dm or go back")
	case verbDMs, verbPreviews:
		return s.expect(s.phrase() == "on" || s.phrase() == "off", fmt.Sprintf("%s on or %[1]s off", s.verb))
	case verbLocale:
		s.locale, err = sandbox.ParseLocale(s.phrase())
		return err
	case verbThread:
		s.cutInside()
		if len(s.words) == 2 && strings.EqualFold(s.words[1], "private") {
			s.words, s.kind = s.words[:1], sandbox.PrivateThread
		}
		return s.expect(len(s.words) == 1, `thread "Name", thread "Name" private or thread "Name" in #channel`)
	case verbAdd:
		return s.expect(playerName.MatchString(s.phrase()), "add bob")
	case verbLeave, verbDismiss:
		return s.expect(len(s.words) == 0, string(s.verb))
	default:
		return fmt.Errorf("%s cannot %.40q; a player can type a /command, complete, click, select, fill, dismiss, go, thread, add, dms, previews, locale or leave", s.player, s.verb)
	}
}

func (s *step) parseEvent(rest string) (err error) {
	if s.words, err = splitWords(rest); err != nil {
		return err
	}
	switch s.verb {
	case verbWait, verbDown:
		s.duration, err = parseDuration(s.phrase())
		return err
	case verbRestart, verbArchive, verbLock, verbDelete:
		return s.expect(len(s.words) == 0, string(s.verb))
	case verbServer:
		return s.expect(s.phrase() != "", `server "Other"`)
	case verbLocale:
		s.locale, err = sandbox.ParseLocale(s.phrase())
		return err
	case verbPromote, verbBot:
		return s.expect(playerName.MatchString(s.phrase()), string(s.verb)+" bob")
	case verbChannel:
		s.cutInside()
		var known bool
		if len(s.words) == 2 && isChannel(s.words[0]) {
			s.kind, known = channelKinds[strings.ToLower(s.words[1])]
		}
		return s.expect(known, "channel #ideas forum, or channel #tavern text in #games; "+
			"the kinds are text, announcement, voice, stage, category, forum and media")
	case verbRevoke, verbGrant:
		s.cutInside()
		var known bool
		s.permission, known = sandbox.ParsePermission(s.phrase())
		return s.expect(known, string(s.verb)+` "Attach Files"`)
	case verbType, verbComplete, verbClick, verbSelect, verbFill, verbDismiss, verbGo, verbDMs, verbLeave, verbThread, verbAdd, verbPreviews:
		return errors.New(`say who does this, as in "ann: /play"`)
	default:
		return fmt.Errorf("%.40q is not a verb; start with a player's name and a colon, "+
			"or with wait, down, restart, server, locale, channel, bot, promote, revoke, grant, archive, lock or delete", s.verb)
	}
}

func (s *step) expect(ok bool, example string) error {
	if ok {
		return nil
	}
	return fmt.Errorf("write %s like this: %s", s.verb, example)
}

func splitWords(text string) ([]string, error) {
	var words []string
	for strings.TrimSpace(text) != "" {
		word, rest, err := sandbox.CutWord(text)
		if err != nil {
			return nil, err
		}
		words, text = append(words, word), rest
	}
	return words, nil
}

const (
	day         = 24 * time.Hour
	longestWait = 3650 * day
)

var (
	durationPart = regexp.MustCompile(`^\s*(\d+(?:\.\d+)?)\s*(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)`)
	units        = map[byte]time.Duration{'s': time.Second, 'm': time.Minute, 'h': time.Hour, 'd': day, 'w': 7 * day}
)

func parseDuration(text string) (time.Duration, error) {
	total := 0.0
	for rest := strings.ToLower(text); ; {
		part := durationPart.FindStringSubmatch(rest)
		if part == nil {
			return 0, fmt.Errorf("%.40q is not a length of time; write it like 90m, 13h, 2d or 1d12h", text)
		}
		n, err := strconv.ParseFloat(part[1], 64)
		if total += n * float64(units[part[2][0]]); err != nil || total > float64(longestWait) {
			return 0, fmt.Errorf("%.40q is longer than %dd", text, longestWait/day)
		}
		if rest = rest[len(part[0]):]; rest == "" {
			return time.Duration(total), nil
		}
	}
}
