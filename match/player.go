package match

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Level is a bot's strength.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// Levels returns the levels from the weakest to the strongest.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert} }

// ParseLevel returns the level of that name.
func ParseLevel(name string) (Level, error) {
	if !slices.Contains(Levels(), Level(name)) {
		return "", fmt.Errorf("level must be easy, medium, hard or expert, not %q", name)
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
	if p.Name != CleanName(p.Name) {
		return fmt.Errorf("a name must be one line of plain text, of at most %d characters", MaxName)
	}
	if p.IsBot() {
		_, err := ParseLevel(string(p.Level))
		return err
	}
	return nil
}

// MaxName is the length of the longest name, in code points.
const MaxName = 24

// CleanName makes any text fit to be a name: one short line with nothing
// invisible in it, except the two joiners that Devanagari spelling needs.
func CleanName(text string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '\u200c' || r == '\u200d' || unicode.IsGraphic(r) && r != utf8.RuneError:
			return r
		}
		return -1
	}, text)
	name := []rune(strings.Join(strings.Fields(visible), " "))
	return strings.TrimSpace(string(name[:min(len(name), MaxName)]))
}
