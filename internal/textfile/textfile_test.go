package textfile_test

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"troubadour/internal/textfile"
)

var encodings = []encoding.Encoding{
	unicode.UTF8,
	unicode.UTF8BOM,
	unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

func TestTextReadsTheSameHoweverItWasSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := "#" + rapid.StringOf(rapid.SampledFrom([]rune("a \t\né勇🐉\uFFFD"))).Draw(t, "text")
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
		saved, err := rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder().String(strings.ReplaceAll(text, "\n", lineEnd))
		if err != nil {
			t.Fatal(err)
		}
		if err := iotest.TestReader(textfile.NewReader(iotest.OneByteReader(strings.NewReader(saved))), []byte(text)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestOtherEncodingsAreRefusedByLine(t *testing.T) {
	for name, c := range map[string]struct {
		raw  string
		line int
	}{
		"Windows-1252":    {"a\r\ncaf\xE9\r\n", 2},
		"UTF-32":          {"\xFF\xFE\x00\x00a\x00\x00\x00", 1},
		"marked as UTF-8": {"\xEF\xBB\xBFa\n\xE9", 2},
		"binary":          {"SQLite format 3\x00", 1},
	} {
		_, err := textfile.Decode([]byte(c.raw))
		if got, ok := errors.AsType[*textfile.EncodingError](err); !ok || got.Line != c.line {
			t.Errorf("%s: got %v, want an encoding error on line %d", name, err, c.line)
		}
	}
}

func TestEachLineArrivesBeforeTheNextIsTyped(t *testing.T) {
	for _, saved := range encodings {
		pipe, keyboard := io.Pipe()
		typist := saved.NewEncoder().Writer(keyboard)
		lines := bufio.NewReader(textfile.NewReader(pipe))
		keys := make(chan string, 1)
		go func() {
			for line := range keys {
				_, _ = io.WriteString(typist, line)
			}
		}()
		for _, line := range []string{"a", "", "🐉"} {
			keys <- line + "\r\n"
			if got, err := lines.ReadString('\n'); got != line+"\n" || err != nil {
				t.Errorf("%v: got %q, %v, want %q", saved, got, err, line)
			}
		}
		close(keys)
		pipe.Close()
	}
}

func TestAFirstLineOfTwoBytesArrivesAlone(t *testing.T) {
	for typed, want := range map[string]string{"#\n": "#\n", "\r\n": "\n"} {
		keyboard := io.MultiReader(strings.NewReader(typed), iotest.ErrReader(errors.New("waited for more")))
		if got, err := bufio.NewReader(textfile.NewReader(keyboard)).ReadString('\n'); got != want || err != nil {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestHalfACharacterOfUTF16ShowsAsDamage(t *testing.T) {
	for _, raw := range []string{"\xFF\xFEa\x00b", "\xFF\xFEa\x00\x3D\xD8"} {
		if got, err := textfile.Decode([]byte(raw)); string(got) != "a\uFFFD" || err != nil {
			t.Errorf("%q: got %q, %v", raw, got, err)
		}
	}
}

func TestAFileMayFillItsLimitAndNoMore(t *testing.T) {
	files := fstest.MapFS{"a.toml": {Data: []byte(strings.Repeat("x", 2048))}}
	if text, err := textfile.ReadFS(files, "a.toml", 2048); err != nil || len(text) != 2048 {
		t.Errorf("at the limit: %d bytes, %v", len(text), err)
	}
	_, err := textfile.ReadFS(files, "a.toml", 1024)
	if !errors.Is(err, textfile.ErrTooLarge) || err.Error() != "a.toml: the file is too large: the limit is 1 KiB" {
		t.Errorf("over the limit: %v", err)
	}
}

func TestReadTellsAMissingFileFromAFolderAndAnEmptyFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.txt")
	if _, err := textfile.Read(path, 10); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("missing file: %v", err)
	}
	if _, err := textfile.Read(dir, 10); err == nil || !strings.Contains(err.Error(), "folder") {
		t.Errorf("folder: %v", err)
	}
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if text, err := textfile.Read(path, 10); err != nil || len(text) != 0 {
		t.Errorf("empty file: %q, %v", text, err)
	}
}
