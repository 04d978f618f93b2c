package db

import (
	"encoding/json"
	"sync"

	"troubadour/game"
)

// mostSetups is room for every stage in play, in a few megabytes.
const mostSetups = 128

// Setup finds a battle's content, unless its log has been pruned. Battles with
// the same content share the result, so it must not be changed.
func (r *Reader) Setup(battle BattleID) (*game.Setup, bool) {
	text, found := first(collect(r, func(text *string) []any { return []any{format{}, text} },
		`SELECT format, setup FROM openings WHERE server_id = $1 AND battle_id = $2`, r.server, battle))
	if !found {
		return nil, false
	}
	setup, err := r.db.setups.decode(text)
	r.abortOn(err)
	return setup, err == nil
}

// setupCache saves decoding a stage, and working out its lines of sight, at
// every turn. Its key is the stored text, so it cannot go stale.
type setupCache struct {
	mu      sync.Mutex
	decoded map[string]*game.Setup
}

func (c *setupCache) decode(text string) (*game.Setup, error) {
	c.mu.Lock()
	setup := c.decoded[text]
	c.mu.Unlock()
	if setup != nil {
		return setup, nil
	}
	setup = new(game.Setup)
	if err := json.Unmarshal([]byte(text), setup); err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.decoded == nil || len(c.decoded) == mostSetups {
		c.decoded = map[string]*game.Setup{}
	}
	c.decoded[text] = setup
	return setup, nil
}
