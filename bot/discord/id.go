package discord

import (
	"fmt"
	"strconv"
)

// ID is a snowflake: the id of a user, server, channel, message or interaction. Zero means none.
// It is signed so that it fits a database's BIGINT.
type ID int64

// ParseID reads an id written in decimal digits.
func ParseID(text string) (ID, error) {
	n, err := strconv.ParseUint(text, 10, 63)
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a Discord id, which is a number of up to 19 digits", text)
	}
	return ID(n), nil
}

func (id ID) String() string { return strconv.FormatInt(int64(id), 10) }

// MarshalText makes an ID a string in JSON, as Discord expects.
func (id ID) MarshalText() ([]byte, error) { return strconv.AppendInt(nil, int64(id), 10), nil }

// UnmarshalText is the reverse of MarshalText.
func (id *ID) UnmarshalText(text []byte) (err error) {
	*id, err = ParseID(string(text))
	return err
}
