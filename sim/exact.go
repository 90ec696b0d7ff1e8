package sim

import "math"

// A hard stroke magnifies a difference in the last bit into millimetres, so
// every processor must do the same arithmetic. Some fuse a multiply with an
// add, and round once where others round twice. In this package, therefore,
// every product that is added to something goes through mul or a Vec method;
// `make test-arm64` checks that the compiler found nothing to fuse.

// mul returns a product that the compiler may not fuse.
func mul(a, b float64) float64 { return float64(a * b) }

// coarse keeps 22 bits of an impulse, dropping those in which Box2D, which does
// fuse, differs between processors. The threshold is not a half, because in a
// straight chain of coins one impulse is a simple fraction of the last and
// would often fall on it.
func coarse(impulse float64) float64 {
	const dropped, threshold = 1<<30 - 1, 0x2000_0000 + 0x00a2_f983
	return math.Float64frombits((math.Float64bits(impulse) + threshold) &^ dropped)
}

// coarseShare does the same for a sideways impulse, as a share of the normal
// one. It keeps 22 binary places, not 22 bits: in a full hit the share is
// nothing but rounding.
func coarseShare(share float64) float64 {
	const places, threshold = 1 << 22, 0.4900513
	return math.Copysign(mul(float64(int64(mul(math.Abs(share), places)+threshold)), 1.0/places), share)
}

// ahead returns the unit vector so many millionths of a degree to the left of
// north. It stands in for math.Sincos, which fuses.
func ahead(angle int32) Vec {
	const quarter = 90 * million
	turns := math.Round(float64(angle) / quarter)
	x := mul(float64(angle)-mul(turns, quarter), math.Pi/180/million)
	x2, sin, cos := mul(x, x), 0.0, 0.0
	for i := range sinSeries {
		sin, cos = mul(sin, x2)+sinSeries[i], mul(cos, x2)+cosSeries[i]
	}
	return Edge(turns).ToBoard(Vec{-mul(sin, x), cos})
}

// Taylor's series, highest power first: good to 15 places within 45°.
var (
	sinSeries = [...]float64{-1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6, 1}
	cosSeries = [...]float64{-1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800, 1.0 / 40320, -1.0 / 720, 1.0 / 24, -1.0 / 2, 1}
)
