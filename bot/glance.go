package bot

import (
	"time"

	"troubadour/bot/discord"
	"troubadour/bot/view"
)

// Glance is the least time in which a screen can be read. The second tap of a double tap comes sooner.
const Glance = 600 * time.Millisecond

// shownWrap keeps a control's Shown to six characters. It is over three weeks.
const shownWrap = 36 * 36 * 36 * 36 * 36 * 36

// tap is one player's press of one control. A control that acts differs from screen to screen, by its Shown.
type tap struct {
	user    discord.ID
	control string
}

// stamp notes on each button that acts when it was shown, if it may be about to appear under a finger.
func (b *Bot) stamp(r *request, screen view.Screen) {
	if b.glance == 0 || !r.pressed() {
		return
	}
	for _, row := range screen.Rows {
		for i := range row.Buttons {
			if control := &row.Buttons[i].Control; !controls[control.Kind].looks {
				control.Shown = time.Now().UnixMilli() % shownWrap
			}
		}
	}
}

// unread reports whether a press is the second of a double tap: on the
// same button again, or on one that has only just taken its place.
func (b *Bot) unread(r *request) bool {
	if b.glance == 0 || !r.pressed() || r.submitted() || len(r.in.Values) > 0 || r.route.looks {
		return false
	}
	// Another replica's clock may be a little ahead.
	if age := time.Duration(r.in.Received.UnixMilli()%shownWrap-r.control.Shown) * time.Millisecond; r.control.Shown != 0 && age.Abs() < b.glance {
		return true
	}
	return r.in.Received.Sub(b.taps.Swap(tap{r.in.User.ID, r.in.CustomID}, r.in.Received)).Abs() < b.glance
}
