package people

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"carrom/match"
)

// Keyboards that were laid out for old Nepali fonts build one sign from its visible
// parts. These are the parts, and the sign that they look like.
var (
	joiners = strings.NewReplacer("\u200c", "", "\u200d", "")
	signs   = strings.NewReplacer(
		"\u093e\u0947", "\u094b", "\u0947\u093e", "\u094b", // ो
		"\u093e\u0948", "\u094c", "\u0948\u093e", "\u094c", // ौ
		"\u093e\u0945", "\u0949", // ॉ
		"\u0945\u0902", "\u0901", // ँ
		"\u094d\u093e", "", // a half letter and a stem are the whole letter
		":", "\u0903",
	)
	vowels = strings.NewReplacer(
		"\u0905\u093e", "\u0906", // आ
		"\u0905\u094b", "\u0913", "\u0906\u0947", "\u0913", // ओ
		"\u0905\u094c", "\u0914", "\u0906\u0948", "\u0914", // औ
		"\u090f\u0947", "\u0910", // ऐ
		"\u0930\u094d\u0907", "\u0908", // ई
	)
)

// Key is what two names that look alike have in common.
func Key(name string) string {
	return vowels.Replace(signs.Replace(cases.Fold().String(norm.NFKC.String(joiners.Replace(match.CleanName(name))))))
}
