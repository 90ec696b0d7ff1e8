package match

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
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

// Read reads a record, however mail or an editor has saved it. With a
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
	var (
		g         *Game
		number    int
		versioned bool
	)
	for line := range strings.Lines(decode(data)) {
		number++
		if line = strings.Trim(line, " \t\n\x1a\ufeff\u00a0"); line == "" {
			continue
		}
		next := g
		switch {
		case !versioned:
			versioned, err = true, checkVersion(line)
		case g == nil:
			next, err = Open(line)
		default:
			next, err = g.Extend(line)
		}
		if fault, ok := errors.AsType[*RecordError](err); ok {
			fault.Line = number
			return g, fault
		}
		g = next
	}
	switch {
	case !versioned:
		return nil, &RecordError{Cause: NotARecord, Detail: "the file is empty"}
	case g == nil:
		return nil, &RecordError{Cause: Cut, Line: number + 1, Detail: "the header is missing"}
	}
	return g, nil
}

func checkVersion(line string) error {
	name, rest, _ := strings.Cut(line, " ")
	number, _, _ := strings.Cut(rest, " ")
	if v, err := strconv.Atoi(number); name == magic && err == nil && v > Version {
		return &RecordError{Cause: Newer, Detail: fmt.Sprintf("it has format %d, and this program reads up to %d", v, Version)}
	}
	if line != versionLine {
		return &RecordError{Cause: NotARecord, Detail: fmt.Sprintf("it should begin with %q", versionLine)}
	}
	return nil
}

// decode returns the text in UTF-8 with plain newlines. A record starts with
// ASCII, so a zero among its first two bytes shows UTF-16 that has no mark.
func decode(data []byte) string {
	encoding := unicode.UTF8
	switch bytes.IndexByte(data[:min(2, len(data))], 0) {
	case 0:
		encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	// These decoders replace what they cannot read, and the hashes then catch it.
	text, _, _ := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}
