package market

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"troubadour/bot/internal/answer"
)

func TestAPriceIsReadAsPeopleWriteIt(t *testing.T) {
	for want, forms := range map[int][]string{
		1000: {
			"1000", "1,000", "1.000", "1 000", "1\u00a0000", "1\u202f000", "1\u2009000", "1\u3000000", "1  000", "1'000", "1’000", "1_000",
			"1k", "1K", "1 k", "1к", "1.0k", "１０００", "１，０００", "１Ｋ", "١٠٠٠", "\u200e1000", "1,000.00", "1.000,00", "1k coins", "1 тыс. монет",
		},
		1500:      {"1.5k", "1,5k", "1.50K", "1,500", "1.5 k coins"},
		500:       {".5k", "0,5k", "0.500k"},
		120:       {"120", " 120 ", "+120", "0120", "120.", "120 coins", "120coins", "120 Coins.", "120c", "120 🪙", "🪙 120", "120 Münzen", "120 pièces", "120 монет"},
		1:         {"1", "1 coin"},
		MostPrice: {strconv.Itoa(MostPrice)},
	} {
		for _, typed := range forms {
			if got, unclear, err := ReadPrice(typed); got != want || unclear != nil || err != nil {
				t.Errorf("%q is %d, %v, %v; want %d", typed, got, unclear, err, want)
			}
		}
	}
}

func TestAPriceThatCouldMeanSeveralThingsIsAskedAbout(t *testing.T) {
	for typed, want := range map[string][]int{
		"1,5": {1, 15, 1500}, "1.00": {1, 100, 1000}, "1,000k": {1000}, "1.250k": {1250}, "1.2345k": {1234},
		"10 00": {1000}, "1,0,0": {100}, "0.5": {5, 500}, "0,500": {500}, "1,0000": {1, 1000, 10000},
	} {
		if price, unclear, err := ReadPrice(typed); price != 0 || err != nil || unclear == nil || !slices.Equal(unclear.Readings, want) {
			t.Errorf("%q is %d, %v, %v; want a choice of %v", typed, price, unclear, err, want)
		}
	}
}

func TestWhatIsNoPriceIsRefusedWithItsReason(t *testing.T) {
	for want, forms := range map[answer.Reason][]string{
		PriceTooLow:  {"0", "000", "0k", "0.0", "-1", "−5", "–5", "- 1,000", "-1.5", "－５", "-99999999999999999999"},
		PriceTooHigh: {strconv.Itoa(MostPrice + 1), "1,000,000", "1 000k", "9999k", "9007199254740991", "99999999999999999999999k", "4294967297"},
		BadPrice:     {"", " ", "k", "free", "1m", "1 million", "2 mil", "1kk", "1e3", "0x10", "10-20", "5%", "$5", "1/2", "½", "5 swords", "@everyone"},
	} {
		for _, typed := range forms {
			price, unclear, err := ReadPrice(typed)
			if refusal, _ := errors.AsType[*answer.Refusal](err); refusal == nil || refusal.Reason != want {
				t.Errorf("%q is %d, %v, %v; want %s", typed, price, unclear, err, want)
			}
		}
	}
}

func FuzzAPriceIsWithinBoundsOrNotTaken(f *testing.F) {
	f.Add("1.5k")
	f.Add("1, ,")
	f.Fuzz(func(t *testing.T, typed string) {
		if price, unclear, err := ReadPrice(typed); err == nil && unclear == nil && checkPrice(price) != nil {
			t.Errorf("%q is %d", typed, price)
		}
	})
}
