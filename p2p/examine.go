package p2p

import (
	"strconv"
	"strings"

	"carrom/match"
)

// examine checks a line from another device by the referee and the physics, and
// returns the game that it leads to or the fault in it.
func examine(game *match.Game, line string) (*match.Game, Fault) {
	words := strings.SplitN(line, " ", 4)
	if len(words) == 4 && words[1] == string(match.Stroke) && words[2] != "seat="+strconv.Itoa(game.Position().Turn) {
		return nil, OutOfTurn
	}
	next, err := game.Extend(line)
	switch {
	case err != nil || next.Last().Kind == match.Hint:
		return nil, Illegal
	case next.Verify() != nil:
		return nil, FalseOutcome
	}
	return next, ""
}

// faultOf keeps a peer's word for a fault to those that can be translated.
func faultOf(word string) Fault {
	if f := Fault(word); f == OutOfTurn || f == FalseOutcome || f == Forged {
		return f
	}
	return Illegal
}

// lines returns the number of lines in a record, counting the header.
func lines(game *match.Game) int {
	if game == nil {
		return 0
	}
	return game.Len() + 1
}

// before returns the game without a certain entry and all after it.
func before(game *match.Game, entry int) *match.Game {
	for game != nil && game.Len() >= entry {
		game = game.Prev()
	}
	return game
}

func idOf(game *match.Game) string {
	if game == nil {
		return ""
	}
	return game.Header().ID
}
