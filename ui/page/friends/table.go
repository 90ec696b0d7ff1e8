package friends

import (
	"reflect"
	"time"

	"carrom/match"
	"carrom/p2p"
	"carrom/player/people"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/part/bots"
	"carrom/ui/part/roster"
	"carrom/ui/part/table"
	"carrom/ui/shell"
)

// onlineTable is a p2p.Table as the pages see it: one snapshot at a time, on the main thread.
type onlineTable struct {
	app     *shell.App
	remote  *p2p.Table // nil while it is being opened, or if that failed
	snap    p2p.Snapshot
	played  p2p.Snapshot // the latest that had a game, which outlasts a return to the lobby
	bots    *bots.Driver
	changed func()      // tells the page
	page    shell.Page  // nil unless the game is open
	inFront func() bool // the game is, with no sheet over it
	tied    string      // the game whose seat the library has been told

	redraw func() // shows the snapshot
	exit   func() // closes the table's pages

	invitationSheet *shell.Sheet
	watchersSheet   *shell.Sheet
	noticeSheet     *shell.Sheet
	told            string // the notice that the sheet last opened for by itself
	door            door
	talk            talk
	copied          string // the link or reply that has just been copied
}

var _ table.Table = (*onlineTable)(nil)

// follow takes a new snapshot, and shows as much as has changed.
func (t *onlineTable) follow() {
	before := t.snap
	if t.snap = t.remote.Snapshot(); t.snap.Game != nil {
		t.played = t.snap
	}
	before.Aim = t.snap.Aim
	if before.Game == t.snap.Game && before.Pending == t.snap.Pending && reflect.DeepEqual(before, t.snap) {
		t.tell()
		return
	}
	t.listen(&before)
	t.tieSeat()
	t.bots.Sync()
	t.redraw()
}

// tieSeat gives this device's seat to the person at it.
func (t *onlineTable) tieSeat() {
	a, s := t.app, t.snap
	if s.Game == nil || s.Watching || t.tied == s.Game.Header().ID {
		return
	}
	t.tied = s.Game.Header().ID
	var seating people.Seating
	seating[s.Me] = a.People().Me().ID
	a.Do(func() error { return a.Library.Seat(s.Game.Header().ID, seating, s.Me) }, func(err error) { complain(a, err) })
}

func (t *onlineTable) Seated() []people.Person {
	var seating people.Seating
	if t.snap.Me != people.Nobody {
		seating[t.snap.Me] = t.app.People().Me().ID
	}
	return roster.Seated(t.app, seating)
}

// do shows what a request has done, or tells that it failed, unless the table had merely moved on.
func (t *onlineTable) do(err error) {
	if t.follow(); p2p.ProblemOf(err) != p2p.ErrNotNow {
		complain(t.app, err)
	}
}

func (t *onlineTable) Game() *match.Game {
	if t.played.Pending != nil {
		return t.played.Pending
	}
	return t.played.Game
}

func (t *onlineTable) May() (shoot, place bool) { return t.snap.CanShoot, t.snap.CanPlace }
func (t *onlineTable) Watch(changed func())     { t.changed = changed }
func (t *onlineTable) Shoot(s sim.Stroke)       { t.do(t.remote.Shoot(t.snap.Game, s)) }
func (t *onlineTable) Place(l sim.Layout)       { t.do(t.remote.Place(t.snap.Game, l)) }
func (t *onlineTable) Resign(int)               { t.do(t.remote.Resign()) }
func (t *onlineTable) Rematch()                 { t.do(t.remote.Rematch()) }
func (t *onlineTable) Close()                   { t.page = nil }
func (t *onlineTable) Bots() *bots.Driver       { return t.bots }
func (t *onlineTable) Ready()                   { t.remote.Ready(t.Game()) }

func (t *onlineTable) tell() {
	if t.changed != nil {
		t.changed()
	}
}

func (t *onlineTable) State() table.State {
	s := table.State{
		Game: t.Game(), Seated: t.Seated(), CanShoot: t.snap.CanShoot, CanPlace: t.snap.CanPlace, Tossed: t.played.Tossed, Single: t.played.Single, Notice: t.pageNotice(),
		Online: true, Seat: t.played.Me, Said: t.phrase(), Watchers: len(t.snap.Watchers), Talk: t.offerPhrases, ShowWatchers: t.showWatchers,
	}
	if t.snap.Clock.Running {
		s.Clock = s.Clock.Wind(t.snap.Clock.LeftAt(time.Now()), t.app.Loop.Now())
	}
	for n, seat := range t.played.Seats {
		s.Away[n] = seat.Presence == p2p.Away && !seat.StandIn
	}
	if t.snap.Aim != nil && t.snap.Pending == nil {
		s.Aim, s.Aimed = gesture.PoseOf(*t.snap.Aim), true
		s.Aim.Aiming = s.Aim.Power > 0
	}
	return s
}

func (t *onlineTable) Pose(pose gesture.Pose) {
	s := pose.Stroke()
	if !pose.Aiming {
		s.Power = 0
	}
	t.remote.Aim(s)
}

// seatsWhere returns the seats for which a test holds.
func (t *onlineTable) seatsWhere(test func(p2p.Seat) bool) []int {
	var seats []int
	for i, seat := range t.snap.Seats {
		if test(seat) {
			seats = append(seats, i)
		}
	}
	return seats
}
