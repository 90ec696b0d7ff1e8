package invite

import (
	"errors"
	"iter"
	"regexp"
	"strings"
	"unicode"
)

// MaxText is how many bytes of a pasted text are searched.
const MaxText = 16 << 10

// Why a text is no invitation.
var (
	ErrNone  = errors.New("no code or link in the text")
	ErrWrong = errors.New("the code or link does not add up")
	ErrNewer = errors.New("the link is of a newer format")
)

var (
	// looksLikeLink tells a damaged link from other words: by its label, or by a long run that starts as one does.
	looksLikeLink = regexp.MustCompile(`carrom://join/|\ba[e-h][a-z2-7]{38}`)
	dottedCode    = regexp.MustCompile(`\b([0-9]{3}) *[.,/·_] *([0-9]{3}) *[.,/·_] *([0-9]{3})\b`)
)

// Parse finds a link or, failing that, a code in whatever was typed or pasted.
func Parse(text string) (Invitation, error) {
	text = folded(text)
	for data := range wrappedIn(text) {
		if i, err := readLink(data); err == nil || errors.Is(err, ErrNewer) {
			return i, err
		}
	}
	code, err := findCode(dottedCode.ReplaceAllString(text, "$1 $2 $3"))
	if err != nil && looksLikeLink.MatchString(text) {
		err = ErrWrong
	}
	return Invitation{Code: code}, err
}

// wrappedIn yields the bytes of each link or reply in a folded text. Only letters
// and digits count, and the CRC tells where one starts, so it does not matter
// what became of its label, or how it was wrapped and quoted.
func wrappedIn(text string) iter.Seq[[]byte] {
	text = strings.Map(func(r rune) rune {
		if strings.ContainsRune(alphabet, r) {
			return r
		}
		return -1
	}, text)
	return func(yield func([]byte) bool) {
		for at := range text {
			if data, ok := unwrap(text[at:]); ok && !yield(data) {
				return
			}
		}
	}
}

func folded(text string) string { return strings.Map(fold, text[:min(len(text), MaxText)]) }

// fold undoes what keyboards and chat programs do to an invitation.
func fold(r rune) rune {
	switch {
	case r >= '०' && r <= '९':
		return '0' + r - '०'
	case r >= '０' && r <= '９':
		return '0' + r - '０'
	case unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) || r == '>':
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return unicode.ToLower(r)
}
