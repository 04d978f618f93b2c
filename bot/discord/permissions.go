package discord

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// Permissions is a set of Discord permissions.
type Permissions uint64

// The permissions that the bot needs or checks.
const (
	Administrator         Permissions = 1 << 3
	ManageServer          Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	ManageThreads         Permissions = 1 << 34
	CreatePublicThreads   Permissions = 1 << 35
	SendMessagesInThreads Permissions = 1 << 38
)

var permissionNames = map[Permissions]string{
	Administrator:         "Administrator",
	ManageServer:          "Manage Server",
	ViewChannel:           "View Channel",
	SendMessages:          "Send Messages",
	EmbedLinks:            "Embed Links",
	AttachFiles:           "Attach Files",
	ReadMessageHistory:    "Read Message History",
	ManageThreads:         "Manage Threads",
	CreatePublicThreads:   "Create Public Threads",
	SendMessagesInThreads: "Send Messages in Threads",
}

// Missing returns the part of need that p lacks. An administrator lacks nothing.
func (p Permissions) Missing(need Permissions) Permissions {
	if p&Administrator != 0 {
		return 0
	}
	return need &^ p
}

// Has reports whether p grants all of need.
func (p Permissions) Has(need Permissions) bool { return p.Missing(need) == 0 }

// Names lists the permissions as a server's settings name them.
func (p Permissions) Names() []string {
	var names []string
	for ; p != 0; p &= p - 1 {
		bit := bits.TrailingZeros64(uint64(p))
		name, known := permissionNames[1<<bit]
		if !known {
			name = fmt.Sprintf("permission %d", bit)
		}
		names = append(names, name)
	}
	return names
}

func (p Permissions) String() string { return strings.Join(p.Names(), ", ") }

// MarshalText writes the set as a decimal string, as Discord expects.
func (p Permissions) MarshalText() ([]byte, error) {
	return strconv.AppendUint(nil, uint64(p), 10), nil
}

// UnmarshalText is the reverse of MarshalText.
func (p *Permissions) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*p = Permissions(n)
	return err
}

// InviteLink is the address at which a server's manager adds the bot and grants it the given permissions.
func InviteLink(app ID, need Permissions) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%d&scope=bot&permissions=%d", app, need)
}
