// Package coach is the coach's pages: replay, review, practice and puzzles.
// They show and ask; all judging is done by carrom/coach.
package coach

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// desk is what the pages around one large board share: a stage, with a panel above and below.
type desk struct {
	*stage.Stage
	app        *shell.App
	head, foot kit.Slot
	built      bool // and not since covered or closed
}

func newDesk(a *shell.App) desk {
	a.Boards.WarmSound()
	return desk{Stage: stage.New(a.Boards), app: a, head: a.Slot(), foot: a.Slot()}
}

// build lays the page out, with so much room under the board. refresh fills its panels.
func (s *desk) build(footRoom float32, refresh func()) fyne.CanvasObject {
	s.built = true
	refresh()
	return kit.Stage(s.head.Container, s.Pad, s.foot.Container, footRoom*s.app.TextScale)
}

func (s *desk) setPanels(head fyne.CanvasObject, foot panel) {
	if s.built {
		s.app.Layers.Change(func() {
			s.head.Set(head)
			s.foot.Set(foot.build(s.app))
		})
	}
}

// bar is the top of the page. lead, which may be nil, stands before the detail.
func (s *desk) bar(title string, lead fyne.CanvasObject, detail string, button fyne.CanvasObject) fyne.CanvasObject {
	a := s.app
	return kit.Row(kit.Tight,
		a.IconButton(a.T("common.back"), theme.NavigateBackIcon(), kit.Quiet, func() {
			s.Pad.Cancel() // or Back would only drop the aim
			a.Pages.Back()
		}),
		kit.Fill(kit.Column(-3, a.Heading(title).Lines(1), kit.Row(kit.Tight, lead, kit.Fill(a.Caption(detail).Lines(1))))),
		button,
	)
}

// panel is what stands under or beside the board.
type panel struct {
	controls fyne.CanvasObject
	texts    []fyne.CanvasObject // they shrink if they must
	keys     string              // listed at the bottom, where there is a keyboard and room to spare
	extra    fyne.CanvasObject   // shown over the keys, where there is still more room; may be nil
}

func (p panel) build(a *shell.App) fyne.CanvasObject {
	const textRoom = 64 // kept for the texts, so that the extra does not come and go with them
	body := kit.Squeeze(kit.Tight+2, append([]fyne.CanvasObject{p.controls}, p.texts...)...)
	var spare []fyne.CanvasObject // from the bottom up
	if !fyne.CurrentDevice().IsMobile() {
		spare = append(spare, a.Caption(p.keys).Centred())
	}
	if p.extra != nil {
		spare = append(spare, p.extra)
	}
	extras := kit.Box(kit.Plan{Arrange: func(fyne.Size) {}})
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		used, bottom := min(size.Height, kit.HeightOf(body, size.Width)), size.Height
		kit.Place(body, 0, 0, size.Width, used)
		used = max(used, kit.HeightOf(p.controls, size.Width)+textRoom*a.TextScale)
		extras.Resize(size)
		extras.Objects = nil
		for _, o := range spare {
			height := kit.HeightOf(o, size.Width)
			if bottom -= height; bottom < used+kit.Gap {
				break
			}
			extras.Objects = append(extras.Objects, o)
			kit.Place(o, 0, bottom, size.Width, height)
			bottom -= kit.Margin
		}
	}}, body, extras)
}

// InView implements shell.Shown.
func (s *desk) InView(inView bool) {
	s.built = inView
	if s.Hold(!inView); !inView {
		s.Pad.Cancel()
	}
}

// Attended implements shell.Sleeper. A window that loses the focus in
// mid-pull is sent a release that the player never made.
func (s *desk) Attended(attended bool) {
	if !attended {
		s.Pad.Cancel()
	}
}

// Back implements shell.Backer: during a pull it only cancels the stroke.
func (s *desk) Back() bool { return s.Pad.Cancel() }

// Close implements shell.Closer.
func (s *desk) Close() { s.Halt() }

// when returns an action for a button that is disabled unless a condition holds.
func when(condition bool, action func()) func() {
	if condition {
		return action
	}
	return nil
}

// press runs the action that a key stands for, and reports whether it stands for one.
func press(k shell.Key, actions map[fyne.KeyName]func()) bool {
	action, ok := actions[k.Name]
	if action != nil && !k.Repeat {
		action()
	}
	return ok
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	switch r := r.(type) {
	case route.Replay:
		page := newReplay(a, r.Game, r.You)
		page.showEntry(r.Entry)
		a.Pages.Push(page)
	case route.Review:
		a.Pages.Push(newReview(a, r.Game, r.You))
	case route.Practice:
		a.Pages.Push(newPractice(a, nil))
	case route.Puzzles:
		a.Pages.Push(newLessons(a, r.Lessons))
	case route.Daily:
		a.Pages.Push(newDaily(a))
	default:
		return false
	}
	return true
}
