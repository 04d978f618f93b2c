package sandbox

import (
	"encoding/json"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opPresence       opcode = 3
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatACK   opcode = 11
)

type frame struct {
	Op       opcode          `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence *int            `json:"s"`
	Event    *string         `json:"t"`
}

// A link is one gateway connection. Sending only queues, so that a bot that
// does not read cannot hold the sandbox's lock.
type link struct {
	conn *websocket.Conn
	// resumable says that it came by the resume URL.
	resumable bool

	// These belong to the sandbox's lock.
	session         *session
	silent, closing bool
	received        window

	mu     sync.Mutex
	outbox []outgoing
	wake   chan struct{}
}

type outgoing struct {
	kind int
	data []byte
}

func (l *link) send(op opcode, data any) {
	l.queue(websocket.TextMessage, mustJSON(frame{Op: op, Data: mustJSON(data)}))
}

// close sends a close frame after whatever is queued.
func (l *link) close(code CloseCode) {
	l.silent = false
	l.queue(websocket.CloseMessage, websocket.FormatCloseMessage(int(code), ""))
	l.closing = true
}

// cut drops the connection with no close frame.
func (l *link) cut() {
	l.closing = true
	_ = l.conn.Close() // It may be closed already.
}

func (l *link) queue(kind int, data []byte) {
	if l.silent || l.closing {
		return
	}
	l.mu.Lock()
	l.outbox = append(l.outbox, outgoing{kind, data})
	l.mu.Unlock()
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// closeGrace is how long the bot has to answer a close frame.
const closeGrace = 5 * time.Second

// write sends what is queued until done is closed.
func (l *link) write(done <-chan struct{}) {
	defer l.conn.Close()
	var hangUp <-chan time.Time
	for {
		select {
		case <-done:
			return
		case <-hangUp:
			return
		case <-l.wake:
		}
		l.mu.Lock()
		batch := l.outbox
		l.outbox = nil
		l.mu.Unlock()
		for _, out := range batch {
			if l.conn.WriteMessage(out.kind, out.data) != nil {
				return
			}
			if out.kind == websocket.CloseMessage {
				hangUp = time.After(closeGrace)
			}
		}
	}
}

// replayable is how many events a session keeps for a resume.
const replayable = 2048

// A session outlives its link, and gathers events until it is resumed.
type session struct {
	id       string
	intents  int
	link     *link
	sequence int
	recent   [][]byte
}

func (s *session) dispatch(event string, data []byte) {
	s.sequence++
	encoded := mustJSON(frame{Op: opDispatch, Data: data, Sequence: &s.sequence, Event: &event})
	s.recent = append(s.recent, encoded)
	s.recent = s.recent[max(0, len(s.recent)-replayable):]
	if s.link != nil {
		s.link.queue(websocket.TextMessage, encoded)
	}
}
