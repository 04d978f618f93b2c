package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
)

const (
	maxRequest    = 64 << 10
	maxUpload     = maxRequest + sandbox.MaxUpload/3*4 // in base 64
	maxPlayers    = 25
	maxWaitHours  = 24 * 30
	actionTimeout = 2 * time.Minute
)

// A request has the fields of every POST; each uses a few.
type request struct {
	Player   string             `json:"player"`
	Channel  sandbox.ID         `json:"channel"`
	Line     string             `json:"line"`
	Message  sandbox.ID         `json:"message"`
	CustomID string             `json:"custom_id"`
	Values   []string           `json:"values"`
	Hours    int                `json:"hours"`
	Locale   string             `json:"locale"`
	Modal    sandbox.ID         `json:"modal"`
	Fields   sandbox.Submission `json:"fields"`
	// File is the one that Line names.
	File sandbox.File `json:"file"`
}

func refuse(format string, args ...any) error {
	return &sandbox.Refusal{Reason: fmt.Sprintf(format, args...)}
}

func readRequest(w http.ResponseWriter, r *http.Request) (request, error) {
	var req request
	limit := int64(maxRequest)
	if r.Pattern == uploadRoute {
		limit = maxUpload
	}
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, limit)).Decode(&req); err != nil {
		return req, refuse("The request is malformed, or longer than %d KiB.", limit>>10)
	}
	return req, nil
}

// fail sends a sentence that the page shows to the player.
func fail(w http.ResponseWriter, err error) {
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok {
		http.Error(w, refusal.Reason, http.StatusUnprocessableEntity)
		return
	}
	http.Error(w, "Something went wrong: "+err.Error()+".", http.StatusInternalServerError)
}

func (s *site) action(turn sync.Locker, act func(context.Context, request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		req, err := readRequest(w, r)
		if err == nil {
			err = s.perform(r.Context(), turn, req, act)
		}
		if err != nil {
			fail(w, err)
			return
		}
		w.WriteHeader(http.StatusNoContent)
	}
}

func (s *site) perform(ctx context.Context, turn sync.Locker, req request, act func(context.Context, request) error) error {
	turn.Lock()
	defer turn.Unlock()
	// Closing the tab must not cut the bot's posts short.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), actionTimeout)
	defer cancel()
	if err := act(ctx, req); err != nil {
		return err
	}
	s.settling.Lock()
	defer s.settling.Unlock()
	err := s.clock.Settle(ctx)
	if s.opts.SaveTo != "" {
		err = errors.Join(err, s.discord.Save(s.opts.SaveTo))
	}
	return err
}

func (s *site) player(name string) (sandbox.Player, error) {
	if !slices.Contains(s.home.Players(), name) {
		return sandbox.Player{}, refuse("There is no player %q.", name)
	}
	return s.home.Player(name), nil
}

func (s *site) typed(req request) (sandbox.Player, sandbox.Command, error) {
	command, err := sandbox.ParseCommand(req.Line)
	if err != nil {
		return sandbox.Player{}, command, refuse("That was not sent: %v.", err)
	}
	p, err := s.player(req.Player)
	return p.In(req.Channel), command, err
}

func send(ctx context.Context, p sandbox.Player, input sandbox.Input) error {
	in, err := p.Send(input)
	if err == nil {
		_, err = in.WaitAcknowledged(ctx)
	}
	return err
}

func (s *site) command(ctx context.Context, req request) error {
	p, command, err := s.typed(req)
	if err != nil {
		return err
	}
	command.Open = req.open
	return send(ctx, p, command)
}

// open gives only the file that came with the request, and never one from the disk.
func (req request) open(name string) (sandbox.File, error) {
	if name != req.File.Name {
		return sandbox.File{}, refuse("Choose the file with the Attach button.")
	}
	return sandbox.File{Name: name, Data: req.File.Data}, nil
}

// asked is the player, if the request's modal is still the one on their screen.
func (s *site) asked(req request) (sandbox.Player, error) {
	p, err := s.player(req.Player)
	if err != nil {
		return p, err
	}
	if m, open := p.Modal(); !open || m.ID != req.Modal {
		return p, refuse("That form has been closed.")
	}
	return p, nil
}

func (s *site) submit(ctx context.Context, req request) error {
	p, err := s.asked(req)
	if err != nil {
		return err
	}
	return send(ctx, p, req.Fields)
}

func (s *site) dismiss(_ context.Context, req request) error {
	if p, err := s.asked(req); err == nil { // Otherwise it is closed already.
		p.Dismiss()
	}
	return nil
}

func (s *site) setLocale(_ context.Context, req request) error {
	locale, err := sandbox.ParseLocale(req.Locale)
	if err != nil {
		return refuse("%v.", err)
	}
	p, err := s.player(req.Player)
	if err == nil {
		p.SetLocale(locale)
	}
	return err
}

func (s *site) press(ctx context.Context, req request) error {
	p, err := s.player(req.Player)
	if err != nil {
		return err
	}
	press, found := s.findPress(p, req)
	if !found {
		return refuse("That message has changed. Look again.")
	}
	return send(ctx, p, press)
}

// findPress also looks in the message as the player last pressed it, since
// a second tap can leave the page before the answer to the first is drawn.
func (s *site) findPress(p sandbox.Player, req request) (sandbox.Press, bool) {
	s.pressing.Lock()
	defer s.pressing.Unlock()
	current, _ := p.Newest(func(m sandbox.Message) bool { return m.ID == req.Message })
	for _, m := range []sandbox.Message{current, s.pressed[p.Name()]} {
		for _, c := range slices.Concat(m.Buttons(), m.Menus()) {
			if m.ID == req.Message && c.CustomID == req.CustomID {
				s.pressed[p.Name()] = m
				return sandbox.Press{Message: m, Component: c, Values: req.Values}, true
			}
		}
	}
	return sandbox.Press{}, false
}

func (s *site) wait(ctx context.Context, req request) error {
	if req.Hours < 1 || req.Hours > maxWaitHours {
		return refuse("Time passes by 1 to %d hours at once.", maxWaitHours)
	}
	return script.Wait(ctx, s.clock, time.Duration(req.Hours)*time.Hour)
}

var playerName = regexp.MustCompile(`^[\pL\pN_][-.\pL\pN_]{0,31}$`)

func (s *site) join(_ context.Context, req request) error {
	players := s.home.Players()
	is := func(name string) bool { return strings.EqualFold(name, req.Player) }
	switch {
	case !playerName.MatchString(req.Player):
		return refuse("A player's name is one word of up to 32 letters and digits.")
	case slices.ContainsFunc(append(players, sandbox.BotName, "everyone", "here"), is):
		return refuse("The name %s is taken.", req.Player)
	case len(players) >= maxPlayers:
		return refuse("The demo has room for %d players.", maxPlayers)
	}
	s.home.Player(req.Player)
	return nil
}

func (s *site) serveChoices(w http.ResponseWriter, r *http.Request) {
	choices, err := s.choices(w, r)
	if err != nil {
		fail(w, err)
		return
	}
	writeJSON(w, r, choices)
}

func (s *site) choices(w http.ResponseWriter, r *http.Request) ([]sandbox.Choice, error) {
	req, err := readRequest(w, r)
	if err != nil {
		return nil, err
	}
	p, command, err := s.typed(req)
	if err != nil {
		return nil, err
	}
	s.acting.RLock()
	defer s.acting.RUnlock()
	answer, err := p.Do(r.Context(), sandbox.Completion(command))
	return answer.Choices, err
}
