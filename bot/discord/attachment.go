package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"time"
)

// AttachmentOption takes a file. Its value is a key of [Interaction.Attachments].
const AttachmentOption OptionType = 11

const downloadTimeout = 10 * time.Second

// Why Download may refuse an attachment.
var (
	ErrAttachmentTooLarge  = errors.New("the attachment is too large")
	ErrAttachmentElsewhere = errors.New("the attachment is not on one of Discord's hosts")
)

// Attachment is a file that a user has uploaded. Its URL is signed and expires, so download it at once.
type Attachment struct {
	Name string `json:"filename"`
	Size int64  `json:"size"`
	URL  string `json:"url"`
}

// attachmentOrigins are where uploads may be fetched from: the sandbox, if there is one, and otherwise Discord.
func attachmentOrigins(sandbox string) []string {
	if sandbox != "" {
		return []string{sandbox}
	}
	return []string{"https://cdn.discordapp.com", "https://media.discordapp.net"}
}

// downloader has none of the API's transport, so no token can go with a request.
type downloader struct {
	origins []string
	network http.RoundTripper
}

// Download fetches an attachment of at most limit bytes, within ten seconds. It follows no redirect.
// Its errors never hold the URL.
func (c *Client) Download(ctx context.Context, a Attachment, limit int64) ([]byte, error) {
	return c.downloads.fetch(ctx, a, limit)
}

func (d downloader) fetch(ctx context.Context, a Attachment, limit int64) ([]byte, error) {
	if a.Size > limit {
		return nil, ErrAttachmentTooLarge
	}
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.URL, nil)
	if err != nil || !d.trusts(request.URL) {
		return nil, ErrAttachmentElsewhere
	}
	request.Header.Set("User-Agent", userAgent)
	response, err := d.network.RoundTrip(request)
	if err != nil {
		return nil, fmt.Errorf("download an attachment: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("download an attachment: HTTP %d", response.StatusCode)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, limit+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("download an attachment: %w", err)
	case int64(len(data)) > limit:
		return nil, ErrAttachmentTooLarge
	}
	return data, nil
}

func (d downloader) trusts(address *url.URL) bool {
	return address.User == nil && slices.Contains(d.origins, address.Scheme+"://"+address.Host)
}
