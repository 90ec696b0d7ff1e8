package friends

import (
	"cmp"
	"time"

	"carrom/match"
	"carrom/p2p"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/part/bots"
	"carrom/ui/part/table"
	"carrom/ui/shell"
)

// game is a visit as the game page sees it.
type game struct {
	*visit
	played  p2p.Snapshot // the latest that had a game, which outlasts a return to the lobby
	clock   match.Clock  // the snapshot's, in the loop's time
	bots    *bots.Driver
	changed func()      // tells the page
	page    shell.Page  // nil unless it is open
	inFront func() bool // the page is, with no sheet over it

	leaveSheet  *shell.Sheet
	noticeSheet *shell.Sheet
	told        string // the notice that the sheet last opened for by itself
}

func (t *game) Game() *match.Game        { return cmp.Or(t.played.Pending, t.played.Game) }
func (t *game) May() (shoot, place bool) { return t.snap.Can.Shoot, t.snap.Can.Place }
func (t *game) Watch(changed func())     { t.changed = changed }
func (t *game) Shoot(s sim.Stroke)       { t.do(t.remote.Shoot(t.snap.Game, s)) }
func (t *game) Place(l sim.Layout)       { t.do(t.remote.Place(t.snap.Game, l)) }
func (t *game) Resign(int)               { t.do(t.remote.Resign()) }
func (t *game) Rematch()                 { t.do(t.remote.Rematch()) }
func (t *game) Close()                   { t.page = nil }
func (t *game) Bots() *bots.Driver       { return t.bots }
func (t *game) Ready()                   { t.remote.Ready(t.Game()) }

// take takes in what a new snapshot means for the game.
func (t *game) take(before *p2p.Snapshot) {
	if t.snap.Game != nil {
		t.played = t.snap
	}
	if c, now := t.snap.Clock, t.app.Loop.Now(); c != before.Clock {
		t.clock = match.Clock{}.Wind(c.LeftAt(time.Now()), now).Hold(!c.Running, now)
	}
}

func (t *game) tell() {
	if t.changed != nil {
		t.changed()
	}
}

func (t *game) State() table.State {
	now, played := &t.snap, &t.played
	s := table.State{
		Game: t.Game(), Seated: seatedAt(played), CanShoot: now.Can.Shoot, CanPlace: now.Can.Place, Tossed: played.Tossed, Single: played.Booked || now.Phase == p2p.Ended, Notice: t.pageNotice(),
		Clock: t.clock, Online: true, Seat: played.Me, Said: t.phrase(), Watchers: len(now.Watchers), Talk: t.offerPhrases, ShowWatchers: t.showWatchers,
	}
	for n, seat := range played.Seats {
		s.Away[n] = seat.Presence.Missing() && !seat.StandIn
	}
	if now.Aim != nil && now.Pending == nil {
		s.Aim, s.Aimed = gesture.PoseOf(*now.Aim), true
		s.Aim.Aiming = s.Aim.Power > 0
	}
	return s
}

func (t *game) Pose(pose gesture.Pose) {
	s := pose.Stroke()
	if !pose.Aiming {
		s.Power = 0
	}
	t.remote.Aim(s)
}
