package kit

import (
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

const ellipsis = "…"

// clusters cuts text into graphemes, which in Devanagari are syllables.
func clusters(text string) []string {
	var (
		s     segmenter.Segmenter
		parts []string
	)
	s.InitWithString(text)
	for it := s.GraphemeIterator(); it.Next(); {
		parts = append(parts, string(it.Grapheme().Text))
	}
	return parts
}

// pieces cuts text wherever Unicode lets a line end. Each keeps the spaces after it.
func pieces(text string) []string {
	var (
		s     segmenter.Segmenter
		parts []string
	)
	s.InitWithString(text)
	for it := s.LineIterator(); it.Next(); {
		parts = append(parts, string(it.Line().Text))
	}
	return parts
}

// wrap breaks text into lines that fit, between words if it can. It reports whether
// every word stayed whole.
func wrap(text string, fits func(string) bool) (lines []string, whole bool) {
	whole = true
	for paragraph := range strings.SplitSeq(text, "\n") {
		if fits(paragraph) {
			lines = append(lines, paragraph)
			continue
		}
		line := ""
		for _, word := range pieces(paragraph) {
			if line != "" && fits(trim(line+word)) {
				line += word
				continue
			}
			if line != "" {
				lines = append(lines, trim(line))
			}
			line = word
			if !fits(trim(word)) {
				whole = false
				parts := breakWord(trim(word), fits)
				lines, line = append(lines, parts[:len(parts)-1]...), parts[len(parts)-1]+word[len(trim(word)):]
			}
		}
		lines = append(lines, trim(line))
	}
	return lines, whole
}

func trim(line string) string { return strings.TrimRight(line, " ") }

func breakWord(word string, fits func(string) bool) []string {
	parts := []string{""}
	for _, cluster := range clusters(word) {
		if last := &parts[len(parts)-1]; *last == "" || fits(*last+cluster) {
			*last += cluster
		} else {
			parts = append(parts, cluster)
		}
	}
	return parts
}

// shorten ends a line with an ellipsis, dropping as little as it must.
func shorten(line string, fits func(string) bool) string {
	parts := clusters(line)
	for len(parts) > 1 && !fits(strings.Join(parts, "")+ellipsis) {
		parts = parts[:len(parts)-1]
	}
	return strings.Join(parts, "") + ellipsis
}

// distinguish is shorten for a text that starts as another does, and so loses its middle instead.
func distinguish(text string, others []string, fits func(string) bool) string {
	const mostHead, lead = 4, 2 // clusters kept of the start, and before the difference
	parts, same := clusters(text), 0
	for _, other := range others {
		theirs, n := clusters(other), 0
		for n < len(parts) && n < len(theirs) && parts[n] == theirs[n] {
			n++
		}
		if n < len(parts) {
			same = max(same, n)
		}
	}
	if fits(strings.Join(parts[:min(same+lead, len(parts))], "") + ellipsis) {
		return shorten(text, fits)
	}
	tail := same
	for tail > max(0, same-lead) && parts[tail-1] != " " {
		tail--
	}
	join := func(head, end int) string {
		return trim(strings.Join(parts[:head], "")) + ellipsis + strings.Join(parts[tail:end], "")
	}
	head := min(mostHead, tail)
	for head > 0 && !fits(join(head, min(same+lead, len(parts)))+ellipsis) {
		head--
	}
	if whole := join(head, len(parts)); fits(whole) {
		return whole
	}
	return shorten(join(head, len(parts)), fits)
}
