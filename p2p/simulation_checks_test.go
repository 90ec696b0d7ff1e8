package p2p

import (
	"fmt"
	"slices"
	"time"

	"carrom/match"
	"carrom/rules"
)

// invariant is something that must hold after every step.
type invariant string

const (
	lineLost      invariant = "a device lost a line that it had shown"
	twoWinners    invariant = "two finished records name different winners"
	timedOutAway  invariant = "someone was timed out while cut off"
	stuck         invariant = "with no more faults, the game did not finish with all agreeing"
	falseAlarm    invariant = "honest devices fell out"
	resignedFor   invariant = "a resignation was written for someone who never gave up"
	misattributed invariant = "a kept game has the wrong person in this device's seat"
	unreadable    invariant = "a file or a message cannot be read back"
)

// checks is what the invariants need to know of the whole world.
type checks struct {
	broken   invariant
	detail   string
	claims   []claim
	lied     bool
	hostLost bool // the host was killed with lines that its disk had refused
	reached  map[string]bool
}

// claim is a finished record on some device.
type claim struct {
	by      *device
	header  string
	winners [rules.MaxPlayers]bool
	kept    bool
}

// memory is what the invariants need to know of one device.
type memory struct {
	shown   map[string]sight // by the hash of the header
	last    *match.Game
	refused bool // the disk refused its last write
	gaveUp  bool
	agreed  bool // to a retake

	turn     string        // the position in which it could last shoot
	turnTime time.Duration // for how long it could, while connected
	cutFor   time.Duration
}

type sight struct {
	game    *match.Game
	retakes int
	own     bool // as a player or the host
}

func (w *world) fail(broken invariant, format string, args ...any) {
	if w.broken == "" {
		w.broken, w.detail = broken, fmt.Sprintf("at %v, ", w.now.Sub(time.Unix(1.8e9, 0)))+fmt.Sprintf(format, args...)
	}
}

// reach notes that a run has come to something that the simulation is meant to try.
func (w *world) reach(what string) {
	if w.reached == nil {
		w.reached = map[string]bool{}
	}
	w.reached[what] = true
}

func headerOf(game *match.Game) string { return before(game, 1).Hash() }

func extends(game, start *match.Game) bool { return holds(game, lines(start), start.Hash()) }

func hasLie(game *match.Game) bool {
	for at := game; at != nil; at = at.Prev() {
		if verifyByPower(at) != nil {
			return true
		}
	}
	return false
}

// claim passes over a record with a false stroke in it, which only its maker holds.
func (w *world) claim(by *device, game *match.Game, kept bool) {
	if !game.Over() || hasLie(game) {
		return
	}
	c := claim{by, headerOf(game), game.Position().Winners, kept}
	for _, other := range w.claims {
		if other.header == c.header && other.winners != c.winners {
			w.fail(twoWinners, "%s has %v and %s has %v", other.by.name, other.winners, by.name, c.winners)
		}
	}
	w.claims = append(w.claims, c)
}

// inspect looks at what a device shows after a step.
func (d *device) inspect() {
	s := &d.out.snapshot
	switch {
	case s.Ended == ErrGarbled || s.Ended == ErrDiverged:
		d.fail(falseAlarm, "%s ended with %q", d.name, string(s.Ended))
	case s.Dispute != nil && !d.lied:
		d.fail(falseAlarm, "%s shows %+v", d.name, *s.Dispute)
	case s.Recovering:
		d.reach("a recovery")
	}
	if s.Game == d.last || s.Game == nil {
		return
	}
	restarted := d.last == nil
	d.last = s.Game
	now, header := sight{s.Game, s.Retakes, s.Hosting || !s.Watching}, headerOf(s.Game)
	was, seen := d.shown[header]
	switch {
	case !seen || extends(now.game, was.game):
	case now.retakes != was.retakes && (d.agreed || s.Watching || s.Seats[s.Me].StandIn || d.wasStoodIn(was.game)):
		d.reach("a retake")
	case !was.own && d.hostLost: // a watcher's lines may have been on no disk at all
	default:
		d.fail(lineLost, "%s showed %d lines, and now shows %d that do not begin with them", d.name, lines(was.game), lines(now.game))
	}
	d.shown[header] = now
	if now.own {
		d.claim(d, s.Game, false)
	}
	if d.hosting() && seen && !restarted {
		for at := s.Game; lines(at) > lines(was.game); at = at.Prev() {
			d.inspectLine(at)
		}
	}
}

func (d *device) wasStoodIn(game *match.Game) bool {
	return slices.ContainsFunc(game.Players(), match.Player.IsBot)
}

// inspectLine looks at a line that the host has just written.
func (d *device) inspectLine(at *match.Game) {
	e, s := at.Last(), &d.out.snapshot
	d.reach("a " + string(e.Kind) + " line")
	n := slices.IndexFunc(d.devices, func(other *device) bool { return other.person == s.Seats[e.Seat].Person })
	if n < 0 || d.hostLost { // a line that was recovered is not new
		return
	}
	const slack = 1500 * time.Millisecond // for messages on their way
	switch who := d.devices[n]; {
	case e.Kind == match.Resign && !who.gaveUp:
		d.fail(resignedFor, "%s", who.name)
	case e.Kind != match.Timeout:
	case who.cutFor > slack+time.Duration(d.lag)*quantum:
		d.fail(timedOutAway, "%s had been cut off for %v", who.name, who.cutFor)
	case who.turn != at.Prev().Hash() || who.turnTime < time.Duration(s.Rules.Clock)*time.Second-slack:
		d.fail(timedOutAway, "%s had only %v at the board", who.name, who.turnTime)
	}
}

func (d *device) countTime() {
	s, l := &d.out.snapshot, d.link
	if d.machine == nil || !d.hosting() && (l == nil || !l.up() || !l.open[0]) {
		d.cutFor += quantum
		return
	}
	d.cutFor = 0
	if s.Game == nil || s.Game.Position().Turn != s.Me {
		return
	}
	if d.turn != s.Game.Hash() {
		d.turn, d.turnTime = s.Game.Hash(), 0
	}
	d.turnTime += quantum
}

func (d *device) wrote(w written) {
	d.refused = w.err != nil
	for _, p := range d.history[len(d.history)-w.kept:] {
		if p.Me >= 0 && p.People[p.Me] != d.person {
			d.fail(misattributed, "%s kept %+v", d.name, p.People)
		}
	}
}

// killed checks that all which a device showed of its own games is on its disk. The only
// excuse is a disk that refused it, and then the device must catch up like any other.
func (d *device) killed() {
	if d.refused {
		d.hostLost = d.hostLost || d.hosting()
		d.claims = slices.DeleteFunc(d.claims, func(c claim) bool { return c.by == d && !c.kept })
		clear(d.shown)
	}
	for header, was := range d.shown {
		inFile := d.saved != nil && d.saved.game != nil && headerOf(d.saved.game) == header
		kept := slices.ContainsFunc(d.history, func(p Played) bool { return extends(p.Game, was.game) })
		if was.own && !inFile && !kept && !hasLie(was.game) {
			d.fail(lineLost, "%s has nothing on its disk of a game of %d lines", d.name, lines(was.game))
		}
		if !was.own || !inFile {
			delete(d.shown, header)
		}
	}
}

func (d *device) restarted() {
	d.last = nil
	if d.shown == nil {
		d.shown = map[string]sight{}
	}
}
