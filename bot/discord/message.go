package discord

// Message is a whole message. As an edit it replaces everything: what it leaves out is removed.
type Message struct {
	Content string
	Embeds  []Embed
	Rows    []Row
	Files   []File
	// Layout makes the message one of Components V2, which has no Content, Embeds or Rows. It shows only
	// the Files that a block names.
	Layout []Block

	// Ping lists the only users whom the message may notify. Each must also be mentioned in Content or Layout.
	Ping []ID
	// Silent sends no push notification. Edits ignore it.
	Silent bool
	// Ephemeral shows an answer only to the user who asked. Edits ignore it, and a channel post refuses it.
	Ephemeral bool
	// Nonce, of at most 25 characters, makes a repeated channel post return the first one for a few minutes.
	Nonce string
}

// Block is one part of a Layout. Set one field; a block with none is left out.
type Block struct {
	Text    string // Markdown; a message's blocks hold 4,000 characters in all
	Image   string // the Name of one of the message's Files, shown as a picture
	File    string // the Name of one of the message's Files, offered for download
	Row     *Row
	Divider bool
}

// Embed is a card within a message.
type Embed struct {
	Title       string
	Description string
	Color       int // 0xRRGGBB
	Fields      []Field
	Footer      string
	Image       string // the Name of one of the message's Files
}

// Field is a titled paragraph of an Embed.
type Field struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline,omitempty"`
}

// File is an attachment.
type File struct {
	Name        string
	ContentType string
	AltText     string
	Data        []byte
}

// Row holds up to five buttons, or one select.
type Row struct {
	Buttons []Button
	Select  *Select
}

// ButtonStyle is a button's colour.
type ButtonStyle int

// The colours of a button.
const (
	Secondary ButtonStyle = iota // grey
	Primary                      // blue
	Success                      // green
	Danger                       // red
)

// Button sends its CustomID to the bot when pressed. With a URL it is a link instead, and sends nothing.
type Button struct {
	Label    string
	Emoji    string // one Unicode emoji
	CustomID string
	URL      string
	Style    ButtonStyle
	Disabled bool
}

// Select is a menu of strings.
type Select struct {
	CustomID    string
	Placeholder string
	Options     []SelectOption
	MaxValues   int // zero means one
	Disabled    bool
}

// SelectOption is one line of a Select.
type SelectOption struct {
	Label       string
	Value       string
	Description string
	Emoji       string // one Unicode emoji
	Default     bool
}
