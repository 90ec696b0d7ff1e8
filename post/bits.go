package post

import "strings"

// bits is a row of symbols of five bits, written or read from the start. A reader
// that runs past the end gives zeros, and remembers that it did.
type bits struct {
	symbols []byte
	at      int
	overrun bool
}

const symbolBits = 5

func (b *bits) put(value uint64, width int) {
	for i := width - 1; i >= 0; i-- {
		if b.at%symbolBits == 0 {
			b.symbols = append(b.symbols, 0)
		}
		b.symbols[b.at/symbolBits] |= byte(value>>i&1) << (symbolBits - 1 - b.at%symbolBits)
		b.at++
	}
}

func (b *bits) get(width int) (value uint64) {
	if b.at+width > len(b.symbols)*symbolBits {
		b.overrun = true
		return 0
	}
	for range width {
		value = value<<1 | uint64(b.symbols[b.at/symbolBits]>>(symbolBits-1-b.at%symbolBits)&1)
		b.at++
	}
	return value
}

func (b *bits) putFlag(set bool) bool {
	if set {
		b.put(1, 1)
	} else {
		b.put(0, 1)
	}
	return set
}

func (b *bits) flag() bool { return b.get(1) == 1 }

func (b *bits) putSigned(value int32, width int) { b.put(uint64(int64(value)+1<<(width-1)), width) }

func (b *bits) signed(width int) int32 { return int32(int64(b.get(width)) - 1<<(width-1)) }

// putCount writes four bits of a number at a time, the lowest first, each after a flag for whether more follow.
func (b *bits) putCount(n int) {
	for more := true; more; n >>= 4 {
		more = b.putFlag(n > 15)
		b.put(uint64(n), 4)
	}
}

func (b *bits) count() (n int) {
	const mostBits = 20
	for shift := 0; shift < mostBits; shift += 4 {
		more := b.flag()
		n |= int(b.get(4)) << shift
		if !more {
			return n
		}
	}
	b.overrun = true
	return 0
}

func (b *bits) putText(text string) {
	b.putCount(len(text))
	for _, c := range []byte(text) {
		b.put(uint64(c), 8)
	}
}

func (b *bits) text() string {
	var text strings.Builder
	for n := b.count(); n > 0 && !b.overrun; n-- {
		text.WriteByte(byte(b.get(8)))
	}
	return text.String()
}
