package sandbox_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"troubadour/bot/sandbox"
)

func (r *rig) resume(sequence int) *socket {
	return r.dial(r.socket.ready.ResumeURL,
		fmt.Sprintf(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, sandbox.Token, r.socket.ready.Session, sequence))
}

func TestAResumeReplaysWhatWasMissed(t *testing.T) {
	r := online(t, unlimited)
	r.play()
	r.Disrupt(sandbox.Cut)
	_, err := r.ann.Send(r.command("/play"))
	must(t, err)
	s := r.resume(2)
	equal(t, s.event("INTERACTION_CREATE").S, 3)
	s.event("RESUMED")
	logins := r.Logins()
	equal(t, []bool{logins[0].Resume, logins[1].Resume, r.Online()}, []bool{false, true, true})
}

func TestANormalCloseEndsTheSessionEvenAfterOp7(t *testing.T) {
	r := online(t, unlimited)
	r.Disrupt(sandbox.Reconnect)
	equal(t, r.socket.next().Op, 7)
	must(t, r.socket.conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1000, "")))
	r.socket.closedWith(1000)
	equal(t, r.resume(1).next().Op, 9)
	_, err := r.ann.Send(r.command("/play"))
	equal(t, errors.Is(err, sandbox.ErrOffline), true)
}

func TestOnlySomeCloseCodesEndTheSession(t *testing.T) {
	r := online(t, unlimited)
	r.Disrupt(sandbox.CloseWith(4000))
	r.socket.closedWith(4000)
	r.resume(1).event("RESUMED")
	r.Disrupt(sandbox.CloseWith(4009))
	equal(t, r.resume(2).next().Op, 9)
}

func TestLoginsTooCloseTogetherGetOp9(t *testing.T) {
	r := online(t, sandbox.Options{LoginGap: time.Hour})
	equal(t, r.dial(r.gatewayURL(), identify).next().Op, 9)
	r.blamed("two logins")
}

func TestUsingUpTheDaysLoginsIsAViolation(t *testing.T) {
	r := newRig(t, unlimited)
	r.SetLoginsLeft(1)
	r.login()
	r.dial(r.gatewayURL(), identify).closedWith(4004)
	r.blamed("reset the token")
}

func TestBadFramesGetDiscordsCloseCodes(t *testing.T) {
	r := newRig(t, unlimited)
	for first, code := range map[string]int{
		`nonsense`:        4002,
		`{"op":3,"d":{}}`: 4003,
		`{"op":1,"d":"` + strings.Repeat("x", 4096) + `"}`:           4002,
		strings.Replace(identify, `"intents":0,`, "", 1):             4013,
		strings.Replace(identify, `"intents":0`, `"intents":256`, 1): 4014,
	} {
		r.dial(r.gatewayURL(), first).closedWith(code)
		r.blamed("")
	}
	r.dial(r.gatewayURL(), strings.Replace(identify, sandbox.Token, "another", 1)).closedWith(4004)
}

func TestHeartbeatsAreAcknowledgedUntilTheGatewayFallsSilent(t *testing.T) {
	r := online(t, unlimited)
	r.socket.write(`{"op":1,"d":1}`)
	equal(t, r.socket.next().Op, 11)
	r.Disrupt(sandbox.Silence)
	_, err := r.ann.Send(r.command("/play"))
	must(t, err)
	r.Disrupt(sandbox.CloseWith(4000))
	r.socket.closedWith(4000)
}

func TestLoginFaultsTakeThePlaceOfReady(t *testing.T) {
	r := newRig(t, unlimited)
	r.FailLogins(sandbox.LoginFault{Fault: sandbox.InvalidSession})
	for range 2 {
		equal(t, r.dial(r.gatewayURL(), identify).next().Op, 9)
	}
	r.FailLogins(sandbox.LoginFault{Fault: sandbox.Reconnect, Times: 1})
	equal(t, r.dial(r.gatewayURL(), identify).next().Op, 7)
	r.login()
}

func TestTheGuildsIntentBringsServerAndThreadEvents(t *testing.T) {
	r := newRig(t, unlimited)
	s := r.dial(r.gatewayURL(), strings.Replace(identify, `"intents":0`, `"intents":1`, 1))
	s.event("READY")
	r.Delete(r.thread())
	r.Home().Outage()
	r.Home().RemoveBot()
	for _, name := range []string{"GUILD_CREATE", "THREAD_CREATE", "THREAD_DELETE"} {
		s.event(name)
	}
	equal(t, strings.Contains(string(s.event("GUILD_DELETE").D), "unavailable"), true)
	equal(t, strings.Contains(string(s.event("GUILD_DELETE").D), "unavailable"), false)
}
