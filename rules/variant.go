package rules

import (
	"fmt"
	"slices"
	"strings"

	"carrom/sim"
)

// Variant names one of the games. The zero value is the household game.
type Variant uint8

// The games that other code names. A new one needs no name here.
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
	// rack lays the pieces out for a breaker. Any that the game does not use are then taken away.
	rack(breaker sim.Edge) sim.Layout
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
	foulCostsPoint         bool
}

// games has every game, in the order that they are offered. Its words are under its name.
var games = [...]game{
	Household:  household{},
	Laws:       laws{},
	TwentyNine: twentyNine{},
	Money:      money{},
	Quick:      quick{},
}

// game gives the household's for a variant that Check refuses.
func (v Variant) game() game {
	if int(v) >= len(games) {
		return household{}
	}
	return games[v]
}

func (v Variant) terms() *terms { return v.game().terms() }

// Variants returns every game, the default first.
func Variants() []Variant {
	all := make([]Variant, len(games))
	for i := range all {
		all[i] = Variant(i)
	}
	return all
}

// VariantNames lists the games' names, for an error or a flag's help.
func VariantNames() string {
	var names []string
	for _, g := range games {
		names = append(names, g.terms().name)
	}
	return strings.Join(names, ", ")
}

// ParseVariant returns the game of that name.
func ParseVariant(name string) (Variant, error) {
	i := slices.IndexFunc(games[:], func(g game) bool { return g.terms().name == name })
	if i < 0 {
		return Household, fmt.Errorf("variant must be one of %s, not %q", VariantNames(), name)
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

// Seats reports whether so many can play the game.
func (v Variant) Seats(players int) bool {
	return players == 2 || players == MaxPlayers || players == 3 && v.terms().fixed.Scoring != ByColour
}
