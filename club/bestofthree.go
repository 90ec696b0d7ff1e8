package club

// BestOfThree is a knockout in which every tie goes to two wins. A new event chooses that for each round instead.
const BestOfThree Format = "best-of-three"

var bestOfThree = format{name: BestOfThree, draw: drawKnockout, series: true, retired: true}
