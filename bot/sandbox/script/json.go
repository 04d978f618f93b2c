package script

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
)

// JSON writes an object to a line for each output, and then one that says that
// the script's line is done.
func JSON(w io.Writer) Format { return jsonFormat{w} }

type jsonFormat struct{ w io.Writer }

type lineDone struct {
	Line  int    `json:"line"`
	Done  bool   `json:"done"`
	Error string `json:"error,omitempty"`
}

func (f jsonFormat) Write(line int, _ string, outputs []Output, wrong error) error {
	for _, out := range outputs {
		if err := writeObject(f.w, out); err != nil {
			return err
		}
	}
	done := lineDone{Line: line, Done: true}
	if wrong != nil {
		done.Error = wrong.Error()
	}
	return writeObject(f.w, done)
}

// oneLine folds indented JSON, which has raw line breaks only between tokens.
var oneLine = strings.NewReplacer(",\n", ", ", "\n", "", "\t", "")

func writeObject[T Output | lineDone](w io.Writer, object T) error {
	var indented bytes.Buffer
	encoder := json.NewEncoder(&indented)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	if err := encoder.Encode(object); err != nil {
		return err
	}
	_, err := io.WriteString(w, oneLine.Replace(indented.String())+"\n")
	return err
}
