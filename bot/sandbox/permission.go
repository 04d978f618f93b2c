package sandbox

import (
	"strconv"
	"strings"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the sandbox acts on.
const (
	Administrator         Permissions = 1 << 3
	ManageServer          Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	mentionEveryone       Permissions = 1 << 17
	useCommands           Permissions = 1 << 31
	ManageThreads         Permissions = 1 << 34
	CreatePublicThreads   Permissions = 1 << 35
	CreatePrivateThreads  Permissions = 1 << 36
	SendMessagesInThreads Permissions = 1 << 38
)

const (
	// invited is what the bot's invite asks for, and all that it starts with in every channel.
	invited        = ViewChannel | SendMessages | EmbedLinks | AttachFiles | CreatePublicThreads | SendMessagesInThreads
	everyMember    = invited | ReadMessageHistory | useCommands
	allPermissions = Permissions(1<<53 - 1)
	// inDirectMessages lacks Send Messages, as on Discord.
	inDirectMessages = EmbedLinks | AttachFiles | mentionEveryone
)

var permissionNames = map[string]Permissions{
	"administrator":         Administrator,
	"manageserver":          ManageServer,
	"viewchannel":           ViewChannel,
	"sendmessages":          SendMessages,
	"embedlinks":            EmbedLinks,
	"attachfiles":           AttachFiles,
	"readmessagehistory":    ReadMessageHistory,
	"managethreads":         ManageThreads,
	"createpublicthreads":   CreatePublicThreads,
	"createprivatethreads":  CreatePrivateThreads,
	"sendmessagesinthreads": SendMessagesInThreads,
}

// ParsePermission reads a name such as "Attach Files" or "ATTACH_FILES".
func ParsePermission(name string) (Permissions, bool) {
	p, ok := permissionNames[strings.NewReplacer(" ", "", "_", "", "-", "").Replace(strings.ToLower(name))]
	return p, ok
}

// Has reports whether p includes all of wanted.
func (p Permissions) Has(wanted Permissions) bool { return p&wanted == wanted }

// MarshalText writes the set in decimal, as Discord does.
func (p Permissions) MarshalText() ([]byte, error) {
	return strconv.AppendUint(nil, uint64(p), 10), nil
}

// UnmarshalJSON accepts a string or a bare number, as Discord does.
func (p *Permissions) UnmarshalJSON(data []byte) error { return (*ID)(p).UnmarshalJSON(data) }
