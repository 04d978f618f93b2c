package market

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"troubadour/bot/internal/answer"
	"troubadour/bot/internal/sift"
	"troubadour/bot/internal/spelling"
)

// Unclear is a typed price that could mean more than one number, or no whole one.
type Unclear struct {
	Typed    string
	Readings []int // those that could be asked, lowest first
}

const thousand = 1000

var (
	// A price is a sign, a number, a word for thousands and a word for coins. No other word is passed over, as it might be "million".
	priceForm = regexp.MustCompile(`^(?:🪙 ?)?([+-]?) ?([.,]?\d[\d.,' _]*?) ?(k|к|thousand|tsd|tausend|mille|тыс|тысяч[аи]?)?\.? ?` +
		`(?:🪙|c|g|gp|gold|coins?|monedas?|moedas?|pi[eè]ces?|m(?:ü|u|ue)nzen?|монет[аыу]?)?\.?$`)
	digitsOnly = regexp.MustCompile(`^\d+$`)
	grouped    = regexp.MustCompile(`^[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.00?)?|(?:\.\d{3})+(?:,00?)?|(?:[' _]\d{3})+(?:[.,]00?)?)$`)
	noCents    = regexp.MustCompile(`[.,]00?$`)
	decimal    = regexp.MustCompile(`^(\d*)[.,](\d+)$`)
	nonDigit   = regexp.MustCompile(`\D`)
)

// ReadPrice reads a price as people in any country write one. It guesses nothing: what is Unclear has to be asked about.
func ReadPrice(typed string) (int, *Unclear, error) {
	parts := priceForm.FindStringSubmatch(tidy(typed))
	if parts == nil {
		return 0, nil, &answer.Refusal{Reason: BadPrice, Text: typed}
	}
	readings, sure := readingsOf(parts[2], parts[3] != "")
	switch allowed := sift.Keep(readings, func(n int) bool { return checkPrice(n) == nil }); {
	case parts[1] == "-":
		return 0, nil, checkPrice(0)
	case len(allowed) == 0:
		return 0, nil, checkPrice(slices.Max(readings))
	case sure:
		return allowed[0], nil, nil
	default:
		return 0, &Unclear{typed, slices.Compact(slices.Sorted(slices.Values(allowed)))}, nil
	}
}

func checkPrice(price int) error {
	switch {
	case price < 1:
		return &answer.Refusal{Reason: PriceTooLow}
	case price > MostPrice:
		return &answer.Refusal{Reason: PriceTooHigh}
	}
	return nil
}

// readingsOf gives what digits and separators could mean, and whether that is beyond doubt.
func readingsOf(number string, thousands bool) (readings []int, sure bool) {
	scale := 1
	if thousands {
		scale = thousand
	}
	switch fraction := decimal.FindStringSubmatch(number); {
	case digitsOnly.MatchString(number):
		return []int{valueOf(number) * scale}, true
	case grouped.MatchString(number) && (!thousands || fraction == nil):
		return []int{valueOf(noCents.ReplaceAllString(number, "")) * scale}, true
	case fraction == nil:
		return []int{valueOf(number) * scale}, false
	case thousands:
		return []int{thousandsOf(fraction[1], fraction[2])}, len(fraction[2]) < 3 || valueOf(fraction[1]) == 0 && len(fraction[2]) == 3
	default:
		return []int{valueOf(fraction[1]), valueOf(number), thousandsOf(fraction[1], fraction[2])}, false
	}
}

// thousandsOf makes 1500 of "1" and "5".
func thousandsOf(whole, fraction string) int { return valueOf(whole + (fraction + "00")[:3]) }

// valueOf reads the digits alone. A number too long to hold is merely very large.
func valueOf(number string) int {
	n, _ := strconv.ParseInt(nonDigit.ReplaceAllString(number, ""), 10, 32)
	return int(min(n, MostPrice+1))
}

// tidy leaves lower-case letters, ASCII digits and one form of each separator, whatever keyboard typed them.
func tidy(typed string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("’‘ʼ`′٬", r):
			return '\''
		case r == '。', r == '٫':
			return '.'
		case r == '−', unicode.Is(unicode.Pd, r):
			return '-'
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return unicode.ToLower(spelling.ASCIIDigit(r))
	}, norm.NFKC.String(strings.ReplaceAll(typed, "´", "'")))
	return strings.Join(strings.Fields(plain), " ")
}
