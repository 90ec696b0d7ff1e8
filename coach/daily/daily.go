// Package daily is the puzzle of each date, and the calendar of those that
// were solved. It reads no clock, and knows nothing of the screen or of any language.
package daily

import (
	_ "embed"
	"sync"

	"carrom/coach/puzzle"
)

// Cycle is the days before a puzzle comes again: whole weeks, and over two years.
const Cycle = 105 * 7

//go:embed puzzles.json
var builtIn []byte

var cycle = sync.OnceValues(func() ([]puzzle.Puzzle, error) { return puzzle.Decode(builtIn) })

// Puzzle returns a date's puzzle. A week's grow harder from Sunday to Saturday.
func Puzzle(d Date) (puzzle.Puzzle, error) {
	all, err := cycle()
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return all[(d%Cycle+Cycle)%Cycle], nil
}
