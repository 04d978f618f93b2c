package sandbox

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// An ID is a Discord snowflake. In JSON it is a decimal string.
type ID uint64

// These are the same in every run.
const (
	BotID     ID = 100000000000000001 // also the application's id
	HomeID    ID = 100000000000000002
	GeneralID ID = 100000000000000003

	BotName  = "Troubadour"
	HomeName = "Sandbox"
)

func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// MarshalText writes the id in decimal.
func (id ID) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(id), 10), nil }

// UnmarshalJSON accepts a string or a bare number, as Discord does.
func (id *ID) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	n, err := strconv.ParseUint(strings.Trim(string(data), `"`), 10, 64)
	*id = ID(n)
	return err
}

// ParseID reads a decimal id. Anything else gives 0, which names nothing.
func ParseID(text string) ID {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0
	}
	return ID(n)
}

// UserID is the id of the player with this name, in any letter case.
func UserID(name string) ID { return derivedID("user", name) }

// derivedID has 18 digits, so it lies below every generated id.
func derivedID(kind, name string) ID {
	sum := sha256.Sum256([]byte(kind + "\x00" + strings.ToLower(name)))
	return ID(2e17 + binary.BigEndian.Uint64(sum[:])%7e17)
}

const discordEpochMillis = 1420070400000

var (
	lastID atomic.Uint64
	// processBits keeps apart processes that make an id in the same millisecond.
	processBits = rand.Uint64N(1<<10) << 12
)

// newID rises with the real clock, so that a database kept between runs never
// meets the same id twice.
func newID() ID {
	for {
		last := lastID.Load()
		next := max(last+1, uint64(time.Now().UnixMilli()-discordEpochMillis)<<22|processBits)
		if lastID.CompareAndSwap(last, next) {
			return ID(next)
		}
	}
}

func (id ID) created() time.Time { return time.UnixMilli(int64(id>>22) + discordEpochMillis) }
