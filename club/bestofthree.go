package club

// BestOfThree is a knockout in which every tie goes to two wins.
const BestOfThree Format = "best-of-three"

var bestOfThree = format{name: BestOfThree, draw: drawKnockout, series: true}
