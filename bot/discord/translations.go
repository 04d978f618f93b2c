package discord

import (
	"context"
	"net/http"
	"net/url"
)

// Translations are a text in other languages than the default.
type Translations map[Locale]string

// Locales lists those that a command can be translated into.
func Locales() []Locale {
	return []Locale{
		"bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it",
		"ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
	}
}

// TranslatedCommands is [Client.Commands] with their translations.
func (c *Client) TranslatedCommands(ctx context.Context, app, guild ID) ([]Command, error) {
	req := commandsRequest(http.MethodGet, app, guild)
	req.query = url.Values{"with_localizations": {"true"}}
	wires, err := fetch[[]wireCommand](ctx, c, req)
	return convert(wires, wireCommand.command), err
}
