package p2p

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"carrom/match"
)

func TestTheMachinesKnowNoGoroutineSocketFileOrClock(t *testing.T) {
	files, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	machine := regexp.MustCompile(`^(machine|action|describe|storage|file|receipt|examine|(host|guest)(_\w+)?)\.go$`)
	impure := regexp.MustCompile(`\btime\.(Now|Since|Until|After|AfterFunc|Sleep|New\w+)\(|\bgo \w*[.(]|\bchan\b|\brand\.[A-Z]\w*\(|match\.NewHeader|"(os|net|sync|context|crypto/rand|carrom/store|.*/node|.*/lan)(/\w+)?"`)
	files = slices.DeleteFunc(files, func(name string) bool { return !machine.MatchString(name) || strings.HasSuffix(name, "_test.go") })
	for _, name := range files {
		source, err := os.ReadFile(name)
		if found := impure.Find(source); err != nil || found != nil {
			t.Errorf("%s has %q: %v", name, found, err)
		}
	}
	if len(files) < 15 {
		t.Errorf("only %v were looked at", files)
	}
}

func TestTheClockWaitsForTheShooterAndThenRunsOut(t *testing.T) {
	eachSide(t, func(t *testing.T, seat int) {
		r := oneBoard(2)
		r.Clock, r.FirstBreak = 15, seat
		x := begun(t, r)
		shooter, start := x.devices[seat], x.host().sees().Game
		stands := func(why string) {
			x.wait(time.Minute)
			clock := x.host().sees().Clock
			x.expect(x.host().sees().Game == start && !clock.Running && clock.Left > 10*time.Second, "the clock stands "+why)
		}
		x.expect(!shooter.sees().Clock.Running, "it waits for the shooter to see the board")
		x.ask(shooter, action{verb: doReady, game: start})
		x.all(doHold, shooter)
		stands("in a pause")
		shooter.do(action{verb: doGoOn})
		if !shooter.hosting() {
			x.wait(time.Second)
			mend := x.cutOff(shooter)
			stands("with the guest cut off")
			mend()
		}
		x.now = x.now.Add(3 * time.Second) // a short sleep costs nothing either
		x.wait(x.host().sees().Clock.LeftAt(x.now.Add(-3*time.Second)) - time.Second)
		x.expect(x.host().sees().Game == start, "there is time left")
		x.wait(4 * time.Second)
		for _, d := range x.devices {
			e := d.sees().Game.Last()
			x.expect(e.Kind == match.Timeout && e.Seat == seat, "the time has run out")
		}
	})
}

func TestAStrokeMadeInTimeCountsThoughTheNetworkHoldsItUp(t *testing.T) {
	r := oneBoard(2)
	r.Clock, r.FirstBreak = 5, 1
	x := begun(t, r)
	guest := x.devices[1]
	x.ask(guest, action{verb: doReady, game: guest.sees().Game})
	x.wait(1500 * time.Millisecond)
	guest.cutTill = x.now.Add(3 * time.Second)
	x.wait(time.Second) // so that heartbeats are ahead of the stroke
	x.miss()
	x.rest()
	x.expect(x.host().sees().Game.History()[1].Last().Kind == match.Stroke, "the stroke stands")
}

func TestTheBreakIsTossedForAmongPeopleAndPassesOn(t *testing.T) {
	x := inLobby(t, oneBoard(4))
	host := x.host()
	host.machine.toss = true
	for _, seat := range []int{1, 3} {
		x.ask(host, action{verb: doRemove, seat: seat})
		x.ask(host, action{verb: doSeatBot, seat: seat, level: match.Easy})
	}
	var tosses [4]int
	for range 100 {
		seat, _ := host.asHost().firstBreak()
		tosses[seat]++
	}
	x.expect(tosses[0] > 30 && tosses[2] > 30 && tosses[0]+tosses[2] == 100, fmt.Sprint(tosses, " is fair"))
	x.all(doStart, host)
	guest := x.devices[2]
	first := guest.sees().Game.Position().Turn
	for n := range 5 {
		x.expect(guest.sees().Game.Position().Turn == (first+n)%4 && guest.sees().Tossed == (n == 0), fmt.Sprint("game ", n, " has the right break"))
		x.all(doResign, host)
		x.all(doRematch, host, guest)
	}
}

func TestPlayersComeBeforeWatchersOnARelay(t *testing.T) {
	x := inLobby(t, oneBoard(2))
	x.ask(x.host(), action{verb: doSetRules, rules: oneBoard(4)})
	comes := func(watch Watching, byCode, relayed bool) Snapshot {
		d := x.add("Hari", watch)
		d.byCode, d.relayed = byCode, relayed
		d.open()
		x.rest()
		return d.sees()
	}
	for range maxRelayedWatchers {
		x.expect(comes(WatchOnly, false, true).Watching, "a watcher has a circuit")
	}
	x.expect(comes(WatchOnly, false, true).Ended == ErrFull, "one more is turned away")
	x.expect(comes(WatchOnly, false, false).Watching, "one who needs no relay may watch")
	for range maxRelayedUnseated - maxRelayedWatchers {
		x.expect(comes(WatchIfFull, true, true).Phase == Asking, "someone may ask for a seat")
	}
	x.expect(comes(WatchIfFull, true, true).Ended == ErrFull, "six circuits are left for the players")
	x.expect(comes(WatchIfFull, false, true).Me == 2, "a friend with the link sits down")
}

func TestPhrasesCannotComeTooFast(t *testing.T) {
	x := begun(t, oneBoard(2))
	say := action{verb: doSay, phrase: Oops}
	x.expect(x.devices[1].step(say) == nil && errors.Is(x.devices[1].step(say), ErrTooFast), "a second phrase must wait")
	x.rest()
	x.ask(x.devices[1], say)
	x.expect(x.host().sees().Said == Said{2, 1, Oops}, "both are heard")
}

func TestAStreamThatNeverSaysHelloIsHungUp(t *testing.T) {
	m := newHost(setup{}, openTo(oneBoard(2), "Asha"), nil, false, time.Unix(0, 0))
	m.step(time.Unix(0, 0), opened{stream: 7})
	if early, late := m.step(time.Unix(7, 0), heard{stream: 7}), m.step(time.Unix(9, 0), heard{stream: 7}); early.hangUps != nil || !slices.Equal(late.hangUps, []streamID{7}) {
		t.Errorf("it hung up %v and then %v", early.hangUps, late.hangUps)
	}
}
