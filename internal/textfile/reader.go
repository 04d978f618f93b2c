package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = '\uFEFF'

// EncodingError reports input that is neither UTF-8 nor UTF-16 text.
type EncodingError struct {
	Line int
}

func (e *EncodingError) Error() string {
	return fmt.Sprintf("line %d is not UTF-8 or UTF-16 text; save the file as UTF-8", e.Line)
}

// NewReader cleans src as it is read. Past the first two bytes it never waits
// for input beyond the end of a line, so it suits a terminal or a pipe.
//
// UTF-16 with no byte-order mark is recognised by an ASCII first character.
// Half a character of UTF-16 reads as U+FFFD.
func NewReader(src io.Reader) io.Reader {
	return &reader{src: bufio.NewReader(src), line: 1}
}

type reader struct {
	src     *bufio.Reader
	text    *bufio.Reader // src as UTF-8, from the first read on
	line    int
	midLine bool
	afterCR bool
	pending []byte
	err     error
}

func (r *reader) Read(p []byte) (int, error) {
	for r.err == nil && len(r.pending) < len(p) && !r.holdsWholeLine() {
		r.err = r.advance()
	}
	if len(r.pending) == 0 {
		return 0, r.err
	}
	n := copy(p, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}

func (r *reader) holdsWholeLine() bool {
	return len(r.pending) > 0 && !r.midLine
}

// advance moves one character from the source to pending.
func (r *reader) advance() error {
	c, err := r.next()
	if err != nil {
		return err
	}
	afterCR := r.afterCR
	r.afterCR = c == '\r'
	switch {
	case c == 0:
		return &EncodingError{r.line}
	case c == '\n' && afterCR:
	case c == '\n' || c == '\r':
		r.pending = append(r.pending, '\n')
		r.line++
		r.midLine = false
	case c == byteOrderMark && !r.midLine: // Joined files have one on a later line too.
	default:
		r.pending = utf8.AppendRune(r.pending, c)
		r.midLine = true
	}
	return nil
}

func (r *reader) next() (rune, error) {
	if r.text == nil {
		head, err := r.src.Peek(2)
		if len(head) == 0 {
			return 0, err
		}
		r.text = bufio.NewReader(transform.NewReader(r.src, decoder(head)))
	}
	c, width, err := r.text.ReadRune()
	if c == utf8.RuneError && width == 1 {
		return 0, &EncodingError{r.line}
	}
	return c, err
}

// decoder leaves UTF-8 as it is, so that a bad byte can be refused by its line.
func decoder(head []byte) transform.Transformer {
	switch {
	case len(head) == 2 && head[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case len(head) == 2 && head[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case bytes.ContainsAny(head, "\r\n"): // BOMOverride would hold this line back for a third byte.
		return transform.Nop
	}
	return unicode.BOMOverride(transform.Nop)
}
