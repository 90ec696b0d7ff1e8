// Package matching pairs things off at the least total cost, by Edmonds's blossom
// algorithm in O(n³). It knows nothing of what they are.
package matching

import (
	"math"
	"slices"
)

// Cheapest returns each one's partner, of an even number. No cost may be negative, or reach 2⁶⁰.
func Cheapest(n int, cost func(a, b int) int64) []int {
	g := newGraph(n, cost)
	for range n / 2 {
		g.grow()
	}
	partners := make([]int, n)
	for v := range partners {
		partners[v] = g.mate[v+1] - 1
	}
	return partners
}

// A node is a vertex, from 1 to n, or a blossom, above n: an odd ring of nodes that stands as one. 0 is none.
type graph struct {
	n       int
	edges   [][]edge // the tightest between two nodes
	dual    []int64
	mate    []int   // a vertex
	top     []int   // the outermost blossom round a node, or itself; 0 for a blossom not in use
	ring    [][]int // of a blossom, from its base
	holder  [][]int // for a blossom and a vertex in it, the node of its ring that holds the vertex
	side    []side
	parent  []int // of an inner node: the outer vertex that reached it
	nearest []int // the outer vertex whose edge to a node has the least slack
	queue   []int // outer vertices that have yet to be looked from
}

// side is a node's place in the trees that grow from the unmatched.
type side int8

const (
	unreached side = iota
	outer
	inner
)

type edge struct {
	from, to int // vertices
	weight   int64
}

// newGraph turns costs into weights above 0, so that the heaviest matching leaves nobody out.
func newGraph(n int, cost func(a, b int) int64) *graph {
	size := n + n/2 + 1
	g := &graph{
		n: n, edges: make([][]edge, size), dual: make([]int64, size), mate: make([]int, size), top: make([]int, size),
		ring: make([][]int, size), holder: make([][]int, size), side: make([]side, size), parent: make([]int, size), nearest: make([]int, size),
	}
	for v := range size {
		g.edges[v], g.holder[v] = make([]edge, size), make([]int, n+1)
	}
	var dearest int64
	for a := 1; a <= n; a++ {
		for b := a + 1; b <= n; b++ {
			g.edges[a][b].weight = cost(a-1, b-1)
			dearest = max(dearest, g.edges[a][b].weight)
		}
	}
	for a := 1; a <= n; a++ {
		g.top[a], g.holder[a][a], g.dual[a] = a, a, dearest+1
		for b := a + 1; b <= n; b++ {
			weight := dearest + 1 - g.edges[a][b].weight
			g.edges[a][b], g.edges[b][a] = edge{a, b, weight}, edge{b, a, weight}
		}
	}
	return g
}

// slack is 0 for an edge that may be used. Duals are doubled, which keeps them whole.
func (g *graph) slack(e edge) int64 { return g.dual[e.from] + g.dual[e.to] - 2*e.weight }

// grow adds one pair to the matching.
func (g *graph) grow() {
	clear(g.side)
	clear(g.nearest)
	g.queue = g.queue[:0]
	for x := 1; x < len(g.top); x++ {
		if g.top[x] == x && g.mate[x] == 0 {
			g.parent[x] = 0
			g.makeOuter(x)
		}
	}
	for !g.search() {
		g.adjustDuals()
		for x := 1; x < len(g.top); x++ {
			if v := g.nearest[x]; g.top[x] == x && v != 0 && g.top[v] != x && g.slack(g.edges[v][x]) == 0 && g.follow(g.edges[v][x]) {
				return
			}
		}
		for b := g.n + 1; b < len(g.top); b++ {
			if g.top[b] == b && g.side[b] == inner && g.dual[b] == 0 {
				g.expand(b)
			}
		}
	}
}

func (g *graph) makeOuter(x int) {
	g.side[x] = outer
	if x <= g.n {
		g.queue = append(g.queue, x)
	}
	for _, part := range g.ring[x] {
		g.makeOuter(part)
	}
}

// search follows every edge that has no slack, and reports whether the matching grew.
func (g *graph) search() bool {
	for len(g.queue) > 0 {
		u := g.queue[0]
		g.queue = g.queue[1:]
		for v := 1; v <= g.n; v++ {
			switch {
			case g.top[u] == g.top[v]:
			case g.slack(g.edges[u][v]) > 0:
				g.offer(u, g.top[v])
			case g.follow(g.edges[u][v]):
				return true
			}
		}
	}
	return false
}

func (g *graph) offer(v, x int) {
	if g.nearest[x] == 0 || g.slack(g.edges[v][x]) < g.slack(g.edges[g.nearest[x]][x]) {
		g.nearest[x] = v
	}
}

func (g *graph) findNearest(x int) {
	g.nearest[x] = 0
	for v := 1; v <= g.n; v++ {
		if g.top[v] != x && g.side[g.top[v]] == outer {
			g.offer(v, x)
		}
	}
}

