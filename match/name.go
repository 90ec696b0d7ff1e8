package match

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// The limits of a name.
const (
	MaxSyllables = 40  // graphemes: a Latin letter or a Devanagari syllable is one
	MaxNameBytes = 128 // in UTF-8, so that four names fit a record's line
)

// CleanName makes any text fit to be a name: one short line, cut between
// syllables, with nothing invisible in it except the two joiners that
// Devanagari spelling needs. Text that would show nothing gives no name.
func CleanName(text string) string { return visibleOrNone(tidy(text)) }

// NameTooLong reports whether CleanName would cut the text short.
func NameTooLong(text string) bool { return tidy(text) != oneLine(text) }

func tidy(text string) string { return cutName(oneLine(text)) }

func oneLine(text string) string {
	printable := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '\u200c' || r == '\u200d' || unicode.IsGraphic(r) && r != utf8.RuneError:
			return r
		}
		return -1
	}, text)
	return strings.Join(strings.Fields(printable), " ")
}

// cutName returns the longest run of whole syllables that fits.
func cutName(name string) string {
	fits := func(name string, syllables int) bool { return syllables <= MaxSyllables && len(name) <= MaxNameBytes }
	if fits(name, utf8.RuneCountInString(name)) {
		return name
	}
	var s segmenter.Segmenter
	// A syllable that reaches past twice the limit cannot fit, so the rest needs no look.
	s.InitWithString(name[:min(len(name), 2*MaxNameBytes)])
	kept := ""
	for syllables, n := s.GraphemeIterator(), 1; syllables.Next(); n++ {
		longer := kept + string(syllables.Grapheme().Text)
		if !fits(longer, n) {
			break
		}
		kept = longer
	}
	return strings.TrimSpace(kept)
}

func visibleOrNone(name string) string {
	const brailleBlank = '\u2800'
	if !strings.ContainsFunc(name, func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
			!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != brailleBlank
	}) {
		return ""
	}
	return name
}
