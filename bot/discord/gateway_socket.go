package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/gorilla/websocket"
)

const (
	maxFrameSize = 32 << 20 // a large server arrives in one frame
	writeTimeout = 5 * time.Second
	// closeToResume is any code but 1000 and 1001, which end the session.
	closeToResume = 4000
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

type frame struct {
	Op       opcode          `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence int64           `json:"s"`
	Event    string          `json:"t"`
}

// socket is a WebSocket whose incoming messages arrive on a channel.
type socket struct {
	conn     *websocket.Conn
	messages chan []byte // closed when reading fails
	readErr  error       // set before messages is closed
}

func dial(ctx context.Context, address string, timeout time.Duration) (*socket, error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, fmt.Errorf("read the gateway's address: %w", err)
	}
	query := target.Query()
	query.Set("v", "10")
	query.Set("encoding", "json")
	target.RawQuery = query.Encode()

	// The library heeds a context's deadline during the upgrade, but not its cancellation.
	release := func() bool { return false }
	defer func() { release() }()
	dialer := websocket.Dialer{
		Proxy:            http.ProxyFromEnvironment,
		HandshakeTimeout: timeout,
		NetDialContext: func(dialCtx context.Context, network, host string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(dialCtx, network, host)
			if err == nil {
				release = context.AfterFunc(ctx, func() { conn.Close() })
			}
			return conn, err
		},
	}
	conn, response, err := dialer.DialContext(ctx, target.String(), http.Header{"User-Agent": {userAgent}})
	if err != nil {
		return nil, fmt.Errorf("dial the gateway: %w", err)
	}
	response.Body.Close()
	conn.SetReadLimit(maxFrameSize)
	s := &socket{conn: conn, messages: make(chan []byte)}
	go s.read()
	return s, nil
}

func (s *socket) read() {
	defer close(s.messages)
	for {
		var message []byte
		if _, message, s.readErr = s.conn.ReadMessage(); s.readErr != nil {
			return
		}
		s.messages <- message
	}
}

// send hangs up if it fails, so that the reader reports why: a close code that has already arrived explains
// more than the failed write does.
func (s *socket) send(op opcode, data any) {
	payload := struct {
		Op   opcode `json:"op"`
		Data any    `json:"d"`
	}{op, data}
	if s.conn.SetWriteDeadline(time.Now().Add(writeTimeout)) != nil || s.conn.WriteJSON(payload) != nil {
		_ = s.conn.NetConn().SetReadDeadline(time.Now().Add(time.Second))
	}
}

// close hangs up and waits for the reader to end.
func (s *socket) close(endSession bool) {
	code := closeToResume
	if endSession {
		code = websocket.CloseNormalClosure
	}
	// The link may be dead already, and then there is nobody to tell.
	_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	s.conn.Close()
	for open := true; open; {
		_, open = <-s.messages
	}
}
