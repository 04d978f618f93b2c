package discord

import "fmt"

const closeBadToken = 4004

// FatalError is a gateway close after which logging in again cannot help.
type FatalError struct {
	Code   int
	Advice string
}

func (e *FatalError) Error() string {
	return fmt.Sprintf("discord: the gateway closed with code %d: %s", e.Code, e.Advice)
}

func (e *FatalError) fault() Fault {
	if e.Code == closeBadToken {
		return FaultUnauthorized
	}
	return FaultBug
}

var fatalCloses = map[int]string{
	closeBadToken: "Discord rejects the bot token; " + tokenAdvice,
	4010:          "Discord refuses this shard; receive interactions through the HTTP endpoint instead",
	4011:          "the bot is in too many servers for one connection; receive interactions through the HTTP endpoint instead",
	4012:          "Discord no longer accepts this version of its API; upgrade the bot",
	4013:          "Discord no longer accepts the bot's intents; upgrade the bot",
	4014:          "Discord does not allow the bot's intents; check the Bot page of the developer portal, or upgrade the bot",
}
