package match

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func sampleText(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/v1-" + name + Extension)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func sample(t testing.TB, name string) *Game {
	t.Helper()
	g, err := Read(strings.NewReader(sampleText(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Players keep files like these. Never change them, nor what is expected of them.
func TestVersion1FilesOpenWhole(t *testing.T) {
	type facts struct {
		entries, strokes, board int
		scores                  [4]int
		winners                 [4]bool
		hinted, online          bool
		first, second           Player
	}
	for name, want := range map[string]facts{
		"match":   {60, 59, 4, [4]int{0, 29}, [4]bool{1: true}, true, false, Player{Name: "खेलाडी १"}, Player{Level: Hard}},
		"points":  {52, 51, 1, [4]int{17, 0, 4}, [4]bool{0: true}, false, true, Player{Name: "A = 100% <b>"}, Player{Level: Expert}},
		"pairs":   {13, 12, 1, [4]int{}, [4]bool{1: true}, false, false, Player{}, Player{Level: Medium}},
		"no-room": {3, 3, 1, [4]int{}, [4]bool{}, false, false, Player{}, Player{}},
	} {
		g := sample(t, name)
		p := g.Position()
		got := facts{g.Len(), g.Strokes(), p.Board, p.Scores, p.Winners, g.Hinted(), g.Header().Online, g.Players()[0], g.Players()[1]}
		if got != want || string(g.Bytes()) != sampleText(t, name) {
			t.Errorf("%s\n got %+v\nwant %+v", name, got, want)
		}
	}
}

func TestARecordFromMailOrNotepadReadsTheSame(t *testing.T) {
	text := sampleText(t, "pairs")
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
		encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, form := range map[string]string{
		"CRLF":             crlf,
		"CR":               strings.ReplaceAll(text, "\n", "\r"),
		"CRCRLF":           strings.ReplaceAll(text, "\n", "\r\r\n"),
		"a mark":           "\ufeff" + crlf,
		"blank lines":      "\n \n" + strings.ReplaceAll(text, "\n", "\n\t\n\n"),
		"padded lines":     strings.ReplaceAll(text, "\n", " \u00a0\n\t"),
		"no final newline": strings.TrimSpace(text),
		"Ctrl-Z":           crlf + "\x1a",
		"UTF-16LE":         utf16(unicode.LittleEndian, unicode.UseBOM, crlf),
		"UTF-16BE":         utf16(unicode.BigEndian, unicode.UseBOM, crlf),
	} {
		if g, err := Read(strings.NewReader(form)); err != nil || string(g.Bytes()) != text {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// expectFault wants a cause, its line, and so many sound entries; -1 for not even a header.
func expectFault(t *testing.T, text string, cause Cause, line, sound int) {
	t.Helper()
	g, err := Read(strings.NewReader(text))
	got := -1
	if g != nil {
		got = g.Len()
	}
	if fault, ok := errors.AsType[*RecordError](err); !ok || fault.Cause != cause || fault.Line != line || got != sound {
		t.Errorf("got %d entries and %v\nwant %d and line %d: %s", got, err, sound, line, cause)
	}
}

func TestARecordCutAnywhereIsUnfinishedOrNamesTheLine(t *testing.T) {
	text := sampleText(t, "pairs")
	for end := len("carrom 1\n0"); end < len(text)-1; end++ {
		cut := text[:end]
		lines := strings.Count(strings.TrimSuffix(cut, "\n"), "\n") + 1
		if text[end-1] != '\n' && text[end] != '\n' {
			expectFault(t, cut, Cut, lines, lines-3)
		} else if g, err := Read(strings.NewReader(cut)); err != nil || g.Over() || g.Len() != lines-2 {
			t.Fatalf("stopping after line %d: %v", lines, err)
		}
	}
}

func TestAChangeToAnyByteIsNoticedOnItsLine(t *testing.T) {
	text := sampleText(t, "pairs")
	for at := range len(text) {
		if text[at] == '\n' {
			continue // which would become other white space
		}
		altered := []byte(text)
		altered[at] ^= 1
		_, err := Read(bytes.NewReader(altered))
		if fault, ok := errors.AsType[*RecordError](err); !ok || fault.Line != 1+strings.Count(text[:at], "\n") {
			t.Fatalf("byte %d: %v", at, err)
		}
	}
}

func TestEachFaultHasItsCauseAndLine(t *testing.T) {
	text := sampleText(t, "pairs")
	lines := slices.Collect(strings.Lines(text))
	join := func(parts ...[]string) string { return strings.Join(slices.Concat(parts...), "") }
	expectFault(t, "", NotARecord, 0, -1)
	expectFault(t, "\x89PNG\r\n", NotARecord, 1, -1)
	expectFault(t, "carrom 1\n", Cut, 2, -1)
	expectFault(t, "\ncarrom 99 with more\n???", Newer, 2, -1)
	expectFault(t, "\n\n"+strings.Replace(text, "place=853", "place=854", 1), Altered, 5, 0)
	expectFault(t, strings.TrimSpace(text)+" thanks!", Altered, 15, 13)
	expectFault(t, join(lines[:4], lines[5:]), OutOfOrder, 5, 2)
	expectFault(t, join(lines[:5], lines[4:]), OutOfOrder, 6, 3)
	expectFault(t, join(lines[:3])+"2 stroke "+strings.Repeat("x", MaxLine+1), TooLarge, 4, 1)
	expectFault(t, text+strings.Repeat("\n", MaxSize), TooLarge, 0, -1)
	if _, err := Read(iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failing disk gave %v", err)
	}
}

func bodyOf(g *Game) string {
	body, _, _ := strings.Cut(g.Line(), " prev=")
	return body
}

func TestALineWithTrueHashesMustStillBePossible(t *testing.T) {
	history := sample(t, "pairs").History()
	for _, c := range [][3]string{
		{"seat=0", "seat=1", "out of turn"},
		{"2 stroke", "3 stroke", "not written as"},
		{"stroke", "dance", "no kind of entry"},
		{"power=502086", "power=1000001", "power"},
		{"power=502086", "power=x", "not a whole number"},
		{" power=502086", "", "power is missing"},
		{"fell=0;4", "fell=0;4;9", "not on the board"},
		{"fell=0;4", "fell=0;19", "no piece 19"},
		{"touched=true", "touched=false", "none was touched"},
		{"-86811,29861", "-56071,321915", "overlap"},
		{"-86811,29861", "-386811,29861", "off the surface"},
		{"-163612,244376", "-963612,244376", "striker stopped off the surface"},
		{"returned=-", "returned=4:0,0", "not those that the referee"},
	} {
		line, _ := seal(strings.Replace(bodyOf(history[2]), c[0], c[1], 1), history[1].Hash())
		_, err := history[1].Extend(line)
		if fault, ok := errors.AsType[*RecordError](err); !ok || fault.Cause != Impossible || !strings.Contains(fault.Detail, c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sampleText(f, "no-room")))
	f.Add([]byte("\xff\xfec\x00a\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := Read(bytes.NewReader(data))
		if _, ok := errors.AsType[*RecordError](err); !ok && (err != nil || g == nil) {
			t.Fatalf("no game and no cause: %v", err)
		}
		if g != nil {
			expectSound(t, g)
		}
	})
}

// FuzzExtend seals what it makes up, as a dishonest peer could: chance alone never gets past a hash.
func FuzzExtend(f *testing.F) {
	games := slices.Concat(sample(f, "pairs").History(), sample(f, "no-room").History(), sample(f, "points").History())
	for _, name := range []string{"laws", "wood", "money"} {
		games = append(games, sure(Read(bytes.NewReader(sure(os.ReadFile("testdata/v2-"+name+Extension))))).History()...)
	}
	games = append(games, sure(Read(bytes.NewReader(sure(os.ReadFile("testdata/v3-wood"+Extension))))).History()...)
	for i, g := range games {
		f.Add(uint8(i), bodyOf(g))
	}
	f.Fuzz(func(t *testing.T, index uint8, body string) {
		extend, prev := Open, seedOf(versionOfHeader(games[int(index)%len(games)].Line()))
		if before := games[int(index)%len(games)].Prev(); before != nil {
			extend, prev = before.Extend, before.Hash()
		}
		line, _ := seal(body, prev)
		g, err := extend(line)
		if err == nil {
			expectSound(t, g)
			_ = g.Verify()
		} else if _, ok := errors.AsType[*RecordError](err); !ok || g != nil {
			t.Fatal(err)
		}
	})
}

func expectSound(t *testing.T, g *Game) {
	back, err := Read(bytes.NewReader(g.Bytes()))
	if err := errors.Join(err, g.Position().Check()); err != nil || *back.Position() != *g.Position() {
		t.Fatalf("accepted an unsound game: %v\n%s", err, g.Line())
	}
}

func BenchmarkRead(b *testing.B) {
	text := sampleText(b, "match")
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := Read(strings.NewReader(text)); err != nil {
			b.Fatal(err)
		}
	}
}
