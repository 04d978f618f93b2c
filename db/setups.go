package db

import (
	"cmp"
	"sync"

	"troubadour/game"
	"troubadour/internal/squeeze"
)

// mostSetups is room for every stage in play, in a few megabytes.
const mostSetups = 128

// setupCache saves decoding a stage, and working out its lines of sight, at
// every turn. Its key is the stored text, so it cannot go stale.
type setupCache struct {
	mu      sync.Mutex
	decoded map[string]*game.Setup
}

func (c *setupCache) decode(text []byte) (*game.Setup, error) {
	c.mu.Lock()
	setup := c.decoded[string(text)]
	c.mu.Unlock()
	if setup != nil {
		return setup, nil
	}
	// Under unknown rules, nothing else need be readable.
	var named struct {
		Rules int `json:"rules"`
	}
	json, err := squeeze.Unpack(text)
	setup = new(game.Setup)
	if err := cmp.Or(err, decode(json, &named), (&game.Setup{Rules: named.Rules}).CheckRules(), decode(json, setup)); err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.decoded == nil || len(c.decoded) == mostSetups {
		c.decoded = map[string]*game.Setup{}
	}
	c.decoded[string(text)] = setup
	return setup, nil
}
