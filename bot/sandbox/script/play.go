package script

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"troubadour/internal/textfile"
)

// maxLine is the longest line in bytes: room for Discord's longest option in any script.
const maxLine = 32 << 10

// A Format writes a transcript.
type Format interface {
	// Write records a line of the script and its outputs. Wrong is the line's
	// mistake under [Options.KeepGoing].
	Write(line int, text string, outputs []Output, wrong error) error
}

// Play reads a script to its end or its first error. Each line is answered and
// written before the next is read. It returns when ctx ends, even if a read is
// still blocked.
func (r *Runner) Play(ctx context.Context, source io.Reader, transcript Format) error {
	lines := bufio.NewScanner(textfile.NewReader(source))
	lines.Buffer(nil, maxLine+1)
	for {
		scanned := make(chan bool, 1)
		go func() { scanned <- lines.Scan() }()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case more := <-scanned:
			if !more || lines.Err() != nil {
				return r.unreadable(lines.Err())
			}
		}
		if err := r.playLine(ctx, lines.Text(), transcript); err != nil {
			return err
		}
	}
}

func (r *Runner) playLine(ctx context.Context, text string, transcript Format) error {
	outputs, err := r.Line(ctx, text)
	if wrong, ok := errors.AsType[*LineError](err); ok {
		if r.opts.KeepGoing {
			return transcript.Write(r.line, text, nil, wrong.Err)
		}
		return err
	}
	return errors.Join(err, transcript.Write(r.line, text, outputs, nil))
}

func (r *Runner) unreadable(err error) error {
	if encoding, ok := errors.AsType[*textfile.EncodingError](err); ok {
		return &LineError{encoding.Line, errors.New("this is not text; save the script as UTF-8")}
	}
	if errors.Is(err, bufio.ErrTooLong) {
		return &LineError{r.line + 1, fmt.Errorf("the line is longer than %d KiB", maxLine>>10)}
	}
	return err
}
