package invite

import (
	"errors"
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

// Parse finds a link or, failing that, a code in whatever was typed or pasted.
func Parse(text string) (Invitation, error) {
	text = strings.Map(fold, text[:min(len(text), MaxText)])
	links := strings.Split(strings.ReplaceAll(text, " ", ""), prefix)[1:]
	var linkErr error
	for _, link := range links {
		i, err := readLink(link)
		if err == nil || errors.Is(err, ErrNewer) {
			return i, err
		}
		linkErr = err
	}
	code, err := findCode(text)
	if err != nil && linkErr != nil {
		err = linkErr
	}
	return Invitation{Code: code}, err
}

// fold undoes what keyboards and chat programs do to an invitation.
func fold(r rune) rune {
	switch {
	case r >= '०' && r <= '९':
		return '0' + r - '०'
	case r >= '０' && r <= '９':
		return '0' + r - '０'
	case unicode.IsSpace(r) || unicode.Is(unicode.Dash, r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return unicode.ToLower(r)
}
