package privacy

import (
	"time"

	"troubadour/bot/internal/work"
	"troubadour/db"
	"troubadour/game"
)

// PurseDossier is a hero's coins, and what they have lately chosen and bought.
type PurseDossier struct {
	Coins    int              `json:"coins"`
	Payments []PaymentDossier `json:"recent_changes,omitempty"`
	ShopDay  string           `json:"last_bought_from_shop_on,omitempty"`
	Wares    []int            `json:"places_in_that_days_stock,omitempty"`
	Choice   *db.DropChoice   `json:"open_choice_of_drop,omitempty"`
}

// PaymentDossier is a line of the ledger: coins that came into a purse or, below zero, left it.
type PaymentDossier struct {
	Coins int       `json:"coins"`
	Cause db.Cause  `json:"cause"`
	At    time.Time `json:"at,omitzero"`
}

func purseDossier(sc *work.Scope, hero game.HeroID) PurseDossier {
	d := PurseDossier{Coins: sc.Purse(hero)}
	for _, p := range sc.PaymentsOf(hero) {
		d.Payments = append(d.Payments, PaymentDossier(p))
	}
	if bought := sc.PurchasesOf(hero); len(bought.Wares) > 0 {
		d.ShopDay, d.Wares = bought.Day.Start().Format(time.DateOnly), bought.Wares
	}
	if choice, open := sc.DropChoiceOf(hero); open {
		d.Choice = &choice
	}
	return d
}
