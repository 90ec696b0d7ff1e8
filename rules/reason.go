package rules

// Reasons is a set of the rules that applied to a stroke.
type Reasons uint32

// The reasons, in the order of the rule book.
const (
	MissedBreak    Reasons = 1 << iota // the break touched nothing
	BreakPassed                        // and that was the last try
	OwnCoin                            // one of the shooter's coins fell
	OpponentCoin                       // a coin fell for the other side
	Foul                               // the striker fell
	CoinsReturned                      // the shooter's coins from a foul went back
	DuePaid                            // a held coin went back for a due
	DueOwed                            // the due for a foul or a timeout waits for a coin to pay it
	QueenWaiting                       // she is down and needs cover
	QueenCovered                       // she is down for good
	QueenUncovered                     // she was waiting, and went back
	QueenFouled                        // she fell on a foul, and went back
	EarlyQueen                         // she fell before her time, and went back
	ShootAgain
	TurnPassed
	BoardOver
	LeadShared // the game would have ended, but nobody leads alone
	GameOver
	NoRoom   // the striker has nowhere to stand, and the board starts again
	TimedOut // the clock ran out
)

// reasonNames are part of the engine protocol: add to them, never change them.
var reasonNames = [...]string{
	"missed-break", "break-passed", "own-coin", "opponent-coin", "foul", "coins-returned", "due-paid", "due-owed",
	"queen-waiting", "queen-covered", "queen-uncovered", "queen-fouled", "early-queen",
	"shoot-again", "turn-passed", "board-over", "lead-shared", "game-over", "no-room", "timeout",
}

// Has reports whether any of the given reasons applied.
func (r Reasons) Has(some Reasons) bool { return r&some != 0 }

// Names returns the reasons as the engine protocol names them.
func (r Reasons) Names() []string {
	names := []string{}
	for i, name := range reasonNames {
		if r.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}
