package discord

import (
	"errors"
	"strings"
	"unicode"
)

const redacted = "[redacted]"

// Token is a bot's or an interaction's secret. It cannot be printed, logged or marshalled by accident.
type Token struct {
	// A pointer, because fmt skips the methods of unexported fields and would print a plain string.
	secret *string
}

// ParseToken accepts a bot token as hosts paste it: with "Bot " before it, or quotes, spaces and line ends around it.
func ParseToken(pasted string) (Token, error) {
	text := strings.TrimFunc(pasted, isPadding)
	if words := strings.Fields(text); len(words) > 0 && strings.EqualFold(words[0], "Bot") {
		text = strings.TrimFunc(text[len(words[0]):], isPadding)
	}
	if text == "" {
		return Token{}, errors.New("the bot token is empty; " + tokenAdvice)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return Token{}, errors.New("the bot token has a space or an unusual character inside it; " + tokenAdvice)
	}
	return Token{&text}, nil
}

const tokenAdvice = "get one with Reset Token on the Bot page at https://discord.com/developers/applications"

func isPadding(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune("\"'`“”‘’\ufeff\u200b", r)
}

func (Token) String() string { return redacted }

// MarshalText hides the token from JSON and structured logs.
func (Token) MarshalText() ([]byte, error) { return []byte(redacted), nil }

func (t Token) reveal() string {
	if t.secret == nil {
		return ""
	}
	return *t.secret
}

// scrub removes the token from text that came from the network, which may echo a request.
func (t Token) scrub(text string) string {
	if t.reveal() == "" {
		return text
	}
	return strings.ReplaceAll(text, t.reveal(), redacted)
}
