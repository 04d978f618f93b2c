package sandbox

import (
	"cmp"
	"fmt"
	"net/http"
)

// An ErrorCode is the "code" of Discord's JSON errors.
type ErrorCode int

// The codes that the sandbox gives by itself. [Discord.FailNext] takes any.
const (
	UnknownChannel      ErrorCode = 10003
	UnknownServer       ErrorCode = 10004
	UnknownMember       ErrorCode = 10007
	UnknownMessage      ErrorCode = 10008
	UnknownUser         ErrorCode = 10013
	UnknownWebhook      ErrorCode = 10015
	UnknownInteraction  ErrorCode = 10062
	TooManyAttachments  ErrorCode = 30015
	TooManyCommands     ErrorCode = 30032
	ThreadFull          ErrorCode = 30033
	TooManyCreates      ErrorCode = 30034
	DMsTooFast          ErrorCode = 40003
	RequestTooLarge     ErrorCode = 40005
	ForumNeedsPost      ErrorCode = 40058
	AlreadyAcknowledged ErrorCode = 40060
	Blocked             ErrorCode = 40333
	MissingAccess       ErrorCode = 50001
	EmptyMessage        ErrorCode = 50006
	CannotDM            ErrorCode = 50007
	NotATextChannel     ErrorCode = 50008
	MissingPermissions  ErrorCode = 50013
	WrongChannelKind    ErrorCode = 50024
	InvalidWebhookToken ErrorCode = 50027
	InvalidFormBody     ErrorCode = 50035
	ThreadArchived      ErrorCode = 50083
	InvalidJSON         ErrorCode = 50109
	NoSharedServer      ErrorCode = 50278
	ReplyNeedsHistory   ErrorCode = 160002
	ThreadLocked        ErrorCode = 160005
)

func (code ErrorCode) status() int {
	switch code {
	case Blocked, MissingAccess, MissingPermissions, CannotDM, NoSharedServer, ReplyNeedsHistory, ThreadLocked, 50005:
		return http.StatusForbidden
	case InvalidWebhookToken:
		return http.StatusUnauthorized
	case RequestTooLarge:
		return http.StatusRequestEntityTooLarge
	case TooManyCreates, 20028, 20029, 30046: // The bare numbers are write and edit limits.
		return http.StatusTooManyRequests
	default:
		if code/10000 == 1 {
			return http.StatusNotFound
		}
		return http.StatusBadRequest
	}
}

// A failure is an error reply.
type failure struct {
	status int
	code   ErrorCode
	// reason is set when the bot is to blame.
	reason string
}

// refusal is an error that a correct bot can meet.
func refusal(code ErrorCode) *failure { return &failure{status: code.status(), code: code} }

// breach is an error that only a faulty bot meets.
func breach(code ErrorCode, format string, args ...any) *failure {
	return &failure{status: code.status(), code: code, reason: fmt.Sprintf(format, args...)}
}

func (f *failure) response() response {
	if f.status == http.StatusTooManyRequests {
		return tooManyRequests(injectedRetryAfter, f.code, sharedScope)
	}
	return response{status: f.status, body: object{"code": f.code, "message": cmp.Or(f.reason, http.StatusText(f.status))}}
}
