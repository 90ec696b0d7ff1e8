package p2p

import (
	"slices"
	"time"

	"carrom/match"
	"carrom/p2p/internal/wire"
	"carrom/rules"
	"carrom/sim"
)

const sayGap = 2 * time.Second

// action is something that this device's player asks for. The methods of Table say what each means.
type action struct {
	verb   verb
	seat   int
	other  int    // a second seat
	id     string // of a request or a watcher
	level  match.Level
	rules  rules.Rules
	game   *match.Game // after a move, or as it was seen
	aim    sim.Stroke
	phrase Phrase
	addrs  []string
}

type verb string

const (
	doMove    verb = "move"
	doAim     verb = "aim"
	doReady   verb = "ready"
	doHold    verb = "hold"
	doGoOn    verb = "go on"
	doSay     verb = "say"
	doResign  verb = "resign"
	doRetake  verb = "retake"
	doAbandon verb = "abandon"
	doRematch verb = "rematch"
	doClose   verb = "close"
	doLeave   verb = "leave"

	doAccept        verb = "accept"
	doRefuse        verb = "refuse"
	doSwap          verb = "swap"
	doRemove        verb = "remove"
	doSeatBot       verb = "seat a bot"
	doSetRules      verb = "set the rules"
	doStart         verb = "start"
	doGiveToBot     verb = "give to a bot"
	doGiveBack      verb = "give back"
	doGiveSeat      verb = "give a seat"
	doRemoveWatcher verb = "remove a watcher"
	doKnock         verb = "knock"
)

// talk is what passes at a table and is no part of the record.
type talk struct {
	aim    *wire.Aim // the latest, from here or not
	aimed  time.Time
	said   Said
	remark Remark
	phrase Phrase // this device's player's latest
	spoke  time.Time
}

func (m *machine) act(a action) error {
	switch {
	case m.leaving != staying:
		return ErrClosed
	case a.verb == doClose || a.verb == doLeave:
		m.leave(a.verb == doLeave)
		return nil
	case m.ended != "":
		return ErrClosed
	case a.verb == doReady:
		m.seen = a.game.Hash()
		return nil
	case a.verb == doHold || a.verb == doGoOn:
		m.held = a.verb == doHold
		return nil
	case m.role.progress().catchingUp:
		return ErrNotNow
	}
	if err := m.current.check(a); err != nil {
		return err
	}
	switch a.verb {
	case doAim:
		m.setAim(a.aim)
		m.seen = m.game.Hash()
		return nil
	case doSay:
		return m.say(a.phrase)
	case doMove:
		m.shown.Pending = a.game
	}
	return m.role.act(a)
}

// leave takes a table that holds nothing unfinished for good, however it was closed.
func (m *machine) leave(chosen bool) {
	m.leaving, m.leftAt = forNow, m.now
	if chosen || m.role.progress().finished {
		m.leaving = forGood
	}
	m.role.leave(m.current.Leaving)
}

func (m *machine) say(p Phrase) error {
	if m.since(m.talk.spoke) < sayGap {
		return ErrTooFast
	}
	m.talk.phrase, m.talk.spoke = p, m.now
	m.talk.hear(m.current.Me, m.me.Name, string(p))
	return m.role.act(action{verb: doSay})
}

func (c *core) setAim(s sim.Stroke) {
	c.talk.aim, c.talk.aimed = &wire.Aim{Hash: c.game.Hash(), Stroke: s}, c.now
}

// hear takes a phrase from a seat or, with none, from a watcher of that name.
// It passes over one that only a later release knows.
func (t *talk) hear(seat int, name, phrase string) {
	switch {
	case !slices.Contains(Phrases(), Phrase(phrase)):
	case seat == wire.NoSeat:
		t.remark = Remark{t.remark.Count + 1, name, Phrase(phrase)}
	default:
		t.said = Said{t.said.Count + 1, seat, Phrase(phrase)}
	}
}

// check returns why a snapshot does not allow an action, if it does not.
func (s *Snapshot) check(a action) error {
	var allowed bool
	switch a.verb {
	case doMove:
		placing := a.game.Last().Kind == match.Place
		allowed = (placing && s.Can.Place || !placing && s.Can.Shoot) && a.game.Prev().Hash() == s.Game.Hash()
	case doAim:
		allowed = s.Can.Shoot
	case doSay:
		allowed = s.Can.Say
	case doResign:
		allowed = s.Can.Resign
	case doRetake:
		allowed = s.Can.Retake
	case doAbandon:
		allowed = s.Can.Abandon
	case doRematch:
		allowed = s.Can.Rematch
	default:
		return s.checkArranging(a)
	}
	return notNowUnless(allowed)
}

func (s *Snapshot) checkArranging(a action) error {
	switch {
	case !s.Hosting:
		return ErrNotHost
	case min(a.seat, a.other) < 0 || max(a.seat, a.other) >= len(s.Seats):
		return ErrInvalid
	case a.verb == doStart && s.Phase == Lobby && slices.ContainsFunc(s.Seats, Seat.free):
		return ErrSeatsFree
	}
	var request Request
	if at := slices.IndexFunc(s.Requests, func(r Request) bool { return r.ID == a.id }); at >= 0 {
		request = s.Requests[at]
	}
	var watcher Watcher
	if at := slices.IndexFunc(s.Watchers, func(w Watcher) bool { return w.ID == a.id }); at >= 0 {
		watcher = s.Watchers[at]
	}
	can := s.Seats[a.seat].Can
	return notNowUnless(map[verb]bool{
		doAccept:        request.CanAccept,
		doRefuse:        request.ID != "",
		doSwap:          can.Move && s.Seats[a.other].Can.Move,
		doRemove:        can.Remove,
		doSeatBot:       can.SeatBot,
		doSetRules:      s.Can.SetRules,
		doStart:         s.Can.Start,
		doGiveToBot:     can.GiveToBot,
		doGiveBack:      can.GiveBack,
		doGiveSeat:      slices.Contains(request.Seats, a.seat) || slices.Contains(watcher.Seats, a.seat),
		doRemoveWatcher: watcher.ID != "",
		doKnock:         true,
	}[a.verb])
}

func notNowUnless(allowed bool) error {
	if !allowed {
		return ErrNotNow
	}
	return nil
}
