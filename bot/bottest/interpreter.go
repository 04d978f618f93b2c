package bottest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"

	"troubadour/internal/phrase/phrasetest"
)

// interpreter stands between a bot that speaks the marked language and a sandbox that hears English.
type interpreter struct {
	transport *http.Transport
	// hear is told each text that a player will see, while it is still marked.
	hear func(text string)
	// said has the marked form of each text, since the bot reads back its threads' names and its commands.
	said sync.Map
}

// interpret starts an interpreter in front of an API, and gives the URL to call in its place.
func interpret(api string, hear func(string)) (proxied string, stop func(), err error) {
	target, err := url.Parse(api)
	if err != nil {
		return "", nil, err
	}
	in := &interpreter{transport: &http.Transport{}, hear: hear}
	server := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite:   func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.Host = target.Scheme, target.Host },
		Transport: in,
		// A connection that the sandbox drops is dropped for the bot too.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	})
	return server.URL + target.Path, func() {
		server.Close()
		in.transport.CloseIdleConnections()
	}, nil
}

func (in *interpreter) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Body != nil {
		body, err := in.unmarkBody(request)
		if err != nil {
			return nil, err
		}
		request = request.Clone(request.Context())
		request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	}
	response, err := in.transport.RoundTrip(request)
	if err != nil || request.Method != http.MethodGet || response.StatusCode != http.StatusOK {
		return response, err
	}
	body, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return nil, err
	}
	response.Header.Del("Content-Length")
	response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(rewordJSON(body, in.markAgain))), -1
	return response, nil
}

func (in *interpreter) unmarkBody(request *http.Request) ([]byte, error) {
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	payload := body
	if _, params, _ := mime.ParseMediaType(request.Header.Get("Content-Type")); params["boundary"] != "" {
		if payload, err = payloadOf(multipart.NewReader(bytes.NewReader(body), params["boundary"])); err != nil {
			return nil, err
		}
	}
	// To clear a menu, the bot sends a message's components back as the sandbox gave them, and names no attachments.
	if request.Method == http.MethodPatch && bytes.Contains(payload, []byte(`"components":`)) && !bytes.Contains(payload, []byte(`"attachments":`)) {
		return body, nil
	}
	return bytes.Replace(body, payload, rewordJSON(payload, in.unmark), 1), nil
}

func payloadOf(form *multipart.Reader) ([]byte, error) {
	for {
		part, err := form.NextPart()
		if err != nil {
			return nil, err
		}
		if part.FormName() == "payload_json" {
			return io.ReadAll(part)
		}
	}
}

func (in *interpreter) unmark(marked string) string {
	in.hear(marked)
	english := phrasetest.Unmark(marked)
	in.said.Store(english, marked)
	return english
}

func (in *interpreter) markAgain(english string) string {
	if marked, found := in.said.Load(english); found {
		return marked.(string)
	}
	return english
}

// rewordJSON passes each text that a player sees through reword. What is not JSON is left for the sandbox to judge.
func rewordJSON(raw []byte, reword func(string) string) []byte {
	var tree any // JSON's own, of whichever request this is
	decoder := json.NewDecoder(bytes.NewReader(raw))
	if decoder.UseNumber(); decoder.Decode(&tree) != nil {
		return raw
	}
	rewordTree(tree, "", reword)
	reworded, _ := json.Marshal(tree) // it came from JSON
	return reworded
}

func rewordTree(tree any, within string, reword func(string) string) {
	switch node := tree.(type) {
	case []any:
		for _, element := range node {
			rewordTree(element, within, reword)
		}
	case map[string]any:
		if within == "options.choices" && node["name"] == node["value"] {
			return // A fixed choice that shows its own value is a word of the command.
		}
		_, isThread := node["auto_archive_duration"]
		for field, value := range node {
			if text, isText := value.(string); !isText {
				if within == "options" && field == "choices" {
					field = "options.choices"
				}
				rewordTree(value, field, reword)
			} else if isSeen(within, field) || isThread && field == "name" {
				node[field] = reword(text)
			}
		}
	}
}

// isSeen tells the fields that a player reads from ids, and from the names of commands and options.
func isSeen(within, field string) bool {
	return slices.Contains([]string{"content", "label", "placeholder", "description", "title", "text"}, field) ||
		slices.Contains([]string{"choices.name", "options.choices.name", "threads.name", "fields.name", "fields.value"}, within+"."+field) ||
		strings.HasSuffix(within, "_localizations")
}
