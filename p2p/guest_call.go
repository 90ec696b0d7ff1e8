package p2p

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"carrom/match"
	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
)

// call is the guest's end of one stream, with what has been sent down it.
type call struct {
	wake     chan struct{}
	hangUp   context.CancelFunc
	answered bool // the host has said something

	greeted bool
	viewed  bool
	status  *wire.Status
	aim     *wire.Aim
	said    int
}

// talk uses a stream until it ends. It reports whether the host answered, and
// whether it then fell silent.
func (g *guest) talk(s node.Stream, onAnswer func()) (answered, silent bool) {
	ctx, hangUp := g.farewellContext()
	defer hangUp()
	c := &call{wake: make(chan struct{}, 1), hangUp: hangUp}
	g.update(func() { g.call, g.relayed, c.said = c, s.Relayed(), g.said.Count })
	var upgrading atomic.Bool
	if s.Relayed() {
		go func() {
			if g.node.AwaitDirect(ctx, s.Peer()) {
				upgrading.Store(true)
				hangUp()
			}
		}()
	}
	heard, err := wire.Talk{
		Wake: c.wake, Rate: wire.FromHost, Refuse: func(error) string { return "" },
		Next: func() []wire.Message { return g.next(c) },
		Heard: func(m wire.Message) {
			onAnswer()
			g.update(func() {
				if g.ended == "" {
					c.answered, g.HostID, g.trouble = true, s.Peer(), ""
					g.heard(c, m)
				}
			})
		},
	}.Run(ctx, s)
	_ = s.Reset()
	if !upgrading.Load() {
		_ = s.Conn().Close()
	}
	g.update(func() {
		if g.call, answered = nil, c.answered; answered {
			g.lost = awayFrom(heard)
		}
		switch {
		case errors.Is(err, wire.ErrNewer):
			g.end(ErrUpdate)
		case errors.Is(err, wire.ErrOlder):
			g.end(ErrHostOutdated)
		case errors.Is(err, wire.ErrMalformed):
			g.end(ErrGarbled)
		}
	})
	return answered, time.Since(heard) > wire.Silence/2
}

func (g *guest) heard(c *call, m wire.Message) {
	switch {
	case m.Bye != "":
		why := Problem(m.Bye)
		if !slices.Contains([]Problem{ErrWrong, ErrOld, ErrFull, ErrRemoved, ErrHostLeft, ErrDiverged, ErrGarbled}, why) {
			why = ErrRefused
		}
		g.end(why)
	case m.Check != "":
		g.check = m.Check
	case m.View != nil:
		c.viewed = true
		g.see(m.View)
	case m.Line != "":
		g.follow(m.Line)
	case m.Aim != nil && !g.snapshot.Load().CanShoot:
		g.aim, c.aim = m.Aim, m.Aim
	case m.Say != nil && g.View != nil && m.Say.Seat < len(g.View.Seats) && m.Say.Seat != g.View.You:
		g.hear(m.Say.Seat, m.Say.Phrase)
	}
}

// next returns whatever the host has not been told.
func (g *guest) next(c *call) []wire.Message {
	g.mu.Lock()
	defer g.mu.Unlock()
	var batch []wire.Message
	if !c.greeted {
		c.greeted = true
		hello := wire.Hello{Name: match.CleanName(g.options.Name), Code: g.Code, Token: g.token, Seated: g.View != nil}
		batch = append(batch, wire.Message{Hello: &hello})
	}
	if c.viewed && g.View != nil {
		// While catching up, only the first status of a round is of any use.
		s := g.status()
		if c.status == nil || s.Game != c.status.Game || s.Round != c.status.Round || s != *c.status && !g.catchingUp() {
			c.status, batch = &s, append(batch, wire.Message{Status: &s})
		}
		if c.said != g.said.Count && g.said.Seat == g.View.You {
			batch = append(batch, wire.Message{Say: &wire.Say{Phrase: string(g.said.Phrase)}})
		}
		c.said = g.said.Count
		if c.aim != g.aim && g.snapshot.Load().CanShoot && g.game != nil && g.aim.Hash == g.game.Hash() {
			c.aim, batch = g.aim, append(batch, wire.Message{Aim: g.aim})
		}
	}
	if g.leaving {
		batch = append(batch, wire.Message{Bye: string(ErrClosed)})
	}
	return batch
}
