package publish

import (
	"context"

	"troubadour/bot/internal/outbox"
	"troubadour/bot/service"
	"troubadour/bot/view"
	"troubadour/internal/phrase"
)

// everyone is the reader of a public post.
const everyone service.UserID = 0

// language is the reader's own if one is kept, and otherwise the server's. A post goes out even if neither can be read.
func (p *Publisher) language(ctx context.Context, server service.ServerID, reader service.UserID) *phrase.Language {
	kept, err := p.service.Languages(ctx, server, reader)
	p.log.Report(ctx, "read a server's language", err)
	return p.words.For(phrase.Locale(kept.Chosen), phrase.Locale(kept.Reported), phrase.Locale(kept.Server))
}

// worded gives the Voice for a letter's reader, and the letter as that Voice is to have it.
func (p *Publisher) worded(ctx context.Context, letter *outbox.Letter, reader service.UserID) (view.Voice, *outbox.Letter) {
	language := p.language(ctx, letter.Server, reader)
	return view.In(language), letter.In(language)
}
