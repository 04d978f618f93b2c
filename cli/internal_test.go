package cli

import (
	"context"
	"errors"
	"testing"

	"troubadour/bot/sandbox"
	"troubadour/bot/sandbox/script"
	"troubadour/cli/config"
)

// The real bot cannot be made to commit a breach, so this starts from the runner's error.
func TestABreachOfDiscordsContractIsStatusOne(t *testing.T) {
	if status := statusOf(errors.Join(&script.BreachError{Line: 1, Unanswered: sandbox.ErrUnanswered})); status != exitFailure {
		t.Errorf("status %d", status)
	}
}

func TestDiscordItselfIsNeverAskedWhetherItIsTheSandbox(t *testing.T) {
	// With a context that has ended, a request fails before it is sent.
	ended, end := context.WithCancel(t.Context())
	end()
	for address, asked := range map[string]bool{
		config.Default().Discord.APIURL.Reveal(): false, "https://Canary.Discord.com/api/v10/": false, "https://notdiscord.com.invalid/api": true,
	} {
		if p, err := identifyPlatform(ended, address); p.Sandbox || errors.Is(err, context.Canceled) != asked {
			t.Errorf("%s: %+v, %v", address, p, err)
		}
	}
}
