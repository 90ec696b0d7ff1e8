package puzzle

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"

	"carrom/match"
	"carrom/sim"
)

//go:embed puzzles.json
var builtIn []byte

const fileVersion = 1

type puzzleJSON struct {
	ID       string        `json:"id"`
	Lesson   Lesson        `json:"lesson"`
	Chance   float64       `json:"chance"`
	Pieces   []match.Piece `json:"pieces"`
	Solution []strokeJSON  `json:"solution"`
}

type strokeJSON struct {
	Place float64 `json:"place"`
	Angle float64 `json:"angle"`
	Power float64 `json:"power"`
}

// All returns the puzzles lesson by lesson, each lesson's easiest first.
func All() ([]Puzzle, error) { return Decode(builtIn) }

// Decode undoes Encode.
func Decode(data []byte) ([]Puzzle, error) {
	var file struct {
		Version int          `json:"version"`
		Puzzles []puzzleJSON `json:"puzzles"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("puzzles: %w", err)
	}
	if file.Version != fileVersion {
		return nil, fmt.Errorf("puzzles: the file has version %d, not %d", file.Version, fileVersion)
	}
	puzzles := make([]Puzzle, len(file.Puzzles))
	for i, j := range file.Puzzles {
		if err := j.read(&puzzles[i]); err != nil {
			return nil, fmt.Errorf("puzzle %s: %w", j.ID, err)
		}
	}
	return puzzles, nil
}

func (j *puzzleJSON) read(p *Puzzle) error {
	*p = Puzzle{ID: j.ID, Lesson: j.Lesson, Chance: j.Chance}
	if !slices.Contains(Lessons(), j.Lesson) {
		return fmt.Errorf("there is no lesson %q", j.Lesson)
	}
	for _, piece := range j.Pieces {
		if piece.ID < 0 || piece.ID >= sim.Pieces {
			return fmt.Errorf("there is no piece %d", piece.ID)
		}
		p.Layout.Put(piece.ID, sim.Vec{X: piece.X, Y: piece.Y}.Point())
	}
	for _, s := range j.Solution {
		stroke, err := sim.NewStroke(s.Place, s.Angle, s.Power)
		if err != nil {
			return err
		}
		p.Solution = append(p.Solution, stroke)
	}
	return p.Layout.Check()
}

// Encode writes puzzles as the built-in file has them, one to a line.
func Encode(puzzles []Puzzle) ([]byte, error) {
	lines := make([][]byte, len(puzzles))
	for i, p := range puzzles {
		j := puzzleJSON{ID: p.ID, Lesson: p.Lesson, Chance: p.Chance, Pieces: match.PiecesOf(&p.Layout)}
		for _, s := range p.Solution {
			j.Solution = append(j.Solution, strokeJSON{s.Millimetres(), s.Degrees(), s.Fraction()})
		}
		var err error
		if lines[i], err = json.Marshal(j); err != nil {
			return nil, err
		}
	}
	return fmt.Appendf(nil, "{\"version\":%d,\"puzzles\":[\n%s\n]}\n", fileVersion, bytes.Join(lines, []byte(",\n"))), nil
}
