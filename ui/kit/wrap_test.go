package kit

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func within(runes int) func(string) bool {
	return func(line string) bool { return utf8.RuneCountInString(line) <= runes }
}

func TestConjunctsAndVowelSignsStayWithTheirLetters(t *testing.T) {
	for word, want := range map[string][]string{
		"स्ट्राइकर":   {"स्ट्रा", "इ", "क", "र"},
		"अङ्क":        {"अ", "ङ्क"},
		"सर्\u200dयो": {"स", "र्\u200dयो"},
		"तपाईंको":     {"त", "पा", "ईं", "को"},
		"Se\u0301n":   {"S", "e\u0301", "n"},
	} {
		if got := clusters(word); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestTextWrapsAtSpacesAndOnlyThenBetweenClusters(t *testing.T) {
	for _, c := range []struct {
		text  string
		width int
		want  string
		whole bool
	}{
		{"one two three", 7, "one two|three", true},
		{"one\ntwo three", 20, "one|two three", true},
		{"क स्ट्राइकर ख", 7, "क|स्ट्राइ|कर ख", false},
		{"स्ट्राइकर", 2, "स्ट्रा|इक|र", false},
		{"", 5, "", true},
	} {
		lines, whole := wrap(c.text, within(c.width))
		if got := strings.Join(lines, "|"); got != c.want || whole != c.whole {
			t.Errorf("%q in %d: got %q, %v", c.text, c.width, got, whole)
		}
	}
	if got := shorten("अङ्कको खेल", within(4)); got != "अ…" {
		t.Errorf("shortened to %q", got)
	}
}

func TestACutNameKeepsWhatTellsItFromAnother(t *testing.T) {
	for _, names := range [][]string{
		{"Ram Bahadur Thapa", "Ram Bahadur Rana", "Ram Kumar Thapa"}, {"Sita Kumari Shrestha 1", "Sita Kumari Shrestha 2"},
		{"Sita Kumari Shrestha", "Sita Kumari Shrestha (east)"}, {"रामबहादुर थापा मगर", "रामबहादुर थापा क्षेत्री"},
	} {
		for width := 6; width < 14; width++ {
			fits, seen := func(s string) bool { return len(clusters(s)) <= width }, map[string]string{}
			for i, name := range names {
				short := distinguish(name, append(names[:i:i], names[i+1:]...), fits)
				if !fits(short) || seen[short] != "" {
					t.Errorf("in %d, %q is %q, as %q is", width, name, short, seen[short])
				}
				seen[short] = name
			}
		}
	}
}
