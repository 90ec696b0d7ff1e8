package friends

import (
	"reflect"
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/p2p"
	"carrom/sim"
	"carrom/ui/files"
	"carrom/ui/gesture"
	"carrom/ui/kit"
	"carrom/ui/play"
	"carrom/ui/shell"
)

const phraseTime = 4 * time.Second

// table is a p2p.Table as the pages see it: one snapshot at a time, on the main thread.
type table struct {
	app      *shell.App
	remote   *p2p.Table
	internet bool
	snap     p2p.Snapshot
	game     *match.Game // the latest there was, which outlasts a return to the lobby
	kept     string      // the hash of the game last put in the history
	page     *play.Page  // nil unless the game is open
	sheet    *shell.Sheet
	told     string // the matter that the sheet last opened for by itself

	saying     bool // the latest phrase is still on show
	stopPhrase func()
}

var _ play.Company = (*table)(nil)

// update takes a new snapshot, and reports whether more than the aim has changed.
func (t *table) update(redraw func()) bool {
	before := t.snap
	t.snap = t.remote.Snapshot()
	if t.snap.Pending != nil {
		t.game = t.snap.Pending
	} else if t.snap.Game != nil {
		t.game = t.snap.Game
	}
	if t.snap.Said.Count != before.Said.Count {
		t.stopPhrase()
		t.saying = true
		t.stopPhrase = t.app.Loop.After(phraseTime, func() {
			t.saying = false
			redraw()
		})
	}
	if t.snap.Phase == p2p.Over {
		t.archive(t.snap.Game)
	}
	before.Aim = t.snap.Aim
	return !reflect.DeepEqual(before, t.snap)
}

// keep puts a game in the history, unless nothing was played.
func keep(a *shell.App, g *match.Game) error {
	if g == nil || g.Len() == 0 {
		return nil
	}
	_, err := a.Store.Import(g)
	return err
}

func (t *table) archive(g *match.Game) {
	if g == nil || g.Hash() == t.kept {
		return
	}
	t.kept = g.Hash()
	a := t.app
	if err := keep(a, g); err != nil {
		a.Loop.Post(func() { files.OfferExport(a, g, err) })
	}
}

// do tells of a request that failed, unless the table had merely moved on.
func (t *table) do(err error) {
	if p2p.ProblemOf(err) != p2p.ErrNotNow {
		complain(t.app, err)
	}
}

func (t *table) Game() *match.Game { return t.game }

func (t *table) Plays(seat int) bool {
	return t.snap.CanShoot && t.snap.Pending == nil && t.snap.Game.Position().Turn == seat
}

// Shoot takes the stroke into the game at once, so the page does not ask for another.
func (t *table) Shoot(s sim.Stroke) {
	err := t.remote.Shoot(t.snap.Game, s)
	t.update(t.page.Sync)
	t.do(err)
}

func (t *table) Resign(int) { t.do(t.remote.Resign()) }

func (t *table) Rematch() { t.do(t.remote.Rematch()) }

func (t *table) Close() { t.page = nil }

func (t *table) Seat() int { return t.snap.Me }

func (t *table) Away(seat int) bool {
	return t.snap.Seats[seat].Presence == p2p.Away && !t.snap.Seats[seat].StandIn
}

func (t *table) Posed(pose gesture.Pose) {
	s := pose.Stroke()
	if !pose.Aiming {
		s.Power = 0
	}
	t.remote.Aim(s)
}

func (t *table) Pose() (gesture.Pose, bool) {
	if t.snap.Aim == nil || t.snap.Pending != nil {
		return gesture.Pose{}, false
	}
	pose := gesture.PoseOf(*t.snap.Aim)
	pose.Aiming = pose.Power > 0
	return pose, true
}

func (t *table) Button() fyne.CanvasObject {
	a := t.app
	return a.IconButton(a.T("phrase.title"), kit.ChatIcon(), kit.Quiet, func() {
		a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
			var buttons []fyne.CanvasObject
			for _, phrase := range p2p.Phrases() {
				buttons = append(buttons, choiceButton(a, a.T(phraseKeys()[phrase]), s.Then(func() { t.do(t.remote.Say(phrase)) })))
			}
			return []fyne.CanvasObject{
				a.Title(a.T("phrase.title")), kit.Grid(130*a.TextScale, kit.Gap-2, buttons...),
				a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
			}
		})
	})
}

// phrase returns what was just said, or nil.
func (t *table) phrase() fyne.CanvasObject {
	a, said := t.app, t.snap.Said
	if !t.saying || said.Seat >= len(t.snap.Seats) {
		return nil
	}
	return a.Note(a.T("phrase.said", "Name", castOf(a, &t.snap).Name(said.Seat), "Text", a.T(phraseKeys()[said.Phrase])))
}

// Leave asks whether to keep the seat, where there is a game to come back to.
func (t *table) Leave() {
	a := t.app
	if t.snap.Phase != p2p.Playing && t.snap.Phase != p2p.Disputed {
		t.leaveForGood()
		return
	}
	consequence := a.T("leave.guest")
	if t.snap.Hosting {
		consequence = a.T("leave.host")
	}
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("leave.title")),
			a.Item(nil, a.T("leave.for-now"), a.T("leave.for-now-detail"), a.Home),
			a.Item(nil, a.T("leave.for-good"), consequence, t.leaveForGood),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
		}
	})
}

func (t *table) leaveForGood() {
	t.archive(t.remote.Leave())
	t.app.Home()
}

// finishAlone takes the record from the table and seats bots for the others.
func (t *table) finishAlone() {
	a, g, me := t.app, t.snap.Game, t.snap.Me
	var err error
	for seat, player := range g.Players() {
		if err == nil && seat != me && !player.IsBot() {
			g, err = g.Replace(seat, match.Player{Level: a.Settings.Level})
		}
	}
	if owner := t.snap.Seats[me].Owner; err == nil && g.Players()[me] != owner {
		g, err = g.Replace(me, owner)
	}
	// The table is given up only once the game is safe elsewhere.
	var id string
	if err == nil {
		id, err = a.Store.Import(g)
	}
	if err != nil {
		a.Complain(a.T("trouble.continue"), err)
		return
	}
	t.remote.Leave()
	a.Home()
	play.Continue(a, id)
}

// seatsWhere returns the seats for which a test holds.
func (t *table) seatsWhere(test func(p2p.Seat) bool) []int {
	var seats []int
	for i, seat := range t.snap.Seats {
		if test(seat) {
			seats = append(seats, i)
		}
	}
	return seats
}
