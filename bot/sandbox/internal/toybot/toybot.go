// Package toybot is a tiny bot for testing the script runner and the web page.
// It uses one of everything that Discord can show, and misbehaves on request.
package toybot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"

	"troubadour/bot/sandbox"
)

// Epoch is where the bot's game time starts.
var Epoch = time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC)

// A Bot takes interactions by HTTP, and posts only inside Settle.
type Bot struct {
	discord *sandbox.Discord
	server  *httptest.Server

	// mu is held for the whole of a handler, which is how Settle waits for one.
	mu     sync.Mutex
	now    time.Time
	starts int
	thread sandbox.ID
	due    []post
	failed error
}

type post struct {
	at      time.Time
	message message
}

// New returns a bot that has not started.
func New(discord *sandbox.Discord) *Bot { return &Bot{discord: discord, now: Epoch} }

// Start registers the commands and opens the endpoint.
func (b *Bot) Start(context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.starts++
	b.server = httptest.NewServer(http.HandlerFunc(b.serve))
	b.request(http.MethodPut, "/applications/"+sandbox.BotID.String()+"/commands", json.RawMessage(commands), upload{})
	return errors.Join(b.failed, b.discord.SetEndpoints(b.server.URL))
}

// Stop closes the endpoint.
func (b *Bot) Stop(context.Context) error {
	b.server.Close()
	return b.discord.SetEndpoints()
}

// Settle sends the posts that are due.
func (b *Bot) Settle(context.Context) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	for ; len(b.due) > 0 && !b.due[0].at.After(b.now); b.due = b.due[1:] {
		m := b.due[0].message
		b.request(http.MethodPost, "/channels/"+b.thread.String()+"/messages", m, m.file)
	}
	return b.failed
}

// NextDue returns the time of the next post.
func (b *Bot) NextDue(context.Context) (time.Time, bool, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.due) == 0 {
		return time.Time{}, false, nil
	}
	return b.due[0].at, true, nil
}

// Now returns the game time.
func (b *Bot) Now() time.Time {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.now
}

// Advance moves the game time.
func (b *Bot) Advance(d time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.now = b.now.Add(d)
}

func (b *Bot) serve(w http.ResponseWriter, r *http.Request) {
	b.mu.Lock()
	defer b.mu.Unlock()
	var in interaction
	b.check(json.NewDecoder(r.Body).Decode(&in))
	b.handle(in)
	w.WriteHeader(http.StatusAccepted)
}

func (b *Bot) check(err error) { b.failed = errors.Join(b.failed, err) }

type upload struct {
	name string
	data []byte
}

// request returns the id in the reply. It leaves refusals for the sandbox to judge.
func (b *Bot) request(method, path string, payload any, file upload) sandbox.ID {
	data, err := json.Marshal(payload)
	b.check(err)
	body, contentType := bytes.NewBuffer(data), "application/json"
	if file.name != "" {
		body = &bytes.Buffer{}
		form := multipart.NewWriter(body)
		b.check(form.WriteField("payload_json", string(data)))
		part, _ := form.CreateFormFile("files[0]", file.name) // A buffer cannot fail.
		_, err = part.Write(file.data)
		b.check(errors.Join(err, form.Close()))
		contentType = form.FormDataContentType()
	}
	request, err := http.NewRequest(method, b.discord.APIURL()+path, body)
	if err != nil {
		b.check(err)
		return 0
	}
	request.Header = http.Header{
		"Authorization": {"Bot " + sandbox.Token}, "User-Agent": {"DiscordBot (toy, 1)"}, "Content-Type": {contentType},
	}
	response, err := b.server.Client().Do(request)
	if err != nil {
		b.check(fmt.Errorf("%s %s: %w", method, path, err))
		return 0
	}
	defer response.Body.Close()
	var created struct{ ID sandbox.ID }
	reply, err := io.ReadAll(response.Body)
	b.check(err)
	_ = json.Unmarshal(reply, &created) // Not every reply is an object.
	return created.ID
}
