package rules

import (
	"fmt"
	"slices"

	"carrom/sim"
)

// Variant names one of the games. The zero value is the household game.
type Variant uint8

// The games.
const (
	Household Variant = iota
	Laws
	TwentyNine
	Money
	Quick
)

// game is what one way of playing decides for itself. Each game has a file,
// embeds household and states only what differs. The methods take and give
// values, because a pointer passed through an interface would allocate.
type game interface {
	terms() *terms
	judge(s State, fell Fall) Ruling
	// score sums a board that has ended.
	score(s State) Result
	// due chooses the coin of a pile that pays a due, by its index.
	due(held Pile) int
}

// terms are a game's numbers and settings.
type terms struct {
	name                   string
	pieces                 sim.Set
	white, black, queen    int // what each is worth
	queenLimit, gamePoints int
	open                   Setting // what the players may choose
	fixed                  Rules   // the value of each setting that is not open, and the usual clock
	barred, opponentsPlace bool
}

var games = [...]game{Household: household{}, Laws: laws{}, TwentyNine: twentyNine{}, Money: money{}, Quick: quick{}}

// game gives the household's for a variant that Check refuses.
func (v Variant) game() game {
	if int(v) >= len(games) {
		return household{}
	}
	return games[v]
}

func (v Variant) terms() *terms { return v.game().terms() }

// Variants returns every game, the default first.
func Variants() []Variant { return []Variant{Household, Laws, TwentyNine, Money, Quick} }

// ParseVariant returns the game of that name.
func ParseVariant(name string) (Variant, error) {
	i := slices.IndexFunc(games[:], func(g game) bool { return g.terms().name == name })
	if i < 0 {
		return Household, fmt.Errorf("variant must be household, laws, twenty-nine, money or quick, not %q", name)
	}
	return Variant(i), nil
}

// String returns the game's name in records, flags and the engine protocol.
func (v Variant) String() string { return v.terms().name }

// MarshalText writes the game's name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a game's name.
func (v *Variant) UnmarshalText(name []byte) (err error) {
	*v, err = ParseVariant(string(name))
	return err
}

// Defaults returns the game as it is usually played by so many, with its clock.
func (v Variant) Defaults(players int) Rules {
	return Rules{Variant: v, Players: players, Clock: v.terms().fixed.Clock}.WithDefaults()
}

// Seats reports whether so many can play the game.
func (v Variant) Seats(players int) bool {
	return players == 2 || players == MaxPlayers || players == 3 && v.terms().fixed.Scoring != ByColour
}
