package discord

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
)

// fakeHost answers in place of the network, so that no test here can dial anything.
type fakeHost struct {
	asked  []*http.Request
	answer func(*http.Request) (*http.Response, error)
}

func (h *fakeHost) RoundTrip(r *http.Request) (*http.Response, error) {
	h.asked = append(h.asked, r)
	return h.answer(r)
}

func serving(status int, body io.Reader) *fakeHost {
	return &fakeHost{answer: func(*http.Request) (*http.Response, error) {
		return &http.Response{StatusCode: status, Header: http.Header{"Location": {"https://elsewhere.invalid/"}}, Body: io.NopCloser(body)}, nil
	}}
}

const (
	signedURL     = "https://cdn.discordapp.com/ephemeral-attachments/1/2/a.toml?ex=1&is=2&hm=signature"
	sandboxOrigin = "http://sandbox.invalid:4000"
)

func (h *fakeHost) download(t *testing.T, sandbox string, a Attachment) ([]byte, error) {
	t.Helper()
	client, err := NewClient(Config{Token: Token{new("secret")}, SandboxOrigin: sandbox})
	if err != nil {
		t.Fatal(err)
	}
	client.downloads.network = h
	data, err := client.Download(t.Context(), a, 4)
	if err != nil && strings.Contains(err.Error(), "signature") {
		t.Errorf("an error holds the URL: %v", err)
	}
	return data, err
}

func TestAnAttachmentIsFetchedWholeAndWithNoToken(t *testing.T) {
	for address, sandbox := range map[string]string{signedURL: "", "https://media.discordapp.net/a": "", sandboxOrigin + "/a?b": sandboxOrigin} {
		host := serving(http.StatusOK, strings.NewReader("four"))
		if data, err := host.download(t, sandbox, Attachment{URL: address, Size: 4}); err != nil || string(data) != "four" {
			t.Fatalf("%s gives %q, %v", address, data, err)
		}
		if asked := host.asked[0]; asked.URL.String() != address || len(asked.Header) != 1 || asked.UserAgent() != userAgent {
			t.Errorf("asked for %s with %v", asked.URL, asked.Header)
		}
	}
}

func TestAnAttachmentElsewhereIsNeverAskedFor(t *testing.T) {
	for sandbox, addresses := range map[string][]string{
		"": {
			"", "::", "/a", "//cdn.discordapp.com/a", "https:cdn.discordapp.com", "file:///a", "http://cdn.discordapp.com/a", "https://cdn.discordapp.com:8443/a",
			"https://cdn.discordapp.com.elsewhere.invalid/a", "https://a.cdn.discordapp.com/a", "https://cdn.discordapp.com@elsewhere.invalid/a",
			"https://ann@cdn.discordapp.com/a", "https://elsewhere.invalid/cdn.discordapp.com", "https://elsewhere.invalid#@cdn.discordapp.com", sandboxOrigin + "/a",
		},
		sandboxOrigin: {signedURL, sandboxOrigin + "1/a", "http://sandbox.invalid/a"},
	} {
		for _, address := range addresses {
			host := serving(http.StatusOK, strings.NewReader("four"))
			if _, err := host.download(t, sandbox, Attachment{URL: address}); !errors.Is(err, ErrAttachmentElsewhere) || len(host.asked) > 0 {
				t.Errorf("%q gives %v after %d requests", address, err, len(host.asked))
			}
		}
	}
}

func TestAnAttachmentThatRedirectsOrIsGoneFails(t *testing.T) {
	for _, status := range []int{http.StatusFound, http.StatusPermanentRedirect, http.StatusNotFound, http.StatusPartialContent} {
		host := serving(status, strings.NewReader("no"))
		if data, err := host.download(t, "", Attachment{URL: signedURL}); err == nil || len(host.asked) != 1 {
			t.Errorf("HTTP %d gives %q, %v after %d requests", status, data, err, len(host.asked))
		}
	}
}

func TestAnAttachmentIsCappedWhateverSizeItClaims(t *testing.T) {
	body := strings.NewReader(strings.Repeat("a", 1000))
	host := serving(http.StatusOK, body)
	if _, err := host.download(t, "", Attachment{URL: signedURL, Size: 5}); !errors.Is(err, ErrAttachmentTooLarge) || len(host.asked) > 0 {
		t.Errorf("a true size gives %v after %d requests", err, len(host.asked))
	}
	if _, err := host.download(t, "", Attachment{URL: signedURL, Size: 1}); !errors.Is(err, ErrAttachmentTooLarge) || body.Len() != 995 {
		t.Errorf("a false size gives %v, with %d bytes unread", err, body.Len())
	}
}

func TestAnAttachmentThatStallsHalfWayIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := &fakeHost{answer: func(r *http.Request) (*http.Response, error) {
			rest, stall := io.Pipe()
			context.AfterFunc(r.Context(), func() { stall.CloseWithError(r.Context().Err()) })
			return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(io.MultiReader(strings.NewReader("ab"), rest))}, nil
		}}
		if data, err := host.download(t, "", Attachment{URL: signedURL}); !errors.Is(err, context.DeadlineExceeded) || data != nil {
			t.Errorf("got %q, %v", data, err)
		}
	})
}
