package p2p

import (
	"strconv"
	"strings"

	"carrom/match"
)

// examine checks a line from another device by the referee and the physics, and
// returns the game that it leads to or the fault in it.
func (s *setup) examine(game *match.Game, line string) (*match.Game, Fault) {
	seat, placing := actor(game)
	if words := strings.SplitN(line, " ", 4); len(words) == 4 && words[1] == string(match.Stroke) && (placing || words[2] != "seat="+strconv.Itoa(seat)) {
		return nil, OutOfTurn
	}
	next, err := game.Extend(line)
	switch {
	case err != nil || next.Last().Kind == match.Hint:
		return nil, Illegal
	case s.verify(next) != nil:
		return nil, FalseOutcome
	}
	return next, ""
}

// actor returns the seat that a game waits for, and whether that is to place coins or to shoot.
func actor(game *match.Game) (seat int, placing bool) {
	position := game.Position()
	if placer, coins := position.Placer(); coins != 0 {
		return placer, true
	}
	return position.Turn, false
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

// holds reports whether a record begins with so many lines that end in a hash.
func holds(game *match.Game, count int, hash string) bool {
	start := before(game, count)
	return lines(start) == count && (start == nil || start.Hash() == hash)
}

func hashOf(game *match.Game) string {
	if game == nil {
		return ""
	}
	return game.Hash()
}

func idOf(game *match.Game) string {
	if game == nil {
		return ""
	}
	return game.Header().ID
}
