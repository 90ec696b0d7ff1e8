package puzzle

// Mark is how well a puzzle has been solved.
type Mark int

// The marks. They are stored, so their numbers never change.
const (
	Unsolved Mark = iota
	Helped        // after its solution was shown
	Unaided
)

// Progress holds the marks by puzzle id, those of ids unknown to this release included.
type Progress map[string]Mark

// Merge adds other marks, keeping the better of each puzzle.
func (p Progress) Merge(other Progress) {
	for id, mark := range other {
		p[id] = max(p[id], mark)
	}
}
