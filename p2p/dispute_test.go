package p2p

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"carrom/match"
)

// altered returns a line with one field changed, and its hash made good.
func altered(line, field, value string) string {
	body, _, _ := strings.Cut(line, " hash=")
	body = regexp.MustCompile(" "+field+"=[^ ]*").ReplaceAllString(body, " "+field+"="+value)
	sum := sha256.Sum256([]byte(body))
	return fmt.Sprintf("%s hash=%x", body, sum[:8])
}

func (x rehearsal) disputed(seat int, fault Fault) {
	x.Helper()
	for _, d := range x.devices {
		s := d.sees()
		x.expect(s.Phase == Disputed && s.Dispute.Seat == seat && s.Dispute.Fault == fault && !s.Can.Shoot, d.name+" sees the dispute")
	}
}

func TestTheHostRefusesAGuestsFaultyStroke(t *testing.T) {
	for name, c := range map[string]struct {
		by           int
		field, value string
		fault        Fault
	}{
		"false outcome":     {1, "power", "1000", FalseOutcome},
		"off the base line": {1, "place", "300000", Illegal},
		"for another seat":  {2, "seat", "1", OutOfTurn},
		"before its turn":   {2, "seat", "2", OutOfTurn},
	} {
		t.Run(name, func(t *testing.T) {
			x := begun(t, oneBoard(3))
			x.miss()
			sound := x.host().sees().Game
			played, err := sound.Play(anyStroke(sound))
			x.expect(err == nil, "the stroke is legal")
			x.lied, x.host().machine.verify = true, (*match.Game).Verify // the real physics
			x.devices[c.by].asGuest().Wishes.Stroke = altered(played.Line(), c.field, c.value)
			x.rest()
			x.disputed(c.by, c.fault)
			x.all(doRetake, x.devices...)
			x.agreeOn(sound, x.devices...)
			x.ask(x.devices[1], action{verb: doMove, game: played})
			x.agreeOn(played, x.devices...)
		})
	}
}

func TestGuestsRefuseTheHostsFalseStrokeAndAllGoBackOnlyIfAllAgree(t *testing.T) {
	x := begun(t, oneBoard(3))
	x.arrives("Hari", WatchOnly)
	start := x.host().sees().Game
	x.lie(x.host())
	x.agreeOn(start, x.devices[1:]...)
	x.all(doRetake, x.devices[:2]...)
	x.disputed(0, FalseOutcome)
	x.all(doRetake, x.devices[2])
	x.agreeOn(start, x.devices...)
	x.miss()
	x.agreeOn(x.host().sees().Game, x.devices...)
}

func TestAStrokeInAGuestsNameIsTakenBackFromThoseWhoBelievedIt(t *testing.T) {
	for _, restarted := range []bool{false, true} {
		x := begun(t, oneBoard(3))
		x.miss()
		sound := x.host().sees().Game
		forged := madeUp(sound, 1000, 0, false)
		x.lied = true
		x.host().asHost().write(forged)
		if restarted {
			x.restart(x.devices[1])
		}
		x.rest()
		x.disputed(1, Forged)
		x.agreeOn(forged, x.devices[2])
		x.all(doRetake, x.devices...)
		x.agreeOn(sound, x.devices...)
	}
}

func TestOnePlayerCanEndADisputedGame(t *testing.T) {
	eachSide(t, func(t *testing.T, seat int) {
		x := begun(t, oneBoard(2))
		x.lie(x.host())
		x.all(doAbandon, x.devices[seat])
		for _, d := range x.devices {
			x.expect(d.sees().Abandoned && d.sees().Settled && !d.lastKept().Over(), "the game has no winner")
		}
		x.all(doRematch, x.devices...)
		x.miss()
	})
}

func TestADisputeOutlivesAGuestWhoWalksOff(t *testing.T) {
	x := begun(t, oneBoard(2))
	host, guest := x.host(), x.devices[1]
	x.lie(host)
	x.all(doClose, guest)
	x.all(doRetake, host)
	x.ask(host, action{verb: doGiveToBot, seat: 1, level: match.Easy})
	x.miss()
	x.miss()
	x.restart(guest)
	x.agreeOn(host.sees().Game, guest)
}

func TestAGuestKeepsItsRecordFromAHostWhoRewritesIt(t *testing.T) {
	for name, rewrite := range map[string]func(*host){
		"by a retake that nobody agreed to": func(h *host) { h.game, h.Rewinds = before(h.game, 1), []int{1} },
		"by starting another game":          func(h *host) { _ = h.start() },
	} {
		t.Run(name, func(t *testing.T) {
			x := begun(t, oneBoard(2))
			x.miss()
			guest, record := x.devices[1], x.host().sees().Game
			x.host().agreed = true
			rewrite(x.host().asHost())
			x.rest()
			x.expect(guest.sees().Ended == ErrDiverged, "the guest has left the table")
			x.agreeOn(record, guest)
			x.broken = ""
		})
	}
}
