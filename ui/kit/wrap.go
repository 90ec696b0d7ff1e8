package kit

import (
	"strings"
	"unicode"
)

const (
	virama   = '\u094d'
	joiner   = '\u200d'
	ellipsis = "…"
)

// clusters cuts a word wherever it may be broken: never before a vowel sign or
// other mark, and never inside a conjunct.
func clusters(word string) []string {
	var (
		parts []string
		start int
		prev  rune
	)
	for i, r := range word {
		if i > 0 && !unicode.In(r, unicode.M, unicode.Cf) && prev != virama && prev != joiner {
			parts, start = append(parts, word[start:i]), i
		}
		prev = r
	}
	return append(parts, word[start:])
}

// wrap breaks text into lines that fit, at spaces if it can. It reports whether
// every word stayed whole.
func wrap(text string, fits func(string) bool) (lines []string, whole bool) {
	whole = true
	for paragraph := range strings.SplitSeq(text, "\n") {
		if fits(paragraph) {
			lines = append(lines, paragraph)
			continue
		}
		line := ""
		for word := range strings.SplitSeq(paragraph, " ") {
			if line != "" && fits(line+" "+word) {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			if line = word; !fits(word) {
				whole = false
				pieces := breakWord(word, fits)
				lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
			}
		}
		lines = append(lines, line)
	}
	return lines, whole
}

func breakWord(word string, fits func(string) bool) []string {
	pieces := []string{""}
	for _, cluster := range clusters(word) {
		if last := &pieces[len(pieces)-1]; *last == "" || fits(*last+cluster) {
			*last += cluster
		} else {
			pieces = append(pieces, cluster)
		}
	}
	return pieces
}

// shorten ends a line with an ellipsis, dropping as little as it must.
func shorten(line string, fits func(string) bool) string {
	parts := clusters(line)
	for len(parts) > 1 && !fits(strings.Join(parts, "")+ellipsis) {
		parts = parts[:len(parts)-1]
	}
	return strings.Join(parts, "") + ellipsis
}
