package p2p

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"carrom/match"
	"carrom/sim"
)

// The simulation makes up what falls, since physics would take all its time.
// A false stroke is one of this power.
const falsePower = 1001

func verifyByPower(game *match.Game) error {
	if e := game.Last(); e.Kind == match.Stroke && e.Move.Stroke.Power == falsePower {
		return errors.New("a false outcome")
	}
	return nil
}

// madeUp returns a game after a stroke in which some pieces fall, and perhaps the striker.
func madeUp(game *match.Game, power int32, fell sim.Set, strikerFell bool) *match.Game {
	p := game.Position()
	place, _ := p.NearestPlace(0)
	outcome := sim.Outcome{Rest: p.Layout, Pocketed: fell, StrikerPocketed: strikerFell, Touched: true}
	for id := range fell.All() {
		outcome.Rest.Remove(id)
	}
	move := p.Settle(sim.Stroke{Place: place, Power: power}, &outcome)
	list := func(ids sim.Set, item func(id int) string) string {
		items := []string{"-"}
		for id := range ids.All() {
			items = append(items, item(id))
		}
		return strings.Join(items[min(1, len(items)-1):], ";")
	}
	spot := func(id int) string { return fmt.Sprintf("%d:%d,%d", id, move.Settled.At[id].X, move.Settled.At[id].Y) }
	body := fmt.Sprintf("%d stroke seat=%d place=%d angle=0 power=%d touched=true striker=%s fell=%s moved=- returned=%s prev=%s",
		game.Len()+1, p.Turn, place, power, map[bool]string{true: "fell", false: "0,0"}[strikerFell],
		list(fell, strconv.Itoa), list(move.Ruling.Returned, spot), game.Hash())
	sum := sha256.Sum256([]byte(body))
	next, err := game.Extend(fmt.Sprintf("%s hash=%x", body, sum[:8]))
	if err != nil {
		panic(err)
	}
	return next
}

// habits is how the person at a device is behaving.
type habits struct {
	relayed   bool
	gone      bool // they will not open the app at this table again
	idleTill  time.Time
	holdTill  time.Time
	lies      bool // in their next stroke
	rematches int  // that they will agree to
	missing   time.Time
}

// behave does what a person would, on a glance at the screen. Calm ones only want to finish.
func (d *device) behave(calm bool) {
	if d.machine == nil {
		if !d.gone && !d.now.Before(d.offTill) && (d.saved != nil || !d.hosting()) {
			d.open()
		}
		return
	}
	s := d.out.snapshot
	if d.machine.held != d.now.Before(d.holdTill) {
		d.do(action{verb: map[bool]verb{true: doGoOn, false: doHold}[d.machine.held]})
	}
	if s.Can.Shoot {
		d.do(action{verb: doReady, game: s.Game})
	}
	if s.Hosting {
		d.keepTable(&s, calm)
	}
	switch {
	case s.Phase == Ended:
		d.gone = d.gone || s.Ended != ErrClosed
		if d.gone {
			d.do(action{verb: doLeave})
		}
	case d.now.Before(d.idleTill):
	case s.Can.Shoot:
		d.shoot(s.Game, calm)
	case s.Can.Place:
		next, _ := s.Game.Place(s.Game.Position().Layout)
		d.do(action{verb: doMove, game: next})
	case s.Can.Retake:
		d.agreed = true
		d.do(action{verb: doRetake})
	case s.Can.Rematch && d.rematches > 0 && !calm:
		d.rematches--
		d.do(action{verb: doRematch})
	}
}

func (d *device) shoot(game *match.Game, calm bool) {
	var power int32 = 1000
	if d.lies {
		power, d.lies, d.lied = falsePower, false, true
	}
	chance := 12
	if calm {
		chance = 60
	}
	var fell sim.Set
	for id := range game.Position().Left.All() {
		if d.dice.IntN(100) < chance {
			fell |= 1 << id
		}
	}
	d.do(action{verb: doAim, aim: sim.Stroke{Power: power}})
	d.do(action{verb: doMove, game: madeUp(game, power, fell, d.dice.IntN(8) == 0)})
}

