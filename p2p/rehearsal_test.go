package p2p

import (
	"testing"
	"time"

	"carrom/match"
	"carrom/rules"
)

// rehearsal is a world in which people do only what a test says. The invariants hold in it too.
type rehearsal struct {
	*testing.T
	*world
}

// inLobby seats a guest in every seat. A device's index is its seat.
func inLobby(t *testing.T, r rules.Rules) rehearsal {
	x := rehearsal{t, newWorld(1, openTo(r, "Asha"))}
	x.encoded = true
	t.Cleanup(func() {
		if x.broken != "" {
			t.Errorf("%s: %s", x.broken, x.detail)
		}
	})
	x.host().open()
	x.host().machine.toss = false
	for _, name := range []string{"Bimal", "Chameli", "Dipak"}[:r.Players-1] {
		x.arrives(name, WatchIfFull)
	}
	return x
}

func begun(t *testing.T, r rules.Rules) rehearsal {
	x := inLobby(t, r)
	x.ask(x.host(), action{verb: doStart})
	return x
}

func (x rehearsal) arrives(name string, watch Watching) *device {
	d := x.add(name, watch)
	d.open()
	x.rest()
	return d
}

func (x rehearsal) wait(d time.Duration) {
	for range d / quantum {
		x.pass(func(*device) {})
	}
}

// rest gives everyone time to dial, save and hear.
func (x rehearsal) rest() { x.wait(2 * time.Second) }

func (x rehearsal) ask(d *device, a action) {
	x.Helper()
	d.gaveUp, d.agreed = d.gaveUp || a.verb == doResign || a.verb == doLeave, d.agreed || a.verb == doRetake
	if err := d.step(a); err != nil {
		x.Fatalf("%s cannot %s: %v%s", d.name, a.verb, err, x.state())
	}
	x.rest()
}

func (x rehearsal) all(v verb, devices ...*device) {
	x.Helper()
	for _, d := range devices {
		x.ask(d, action{verb: v})
	}
}

// miss has whoever can shoot do so, and pocket nothing.
func (x rehearsal) miss() {
	x.Helper()
	for _, d := range x.devices {
		if s := d.sees(); d.machine != nil && s.Can.Shoot {
			x.ask(d, action{verb: doMove, game: madeUp(s.Game, 1000, 0, false)})
			return
		}
	}
	x.Fatalf("nobody can shoot:%s", x.state())
}

func (x rehearsal) lie(d *device) {
	x.Helper()
	x.lied = true
	x.ask(d, action{verb: doMove, game: madeUp(d.sees().Game, falsePower, 0, false)})
}

// cutOff takes a device's network away until mend, and waits until that is noticed.
func (x rehearsal) cutOff(d *device) (mend func()) {
	d.cutTill = x.now.Add(time.Hour)
	x.wait(6 * time.Second)
	return func() {
		d.cutTill = time.Time{}
		x.rest()
	}
}

func (x rehearsal) fill(d *device) {
	d.fullTill = [2]time.Time{x.now.Add(time.Hour), x.now.Add(time.Hour)}
}

func (x rehearsal) restart(d *device) {
	d.kill()
	d.fullTill = [2]time.Time{}
	d.open()
	x.wait(6 * time.Second)
}

func (x rehearsal) expect(holds bool, what string) {
	x.Helper()
	if !holds {
		x.Fatalf("it is not so that %s:%s", what, x.state())
	}
}

func (x rehearsal) agreeOn(game *match.Game, devices ...*device) {
	x.Helper()
	for _, d := range devices {
		x.expect(d.sees().Game != nil && d.sees().Game.Hash() == game.Hash(), d.name+" holds the record")
	}
}

func (d *device) sees() Snapshot { return d.out.snapshot }

func (d *device) lastKept() *match.Game { return d.history[len(d.history)-1].Game }

func (d *device) asHost() *host   { return d.machine.role.(*host) }
func (d *device) asGuest() *guest { return d.machine.role.(*guest) }
