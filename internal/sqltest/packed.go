package sqltest

import (
	"database/sql"
	"math"
	"regexp"
	"slices"
	"testing"

	json "github.com/go-json-experiment/json/v1"

	"troubadour/db"
	"troubadour/internal/squeeze"
)

// Expand rewrites every opening and turn as whole, plain JSON, which is how format 1 has them, and which SQL can edit.
func Expand(t testing.TB, location string) {
	t.Helper()
	pool := connect(t, location)
	defer pool.Close()
	tx, err := pool.BeginTx(t.Context(), nil)
	must(t, err)
	database, err := db.Open(t.Context(), location, db.Options{})
	must(t, err)
	defer database.Close()
	servers, err := database.Servers(t.Context())
	must(t, err)
	for _, server := range servers {
		must(t, database.Read(t.Context(), server, func(r *db.Reader) error {
			for _, battle := range r.BattlesAfter(0, math.MaxInt32) {
				expandBattle(t, tx, r, server, battle.ID)
			}
			return nil
		}))
	}
	must(t, tx.Commit())
}

func expandBattle(t testing.TB, tx *sql.Tx, r *db.Reader, server db.ServerID, battle db.BattleID) {
	opening, _ := r.Opening(battle)
	_, err := tx.ExecContext(t.Context(), `UPDATE openings SET format = 1, setup = $3, heroes = $4 WHERE server_id = $1 AND battle_id = $2`,
		server, battle, plain(t, opening.Setup), plain(t, opening.Heroes))
	must(t, err)
	for _, turn := range r.TurnsAfter(battle, 0) {
		_, err := tx.ExecContext(t.Context(), `UPDATE turns SET format = 1, actions = $4, events = $5, state = $6 WHERE server_id = $1 AND battle_id = $2 AND number = $3`,
			server, battle, turn.Number, plain(t, turn.Actions), plain(t, turn.Events), plain(t, turn.State))
		must(t, err)
	}
}

func plain[T any](t testing.TB, value T) string {
	text, err := json.Marshal(value)
	must(t, err)
	return string(text)
}

// packedText matches one up to its end, and on into whatever follows it in a file.
var packedText = regexp.MustCompile(`ZKLUv/[0-9A-Za-z+/]+`)

// Legible is a file's bytes followed by all that is packed in them, so that a search for a name is not blind to compression.
func Legible(file []byte) []byte {
	legible := slices.Clip(file)
	for at := 0; ; at++ {
		span := packedText.FindIndex(file[at:])
		if span == nil {
			return legible
		}
		text := file[at+span[0] : at+span[1]]
		at += span[0]
		// A frame is read whole before what follows it is found to be no frame.
		for _, length := range []int{len(text), len(text) - 1} { // base64 has no length of 4n+1
			unpacked, _ := squeeze.Unpack(text[:length])
			if legible = append(legible, unpacked...); len(unpacked) > 0 {
				break
			}
		}
	}
}
