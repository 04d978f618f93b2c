package discord

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

// Fault sorts failed calls by what the caller should do. Its text suits a log field or a metric's label.
type Fault string

// The faults, each with its remedy.
const (
	FaultNone         Fault = ""
	FaultTransient    Fault = "transient"     // try again later
	FaultRateLimited  Fault = "rate_limited"  // try again after Error.RetryAfter
	FaultBlocked      Fault = "blocked"       // Cloudflare refuses this address; try much later, and tell the host
	FaultUnauthorized Fault = "unauthorized"  // the bot token is wrong; stop, and tell the host
	FaultChannelGone  Fault = "channel_gone"  // the channel or server is gone; stop posting there
	FaultMessageGone  Fault = "message_gone"  // send a new message
	FaultNoPermission Fault = "no_permission" // do not retry; name the permission to restore
	FaultWrongChannel Fault = "wrong_channel" // this type of channel cannot take the post or thread
	FaultArchived     Fault = "archived"      // unarchive the thread, and retry once
	FaultLocked       Fault = "locked"        // stop posting in the thread
	FaultThreadExists Fault = "thread_exists" // use the message's thread
	FaultThreadCap    Fault = "thread_cap"    // use the channel instead of a thread
	FaultCannotDM     Fault = "cannot_dm"     // use the channel instead of a direct message
	FaultNotMember    Fault = "not_member"    // the user is not in the server; leave them out
	FaultAutoMod      Fault = "automod"       // send it again without the text that users typed
	FaultTooLarge     Fault = "too_large"     // shrink or drop the files
	FaultTokenDead    Fault = "token_dead"    // the interaction can no longer be answered
	FaultAcknowledged Fault = "acknowledged"  // the interaction already has its first answer
	FaultCapReached   Fault = "cap_reached"   // no more pins, commands, followups or thread members are allowed; do not retry
	FaultAltered      Fault = "altered"       // Discord took the message, and kept something other than was sent
	FaultBug          Fault = "bug"           // the request is wrong; log it
)

// Temporary reports whether the same call may succeed later with nothing changed.
func (f Fault) Temporary() bool {
	return f == FaultTransient || f == FaultRateLimited || f == FaultBlocked
}

// FaultOf classifies any error. One from outside this package counts as transient.
func FaultOf(err error) Fault {
	if err == nil {
		return FaultNone
	}
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.Fault
	}
	if fatal, ok := errors.AsType[*FatalError](err); ok {
		return fatal.fault()
	}
	return FaultTransient
}

// Error is a REST call that failed for good, after any retries.
type Error struct {
	Fault      Fault
	Route      string // such as "POST /channels/{channel}/messages"
	Status     int    // zero if Discord did not answer
	Code       int    // Discord's JSON error code, if any
	Detail     string
	RetryAfter time.Duration

	cause error // only ever a context's error, since others may quote a URL with a token
}

func (e *Error) Error() string {
	text := "discord: " + e.Route + ": " + e.Detail
	switch {
	case e.Code != 0:
		text += fmt.Sprintf(" (HTTP %d, code %d)", e.Status, e.Code)
	case e.Status != 0:
		text += fmt.Sprintf(" (HTTP %d)", e.Status)
	}
	if e.Fault == FaultUnauthorized {
		text += "; Discord rejects the bot token: " + tokenAdvice
	}
	return text
}

func (e *Error) Unwrap() error { return e.cause }

// Codes that mean more to one call than their fault says.
const (
	codeUnknownUser       = 10013
	codeOpeningDMsTooFast = 40003
)

var faultsByCode = map[int]Fault{
	10003:  FaultChannelGone,
	10004:  FaultChannelGone,
	10007:  FaultNotMember,
	10008:  FaultMessageGone,
	10015:  FaultTokenDead,
	10062:  FaultTokenDead,
	20028:  FaultRateLimited,
	20029:  FaultRateLimited,
	30003:  FaultCapReached,
	30015:  FaultBug,
	30032:  FaultCapReached,
	30033:  FaultCapReached,
	30034:  FaultCapReached,
	30046:  FaultRateLimited,
	40005:  FaultTooLarge,
	40058:  FaultWrongChannel,
	40060:  FaultAcknowledged,
	40094:  FaultCapReached,
	40333:  FaultBlocked,
	50001:  FaultNoPermission,
	50003:  FaultWrongChannel, // a direct message
	50005:  FaultBug,
	50006:  FaultBug,
	50007:  FaultCannotDM,
	50008:  FaultWrongChannel,
	50013:  FaultNoPermission,
	50024:  FaultWrongChannel,
	50027:  FaultTokenDead,
	50035:  FaultBug,
	50045:  FaultTooLarge,
	50083:  FaultArchived,
	50109:  FaultBug,
	50278:  FaultCannotDM,
	160002: FaultNoPermission,
	160004: FaultThreadExists,
	160005: FaultLocked,
	160006: FaultThreadCap,
	200000: FaultAutoMod,
	200001: FaultAutoMod,
	240000: FaultAutoMod,

	codeUnknownUser:       FaultCannotDM,
	codeOpeningDMsTooFast: FaultRateLimited,
}

// classify prefers Discord's own code, and falls back on the HTTP status.
func classify(status, code int, forInteraction bool) Fault {
	if fault, known := faultsByCode[code]; known {
		return fault
	}
	switch {
	case status == http.StatusTooManyRequests:
		return FaultRateLimited
	case status >= http.StatusInternalServerError, status == http.StatusRequestTimeout:
		return FaultTransient
	case status == http.StatusRequestEntityTooLarge:
		return FaultTooLarge
	case status == http.StatusForbidden:
		return FaultNoPermission
	case forInteraction && (status == http.StatusUnauthorized || status == http.StatusNotFound):
		return FaultTokenDead
	case status == http.StatusUnauthorized:
		return FaultUnauthorized
	default:
		return FaultBug
	}
}
