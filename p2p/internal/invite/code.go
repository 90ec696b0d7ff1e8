// Package invite writes and reads invitations: the code that is read out and
// the link that is sent. It opens no socket and knows nothing of the game.
package invite

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Code names a table. It is seven random digits and two check digits (ISO 7064
// MOD 97-10), so that a slip of the tongue is told from a table that is gone.
// Zero is no code.
type Code uint32

const codeDigits = 9

// NewCode draws a code.
func NewCode() Code {
	var random [8]byte
	_, _ = rand.Read(random[:]) // never fails
	body := (1_000_000 + binary.BigEndian.Uint64(random[:])%9_000_000) * 100
	return Code(body + 98 - body%97)
}

// Valid reports whether the code has nine digits that add up.
func (c Code) Valid() bool { return c >= 100_000_000 && c <= 999_999_999 && c%97 == 1 }

// String returns the code in groups of three.
func (c Code) String() string {
	return fmt.Sprintf("%03d-%03d-%03d", uint32(c/1_000_000), uint32(c/1000%1000), uint32(c%1000))
}

var digitRuns = regexp.MustCompile(`[0-9]+( +[0-9]+)*`)

// findCode looks for a code in folded text. A number that stands alone comes
// before one picked out of a longer row, such as a time followed by the code.
func findCode(text string) (Code, error) {
	var picked Code
	err := ErrNone
	for _, run := range digitRuns.FindAllString(text, -1) {
		groups := strings.Fields(run)
		if digits := strings.Join(groups, ""); len(digits) >= codeDigits-2 {
			if code := codeOf(digits); code != 0 {
				return code, nil
			}
			err = ErrWrong
		}
		for ; picked == 0 && len(groups) > 0; groups = groups[1:] {
			picked = leadingCode(groups)
		}
	}
	if picked != 0 {
		return picked, nil
	}
	return 0, err
}

func leadingCode(groups []string) Code {
	digits := ""
	for _, group := range groups {
		digits += group
		if len(digits) >= codeDigits {
			break
		}
	}
	return codeOf(digits)
}

func codeOf(digits string) Code {
	n, err := strconv.ParseUint(digits, 10, 32)
	if len(digits) != codeDigits || err != nil || !Code(n).Valid() {
		return 0
	}
	return Code(n)
}
