package script_test

import (
	"context"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/internal/toybot"
	"troubadour/bot/sandbox/sandboxtest"
	"troubadour/bot/sandbox/script"
)

// lingering is a bot whose gateway connection outlives its Stop.
type lingering struct {
	*toybot.Bot
	t       *testing.T
	discord *sandbox.Discord
}

func (b lingering) Start(ctx context.Context) error {
	if b.discord.Online() {
		b.t.Error("the old connection still counts as online")
	}
	address := strings.NewReplacer("http:", "ws:", "/api/v10", "/gateway?v=10&encoding=json").Replace(b.discord.APIURL())
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, address, nil)
	must(b.t, err)
	response.Body.Close()
	b.t.Cleanup(func() { conn.Close() })
	must(b.t, conn.WriteMessage(websocket.TextMessage, []byte(`{"op":2,"d":{"token":"`+sandbox.Token+`","intents":0,"properties":{}}}`)))
	for range 2 { // Hello and READY.
		_, _, err = conn.ReadMessage()
		must(b.t, err)
	}
	return b.Bot.Start(ctx)
}

func TestARestartDoesNotTakeTheOldConnectionForTheNew(t *testing.T) {
	d := sandboxtest.New(t, sandbox.Options{NoLoginGap: true})
	r, err := script.Start(t.Context(), d, lingering{toybot.New(d), t, d}, script.Options{})
	must(t, err)
	_, err = r.Line(t.Context(), "restart")
	must(t, err)
	must(t, r.Close(t.Context()))
}
