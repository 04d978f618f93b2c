package bot

import (
	"context"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/sandbox"
	"troubadour/bot/service"
	"troubadour/db"
	"troubadour/db/dbtest"
	"troubadour/game/content"
)

// answered also waits for the handler to end.
func (d *desk) answered(answer sandbox.Answer, err error) sandbox.Answer {
	d.Helper()
	d.must(err)
	<-d.handled
	return answer
}

// newcomer gives a player a hero, and returns the screen that offers to rename it.
func (d *desk) newcomer(p sandbox.Player) sandbox.Message {
	d.Helper()
	d.Revoke(sandbox.GeneralID, sandbox.AttachFiles)
	return d.answered(p.Click(d.Context(), d.answered(p.Run(d.Context(), "/play")).Message, "Knight")).Message
}

func TestAFormOpensWhileTheDatabaseIsLockedAndKeepsWhatCannotBeSaved(t *testing.T) {
	d, location := newDesk(t, Config{}, nil), dbtest.Location(t)
	open := func() *db.DB {
		database, err := db.Open(t.Context(), location, db.Options{Kind: db.Sandbox})
		d.must(err)
		t.Cleanup(func() { database.Close() })
		return database
	}
	other := open()
	d.bot.handling.Lock()
	d.bot.service = service.New(open(), content.Builtin(), service.Options{})
	d.bot.handling.Unlock()
	ann := d.Player("ann")
	screen := d.newcomer(ann)

	d.must(other.InServer(t.Context(), db.ServerID(sandbox.HomeID), func(*db.Tx) error {
		var leave [workingPerServer]func()
		for i := range leave {
			var err error
			leave[i], err = d.bot.gate.enter(t.Context(), discord.ID(sandbox.HomeID), time.Minute)
			d.must(err)
		}
		asked := d.answered(ann.Click(t.Context(), screen, "Rename hero"))
		for _, leave := range leave {
			leave()
		}
		if asked.Modal == nil {
			t.Errorf("the press gives %q", asked.Message.Text())
		}
		d.limitWork(200 * time.Millisecond)
		screen = d.answered(ann.Do(t.Context(), sandbox.Submission{"name": "Gwen"})).Message
		return nil
	}))
	d.limitWork(0)
	if !strings.Contains(screen.Text(), "cannot reach my database") {
		t.Fatalf("the submission gives %q", screen.Text())
	}
	d.answered(ann.Click(t.Context(), screen, "Try again"))
	if text := d.answered(ann.Do(t.Context(), sandbox.Submission{})).Message.Text(); !strings.Contains(text, "now **Gwen**") {
		t.Errorf("the second try gives %q", text)
	}
}

func (d *desk) limitWork(limit time.Duration) {
	d.bot.gate.mu.Lock()
	defer d.bot.gate.mu.Unlock()
	d.bot.gate.limit = limit
}

// handleBy has the bot take each interaction through a handler of the test's.
func (d *desk) handleBy(handler discord.Handler) {
	d.Helper()
	key, err := discord.ParsePublicKey(sandbox.PublicKey())
	d.must(err)
	endpoint := discord.NewEndpoint(d.bot.client, key, handler)
	server := httptest.NewServer(endpoint)
	d.Cleanup(endpoint.Close)
	d.Cleanup(server.Close)
	d.must(d.SetEndpoints(server.URL))
}

func TestAPressThatHasBeenDeferredGetsAButtonInPlaceOfItsForm(t *testing.T) {
	d := newDesk(t, Config{}, nil)
	ann := d.Player("ann")
	screen := d.newcomer(ann)
	late := make(chan struct{})
	d.handleBy(func(ctx context.Context, in *discord.Interaction, r *discord.Responder) {
		<-late
		d.bot.Handle(ctx, in, r)
	})
	button, _ := screen.Button("Rename hero")
	press, err := ann.Send(sandbox.Press{Message: screen, Component: button})
	d.must(err)
	_, err = press.WaitAcknowledged(t.Context())
	close(late)
	d.must(err)
	missed := d.answered(press.Wait(t.Context())).Message
	if d.answered(ann.Click(t.Context(), missed, "Try again")).Modal == nil {
		t.Errorf("no form opens from %q", missed.Text())
	}
}

func TestASubmissionThatIsDeliveredTwiceAppliesOnce(t *testing.T) {
	d := newDesk(t, Config{}, nil)
	ann := d.Player("ann")
	d.answered(ann.Click(t.Context(), d.newcomer(ann), "Rename hero"))
	submission, err := ann.Send(sandbox.Submission{"name": "Gwen"})
	d.must(err)
	d.answered(submission.Wait(t.Context()))
	d.expect(ann, "/hero rename name:Ivy", Done, "Ivy")

	d.handleBy(d.bot.Handle) // as a replica would, which has not seen it
	d.must(submission.Repeat())
	if again := <-d.handled; again.Route != "submit rename" {
		t.Errorf("the repeat was handled as %+v", again)
	}
	d.expect(ann, "/hero sheet", Done, "Ivy")
}

func TestAFloodOfPressesThatOpenAFormIsSlowed(t *testing.T) {
	const rate = 2
	d := newDesk(t, Config{PlayerRate: rate}, nil)
	ann := d.Player("ann")
	screen := d.newcomer(ann)
	for presses := range 10 * rate * keystrokes {
		if answer := d.answered(ann.Click(t.Context(), screen, "Rename hero")); answer.Modal == nil {
			if text := answer.Message.Text(); presses < rate*keystrokes || !strings.Contains(text, "You are") {
				t.Errorf("press %d gives %q", presses, text)
			}
			return
		}
	}
	t.Error("no press was slowed")
}
