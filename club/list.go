package club

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"carrom/match"
)

// Listed is a name from a list that somebody typed or pasted.
type Listed struct {
	Name    string // as it was written, so perhaps too long
	Heading bool   // it seems to be the list's title or a column's
	Repeat  bool   // it is above already
}

var (
	// A list's number or bullet, in any digits, and the time and sender that a chat puts before a message.
	bullet = regexp.MustCompile(`^(?:[(\[#]?\p{Nd}+(?:\s*[.):\]।\-–—]+\s*|\s+)|[-–—•*·◦▪●>✓✔✅☑]+\x{fe0f}?\s*)`)
	stamp  = regexp.MustCompile(`^\[?\p{Nd}+[/.:-]\p{Nd}+.{0,30}?(?:\]| -) [^:]{1,40}: `)

	headings = []string{"name", "names", "full name", "player", "players", "member", "members", "entrants", "नाम", "खेलाडी", "नामावली", "सदस्य", "नाम थर", "खेलाडीको नाम"}
	counters = []string{"no", "no.", "s.n.", "s.n", "sn", "s.no", "s.no.", "क्र.सं.", "क्र.सं", "सि.नं.", "सि.नं"}
)

// ReadList finds the names in a line with commas, a numbered list from a chat, or rows copied from a spreadsheet.
func ReadList(text string) []Listed {
	lines := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("\n\r\u2028\u2029", r) })
	var list []Listed
	seen, bullets := map[string]bool{}, 0
	for _, line := range lines {
		line = stamp.ReplaceAllString(strings.TrimFunc(line, blank), "")
		if bullet.MatchString(line) {
			bullets++
		}
		names := namesOn(line)
		titles := len(list) == 0 && len(lines) > 1 && slices.ContainsFunc(names, func(name string) bool { return slices.Contains(headings, strings.ToLower(name)) })
		for _, name := range names {
			key := cases.Fold().String(norm.NFC.String(name))
			list, seen[key] = append(list, Listed{Name: name, Heading: titles || strings.HasSuffix(name, ":"), Repeat: seen[key]}), true
		}
		if bullets == 1 && len(list) == 2 && bullet.MatchString(line) { // one line above a list
			list[0].Heading = true
		}
	}
	return list
}

func blank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200e' || r == '\u200b' }

// namesOn takes only the first name of a spreadsheet's row.
func namesOn(line string) []string {
	var names []string
	row := strings.Contains(line, "\t")
	for _, cell := range strings.FieldsFunc(line, func(r rune) bool { return r == '\t' || !row && strings.ContainsRune(",;，", r) }) {
		name := strings.Join(strings.Fields(bullet.ReplaceAllString(strings.Trim(strings.TrimFunc(cell, blank), `"`), "")), " ")
		if strings.ContainsFunc(match.CleanName(name), unicode.IsLetter) && !slices.Contains(counters, strings.ToLower(name)) {
			names = append(names, name)
		}
	}
	if row {
		return names[:min(1, len(names))]
	}
	return names
}
