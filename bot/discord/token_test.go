package discord

import (
	"bytes"
	"fmt"
	"log/slog"
	"testing"
	"testing/synctest"
)

func TestAPastedTokenIsCleaned(t *testing.T) {
	for _, pasted := range []string{"T.x", "Bot T.x", " T.x ", `"T.x"`, "T.x\r", "'bot  T.x'\r\n", `Bot "T.x"`, "\ufeff“T.x”"} {
		token, err := ParseToken(pasted)
		must(t, err)
		equal(t, token.reveal(), "T.x")
	}
	token, err := ParseToken("Bottle")
	must(t, err)
	equal(t, token.reveal(), "Bottle")
}

func TestAnUnusableTokenGetsAdviceAndIsNotQuoted(t *testing.T) {
	for _, pasted := range []string{"", ` "" `, "Bot ", "secret-value two", "secret-value\nx", "secret-valueé"} {
		_, err := ParseToken(pasted)
		contains(t, fmt.Sprint(err), "Reset Token")
		holdsNoSecret(t, fmt.Sprint(err))
	}
}

func TestATokenNeverPrints(t *testing.T) {
	in := newInteraction(KindCommand)
	var out bytes.Buffer
	for _, value := range []any{in.Token, in, *in, struct{ hidden Token }{in.Token}} {
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d"} {
			fmt.Fprintf(&out, verb, value)
		}
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "value", value)
		slog.New(slog.NewTextHandler(&out, nil)).Info("", "value", value)
	}
	contains(t, out.String(), redacted)
	holdsNoSecret(t, out.String())
}

func TestNoTokenReachesAnErrorOrALogEvenWhenTheNetworkEchoesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		echo := func(secret string) reply { return reply{status: 400, body: `{"message":"bad ` + secret + `"}`} }
		client, api := newFake(t, Config{}, dropped, echo(botSecret), dropped, slowDown(1, false), echo(interactionSecret))
		_, postErr := client.CreateMessage(t.Context(), 1, hello)
		editErr := client.editOriginal(t.Context(), newInteraction(KindCommand), hello)
		contains(t, postErr.Error(), "bad "+redacted)
		contains(t, editErr.Error(), "bad "+redacted)
		contains(t, api.logged(), "retrying")
		holdsNoSecret(t, fmt.Sprintf("%+v %#v %+v %#v %s", postErr, postErr, editErr, editErr, api.logged()))
	})
}
