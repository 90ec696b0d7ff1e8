package match

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Cause says why a record could not be read.
type Cause string

// The causes.
const (
	NotARecord Cause = "this is not a carrom record"
	Newer      Cause = "the record is from a newer version; please update"
	TooLarge   Cause = "the record is too large"
	Cut        Cause = "the line is cut short"
	Altered    Cause = "the line has been altered: it does not match its hash"
	OutOfOrder Cause = "the line does not follow the one before: one is missing, moved or altered"
	Impossible Cause = "the line tells of something that cannot have happened"
)

// RecordError is a fault in a record.
type RecordError struct {
	Cause  Cause
	Line   int // from 1, counting blank lines; 0 if no line is to blame
	Detail string
}

func (e *RecordError) Error() string {
	text := string(e.Cause)
	if e.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Line, text)
	}
	if e.Detail != "" {
		text += " (" + e.Detail + ")"
	}
	return text
}

// Read reads a record, however mail, a chat or an editor has saved it. With a
// *RecordError it also returns the sound part before the fault, or nil if even
// the header is lost.
func Read(r io.Reader) (*Game, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxSize {
		return nil, &RecordError{Cause: TooLarge, Detail: fmt.Sprintf("the limit is %d MiB", MaxSize>>20)}
	}
	return readText(decode(data))
}

func readText(text string) (*Game, error) {
	version, entries := findVersion(unstamped(text))
	first := entries.line
	switch {
	case first == 0:
		return nil, &RecordError{Cause: NotARecord, Detail: "the file is empty"}
	case version == 0:
		return nil, &RecordError{Cause: NotARecord, Line: first, Detail: fmt.Sprintf("no line is like %q", versionLine(newest))}
	case version > newest:
		return nil, &RecordError{Cause: Newer, Line: first, Detail: fmt.Sprintf("it has format %d, and this program reads up to %d", version, newest)}
	}
	var g *Game
	header := 0 // its version
	for p := entries.next(); p.text != "" && (g == nil || p.isEntry(g.Len()+1)); p = entries.next() {
		next, err := readPassage(g, &p)
		if fault, ok := errors.AsType[*RecordError](err); ok {
			fault.Line = p.line
			return g, fault
		}
		g, header = next, cmp.Or(header, next.version)
	}
	switch {
	case g == nil:
		return nil, &RecordError{Cause: Cut, Line: first + 1, Detail: "the header is missing"}
	case header > version:
		return g, &RecordError{Cause: Altered, Line: first, Detail: fmt.Sprintf("the header is that of format %d", header)}
	}
	g.version = version
	return g, nil
}

func readPassage(g *Game, p *passage) (*Game, error) {
	switch {
	case !p.sealed && !p.ownLine:
		return nil, &RecordError{Cause: Altered}
	case g == nil:
		return Open(p.entry())
	}
	return g.Extend(p.entry())
}

// decode returns the text in UTF-8 with plain newlines.
func decode(data []byte) string {
	// The decoder replaces what it cannot read, and the hashes then catch it.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}
