package match

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"carrom/rules"
	"carrom/sim"
)

// Open starts a game from the header line of its record. Errors are *RecordError.
func Open(line string) (*Game, error) {
	version := versionOfHeader(line)
	return readLine(line, seedOf(version), func(f *fields) (*Game, error) {
		h := f.header(version)
		if f.err != nil {
			return nil, f.err
		}
		return begin(h, version)
	})
}

// Extend adds the next line of the record. The referee checks it, but the
// physics does not: call Verify on the result for that. Errors are *RecordError.
func (g *Game) Extend(line string) (*Game, error) {
	return readLine(line, g.hash, g.parseEntry)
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
	if again, _ := seal(line[:bodyLength], hashes[1]); again != line {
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

func (g *Game) parseEntry(f *fields) (*Game, error) {
	e := Entry{Kind: f.kind, Seat: f.integer("seat")}
	var err error
	switch e.Kind {
	case Stroke, Timeout:
		if f.err == nil && e.Seat != g.position.Turn {
			return nil, fmt.Errorf("seat %d shot out of turn", e.Seat)
		}
		if e.Kind == Stroke {
			e.Move, err = g.position.parseMove(f)
		} else {
			e.Move, err = g.position.parseTimeout(f)
		}
	case Replace:
		e.Player = f.player("player")
	case Resign, Hint:
	case Place:
		to := g.position.Layout
		f.pieces("moved", &to)
		return f.unlessFailed(g.Place(to))
	case Board:
		return f.unlessFailed(g.Score(f.tally(g.header.Rules)))
	case Point:
		return f.unlessFailed(g.Award(e.Seat))
	case Time:
		return g.CallTime()
	case Draw:
		return g.AgreeDraw()
	case TakeBack:
		return g.TakeBack()
	default:
		err = fmt.Errorf("%q is no kind of entry", e.Kind)
	}
	if err = cmp.Or(err, f.err); err != nil {
		return nil, err
	}
	return g.add(e)
}

func (p *Position) parseTimeout(f *fields) (Move, error) {
	if _, err := p.Timeout(); err != nil {
		return Move{}, err
	}
	return f.putBack(Move{Ruling: rules.Timeout(p.State), Settled: p.Layout})
}

func (p *Position) parseMove(f *fields) (Move, error) {
	s := sim.Stroke{Place: f.number(f.text("place")), Angle: f.number(f.text("angle")), Power: f.number(f.text("power"))}
	o := sim.Outcome{Rest: p.Layout, Touched: f.flag("touched"), Pocketed: f.pieces("fell", nil)}
	o.StrikerPocketed = f.text("striker") == "fell"
	if !o.StrikerPocketed {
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
	return f.putBack(p.judge(s, &o))
}

// putBack returns pieces to the spots that the record gives.
func (f *fields) putBack(m Move) (Move, error) {
	if returned := f.pieces("returned", &m.Settled); f.err == nil && returned != m.Ruling.Returned {
		return Move{}, errors.New("the returned pieces are not those that the referee sends back")
	}
	if err := errors.Join(f.err, m.Settled.Check()); err != nil {
		return Move{}, err
	}
	m.checkRoom()
	return m, nil
}
