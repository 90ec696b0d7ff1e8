package p2p

import (
	"cmp"
	"slices"
	"time"

	"carrom/p2p/internal/wire"
)

// hostStream is the guest's end of one stream, with what has been sent down it.
type hostStream struct {
	opened
	heard    time.Time
	answered bool   // the host has said something
	viewed   bool   // and has shown the table
	bye      string // to be said next
	done     bool   // nothing more is said or heard

	greeted bool
	wanted  bool // the host has asked for the record
	from    int  // without so many lines
	status  *wire.Status
	aim     *wire.Aim
	spoke   time.Time
}

func (g *guest) opened(e opened) {
	g.stream, g.relayed = &hostStream{opened: e, heard: g.now, spoke: g.talk.spoke}, e.relayed
}

func (g *guest) cut(e cut) {
	s := g.stream
	if s == nil || s.stream != e.stream {
		return
	}
	if g.heardNow() {
		g.lose(g.awayFrom(s.heard))
	}
	g.stream, g.ended = nil, cmp.Or(g.ended, e.why)
}

func (g *guest) lose(at time.Time) {
	g.lost, g.clock = at, Clock{Left: g.clock.LeftAt(g.stream.heard)}
}

func (g *guest) heard(e heard) {
	s, m := g.stream, e.message
	if s == nil || s.stream != e.stream || s.done || g.ended != "" || g.leaving != staying && !g.givingUp {
		return
	}
	s.heard = g.now
	if m == (wire.Message{}) {
		return
	}
	s.answered, g.HostID, g.HostOut = true, s.peer, false
	switch {
	case m.Bye != "":
		g.heardBye(m.Bye)
	case m.Want:
		s.wanted, s.from = true, m.From
	case m.Check != "":
		g.check = m.Check
	case m.View != nil:
		g.heardView(m)
	case !s.viewed:
	case m.Line != "":
		g.follow(m.Line)
	case m.Aim != nil:
		g.talk.aim, s.aim = m.Aim, m.Aim
	case m.Say != nil && m.Say.Seat < len(g.view.Seats) && m.Say.Seat != g.view.You:
		g.talk.hear(m.Say.Seat, "", m.Say.Phrase)
	case m.Remark != nil:
		g.talk.hear(wire.NoSeat, m.Remark.Name, m.Remark.Phrase)
	case m.Clock != nil:
		g.clockOf, g.clock = *m.Clock, Clock{time.Duration(m.Clock.Left) * time.Millisecond, g.now, m.Clock.Running}
	case m.Audience != nil:
		g.watchers = nil
		for _, w := range m.Audience.Watchers {
			g.watchers = append(g.watchers, Watcher{Person: Person(w.Person), Me: w.You, Next: min(w.Next, len(g.view.Seats)-1)})
		}
	}
	if m.Receipt != nil && g.game != nil && m.Receipt.Hash == g.game.Hash() {
		g.Receipt = (*receipt)(m.Receipt)
	}
}

func (g *guest) heardView(m wire.Message) {
	if !g.stream.viewed {
		g.recalled, _ = ownNote[guestsNote](g.key, guestsPurpose, m.Returned)
		g.watchers, g.objection = nil, "" // a host that still has the refused line sends it again
	}
	g.see(m.View)
	g.stream.viewed = g.ended == ""
}

func (g *guest) heardBye(bye string) {
	g.lose(g.now)
	g.stream.done = true
	switch why := Problem(bye); {
	case bye == wire.ForNow:
		g.HostOut = g.view != nil
	case why == ErrClosed && g.givingUp:
		g.givingUp = false
	case slices.Contains([]Problem{ErrWrong, ErrOld, ErrFull, ErrRemoved, ErrHostLeft, ErrDiverged, ErrGarbled}, why):
		g.ended = why
	default:
		g.ended = ErrRefused
	}
}

func (g *guest) tell() {
	s := g.stream
	switch {
	case s == nil || s.done:
		return
	case s.bye != "" || g.givingUp:
	case g.ended != "" || g.leaving != staying && !s.greeted && g.view == nil:
		s.done = true
		g.hangUp(s.stream)
		return
	case g.leaving == forGood && g.view != nil:
		s.bye = string(ErrClosed)
	case g.leaving != staying: // one who has not seen the table cannot tell what it would give up
		s.bye = wire.ForNow
	}
	var bye []wire.Message
	if s.bye != "" {
		s.done, bye = true, []wire.Message{{Bye: s.bye}}
	}
	g.send(s.stream, false, g.greeting(s), g.wantedLines(s), g.news(s), bye)
}

func (g *guest) greeting(s *hostStream) []wire.Message {
	if s.greeted {
		return nil
	}
	s.greeted = true
	m := wire.Message{Hello: &wire.Hello{
		Person: wire.Person(g.me), Proof: g.proof, Code: g.Code, Token: g.token,
		MayWatch: g.watch != WatchNever, NoSeat: g.watch == WatchOnly, Admitted: g.view != nil, Seated: g.seated(),
	}}
	if g.seated() {
		m.Hello.Games = g.view.Games
		if !g.view.Abandoned {
			m.Hello.Game = g.view.Game
		}
		if g.Receipt != nil && g.game != nil && g.Receipt.Hash == g.game.Hash() {
			m.Returned = (*wire.Receipt)(g.Receipt)
		}
	}
	return []wire.Message{m}
}

func (g *guest) wantedLines(s *hostStream) []wire.Message {
	if !s.wanted || g.game == nil {
		return nil
	}
	s.wanted = false
	var batch []wire.Message
	for _, at := range g.game.History()[min(s.from, lines(g.game)):] {
		batch = append(batch, wire.Message{Line: at.Line()})
	}
	return batch
}

func (g *guest) news(s *hostStream) []wire.Message {
	if !s.viewed {
		return nil
	}
	var batch []wire.Message
	// While catching up, and from a watcher, only the first status of a round is of any use.
	status, last := g.status(), s.status
	if last == nil || status.Game != last.Game || status.Round != last.Round || status != *last && g.seated() && (!g.lagging() || g.givingUp) {
		s.status, batch = &status, append(batch, wire.Message{Status: &status, Receipt: g.receiptFor(&status)})
	}
	if s.spoke != g.talk.spoke {
		s.spoke, batch = g.talk.spoke, append(batch, wire.Message{Say: &wire.Say{Phrase: string(g.talk.phrase)}})
	}
	if aim := g.talk.aim; s.aim != aim && g.game != nil && g.pending == nil && aim.Hash == g.game.Hash() && g.game.Position().Turn == g.view.You {
		s.aim, batch = aim, append(batch, wire.Message{Aim: aim})
	}
	return batch
}
