package match

// Rematch returns the header of a new game that starts now, between those who
// began g and by its rules. The first break passes to the next seat.
func (g *Game) Rematch() Header {
	old := g.Header()
	old.Rules.FirstBreak = (old.Rules.FirstBreak + 1) % old.Rules.Players
	h := NewHeader(old.Rules, old.Players)
	h.Online, h.Wood = old.Online, old.Wood
	return h
}
