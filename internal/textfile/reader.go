package textfile

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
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
func NewReader(src io.Reader) io.Reader {
	return &reader{src: bufio.NewReader(src), line: 1}
}

type reader struct {
	src     *bufio.Reader
	sniffed bool
	utf16   binary.ByteOrder // nil for UTF-8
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
	if !r.sniffed {
		r.sniffed = true
		head, err := r.src.Peek(2)
		if len(head) == 0 {
			return 0, err
		}
		r.utf16 = byteOrder(head)
	}
	if r.utf16 != nil {
		return r.nextUTF16()
	}
	c, width, err := r.src.ReadRune()
	if c == utf8.RuneError && width == 1 {
		return 0, &EncodingError{r.line}
	}
	return c, err
}

func byteOrder(head []byte) binary.ByteOrder {
	switch {
	case len(head) < 2:
		return nil
	case string(head) == "\xFF\xFE" || head[1] == 0:
		return binary.LittleEndian
	case string(head) == "\xFE\xFF" || head[0] == 0:
		return binary.BigEndian
	default:
		return nil
	}
}

func (r *reader) nextUTF16() (rune, error) {
	first, err := r.codeUnit()
	if err != nil || !utf16.IsSurrogate(first) {
		return first, err
	}
	second, err := r.codeUnit()
	if err != nil && !errors.Is(err, io.EOF) {
		return 0, err
	}
	c := utf16.DecodeRune(first, second)
	if c == utf8.RuneError {
		return 0, &EncodingError{r.line}
	}
	return c, nil
}

func (r *reader) codeUnit() (rune, error) {
	var unit [2]byte
	_, err := io.ReadFull(r.src, unit[:])
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return 0, &EncodingError{r.line}
	}
	return rune(r.utf16.Uint16(unit[:])), err
}
