package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"carrom/rules"
	"carrom/sim"
)

// Piece is a piece and its place in millimetres, as the engine protocol writes it.
type Piece struct {
	ID int     `json:"id"`
	X  float64 `json:"x"`
	Y  float64 `json:"y"`
}

// PiecesOf lists what is on the board, by id.
func PiecesOf(l *sim.Layout) []Piece {
	pieces := []Piece{}
	for id := range l.On.All() {
		v := l.At[id].Vec()
		pieces = append(pieces, Piece{id, v.X, v.Y})
	}
	return pieces
}

// positionJSON is a position in the engine protocol.
type positionJSON struct {
	Rules   rules.Rules  `json:"rules"`
	Board   int          `json:"board"`
	Breaker int          `json:"breaker"`
	Turn    int          `json:"turn"`
	Broken  bool         `json:"broken"`
	Misses  int          `json:"misses"`
	Pieces  []Piece      `json:"pieces"`
	Held    [][]int      `json:"held"`
	Opened  []bool       `json:"opened"`
	Dues    []int        `json:"dues"`
	Scores  []int        `json:"scores"`
	Queen   queenJSON    `json:"queen"`
	Winners []int        `json:"winners"`
	Placing *placingJSON `json:"placing,omitempty"`
}

type placingJSON struct {
	Coins []int `json:"coins"`
	After int   `json:"after"`
}

type queenJSON struct {
	State rules.QueenState `json:"state"`
	Side  *int             `json:"side,omitempty"`
}

// MarshalJSON writes the position as the engine protocol does.
func (p Position) MarshalJSON() ([]byte, error) {
	sides := p.Rules.Sides()
	j := positionJSON{
		Rules: p.Rules, Board: p.Board, Breaker: p.Breaker, Turn: p.Turn, Broken: p.Broken, Misses: p.Misses,
		Pieces: PiecesOf(&p.Layout), Opened: p.Opened[:sides], Dues: p.Dues[:sides], Scores: p.Scores[:sides],
		Queen: queenJSON{State: p.Queen.State}, Winners: append([]int{}, p.WinningSides()...),
	}
	if p.Queen.State == rules.Waiting || p.Queen.State == rules.Covered {
		j.Queen.Side = &p.Queen.Side
	}
	if p.Loose.Coins != 0 {
		j.Placing = &placingJSON{Coins: slices.Collect(p.Loose.Coins.All()), After: p.Loose.After}
	}
	for side := range sides {
		j.Held = append(j.Held, p.Held[side].IDs())
	}
	return json.Marshal(j)
}

// UnmarshalJSON reads a position, and refuses one that cannot occur.
func (p *Position) UnmarshalJSON(data []byte) error {
	var given struct{ Rules json.RawMessage }
	if err := json.Unmarshal(data, &given); err != nil {
		return err
	}
	r, err := readRules(given.Rules, false)
	if err != nil {
		return err
	}
	j := positionJSON{Board: 1, Breaker: r.FirstBreak, Turn: r.FirstBreak, Queen: queenJSON{State: rules.New(r).Queen.State}}
	if err := json.Unmarshal(data, &j); err != nil {
		return err
	}
	j.Rules = r
	if err := checkPieceFields(data); err != nil {
		return err
	}
	read := Position{State: rules.State{
		Rules: j.Rules, Board: j.Board, Breaker: j.Breaker, Turn: j.Turn, Broken: j.Broken, Misses: j.Misses,
	}}
	for _, step := range []func(*Position) error{j.readPieces, j.readSides, j.readQueen, j.readPlacing, (*Position).Check} {
		if err := step(&read); err != nil {
			return err
		}
	}
	*p = read
	return nil
}

// checkPieceFields refuses what would otherwise be read as a zero, and so as
// the queen or the middle of the board.
func checkPieceFields(data []byte) error {
	var given struct {
		Pieces []struct{ ID, X, Y *float64 }
	}
	if err := json.Unmarshal(data, &given); err != nil {
		return err
	}
	if given.Pieces == nil {
		return errors.New("pieces is missing")
	}
	for i, piece := range given.Pieces {
		if piece.ID == nil || piece.X == nil || piece.Y == nil {
			return fmt.Errorf("pieces[%d] needs an id, an x and a y", i)
		}
	}
	return nil
}

func (j *positionJSON) readPieces(p *Position) error {
	for _, piece := range j.Pieces {
		switch {
		case piece.ID < 0 || piece.ID >= sim.Pieces:
			return fmt.Errorf("there is no piece %d: ids run from 0 to %d", piece.ID, sim.Pieces-1)
		case p.Layout.On.Has(piece.ID):
			return fmt.Errorf("piece %d is there twice", piece.ID)
		case math.Abs(piece.X) > sim.HalfSurface || math.Abs(piece.Y) > sim.HalfSurface:
			return fmt.Errorf("piece %d is off the surface at (%v, %v)", piece.ID, piece.X, piece.Y)
		}
		p.Layout.Put(piece.ID, sim.Vec{X: piece.X, Y: piece.Y}.Point())
	}
	p.Left = p.Layout.On
	return nil
}

func (j *positionJSON) readSides(p *Position) error {
	sides := j.Rules.Sides()
	names := [...]string{"held", "opened", "dues", "scores"}
	for i, n := range [...]int{len(j.Held), len(j.Opened), len(j.Dues), len(j.Scores)} {
		if n != 0 && n != sides {
			return fmt.Errorf("%s must have one value for each of the %d sides, not %d", names[i], sides, n)
		}
	}
	copy(p.Opened[:], j.Opened)
	copy(p.Dues[:], j.Dues)
	copy(p.Scores[:], j.Scores)
	for side, ids := range j.Held {
		for _, id := range ids {
			if id < sim.FirstWhite || id >= sim.Pieces {
				return fmt.Errorf("side %d holds %d, which is not a coin", side, id)
			}
			if p.Held[side].Set()&(1<<id) != 0 {
				return fmt.Errorf("piece %d is there twice", id)
			}
			p.Held[side].Add(1 << id)
			p.Opened[side] = true
		}
	}
	for _, side := range j.Winners {
		if side < 0 || side >= sides {
			return fmt.Errorf("a winner must be a side from 0 to %d, not %d", sides-1, side)
		}
		p.Winners[side] = true
	}
	return nil
}

func (j *positionJSON) readQueen(p *Position) error {
	p.Queen.State = j.Queen.State
	if p.Queen.State != rules.Waiting && p.Queen.State != rules.Covered {
		return nil
	}
	if j.Queen.Side == nil {
		return errors.New("a queen that is down needs a side")
	}
	p.Queen.Side = *j.Queen.Side
	return nil
}

func (j *positionJSON) readPlacing(p *Position) error {
	if j.Placing == nil {
		return nil
	}
	p.Loose.After = j.Placing.After
	for _, id := range j.Placing.Coins {
		if id < sim.FirstWhite || id >= sim.Pieces {
			return fmt.Errorf("placing has %d, which is not a coin", id)
		}
		p.Loose.Coins |= 1 << id
	}
	return nil
}
