package view

import (
	"troubadour/bot/internal/allegiance"
	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/factions"
	"troubadour/bot/internal/heroes"
	"troubadour/bot/internal/hub"
	"troubadour/bot/internal/inventory"
	"troubadour/bot/internal/items"
	"troubadour/bot/internal/moderation"
	"troubadour/bot/internal/orders"
	"troubadour/bot/internal/outbox"
	"troubadour/bot/internal/privacy"
	"troubadour/bot/internal/stages"
	"troubadour/bot/service"
	"troubadour/game"
)

// Absence is in English.
//
// Deprecated: use [Voice.Absence].
func Absence(tables []*answer.Table, away bool) Screen { return Voice{}.Absence(tables, away) }

// AskForget is in English.
//
// Deprecated: use [Voice.AskForget].
func AskForget() Screen { return Voice{}.AskForget() }

// AskRetire is in English.
//
// Deprecated: use [Voice.AskRetire].
func AskRetire(s *heroes.Sheet) Screen { return Voice{}.AskRetire(s) }

// Banned is in English.
//
// Deprecated: use [Voice.Banned].
func Banned(user service.UserID) Screen { return Voice{}.Banned(user) }

// BattleList is in English.
//
// Deprecated: use [Voice.BattleList].
func BattleList(b hub.Battles, number int) Screen { return Voice{}.BattleList(b, number) }

// Battles is in English.
//
// Deprecated: use [Voice.Battles].
func Battles(battles []service.Battle) []Suggestion { return Voice{}.Battles(battles) }

// Board is in English.
//
// Deprecated: use [Voice.Board].
func Board(t *answer.Table) Screen { return Voice{}.Board(t) }

// Cancelled is in English.
//
// Deprecated: use [Voice.Cancelled].
func Cancelled() Screen { return Voice{}.Cancelled() }

// CannotAttach is in English.
//
// Deprecated: use [Voice.CannotAttach].
func CannotAttach(missing []string) Screen { return Voice{}.CannotAttach(missing) }

// CannotPost is in English.
//
// Deprecated: use [Voice.CannotPost].
func CannotPost(missing []string) Screen { return Voice{}.CannotPost(missing) }

// CellPicker is in English.
//
// Deprecated: use [Voice.CellPicker].
func CellPicker(p *orders.Panel, column int) Screen { return Voice{}.CellPicker(p, column) }

// Cells is in English.
//
// Deprecated: use [Voice.Cells].
func Cells(t *answer.Table, o game.Order) []Suggestion { return Voice{}.Cells(t, o) }

// ClassPicker is in English.
//
// Deprecated: use [Voice.ClassPicker].
func ClassPicker(classes []game.Class, thenJoin service.BattleID) Screen {
	return Voice{}.ClassPicker(classes, thenJoin)
}

// ConfirmDiscard is in English.
//
// Deprecated: use [Voice.ConfirmDiscard].
func ConfirmDiscard(things []service.Belonging, d items.Disposal) Screen {
	return Voice{}.ConfirmDiscard(things, d)
}

// Consented is in English.
//
// Deprecated: use [Voice.Consented].
func Consented(t *answer.Table, guest game.HeroID, faction game.FactionID) Screen {
	return Voice{}.Consented(t, guest, faction)
}

// Created is in English.
//
// Deprecated: use [Voice.Created].
func Created(s *heroes.Sheet) Screen { return Voice{}.Created(s) }

// Discarded is in English.
//
// Deprecated: use [Voice.Discarded].
func Discarded(things []service.Belonging) Screen { return Voice{}.Discarded(things) }

// Ending is in English.
//
// Deprecated: use [Voice.Ending].
func Ending(t *answer.Table, story []*answer.Table) Screen { return Voice{}.Ending(t, story) }

// Entered is in English.
//
// Deprecated: use [Voice.Entered].
func Entered(t *answer.Table, notice string) Screen { return Voice{}.Entered(t, notice) }

// Equipped is in English.
//
// Deprecated: use [Voice.Equipped].
func Equipped(h *items.Handled, from *answer.Table) Screen { return Voice{}.Equipped(h, from) }

// Export is in English.
//
// Deprecated: use [Voice.Export].
func Export(d *privacy.Dossier) (Screen, error) { return Voice{}.Export(d) }

// FactionDeleted is in English.
//
// Deprecated: use [Voice.FactionDeleted].
func FactionDeleted(f service.Faction) Screen { return Voice{}.FactionDeleted(f) }

// FactionList is in English.
//
// Deprecated: use [Voice.FactionList].
func FactionList(listings []factions.Listing, number int) Screen {
	return Voice{}.FactionList(listings, number)
}

// FactionRoll is in English.
//
// Deprecated: use [Voice.FactionRoll].
func FactionRoll(r *factions.Roll, number int) Screen { return Voice{}.FactionRoll(r, number) }

