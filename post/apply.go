package post

import "carrom/match"

// Arrival is what a message makes of a game.
type Arrival struct {
	Game *match.Game
	News bool // false for a repeat
	// Unproven is true if the message speaks for the receiver: it has moves of theirs that
	// this device lacks or made otherwise, or a game that is over before they have played.
	// That is right for someone who lost the game, and is also how a friend could cheat.
	Unproven bool
}

// Apply plays a message's moves on the game as the receiver's seat holds it, which is nil for one that is new here.
func (m *Message) Apply(held *match.Game, seat int) (Arrival, error) {
	var history []*match.Game
	switch {
	case held == nil && m.From > 0:
		return Arrival{}, ErrUnknown
	case held == nil:
	case m.Seat == seat:
		return Arrival{}, ErrOwn
	case m.From > held.Len():
		return Arrival{}, ErrEarly
	default:
		history = held.History()
	}
	g, err := m.start(history)
	if err != nil {
		return Arrival{}, err
	}
	a, onRecord := Arrival{News: held == nil}, held != nil
	for _, next := range m.moves {
		theirs := Waits(g, m.Seat)
		if m.From > 0 && !theirs {
			return Arrival{}, ErrDisagrees
		}
		if onRecord && g.Len() < held.Len() {
			if known := history[g.Len()+1]; moveOf(known) == next {
				g = known
				continue
			}
			if theirs {
				return Arrival{}, ErrTwoTurns
			}
		}
		onRecord, a.News, a.Unproven = false, true, a.Unproven || !theirs
		if g, err = next.play(g); err != nil {
			return Arrival{}, ErrDisagrees
		}
	}
	if checkOfGame(g, afterBits) != m.after {
		return Arrival{}, ErrDisagrees
	}
	a.Game, a.Unproven = g, a.Unproven || held == nil && g.Over()
	if !a.News {
		a.Game = held
	}
	return a, nil
}

// start returns the game that the message's moves go on from.
func (m *Message) start(history []*match.Game) (*match.Game, error) {
	if m.From > 0 {
		if checkOfGame(history[m.From], beforeBits) != m.before {
			return nil, ErrTwoTurns
		}
		return history[m.From], nil
	}
	g, err := begin(m.header)
	if err != nil || history != nil && history[0].Hash() != g.Hash() {
		return nil, ErrDisagrees
	}
	return g, nil
}

func (m move) play(g *match.Game) (*match.Game, error) {
	switch m.kind {
	case match.Stroke:
		return g.Play(m.stroke)
	case match.Place:
		to := g.Position().Layout
		for id := range m.placed.On.All() {
			to.Put(id, m.placed.At[id])
		}
		return g.Place(to)
	}
	return g.Resign(g.Position().Actor())
}
