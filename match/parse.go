package match

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"carrom/rules"
	"carrom/sim"
)

// Open starts a game from the header line of its record. Errors are *RecordError.
func Open(line string) (*Game, error) {
	return readLine(line, hashOf(versionLine), func(f *fields) (*Game, error) {
		h := f.header()
		if f.err != nil {
			return nil, f.err
		}
		return New(h)
	})
}

// Extend adds the next line of the record. The referee checks it, but the
// physics does not: call Verify on the result for that. Errors are *RecordError.
func (g *Game) Extend(line string) (*Game, error) {
	return readLine(line, g.hash, func(f *fields) (*Game, error) {
		e, err := g.parseEntry(f)
		if err != nil {
			return nil, err
		}
		return g.add(e)
	})
}

var sealPattern = regexp.MustCompile(`^ prev=([0-9a-f]{16}) hash=([0-9a-f]{16})$`)

func readLine(line, prev string, build func(*fields) (*Game, error)) (*Game, error) {
	if len(line) > MaxLine {
		return nil, &RecordError{Cause: TooLarge, Detail: fmt.Sprintf("a line may have %d bytes", MaxLine)}
	}
	bodyLength := max(0, len(line)-len(" prev= hash=")-2*hashLength)
	hashes := sealPattern.FindStringSubmatch(line[bodyLength:])
	if hashes == nil {
		if _, hash, _ := strings.Cut(line, " hash="); len(hash) >= hashLength {
			return nil, &RecordError{Cause: Altered}
		}
		return nil, &RecordError{Cause: Cut}
	}
	if sealed, _ := seal(line[:bodyLength], hashes[1]); sealed != line {
		return nil, &RecordError{Cause: Altered}
	}
	if hashes[1] != prev {
		return nil, &RecordError{Cause: OutOfOrder}
	}
	g, err := build(splitFields(line[:bodyLength]))
	if err != nil {
		return nil, &RecordError{Cause: Impossible, Detail: err.Error()}
	}
	// Each entry has one spelling, so this also catches a wrong number, a stray
	// field, and returned pieces that the referee did not send back.
	if g.line != line {
		return nil, &RecordError{Cause: Impossible, Detail: "the entry is not written as the referee would write it"}
	}
	return g, nil
}

func (g *Game) parseEntry(f *fields) (Entry, error) {
	e := Entry{Kind: f.kind, Seat: int(f.number(f.text("seat")))}
	switch e.Kind {
	case Stroke:
		if f.err == nil && e.Seat != g.position.Turn {
			return e, fmt.Errorf("seat %d shot out of turn", e.Seat)
		}
		var err error
		e.Move, err = g.position.parseMove(f)
		return e, err
	case Replace:
		e.Player = f.player("player")
	case Resign, Hint:
	default:
		return e, fmt.Errorf("%q is no kind of entry", e.Kind)
	}
	return e, f.err
}

func (p *Position) parseMove(f *fields) (Move, error) {
	s := sim.Stroke{Place: f.number(f.text("place")), Angle: f.number(f.text("angle")), Power: f.number(f.text("power"))}
	o := sim.Outcome{Rest: p.Layout, Touched: f.flag("touched"), Pocketed: f.pieces("fell", nil)}
	if o.StrikerPocketed = f.text("striker") == "fell"; !o.StrikerPocketed {
		o.Striker = f.point(f.text("striker"))
	}
	moved := f.pieces("moved", &o.Rest)
	for id := range o.Pocketed.All() {
		o.Rest.Remove(id)
	}
	switch {
	case f.err != nil:
		return Move{}, f.err
	case (moved|o.Pocketed)&^p.Layout.On != 0:
		return Move{}, errors.New("a piece that was not on the board moved or fell")
	case max(o.Striker.X, -o.Striker.X, o.Striker.Y, -o.Striker.Y) > sim.HalfSurface*1000:
		return Move{}, errors.New("the striker stopped off the surface")
	case !o.Touched && moved|o.Pocketed != 0:
		return Move{}, errors.New("a piece moved although none was touched")
	}
	if err := p.CheckStroke(s); err != nil {
		return Move{}, err
	}
	m := p.judge(s, &o)
	if returned := f.pieces("returned", &m.Settled); f.err == nil && rules.Set(returned) != m.Ruling.Returned {
		return Move{}, errors.New("the returned pieces are not those that the referee sends back")
	}
	if err := errors.Join(f.err, m.Settled.Check()); err != nil {
		return Move{}, err
	}
	m.checkRoom()
	return m, nil
}

// fields reads the key=value words of a line, and keeps the first error.
type fields struct {
	kind   Kind
	values map[string]string
	err    error
}

func splitFields(body string) *fields {
	f := &fields{values: map[string]string{}}
	for i, word := range strings.Split(body, " ") {
		if i == 1 {
			f.kind = Kind(word)
		} else if key, value, ok := strings.Cut(word, "="); ok {
			f.values[key] = value
		}
	}
	return f
}

func (f *fields) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *fields) text(key string) string {
	value, ok := f.values[key]
	if !ok {
		f.fail(fmt.Errorf("%s is missing", key))
	}
	return value
}

func (f *fields) flag(key string) bool { return f.text(key) == "true" }

func (f *fields) number(text string) int32 {
	n, err := strconv.ParseInt(text, 10, 30)
	if err != nil {
		f.fail(fmt.Errorf("%q is not a whole number in range", text))
	}
	return int32(n)
}

func (f *fields) point(text string) sim.Point {
	x, y, _ := strings.Cut(text, ",")
	return sim.Point{X: f.number(x), Y: f.number(y)}
}

// pieces reads a list of ids and, if a layout is given, puts each at its place there.
func (f *fields) pieces(key string, l *sim.Layout) sim.Set {
	var ids sim.Set
	if f.text(key) == none {
		return ids
	}
	for item := range strings.SplitSeq(f.text(key), ";") {
		name, place, _ := strings.Cut(item, ":")
		id := int(f.number(name))
		if id < 0 || id >= sim.Pieces {
			f.fail(fmt.Errorf("there is no piece %d", id))
			continue
		}
		ids |= 1 << id
		if l != nil {
			l.Put(id, f.point(place))
		}
	}
	return ids
}

func (f *fields) player(key string) Player {
	kind, escaped, _ := strings.Cut(f.text(key), ":")
	name, err := url.QueryUnescape(escaped)
	f.fail(err)
	if kind == "person" {
		return Player{Name: name}
	}
	return Player{Level: Level(kind), Name: name}
}

func (f *fields) header() Header {
	h := Header{ID: f.text("id"), Online: f.flag("online"), Rules: rules.Rules{
		Players:       int(f.number(f.text("players"))),
		Scoring:       rules.Scoring(f.text("scoring")),
		Length:        rules.Length(f.text("length")),
		Queen:         rules.QueenRule(f.text("queen")),
		FoulEndsTurn:  f.flag("foulEndsTurn"),
		QueenNeedsWin: f.flag("queenNeedsWin"),
	}}
	var err error
	h.Started, err = time.Parse(time.RFC3339, f.text("started"))
	f.fail(err)
	for seat := range min(h.Rules.Players, rules.MaxPlayers) {
		h.Players = append(h.Players, f.player("seat"+strconv.Itoa(seat)))
	}
	return h
}
