package rules

import "math/bits"

// Set is a set of piece ids: 0 is the queen, 1 to 9 are white, 10 to 18 black.
type Set uint32

// The pieces by kind. The queen is not a coin.
const (
	TheQueen Set = 1
	Whites   Set = (1<<9 - 1) << 1
	Blacks   Set = Whites << 9
	Coins        = Whites | Blacks
)

// Len returns the number of pieces in s.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// lowest returns the n pieces of s with the lowest ids, or all that it has.
func (s Set) lowest(n int) Set {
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
func (p *Pile) Set() Set {
	var s Set
	for _, id := range p.ids[:p.n] {
		s |= 1 << id
	}
	return s
}

// Add credits those coins of s that the pile lacks, in order of id: the order
// in which they fell never matters.
func (p *Pile) Add(s Set) {
	for rest := uint32(s & Coins &^ p.Set()); rest != 0; rest &= rest - 1 {
		p.ids[p.n] = uint8(bits.TrailingZeros32(rest))
		p.n++
	}
}

func (p *Pile) take(index int) Set {
	id := p.ids[index]
	copy(p.ids[index:], p.ids[index+1:p.n])
	p.n--
	p.ids[p.n] = 0
	return 1 << id
}
