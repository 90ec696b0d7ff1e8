package match

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Mail wraps a record, quotes it and puts words round it. One rule undoes all
// that: an entry runs to the end of its hash, and neither white space nor ">"
// is part of it. No value holds either, and the hash proves the reading.

// chatStamp is the time and the sender that a chat app puts above or before a
// message, which may begin inside an entry. A piece of an entry never looks like
// one, since its only colon before a space comes after an equals sign.
var chatStamp = regexp.MustCompile(`^.{0,80}\pN[:.]\pN\pN(?:.{0,200}:[ \x{a0}]|.{0,12}\]:?\n)`)

// unstamped takes the chat stamps out, and leaves every line its number.
func unstamped(text string) string {
	var plain strings.Builder
	for line := range strings.Lines(text) {
		if head, _, _ := strings.Cut(line, "="); strings.ContainsAny(head, ":]") {
			line = line[len(strings.TrimSuffix(chatStamp.FindString(head), "\n")):]
		}
		plain.WriteString(line)
	}
	return plain.String()
}

// passage is a stretch of a record's text, without white space or quote marks.
type passage struct {
	text      string
	line      int  // where it starts
	firstLine int  // the length of the text's part on that line
	ownLine   bool // nothing comes before it on that line
	sealed    bool // it ends with a hash
}

// passages walks through the text after a record's version.
type passages struct {
	rest string
	line int
}

func ignored(r rune) bool {
	return unicode.IsSpace(r) || r == '>' || r == '\x1a' || r == '`' || unicode.Is(unicode.Cf, r)
}

// next returns the text up to the end of the next hash or, failing that, all the rest.
func (s *passages) next() passage {
	const hashKey = "hash="
	var (
		p    passage
		text strings.Builder
		end  = -1
	)
	for i, r := range s.rest {
		switch {
		case text.Len() == end:
			p.text, p.sealed, s.rest = text.String(), true, s.rest[i:]
			return p
		case r == '\n':
			s.line++
			p.ownLine = p.ownLine || text.Len() == 0
		case !ignored(r):
			if text.Len() == 0 {
				p.line = s.line
			}
			text.WriteRune(r)
			if p.line == s.line {
				p.firstLine = text.Len()
			}
			if r == '=' && strings.HasSuffix(text.String(), hashKey) {
				end = text.Len() + hashLength
			}
		}
	}
	p.text, p.sealed, s.rest = text.String(), text.Len() == end, ""
	return p
}

// isEntry tells all or the start of the entry of that number from words below the record.
func (p *passage) isEntry(number int) bool {
	if !p.ownLine || strings.Contains(p.text, "prev=") {
		return true
	}
	for _, kind := range kinds {
		start := strconv.Itoa(number) + string(kind)
		if strings.HasPrefix(p.text, start) || strings.Contains(p.text, start+"seat=") || strings.HasPrefix(start, p.text[:p.firstLine]) {
			return true
		}
	}
	return false
}

var kinds = [...]Kind{Start, Stroke, Resign, Replace, Hint, Timeout, Place, TakeBack, Board, Point, Time, Draw}

// keys has every field's name. None is the end of another.
var keys = strings.Fields(`prev hash seat place angle power touched striker fell moved returned player
	id started online players scoring length queen foulEndsTurn queenNeedsWin seat0 seat1 seat2 seat3
	variant firstBreak forwardOnly handicap clock surface wood boards winner left foul coins whites`)

var opening = regexp.MustCompile(`([0-9]+)[a-z]+(?:seat|id)=`)

// entry returns the passage as a line of the record, without any words before
// it, such as a sender's name. Those may end in a digit, so the hash decides.
func (p *passage) entry() string {
	line := spaced(p.text)
	if sealed(line) {
		return line
	}
	if at := opening.FindStringSubmatchIndex(p.text); at != nil {
		for start := max(at[2], at[3]-len(strconv.Itoa(MaxEntries))); start < at[3]; start++ {
			if shorter := spaced(p.text[start:]); sealed(shorter) {
				return shorter
			}
		}
	}
	return line
}

func sealed(line string) bool {
	body, hash, found := strings.Cut(line, " hash=")
	return found && hashOf(body) == hash
}

// spaced puts an entry's spaces back: one after its number, and one before each key.
func spaced(text string) string {
	rest := strings.TrimLeft(text, "0123456789")
	var line strings.Builder
	line.WriteString(text[:len(text)-len(rest)] + " ")
	for part := range strings.SplitAfterSeq(rest, "=") {
		before, keyed := strings.CutSuffix(part, "=")
		for _, key := range keys {
			if keyed && strings.HasSuffix(before, key) {
				line.WriteString(before[:len(before)-len(key)] + " ")
				part = part[len(before)-len(key):]
				break
			}
		}
		line.WriteString(part)
	}
	return line.String()
}

var versionPattern = regexp.MustCompile(`(?:^|[:\]][\s\pZ\p{Cf}\x60]*)` + magic + `[ \x{a0}]([1-9][0-9]{0,8})(?:[\s\pZ]|$)`)

// findVersion passes over any words above a record. Its version is the last one
// named at the start of a line or a message, before its first field. With none, it returns 0
// and stands at the first line that is not blank, if there is one.
func findVersion(text string) (version int, after passages) {
	number, offset := 0, 0
	for line := range strings.Lines(text) {
		number++
		words := strings.TrimLeftFunc(line, ignored)
		if at := versionPattern.FindStringSubmatchIndex(words); at != nil {
			version, _ = strconv.Atoi(words[at[2]:at[3]])
			after = passages{rest: text[offset+len(line)-len(words)+at[3]:], line: number}
		} else if after.line == 0 && words != "" {
			after.line = number
		}
		offset += len(line)
		if version != 0 && strings.Contains(line, "=") {
			break
		}
	}
	return version, after
}
