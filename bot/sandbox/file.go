package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // These three tell a picture's size.
	_ "image/jpeg"
	_ "image/png"
	"io"
	"mime/multipart"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
)

const (
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
	maxFiles       = 10
)

// A File is an attachment.
type File struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	Alt  string `json:"alt,omitempty"`
	Size int    `json:"size"`
	Data []byte `json:"data,omitempty"`
	// Width and Height are those of a PNG, GIF or JPEG.
	Width  int `json:"width,omitempty"`
	Height int `json:"height,omitempty"`
	// Download is set by [Message.Shown] on a file that a layout offers to save, and does not draw.
	Download bool `json:"download,omitempty"`
}

// IsImage reports whether Discord shows the file as a picture.
func (f File) IsImage() bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp"}, strings.ToLower(path.Ext(f.Name)))
}

var filePart = regexp.MustCompile(`^files\[(\d+)\]$`)

// readMultipart returns payload_json and the uploads. Until it is attached, an
// upload's ID is the n of its files[n].
func readMultipart(parts *multipart.Reader, keepData bool) (payload []byte, uploads []File, _ *failure) {
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means that the body was cut short.
			return payload, uploads, nil
		}
		if err != nil {
			return nil, nil, unreadable(err)
		}
		var data bytes.Buffer
		var sink io.Writer = &data
		index := filePart.FindStringSubmatch(part.FormName())
		if index != nil && !keepData {
			sink = &head{&data, pictureHeader}
		}
		size, err := io.Copy(sink, part)
		switch {
		case err != nil:
			return nil, nil, unreadable(err)
		case part.FormName() == "payload_json":
			payload = data.Bytes()
		case index == nil || part.FileName() == "":
			return nil, nil, breach(InvalidFormBody, "part %q is neither payload_json nor files[n] with a filename", part.FormName())
		case size > maxFileSize:
			return nil, nil, breach(RequestTooLarge, "%s has %d bytes; the limit is %d", part.FileName(), size, maxFileSize)
		default:
			file := File{ID: ParseID(index[1]), Name: part.FileName(), Size: int(size)}
			if picture, _, err := image.DecodeConfig(bytes.NewReader(data.Bytes())); err == nil {
				file.Width, file.Height = picture.Width, picture.Height
			}
			if keepData {
				file.Data = bytes.Clone(data.Bytes())
			}
			uploads = append(uploads, file)
		}
	}
}

// pictureHeader is enough of a PNG or GIF, with its palette, to tell its size.
const pictureHeader = 2048

// A head keeps the first bytes written to it.
type head struct {
	kept *bytes.Buffer
	most int
}

func (h *head) Write(p []byte) (int, error) {
	h.kept.Write(p[:min(len(p), h.most-h.kept.Len())])
	return len(p), nil
}

// unreadable blames the bot only for size: a killed process also leaves half a body.
func unreadable(err error) *failure {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return breach(RequestTooLarge, "the request is over %d bytes", maxRequestSize)
	}
	return refusal(InvalidFormBody)
}

type attachmentEntry struct {
	ID          ID               `json:"id"`
	Filename    string           `json:"filename"`
	Description optional[string] `json:"description"`
}

// attach returns a message's files after a request. Without a list, uploads
// are appended; with one, exactly the files that it names remain.
func (f *form) attach(old, uploads []File, list optional[[]attachmentEntry]) []File {
	files := slices.Concat(old, uploads)
	if list.given() {
		for _, u := range uploads {
			f.require(slices.ContainsFunc(list.value, func(e attachmentEntry) bool { return e.ID == u.ID }),
				"attachments", "leaves out the upload "+u.Name)
		}
		files = f.listed(files, list.value)
	}
	for i, file := range files {
		if slices.ContainsFunc(uploads, func(u File) bool { return u.ID == file.ID }) {
			files[i].ID = newID()
		}
	}
	return files
}

func (f *form) listed(available []File, list []attachmentEntry) []File {
	var files []File
	seen := map[string]bool{}
	for i, entry := range list {
		at := fmt.Sprintf("attachments[%d]", i)
		f.unique(at+".id", entry.ID.String(), seen)
		f.text(at+".description", entry.Description.value, 0, 1024)
		found := slices.IndexFunc(available, func(file File) bool { return file.ID == entry.ID })
		if found < 0 {
			f.require(false, at, "names neither an upload nor a file of the message")
			continue
		}
		file := available[found]
		if entry.Filename != "" {
			file.Name = entry.Filename
		}
		if entry.Description.present {
			file.Alt = entry.Description.value
		}
		files = append(files, file)
	}
	return files
}

func (f *form) checkEmbeddedFiles(m *Message) {
	for _, e := range m.Embeds {
		for _, picture := range []EmbedImage{e.Image, e.Thumbnail} {
			if name, ok := strings.CutPrefix(picture.URL, uploadScheme); ok {
				f.require(slices.ContainsFunc(m.Files, func(file File) bool { return file.Name == name && file.IsImage() }),
					picture.URL, "names no attached picture")
			}
		}
	}
}