// follow takes an edge from an outer node: it extends a tree, closes a blossom, or joins two trees and so grows the matching.
func (g *graph) follow(e edge) (grew bool) {
	u, v := g.top[e.from], g.top[e.to]
	switch g.side[v] {
	case unreached:
		mate := g.top[g.mate[v]]
		g.parent[v], g.side[v], g.nearest[v], g.nearest[mate] = e.from, inner, 0, 0
		g.makeOuter(mate)
	case outer:
		up, down := g.pathToRoot(u), g.pathToRoot(v)
		if up[len(up)-1] != down[len(down)-1] {
			g.flip(u, v)
			g.flip(v, u)
			return true
		}
		for len(up) > 1 && len(down) > 1 && up[len(up)-2] == down[len(down)-2] {
			up, down = up[:len(up)-1], down[:len(down)-1]
		}
		slices.Reverse(up)
		g.shrink(append(up, down[:len(down)-1]...))
	}
	return false
}

func (g *graph) pathToRoot(x int) []int {
	path := []int{x}
	for g.mate[x] != 0 {
		mate := g.top[g.mate[x]]
		x = g.top[g.parent[mate]]
		path = append(path, mate, x)
	}
	return path
}

// flip matches u to v, and swaps matched and unmatched edges from there up to u's root.
func (g *graph) flip(u, v int) {
	for {
		old := g.top[g.mate[u]]
		g.match(u, v)
		if old == 0 {
			return
		}
		u, v = g.top[g.parent[old]], old
		g.match(v, u)
	}
}

// match gives u its mate in v. In a blossom, the node where that edge leaves becomes the base.
func (g *graph) match(u, v int) {
	e := g.edges[u][v]
	g.mate[u] = e.to
	if u <= g.n {
		return
	}
	at := g.evenWay(u, g.holder[u][e.from])
	ring := g.ring[u]
	for i := range at {
		g.match(ring[i], ring[i^1])
	}
	g.match(ring[at], v)
	g.ring[u] = slices.Concat(ring[at:], ring[:at])
}

// evenWay turns a blossom's ring so that a node is an even number of steps from the base, and returns that number.
func (g *graph) evenWay(b, x int) int {
	at := slices.Index(g.ring[b], x)
	if at%2 == 0 {
		return at
	}
	slices.Reverse(g.ring[b][1:])
	return len(g.ring[b]) - at
}

func (g *graph) setTop(x, top int) {
	g.top[x] = top
	for _, part := range g.ring[x] {
		g.setTop(part, top)
	}
}

// shrink makes a blossom of a ring.
func (g *graph) shrink(ring []int) {
	b := g.n + 1 + slices.Index(g.top[g.n+1:], 0)
	g.ring[b], g.dual[b], g.mate[b], g.side[b] = ring, 0, g.mate[ring[0]], outer
	for _, part := range ring {
		if g.side[part] == inner {
			g.makeOuter(part)
		}
	}
	g.setTop(b, b)
	clear(g.holder[b])
	for i, part := range ring {
		for x := 1; x < len(g.top); x++ {
			if g.top[x] != 0 && g.top[x] != b && (i == 0 || g.slack(g.edges[part][x]) < g.slack(g.edges[b][x])) {
				g.edges[b][x], g.edges[x][b] = g.edges[part][x], g.edges[x][part]
			}
		}
		for v, holder := range g.holder[part] {
			if holder != 0 {
				g.holder[b][v] = part
			}
		}
	}
	g.findNearest(b)
}

// expand opens an inner blossom. The even way round it stays in the tree.
func (g *graph) expand(b int) {
	for _, part := range g.ring[b] {
		g.setTop(part, part)
		g.side[part] = unreached
	}
	at := g.evenWay(b, g.holder[b][g.edges[b][g.parent[b]].from])
	ring := g.ring[b]
	for i := 0; i < at; i += 2 {
		g.parent[ring[i]], g.side[ring[i]] = g.edges[ring[i+1]][ring[i]].from, inner
		g.makeOuter(ring[i+1])
	}
	g.parent[ring[at]], g.side[ring[at]] = g.parent[b], inner
	g.top[b], g.ring[b] = 0, nil
	for _, part := range ring {
		g.findNearest(part)
	}
}

// adjustDuals moves the duals as far as they can go, so that some edge loses its slack or some blossom may open.
func (g *graph) adjustDuals() {
	var step int64 = math.MaxInt64
	for x := 1; x < len(g.top); x++ {
		switch v := g.nearest[x]; {
		case g.top[x] != x:
		case g.side[x] == inner && x > g.n:
			step = min(step, g.dual[x]/2)
		case g.side[x] == unreached && v != 0:
			step = min(step, g.slack(g.edges[v][x]))
		case g.side[x] == outer && v != 0:
			step = min(step, g.slack(g.edges[v][x])/2)
		}
	}
	change := [...]int64{unreached: 0, outer: -step, inner: step}
	for x := 1; x < len(g.top); x++ {
		if x <= g.n {
			g.dual[x] += change[g.side[g.top[x]]]
		} else if g.top[x] == x {
			g.dual[x] -= 2 * change[g.side[x]]
		}
	}
}
