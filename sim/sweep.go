package sim

// sweep is a box round all that a disc will cover before its next meeting. Two
// discs whose sweeps are apart cannot meet, and most pairs are dismissed so.
// Its sides are in coarse cells, from 0 to lastCell.
type sweep struct{ west, south, east, north uint64 }

const lastCell = 127

func sweepOf(from, to Vec, radius float64) sweep {
	// The board fills the cells but for a margin, which holds any rounding.
	const scale, middle = 43, 64 << 8 // in 256ths of a cell
	x, y := int64(from.X*scale), int64(from.Y*scale)
	toX, toY := int64(to.X*scale), int64(to.Y*scale)
	grow := int64(radius*scale) + 3
	cell := func(n int64) uint64 { return uint64(n+middle) >> 8 & lastCell }
	return sweep{cell(min(x, toX) - grow), cell(min(y, toY) - grow), cell(max(x, toX) + grow), cell(max(y, toY) + grow)}
}

// sweeps holds every disc's sweep, one byte a side and eight discs to a word,
// so that one subtraction compares eight, with no branch to mispredict.
// The four places after the discs hold the pockets.
type sweeps [(Discs + 4) / 8]sweep

var (
	pockets    = Pockets()
	emptyBoard = func() (all sweeps) {
		// It is a disc's centre that falls in, and a sweep already has its radius.
		for i, at := range pockets {
			all.put(Discs+i, sweepOf(at, at, PocketRadius-CoinRadius))
		}
		return all
	}()
)

func (all *sweeps) put(id int, s sweep) {
	w, shift := &all[uint(id)/8], uint(id)%8*8
	keep := ^(uint64(0xff) << shift)
	w.west, w.south = w.west&keep|s.west<<shift, w.south&keep|s.south<<shift
	w.east, w.north = w.east&keep|s.east<<shift, w.north&keep|s.north<<shift
}

// crossing returns the discs whose sweeps overlap s.
func (all *sweeps) crossing(s sweep) Set {
	const (
		each   = 0x0101_0101_0101_0101 // a product with this copies a byte to all eight
		tops   = 0x80 * each           // a byte keeps its top bit if nothing is borrowed
		gather = 0x0002_0408_1020_4081 // a product with this has the top bits in its last byte
	)
	west, south, east, north := tops-s.west*each, tops-s.south*each, tops+s.east*each, tops+s.north*each
	eight := func(w *sweep) Set {
		return Set((w.east + west) & (w.north + south) & (east - w.west) & (north - w.south) & tops * gather >> 56)
	}
	return eight(&all[0]) | eight(&all[1])<<8 | eight(&all[2])<<16
}
