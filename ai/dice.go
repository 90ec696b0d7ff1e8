package ai

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"carrom/match"
	"carrom/sim"
)

// dice are random numbers for one small job. Each job has its own, so the
// order in which cores take the jobs cannot change a result.
type dice struct{ source rand.PCG }

// purpose keeps apart the dice drawn from one seed.
type purpose uint64

const (
	forPlaying purpose = iota
	forChance
	forProposing // plus the number of the wave

	forBook purpose = 1 << 16
)

func newDice(seed uint64, use purpose, job int) dice {
	var d dice
	// Multiplying by large odd numbers spreads neighbouring seeds and jobs apart.
	d.source.Seed(seed*0x9e3779b97f4a7c15, (uint64(use)<<32|uint64(job))*0xd1342543de82ef95)
	return d
}

// seedAt mixes a position into a seed. A caller who gives every stroke the same
// seed would otherwise have the hand err the same way all game.
func seedAt(p *match.Position, seed uint64) uint64 {
	mix := func(n int) { seed = bits.RotateLeft64((seed^uint64(n))*0x9e3779b97f4a7c15, 29) }
	for _, at := range p.Layout.At {
		mix(int(at.X))
		mix(int(at.Y))
	}
	mix(p.Board)
	mix(p.Turn)
	mix(p.Misses)
	return seed
}

func (d *dice) between(low, high float64) float64 {
	return low + (high-low)*float64(d.source.Uint64()>>11)*0x1p-53
}

func (d *dice) below(n int) int {
	high, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(high)
}

func (d *dice) normal() float64 { return deviate(d.between(-1, 1)) }

func (d *dice) slip() slip { return slip{d.normal(), d.normal()} }

// among picks from a set that is not empty.
func (d *dice) among(s sim.Set) int {
	for range d.below(s.Len()) {
		s &= s - 1
	}
	return bits.TrailingZeros32(uint32(s))
}

// deviate turns a uniform number from -1 to 1 into a finite standard normal one.
func deviate(u float64) float64 { return math.Sqrt2 * math.Erfinv(u*(1-1e-12)) }