// Factions is in English.
//
// Deprecated: use [Voice.Factions].
func Factions(listings []factions.Listing, wanted func(factions.Listing) bool) (suggestions []Suggestion) {
	return Voice{}.Factions(listings, wanted)
}

// Failed is in English.
//
// Deprecated: use [Voice.Failed].
func Failed() Screen { return Voice{}.Failed() }

// Forgotten is in English.
//
// Deprecated: use [Voice.Forgotten].
func Forgotten() Screen { return Voice{}.Forgotten() }

// Founded is in English.
//
// Deprecated: use [Voice.Founded].
func Founded(a *allegiance.Allegiance) Screen { return Voice{}.Founded(a) }

// Given is in English.
//
// Deprecated: use [Voice.Given].
func Given(h *items.Handled) Screen { return Voice{}.Given(h) }

// HelpOn is in English.
//
// Deprecated: use [Voice.HelpOn].
func HelpOn(typed string) Screen { return Voice{}.HelpOn(typed) }

// Home is in English.
//
// Deprecated: use [Voice.Home].
func Home(h *hub.Hub) Screen { return Voice{}.Home(h) }

// Inspection is in English.
//
// Deprecated: use [Voice.Inspection].
func Inspection(i *orders.Inspection) Screen { return Voice{}.Inspection(i) }

// Invited is in English.
//
// Deprecated: use [Voice.Invited].
func Invited(r *factions.Roll, user service.UserID) Screen { return Voice{}.Invited(r, user) }

// Joined is in English.
//
// Deprecated: use [Voice.Joined].
func Joined(t *answer.Table) string { return Voice{}.Joined(t) }

// Kicked is in English.
//
// Deprecated: use [Voice.Kicked].
func Kicked(t *answer.Table, user service.UserID) Screen { return Voice{}.Kicked(t, user) }

// Leaderboard is in English.
//
// Deprecated: use [Voice.Leaderboard].
func Leaderboard(b *hub.Leaderboard) Screen { return Voice{}.Leaderboard(b) }

// Left is in English.
//
// Deprecated: use [Voice.Left].
func Left(t *answer.Table) Screen { return Voice{}.Left(t) }

// Moderated is in English.
//
// Deprecated: use [Voice.Moderated].
func Moderated(b service.Battle) Screen { return Voice{}.Moderated(b) }

// Moved is in English.
//
// Deprecated: use [Voice.Moved].
func Moved(t *answer.Table) Screen { return Voice{}.Moved(t) }

// NameTheBattle is in English.
//
// Deprecated: use [Voice.NameTheBattle].
func NameTheBattle() Screen { return Voice{}.NameTheBattle() }

// Named is in English.
//
// Deprecated: use [Voice.Named].
func Named(s *heroes.Sheet) string { return Voice{}.Named(s) }

// NextPanel is in English.
//
// Deprecated: use [Voice.NextPanel].
func NextPanel(p *orders.Panel) Screen { return Voice{}.NextPanel(p) }

// Notice is in English.
//
// Deprecated: use [Voice.Notice].
func Notice(letter *outbox.Letter, ping []service.UserID) Screen {
	return Voice{}.Notice(letter, ping)
}

// Nudge is in English.
//
// Deprecated: use [Voice.Nudge].
func Nudge(letter *outbox.Letter) Screen { return Voice{}.Nudge(letter) }

// Objects is in English.
//
// Deprecated: use [Voice.Objects].
func Objects(t *answer.Table) (suggestions []Suggestion) { return Voice{}.Objects(t) }

// Opened is in English.
//
// Deprecated: use [Voice.Opened].
func Opened(t *answer.Table, lacking Shortfall) string { return Voice{}.Opened(t, lacking) }

// OutsideServer is in English.
//
// Deprecated: use [Voice.OutsideServer].
func OutsideServer() Screen { return Voice{}.OutsideServer() }

// Overloaded is in English.
//
// Deprecated: use [Voice.Overloaded].
func Overloaded() Screen { return Voice{}.Overloaded() }

// Paces is in English.
//
// Deprecated: use [Voice.Paces].
func Paces() []Suggestion { return Voice{}.Paces() }

// Pack is in English.
//
// Deprecated: use [Voice.Pack].
func Pack(p *inventory.Pack, number int) Screen { return Voice{}.Pack(p, number) }

// Panel is in English.
//
// Deprecated: use [Voice.Panel].
func Panel(p *orders.Panel, asked Control) Screen { return Voice{}.Panel(p, asked) }

// Pieces is in English.
//
// Deprecated: use [Voice.Pieces].
func Pieces(t *answer.Table) (suggestions []Suggestion) { return Voice{}.Pieces(t) }

// Played is in English.
//
// Deprecated: use [Voice.Played].
func Played(t *answer.Table) Screen { return Voice{}.Played(t) }

// Post is in English.
//
// Deprecated: use [Voice.Post].
func Post(letter *outbox.Letter, ping []service.UserID) Screen { return Voice{}.Post(letter, ping) }

