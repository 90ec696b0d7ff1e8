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

// hostStream is the guest's end of one stream, with what has been sent down it.
type hostStream struct {
	wake     chan struct{}
	hangUp   context.CancelFunc
	answered bool // the host has said something

	greeted bool
	wanted  bool // the host has asked for the record
	from    int  // without so many lines
	viewed  bool
	status  *wire.Status
	aim     *wire.Aim
	spoke   utterance
}

// talk uses a stream until it ends. It reports whether the host answered, and
// whether it then fell silent.
func (g *guest) talk(s node.Stream, onAnswer func()) (answered, silent bool) {
	ctx, hangUp := g.farewellContext()
	defer hangUp()
	c := &hostStream{wake: make(chan struct{}, 1), hangUp: hangUp}
	g.update(func() { g.stream, g.relayed, c.spoke = c, s.Relayed(), g.spoke })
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
		if g.stream, answered = nil, c.answered; answered {
			g.lost, g.clock = awayFrom(heard), Clock{Left: g.clock.LeftAt(heard)}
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

func (g *guest) heard(c *hostStream, m wire.Message) {
	switch {
	case m.Bye != "":
		g.end(g.reasonFor(m))
	case m.Want:
		c.wanted, c.from = true, m.From
	case m.Check != "":
		g.check = m.Check
	case m.View != nil:
		if note, ok := unseal[guestsNote](g.Table, guestsPurpose, m.Seal); ok {
			g.recalled = note
		}
		if !c.viewed {
			g.watchers = nil
		}
		g.see(m.View)
		c.viewed = true
	case m.Line != "":
		g.follow(m.Line)
	case m.Aim != nil && !g.now.CanShoot:
		g.aim, c.aim = m.Aim, m.Aim
	case m.Say != nil && g.View != nil && m.Say.Seat < len(g.View.Seats) && m.Say.Seat != g.View.You:
		g.hear(m.Say.Seat, m.Say.Phrase)
	case m.Remark != nil:
		g.hearWatcher(m.Remark.Name, m.Remark.Phrase)
	case m.Clock != nil:
		g.clockOf, g.clock = *m.Clock, Clock{time.Duration(m.Clock.Left) * time.Millisecond, time.Now(), m.Clock.Running}
	case m.Audience != nil && g.View != nil:
		g.watchers = nil
		for _, w := range m.Audience.Watchers {
			g.watchers = append(g.watchers, Watcher{Name: w.Name, Me: w.You, Next: min(w.Next, len(g.View.Seats)-1)})
		}
	}
	if m.Seal != nil && m.View == nil && g.game != nil && m.Seal.Hash == g.game.Hash() {
		g.Seal = m.Seal
	}
}

func (g *guest) reasonFor(bye wire.Message) Problem {
	switch why := Problem(bye.Bye); {
	case why == ErrGarbled && bye.Version < g.hello().Version:
		return ErrHostOutdated
	case slices.Contains([]Problem{ErrWrong, ErrOld, ErrFull, ErrRemoved, ErrHostLeft, ErrDiverged, ErrGarbled, ErrUpdate}, why):
		return why
	}
	return ErrRefused
}

// hello is in the first version, unless a host that knew no other would misread it.
func (g *guest) hello() wire.Message {
	hello := wire.Hello{
		Name: match.ShortName(g.options.Name), Code: g.Code, Token: g.token, Seated: g.View != nil,
		Speaks: wire.Version, MayWatch: g.options.Watch != WatchNever, NoSeat: g.options.Watch == WatchOnly,
	}
	if full := match.CleanName(g.options.Name); full != hello.Name {
		hello.FullName = full
	}
	m := wire.Message{Hello: &hello, Version: wire.FirstVersion}
	if hello.NoSeat && !hello.Seated {
		m.Version = wire.Version
	}
	if g.Seal != nil && g.game != nil && g.Seal.Hash == g.game.Hash() && !g.watching() {
		m.Seal = g.Seal
	}
	return m
}

// next returns whatever the host has not been told.
func (g *guest) next(c *hostStream) []wire.Message {
	g.mu.Lock()
	defer g.mu.Unlock()
	var batch []wire.Message
	if !c.greeted {
		c.greeted, batch = true, append(batch, g.hello())
	}
	if c.wanted && g.game != nil {
		c.wanted = false
		for _, at := range g.game.History()[min(c.from, lines(g.game)):] {
			batch = append(batch, wire.Message{Line: at.Line()})
		}
	}
	if c.viewed && g.View != nil {
		batch = append(batch, g.news(c)...)
	}
	if g.leaving {
		batch = append(batch, wire.Message{Bye: string(ErrClosed)})
	}
	return batch
}

func (g *guest) news(c *hostStream) []wire.Message {
	var batch []wire.Message
	// While catching up, and from a watcher, only the first status of a round is of any use.
	s := g.status()
	if g.mayTell() && (c.status == nil || s.Game != c.status.Game || s.Round != c.status.Round || s != *c.status && !g.catchingUp() && !g.watching()) {
		c.status, batch = &s, append(batch, wire.Message{Status: &s, Seal: g.sealOf(&s)})
	}
	if c.spoke != g.spoke {
		c.spoke, batch = g.spoke, append(batch, wire.Message{Say: &wire.Say{Phrase: string(g.spoke.phrase)}})
	}
	if c.aim != g.aim && g.now.CanShoot && g.game != nil && g.aim.Hash == g.game.Hash() {
		c.aim, batch = g.aim, append(batch, wire.Message{Aim: g.aim})
	}
	return batch
}
