package puzzle

import (
	"errors"

	"carrom/store"
)

const (
	progressName    = "puzzles"
	progressVersion = 1
)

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

// Load adds what is stored, keeping the better mark of each puzzle.
func (p Progress) Load(s *store.Store) error {
	var stored Progress
	err := store.Load(s, progressName, progressVersion, &stored)
	for id, mark := range stored {
		p[id] = max(p[id], mark)
	}
	return err
}

// Record notes a mark and stores all, with any that another window has stored
// meanwhile. After an error the mark is still noted, and the next call stores it.
func (p Progress) Record(s *store.Store, id string, mark Mark) error {
	p[id] = max(p[id], mark)
	unread := p.Load(s)
	return errors.Join(store.Save(s, progressName, progressVersion, p), unread)
}
