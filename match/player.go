package match

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Level is a bot's strength: one of the four levels, or a rung of the climb.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// Levels returns the four levels from the weakest to the strongest.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert} }

// Rungs is how many opponents the climb has.
const Rungs = 12

const rungPrefix = "rung-"

// Rung returns the level of the climb's nth opponent, from 1.
func Rung(n int) Level { return Level(rungPrefix + strconv.Itoa(n)) }

// Rung returns the level's place in the climb, if it has one.
func (l Level) Rung() (n int, ok bool) {
	number, ok := strings.CutPrefix(string(l), rungPrefix)
	if !ok {
		return 0, false
	}
	n, _ = strconv.Atoi(number)
	if n < 1 || n > Rungs || Rung(n) != l {
		return 0, false
	}
	return n, true
}

// ParseLevel returns the level of that name.
func ParseLevel(name string) (Level, error) {
	if _, rung := Level(name).Rung(); !rung && !slices.Contains(Levels(), Level(name)) {
		return "", fmt.Errorf("level must be easy, medium, hard or expert, or %s to %s, not %q", Rung(1), Rung(Rungs), name)
	}
	return Level(name), nil
}

// Player is who has a seat: a bot of some level, or a person.
type Player struct {
	Level Level  `json:"level,omitempty"` // empty for a person
	Name  string `json:"name,omitempty"`  // may be empty; always plain text
}

// IsBot reports whether a bot has the seat.
func (p Player) IsBot() bool { return p.Level != "" }

// Check returns an error for an unknown level or a name that CleanName would change.
func (p Player) Check() error {
	if err := p.checkStored(); err != nil {
		return err
	}
	if p.Name != visibleOrNone(p.Name) {
		return errors.New("a name must have something in it that can be seen")
	}
	return nil
}

// checkStored lets an invisible name pass, because the first release stored them.
func (p Player) checkStored() error {
	if p.Name != tidy(p.Name) {
		return fmt.Errorf("a name must be one line of plain text, of at most %d syllables and %d bytes", MaxSyllables, MaxNameBytes)
	}
	if p.IsBot() {
		_, err := ParseLevel(string(p.Level))
		return err
	}
	return nil
}
