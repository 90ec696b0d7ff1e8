package rules

import (
	"math/bits"

	"carrom/sim"
)

// The pieces by kind: 0 is the queen, 1 to 9 are white, 10 to 18 black. The queen is not a coin.
const (
	TheQueen sim.Set = 1
	Whites   sim.Set = (1<<9 - 1) << 1
	Blacks   sim.Set = Whites << 9
	Coins            = Whites | Blacks
)

// lowest returns the n pieces of s with the lowest ids, or all that it has.
func lowest(s sim.Set, n int) sim.Set {
	rest := s
	for ; n > 0 && rest != 0; n-- {
		rest &= rest - 1
	}
	return s &^ rest
}

// Pile is the coins that a side holds, in the order they were credited.
type Pile struct {
	ids [18]uint8
	n   uint8
}

// Len returns the number of coins held.
func (p *Pile) Len() int { return int(p.n) }

// IDs returns the coins, the one credited last at the end.
func (p *Pile) IDs() []int {
	ids := make([]int, p.n)
	for i := range ids {
		ids[i] = int(p.ids[i])
	}
	return ids
}

// Set returns the coins without their order.
func (p *Pile) Set() sim.Set {
	var s sim.Set
	for _, id := range p.ids[:p.n] {
		s |= 1 << id
	}
	return s
}

// Add credits those coins of s that the pile lacks, in order of id: the order
// in which they fell never matters.
func (p *Pile) Add(s sim.Set) {
	for rest := uint32(s & Coins &^ p.Set()); rest != 0; rest &= rest - 1 {
		p.ids[p.n] = uint8(bits.TrailingZeros32(rest))
		p.n++
	}
}

func (p *Pile) take(index int) sim.Set {
	id := p.ids[index]
	copy(p.ids[index:], p.ids[index+1:p.n])
	p.n--
	p.ids[p.n] = 0
	return 1 << id
}
