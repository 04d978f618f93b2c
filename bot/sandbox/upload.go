package sandbox

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

// MaxUpload is the size in bytes of the largest file that a player can send.
const MaxUpload = maxFileSize

const (
	uploadRoute = "GET /ephemeral-attachments/{application_id}/{attachment_id}/{filename}"
	uploadLife  = 24 * time.Hour
	keptUploads = 64
)

// fileGroups are the words that an option's file_types may use in place of extensions.
var fileGroups = map[string][]string{
	"image": {".png", ".gif", ".jpg", ".jpeg", ".jfif", ".webp", ".avif"},
	"video": {".mp4", ".mov", ".qt", ".webm"},
	"audio": {".mp3", ".m4a", ".wav", ".ogg", ".opus", ".flac"},
}

var fileExtension = regexp.MustCompile(`^\.[-.\w]+$`)

// Origin is the scheme and host at which the sandbox serves what players upload.
func (d *Discord) Origin() string { return "http://" + d.addr }

func (f *form) checkFileTypes(at string, o Option) {
	f.require(o.Kind == AttachmentOption || len(o.FileTypes) == 0, at, "has file_types but is not an attachment")
	f.count("the number of file_types of "+at, len(o.FileTypes), 0, 10)
	for _, kind := range o.FileTypes {
		f.require(fileGroups[kind] != nil || fileExtension.MatchString(kind), at+" file_types",
			fmt.Sprintf("has %q, which is not image, video, audio or an extension with its dot", kind))
	}
}

// takes looks at a file's name alone, as Discord does.
func (o Option) takes(name string) bool {
	ends := func(extension string) bool {
		return strings.HasSuffix(strings.ToLower(name), strings.ToLower(extension))
	}
	return len(o.FileTypes) == 0 || slices.ContainsFunc(o.FileTypes, func(kind string) bool {
		return kind[0] == '.' && ends(kind) || slices.ContainsFunc(fileGroups[kind], ends)
	})
}

func (v *invocation) fileValue(o Option, text string) (ID, error) {
	if v.open == nil {
		return 0, refuse("The option %s takes a file.", o.Name)
	}
	file, err := v.open(text)
	switch {
	case err != nil:
		return 0, err
	case len(file.Data) > MaxUpload:
		return 0, refuse("%s is over Discord's limit of %d MiB.", file.Name, MaxUpload>>20)
	case !o.takes(file.Name):
		return 0, refuse("The option %s takes only these files: %s.", o.Name, strings.Join(o.FileTypes, ", "))
	}
	d := v.player.d
	file.ID = newID()
	d.uploads.add(file.ID, file)
	if v.resolved.Attachments == nil {
		v.resolved.Attachments = map[ID]wireAttachment{}
	}
	address := d.Origin() + d.signedPath(file)
	v.resolved.Attachments[file.ID] = wireAttachment{
		ID: file.ID, Filename: file.Name, Size: len(file.Data), URL: address, ProxyURL: address,
		ContentType: mime.TypeByExtension(path.Ext(file.Name)), Ephemeral: true,
	}
	return file.ID, nil
}

func (d *Discord) signedPath(file File) string {
	issued := file.ID.created()
	signed := fmt.Sprintf("/ephemeral-attachments/%v/%v/%s?ex=%x&is=%x", BotID, file.ID, url.PathEscape(file.Name), issued.Add(uploadLife).Unix(), issued.Unix())
	signature := hmac.New(sha256.New, []byte(d.signingKey))
	signature.Write([]byte(signed))
	return fmt.Sprintf("%s&hm=%x", signed, signature.Sum(nil))
}

// serveUpload wants the address whole, with its signature.
func (d *Discord) serveUpload(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	file, kept := d.uploads.get(ParseID(r.PathValue("attachment_id")))
	signed := kept && r.URL.RequestURI() == d.signedPath(file)
	if kept && !signed {
		d.violate(uploadRoute, "the attachment's address was changed")
	}
	if r.Header.Get("Authorization") != "" {
		d.violate(uploadRoute, "a token was sent to the host of attachments")
	}
	d.mu.Unlock()
	if !signed {
		http.Error(w, "This content is no longer available.", http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(file.Data) // The bot may have gone.
}
