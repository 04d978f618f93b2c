package db

import (
	"fmt"
	"strings"
	"testing"

	"troubadour/game"
	"troubadour/internal/economy"
)

func TestAnUpgradePaysEachCurrentHeroForTheirClearedStages(t *testing.T) {
	t.Parallel()
	many := make([]int, economy.StartingStages+9)
	for i := range many {
		many[i] = i + 1
	}
	d := upgraded(t, `INSERT INTO servers (id) VALUES (1), (2)`,
		fmt.Sprintf(`WITH h (server, id, cleared, retired) AS (VALUES (1, 1, 'null', 0), (1, 2, '[]', 0), (1, 3, '[1]', 0), (1, 4, '[1,2,12]', 0),
			(1, 5, '%s', 0), (1, 6, '[1,2]', 5), (2, 1, '[1,2]', 0))
		INSERT INTO heroes SELECT server, id, id, 'name', id || '', 'knight', 1, 0, cleared, 0, 0, 0, 0, 'off', 'fight', 0, 0, 0, 0, retired FROM h`,
			strings.ReplaceAll(fmt.Sprint(many), " ", ",")))
	for server, stages := range map[ServerID][]int{1: {0, 0, 1, 3, len(many), 0}, 2: {2}} {
		in(t, d, server, func(tx *Tx) {
			for i, cleared := range stages {
				same(t, tx.Purse(game.HeroID(i+1)), economy.Starting(cleared))
			}
			same(t, len(tx.BalanceLedger()), 0)
		})
	}
}
