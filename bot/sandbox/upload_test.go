package sandbox_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"troubadour/bot/sandbox"
)

func commandWith(options string) string {
	return `[{"name":"c","description":"d","options":[` + options + `]}]`
}

func TestAnUploadIsServedOnlyAtItsSignedAddress(t *testing.T) {
	r := online(t, unlimited)
	r.ok("PUT", commandsPath, commandWith(`{"type":11,"name":"file","description":"d","file_types":[".toml","image"]}`))
	upload := func(name string, size int) sandbox.Command {
		c := r.command("/c file:" + name)
		c.Open = func(name string) (sandbox.File, error) {
			return sandbox.File{Name: name, Data: make([]byte, size)}, nil
		}
		return c
	}
	for why, c := range map[string]sandbox.Command{
		"only these files": upload("a.toml.exe", 1), "over Discord's limit": upload("a.png", sandbox.MaxUpload+1), "takes a file": r.command("/c file:a.toml"),
	} {
		if _, err := r.ann.Send(c); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}

	var data struct {
		Options  []struct{ Value string }
		Resolved struct {
			Attachments map[string]struct {
				Filename, URL string
				Size          int
			}
		}
	}
	must(t, json.Unmarshal(r.send(r.ann, upload("Öde #1.TOML", 3)).Data, &data))
	file := data.Resolved.Attachments[data.Options[0].Value]
	equal(t, file.Filename, "Öde #1.TOML")
	get := func(address string, header http.Header) (status, size int) {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
		must(t, err)
		request.Header, request.Close = header, true
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		must(t, err)
		return response.StatusCode, len(body)
	}
	status, size := get(file.URL, http.Header{})
	equal(t, []int{status, size, file.Size}, []int{http.StatusOK, 3, 3})
	unsigned, _, _ := strings.Cut(file.URL, "?")
	for _, address := range []string{unsigned, strings.Replace(file.URL, "ex=", "ex=1", 1)} {
		status, _ = get(address, http.Header{})
		equal(t, status, http.StatusNotFound)
		r.blamed("address was changed")
	}
	get(file.URL, r.header)
	r.blamed("a token was sent")
}

func TestFileTypesFollowDiscordsRules(t *testing.T) {
	r := newRig(t, unlimited)
	for option, why := range map[string]string{
		`"type":11,"file_types":["toml"]`:                        "with its dot",
		`"type":3,"file_types":[".toml"]`:                        "not an attachment",
		`"type":11,"file_types":[` + repeated(11, `".a#"`) + `]`: "is 11",
	} {
		r.call("PUT", commandsPath, commandWith(`{"name":"file","description":"d",`+option+`}`))
		r.blamed(why)
	}
}

func TestABackslashInAQuotedPathIsPartOfIt(t *testing.T) {
	c, err := sandbox.ParseCommand(`/c file:"C:\Users\ann\new  stage.toml" name:"a\tb"`)
	must(t, err)
	equal(t, c.Arguments, []sandbox.Argument{{Name: "file", Value: `C:\Users\ann\new  stage.toml`}, {Name: "name", Value: "a\tb"}})
}
