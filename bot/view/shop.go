package view

import "troubadour/bot/internal/items"

// The shop's controls.
const (
	OpenShop Kind = "shop"
	BuyWare  Kind = "ware" // Round, the day; Page, the ware's place; Check
)

func (v Voice) shopButton() Button {
	return Button{v.say("shop.button"), Quiet, Control{Kind: OpenShop}}
}

// Shop is the day's stock. What a hero cannot buy yet takes one short line.
func (v Voice) Shop(s *items.Shop) Screen {
	lines := []string{details(v.say("shop.heading"), v.purse(s.Pack.Coins))}
	var entries []Entry
	for _, ware := range s.Wares {
		name, price := plain(v.thingName(ware.Thing)), v.coins(ware.Price)
		switch {
		case ware.Needs > 0:
			lines = append(lines, small(details(v.say("shop.locked", with("thing", name), with("stage", ware.Needs)), price)))
		case ware.Had:
			lines = append(lines, "- "+details(name, v.say("shop.had")))
		case ware.Spare:
			lines = append(lines, "- "+details(name, price, v.say("shop.spare")))
		default:
			lines = append(lines, "- "+details("**"+name+"**", price, v.describe(ware.Thing)))
			entries = append(entries, Entry{
				Label: details(v.thingName(ware.Thing), price), Detail: v.describe(ware.Thing),
				Control: Control{Kind: BuyWare, Round: ware.Tag.Day, Page: ware.Tag.Place, Check: ware.Tag.Fingerprint},
			})
		}
	}
	screen := v.screen(append(lines, small(v.say("shop.terms", with("when", relative(s.Restock)))))...)
	if ware := s.Bought; ware != nil {
		screen = screen.Captioned(v.say("shop.bought", with("thing", plain(v.thingName(ware.Thing))), with("price", v.coins(ware.Price))))
	}
	return screen.withMenu(v.say("shop.menu"), entries).withButtons(v.packButton(), v.playButton())
}

func (v Voice) withShop(line string) Screen {
	return v.screen(line).withButtons(v.shopButton(), v.packButton(), v.playButton())
}