// Preferences is in English.
//
// Deprecated: use [Voice.Preferences].
func Preferences(hero service.Hero) Screen { return Voice{}.Preferences(hero) }

// Refused is in English.
//
// Deprecated: use [Voice.Refused].
func Refused(r *answer.Refusal, classes []game.Class) Screen { return Voice{}.Refused(r, classes) }

// Renamed is in English.
//
// Deprecated: use [Voice.Renamed].
func Renamed(name string) Screen { return Voice{}.Renamed(name) }

// Repeated is in English.
//
// Deprecated: use [Voice.Repeated].
func Repeated() Screen { return Voice{}.Repeated() }

// Replay is in English.
//
// Deprecated: use [Voice.Replay].
func Replay(story []*answer.Table) Screen { return Voice{}.Replay(story) }

// Retired is in English.
//
// Deprecated: use [Voice.Retired].
func Retired(hero service.Hero) Screen { return Voice{}.Retired(hero) }

// Revived is in English.
//
// Deprecated: use [Voice.Revived].
func Revived(revivals []outbox.Revival, missing []string) string {
	return Voice{}.Revived(revivals, missing)
}

// Rubbish is in English.
//
// Deprecated: use [Voice.Rubbish].
func Rubbish(p *inventory.Pack) []Suggestion { return Voice{}.Rubbish(p) }

// ServerRules is in English.
//
// Deprecated: use [Voice.ServerRules].
func ServerRules(r moderation.Rules) Screen { return Voice{}.ServerRules(r) }

// Sheet is in English.
//
// Deprecated: use [Voice.Sheet].
func Sheet(s *heroes.Sheet, own bool) Screen { return Voice{}.Sheet(s, own) }

// SidesChanged is in English.
//
// Deprecated: use [Voice.SidesChanged].
func SidesChanged(a *allegiance.Allegiance) Screen { return Voice{}.SidesChanged(a) }

// SlowDown is in English.
//
// Deprecated: use [Voice.SlowDown].
func SlowDown(wholeServer bool) Screen { return Voice{}.SlowDown(wholeServer) }

// Spells is in English.
//
// Deprecated: use [Voice.Spells].
func Spells(t *answer.Table) []Suggestion { return Voice{}.Spells(t) }

// Stages is in English.
//
// Deprecated: use [Voice.Stages].
func Stages(offers []stages.Offer) []Suggestion { return Voice{}.Stages(offers) }

// Targets is in English.
//
// Deprecated: use [Voice.Targets].
func Targets(t *answer.Table, o game.Order) (suggestions []Suggestion) { return Voice{}.Targets(t, o) }

// Things is in English.
//
// Deprecated: use [Voice.Things].
func Things(p *inventory.Pack, wanted func(service.Belonging) bool) (suggestions []Suggestion) {
	return Voice{}.Things(p, wanted)
}

// ThreadName is in English.
//
// Deprecated: use [Voice.ThreadName].
func ThreadName(b service.Battle) string { return Voice{}.ThreadName(b) }

// Topics is in English.
//
// Deprecated: use [Voice.Topics].
func Topics() []Suggestion { return Voice{}.Topics() }

// Trouble is in English.
//
// Deprecated: use [Voice.Trouble].
func Trouble(err error) Screen { return Voice{}.Trouble(err) }

// Unbanned is in English.
//
// Deprecated: use [Voice.Unbanned].
func Unbanned(user service.UserID) Screen { return Voice{}.Unbanned(user) }

// Unequipped is in English.
//
// Deprecated: use [Voice.Unequipped].
func Unequipped(h *items.Handled) Screen { return Voice{}.Unequipped(h) }

// Unrecognised is in English.
//
// Deprecated: use [Voice.Unrecognised].
func Unrecognised() Screen { return Voice{}.Unrecognised() }

// WhichBattle is in English.
//
// Deprecated: use [Voice.WhichBattle].
func WhichBattle(r *answer.Refusal, kind Kind) Screen { return Voice{}.WhichBattle(r, kind) }

// WrittenOff is in English.
//
// Deprecated: use [Voice.WrittenOff].
func WrittenOff(b service.Battle) Screen { return Voice{}.WrittenOff(b) }

// Notices in English.
//
// Deprecated: use [Voice.Outdated] and [Voice.Started].
const (
	Outdated = "⚠️ That order was not played, as the battle has moved on since it was offered. Here is how things stand."
	Started  = "⚔️ The arena has begun."
)

// Shortened names the permissions that would let a long post be shown whole.
//
// Deprecated: no permission does. A long post has a button to its log.
func (s Screen) Shortened(missing []string) Screen {
	s.Footer = joinLines(s.Footer, "-# For long posts in full, a moderator needs to give me "+s.v.and(missing)+" here.")
	return s
}

// Tags gives the picture's label for each hero who could not be known by their name.
//
// Deprecated: The use cases work out the tags themselves.
func Tags(t *answer.Table) map[game.Seat]string { return answer.TagsOf(t) }