// keepTable admits everyone, starts the game and, in the end, stops waiting for those who do not come.
func (d *device) keepTable(s *Snapshot, calm bool) {
	for _, r := range s.Requests {
		if len(r.Seats) > 0 {
			d.reach("a booked seat")
			d.do(action{verb: doGiveSeat, id: r.ID, seat: r.Seats[d.dice.IntN(len(r.Seats))]})
		} else {
			d.do(action{verb: doAccept, id: r.ID})
		}
	}
	if s.Can.Start {
		d.do(action{verb: doStart})
	}
	if !s.Recovering && !slices.ContainsFunc(s.Seats, func(s Seat) bool { return !s.StandIn && (s.Presence.Missing() || s.free()) }) || d.missing.IsZero() {
		d.missing = d.now
	}
	if waited := d.now.Sub(d.missing); waited < 8*time.Second || !calm && s.Phase != Lobby {
		return
	}
	for n, seat := range s.Seats {
		switch {
		case seat.Can.GiveToBot && seat.Presence.Missing():
			d.do(action{verb: doGiveToBot, seat: n, level: match.Easy})
		case seat.Can.SeatBot && seat.free():
			d.do(action{verb: doSeatBot, seat: n, level: match.Easy})
		case seat.Can.Remove && seat.Presence.Missing() && calm:
			d.do(action{verb: doRemove, seat: n})
		}
	}
	if s.Recovering {
		d.do(action{verb: doAbandon})
	}
}

// mishap is a kind of thing that a script can bring about.
type mishap struct {
	name   string
	weight int
	happen func(d *device, lasts time.Duration)
}

func mishaps() []mishap {
	anySeat := func(v verb) func(*device, time.Duration) {
		return func(d *device, _ time.Duration) {
			host := d.host()
			s := host.out.snapshot
			a := action{verb: v, level: match.Easy, other: d.dice.IntN(len(s.Seats))}
			if len(s.Watchers) > 0 {
				a.id = s.Watchers[d.dice.IntN(len(s.Watchers))].ID
			}
			for _, a.seat = range d.dice.Perm(len(s.Seats)) {
				if host.do(a) {
					d.reach(string(v) + " while " + string(s.Phase))
					return
				}
			}
		}
	}
	ask := func(v verb) func(*device, time.Duration) {
		return func(d *device, _ time.Duration) { d.do(action{verb: v, phrase: Oops}) }
	}
	fill := func(disks ...int) func(*device, time.Duration) {
		return func(d *device, lasts time.Duration) {
			for _, disk := range disks {
				d.fullTill[disk] = d.now.Add(3 * lasts)
			}
		}
	}
	return []mishap{
		{"is killed", 12, func(d *device, lasts time.Duration) { d.fuse, d.offTill = 1+d.dice.IntN(12), d.now.Add(lasts/2) }},
		{"has no network", 10, func(d *device, lasts time.Duration) { d.cutTill = d.now.Add(lasts) }},
		{"has its streams cut", 8, func(d *device, _ time.Duration) {
			for _, l := range d.links {
				if slices.Contains(l.ends[:], d) {
					l.hangedUp[d.dice.IntN(2)] = true
				}
			}
		}},
		{"has a full disk", 5, fill(0, 1)},
		{"cannot save its table", 2, fill(0)},
		{"cannot write its history", 1, fill(1)},
		{"leaves for now", 4, func(d *device, lasts time.Duration) {
			d.offTill = d.now.Add(lasts)
			d.do(action{verb: doClose})
		}},
		{"leaves for good", 3, func(d *device, _ time.Duration) {
			d.gaveUp, d.gone = true, d.machine != nil
			d.do(action{verb: doLeave})
		}},
		{"comes again", 2, func(d *device, _ time.Duration) { d.gone = d.gone && (d.hosting() || d.machine != nil) }},
		{"loses the phone", 1, func(d *device, _ time.Duration) {
			if !d.hosting() {
				d.kill()
				d.gone = true
				d.add(d.name, WatchOnly)
			}
		}},
		{"resigns", 5, func(d *device, _ time.Duration) { d.gaveUp = d.do(action{verb: doResign}) || d.gaveUp }},
		{"dawdles", 6, func(d *device, lasts time.Duration) { d.idleTill = d.now.Add(2 * lasts) }},
		{"puts the phone away", 2, func(d *device, lasts time.Duration) { d.holdTill = d.now.Add(lasts) }},
		{"makes a false stroke", 2, func(d *device, _ time.Duration) { d.lies = true }},
		{"ends the game", 1, ask(doAbandon)},
		{"says something", 1, ask(doSay)},
		{"has the host seat a bot for a guest", 4, anySeat(doGiveToBot)},
		{"has the host give a seat back", 3, anySeat(doGiveBack)},
		{"has the host seat a watcher", 5, anySeat(doGiveSeat)},
		{"has the host swap seats", 1, anySeat(doSwap)},
		{"has the host remove someone", 1, anySeat(doRemove)},
	}
}
