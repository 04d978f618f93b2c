package bot

import (
	"errors"

	"troubadour/bot/discord"
)

// upload fetches the file that an option names, so it must not be called in a transaction.
// The caller words [discord.ErrAttachmentTooLarge]; any other error is already an answer.
func (r *request) upload(option string, limit int64) ([]byte, error) {
	data, err := r.bot.client.Download(r.ctx, r.in.Attachments[r.id(option)], limit)
	if err != nil && !errors.Is(err, discord.ErrAttachmentTooLarge) {
		r.bot.log.Warn("could not fetch an upload", "server", r.in.Guild, "error", err)
		err = stop{Failed, r.voice.UploadMissed()}
	}
	return data, err
}
