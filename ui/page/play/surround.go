package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"carrom/rules"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/cheer"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
)

// controls is what the buttons round the board do.
type controls struct {
	pause, hint, takeBack, replay, placed, turnBoard, talk, watchers, notice func()
}

// surround is the board on its cloth, with all that stands round it.
type surround struct {
	*fyne.Container
	app      *shell.App
	kit      *kit.Kit // for the cloth
	stage    *stage.Stage
	controls controls
	shown    display

	cloth, apron, cheer fyne.CanvasObject
	places              []*place // by seat
	seats               *fyne.Container
	title, extras       kit.Slot
	queen, message      kit.Slot
	earlier             kit.Slot
	left, right         kit.Slot // tools
	speech, prompt      kit.Slot
	pause               fyne.CanvasObject
	// kept holds what is costly to make, and each button, since one replaced between press and release loses the click.
	kept map[keptKey]fyne.CanvasObject
}

type keptKey struct {
	name    string
	variant int
}

func newSurround(a *shell.App, st *stage.Stage, layer *cheer.Layer, c controls) *surround {
	k := a.OnCloth()
	s := &surround{
		app: a, kit: k, stage: st, controls: c, cloth: a.Cloth(), apron: st.Pad.Apron(), cheer: layer.Container, kept: map[keptKey]fyne.CanvasObject{},
		seats: kit.Box(kit.Plan{Arrange: func(fyne.Size) {}}), pause: k.IconButton(a.T("play.pause"), theme.MediaPauseIcon(), kit.Quiet, c.pause),
	}
	objects := []fyne.CanvasObject{s.cloth, s.apron, s.pause, s.seats}
	for _, slot := range []*kit.Slot{&s.title, &s.extras, &s.queen, &s.message, &s.earlier, &s.left, &s.right} {
		*slot = k.Slot()
		objects = append(objects, slot.Container)
	}
	s.speech, s.prompt = k.Slot(), k.Slot()
	s.Container = kit.Box(kit.Plan{Arrange: s.arrange}, append(objects, st.Pad, s.prompt.Container, s.speech.Container, s.cheer)...)
	return s
}

func (s *surround) keep(name string, variant int, build func() fyne.CanvasObject) fyne.CanvasObject {
	key := keptKey{name, variant}
	if s.kept[key] == nil {
		s.kept[key] = build()
	}
	return s.kept[key]
}

// picture makes one object of many, since a frame costs by the object.
func (s *surround) picture(o fyne.CanvasObject) fyne.CanvasObject {
	return kit.Turn(o, 0, s.app.Window.Canvas())
}

func (s *surround) show(d display) {
	old := s.shown
	s.shown = d
	if len(s.places) != len(d.sitters) {
		s.places, s.seats.Objects = nil, nil
		for range d.sitters {
			p := newPlace(s.kit, s.app.Window.Canvas(), s.app.Number)
			s.places, s.seats.Objects = append(s.places, p), append(s.seats.Objects, p.Container)
		}
	}
	var names []string
	for _, who := range d.sitters {
		names = append(names, who.name)
	}
	for seat, who := range d.sitters {
		s.places[seat].seat(who, slices.Delete(slices.Clone(names), seat, seat+1))
	}
	a, c := s.app, &s.controls
	left := s.tool(a.T("play.take-back"), kit.TakeBackIcon(), d.takeBack, c.takeBack)
	if d.watching {
		left = s.tool(a.T("play.turn-board"), theme.ViewRefreshIcon(), enabled, c.turnBoard)
	}
	a.Layers.Change(func() {
		if d.title != old.title {
			s.title.Set(s.picture(s.kit.Text(d.title, min(14, 16/a.TextScale)).Bold().Lines(1)))
		}
		if d.heading != old.heading || d.sentence != old.sentence || d.help != old.help {
			s.message.Set(s.words())
		}
		if !slices.Equal(d.earlier, old.earlier) {
			s.earlier.Set(s.rulings())
		}
		s.extras.Set(s.extraButtons())
		s.queen.Set(s.medallion())
		s.left.Set(left)
		s.right.Set(s.tool(a.T("play.again"), kit.AgainIcon(), d.replay, c.replay))
		s.speech.Set(s.bubble())
		s.prompt.Set(s.placingPrompt())
	})
}

// setRing shows a share of the time round one seat's face, and none round the others.
func (s *surround) setRing(seat int, share float64, urgent bool) {
	if s == nil {
		return
	}
	for i, p := range s.places {
		if i == seat {
			p.setRing(share, urgent)
		} else {
			p.setRing(0, false)
		}
	}
}

// when returns a button's action, or nil if the offer disables it.
func (o offer) when(do func()) func() {
	if o != enabled {
		return nil
	}
	return do
}

// tool is a button with its name under its icon.
func (s *surround) tool(name string, icon fyne.Resource, o offer, do func()) fyne.CanvasObject {
	if o == absent {
		return nil
	}
	return s.keep(name, int(o), func() fyne.CanvasObject {
		k := s.kit
		ink, iconInk := k.InkOn(kit.Quiet, o == enabled)
		label := k.Text(name, min(11, 12/k.TextScale)).In(ink).Centred().Lines(1)
		return k.Tappable(name, kit.Quiet, s.picture(kit.Middle(kit.Column(0, k.Glyph(icon, iconInk, 24), label))), o.when(do))
	})
}

// extraButtons are the two at the end of the bar. The sound is in the menu too, so it gives way to those who watch.
func (s *surround) extraButtons() fyne.CanvasObject {
	a, k, d := s.app, s.kit, &s.shown
	button := func(name string, icon fyne.Resource, o offer, do func()) fyne.CanvasObject {
		if o == absent {
			return nil
		}
		return s.keep(name, int(o), func() fyne.CanvasObject { return k.IconButton(name, icon, kit.Quiet, o.when(do)) })
	}
	name, icon := a.T("play.mute"), theme.VolumeUpIcon()
	if a.Settings.Muted {
		name, icon = a.T("play.unmute"), kit.MutedIcon()
	}
	last := button(name, icon, enabled, func() { shell.Set(a, &a.Settings.Muted)(!a.Settings.Muted) })
	if d.watchers > 0 {
		last = s.keep("watchers", d.watchers, func() fyne.CanvasObject {
			eye := kit.Row(1, k.Glyph(theme.VisibilityIcon(), theme.ColorNameForeground, 20), k.Text(a.Number(d.watchers), 13/k.TextScale).Bold().Lines(1))
			return k.Tappable(a.T("watch.title"), kit.Quiet, kit.Middle(eye), s.controls.watchers).Tipped()
		})
	}
	return kit.Row(0, button(a.T("hint.button"), kit.HintIcon(), d.hint, s.controls.hint), button(d.talk, kit.ChatIcon(), offerOf(d.talk != "", true), s.controls.talk), last)
}

// medallion shows the queen between the places: there while she is in play, and ringed while she waits for cover.
// It has no words, since the loupe comes over it.
func (s *surround) medallion() fyne.CanvasObject {
	k, state := s.kit, s.shown.queen
	if state == rules.Absent {
		return nil
	}
	return s.keep("queen "+string(state), 0, func() fyne.CanvasObject {
		ring := &canvas.Circle{FillColor: look.Fade(k.Theme.Card, 0.7), StrokeColor: look.Fade(k.Gold, 0.6), StrokeWidth: 1.5}
		middle := k.Disc(art.Queen, 34)
		switch state {
		case rules.Waiting:
			ring.FillColor, ring.StrokeColor, ring.StrokeWidth = look.Fade(k.Gold, 0.55), k.Gold, 3
		case rules.Covered:
			ring.Hidden, middle = true, k.Glyph(kit.StarIcon(), theme.ColorNameSeparator, 26)
		}
		return kit.Fixed(42, 42, kit.Picture(s.shown.queenIs, s.picture(kit.Fixed(40, 40, kit.Stack(ring, middle)))))
	})
}

// words is whose turn it is, the last ruling and any help, or as much of that as there is room for.
func (s *surround) words() fyne.CanvasObject {
	k, d := s.kit, &s.shown
	heading := k.Text(d.heading, 17).Bold().In(k.Gold).Centred()
	if d.help.button { // which must not be squeezed
		button := s.help(0)
		return kit.FirstToFit(kit.Squeeze(2, button, heading, k.Text(d.sentence, 14).Centred()), kit.Squeeze(2, button, heading), kit.Column(0, button))
	}
	var choices []fyne.CanvasObject
	for _, size := range []float32{15, 15 / k.TextScale, 12.5 / k.TextScale} {
		var sentence fyne.CanvasObject
		if d.sentence != "" {
			sentence = k.Text(d.sentence, size).Centred()
		}
		help := s.help(size - 1)
		choices = append(choices, kit.Squeeze(3, heading, sentence, help))
		// Short of room, the heading gives way first, since the places also show whose turn it is.
		if size < 15 {
			choices = append(choices, kit.Squeeze(2, kit.Stack(), sentence, help))
		}
	}
	if d.help.text != "" {
		choices = append(choices, kit.Squeeze(0, kit.Stack(), s.help(14)), kit.Squeeze(0, kit.Stack(), s.help(12.5/k.TextScale)))
	}
	return s.picture(kit.FirstToFit(choices...))
}

func (s *surround) help(size float32) fyne.CanvasObject {
	k, h := s.kit, s.shown.help
	switch {
	case h.text == "":
		return nil
	case h.button:
		style := noticeStyle(h.warning)
		return s.keep(h.text, -1-int(style), func() fyne.CanvasObject {
			ink, _ := k.InkOn(style, true)
			return k.Tappable(h.text, style, kit.Inset(kit.Gap, 2, kit.Middle(k.Text(h.text, min(14, 15/k.TextScale)).Bold().In(ink).Centred())), s.controls.notice)
		})
	case h.warning:
		return kit.Panel(look.RGB(0x8E1A26), k.Alert, kit.Inset(kit.Gap, 3, k.Text(h.text, size).Bold().Centred()))
	}
	return kit.Panel(look.Fade(k.Theme.Card, 0.8), k.Line, kit.Inset(kit.Gap, 3, k.Text(h.text, size).Centred()))
}

func noticeStyle(urgent bool) kit.Style {
	if urgent {
		return kit.Primary
	}
	return kit.Plain
}

func (s *surround) rulings() fyne.CanvasObject {
	var lines []fyne.CanvasObject
	for _, text := range s.shown.earlier {
		lines = append(lines, s.kit.Caption(text).Centred())
	}
	if lines == nil {
		return nil
	}
	return s.picture(kit.AsManyAsFit(kit.Tight, lines...))
}

func (s *surround) bubble() fyne.CanvasObject {
	k, text := s.kit, s.shown.speech.Text
	if text == "" {
		return nil
	}
	label := k.Text(text, min(13, 14/k.TextScale)).In(look.RGB(0x2B1F17)).Centred().Lines(2)
	return kit.Panel(look.RGB(0xFFFFFF), k.Gold, kit.Inset(kit.Gap, 2, label))
}

// placingPrompt lies on the placer's own side of the board, and faces them.
func (s *surround) placingPrompt() fyne.CanvasObject {
	const buttonWidth = 112
	k, p, screen := s.kit, s.shown.prompt, s.app.Window.Canvas()
	if p.text == "" {
		return nil
	}
	return s.keep("placing", p.quarters, func() fyne.CanvasObject {
		size, name := min(14, 15/k.TextScale), s.app.T("placing.done")
		text := kit.Turn(kit.Panel(look.Fade(k.Theme.Card, 0.92), k.Gold, kit.Inset(kit.Gap, 1, kit.Middle(k.Text(p.text, size).Centred()))), p.quarters, screen)
		label := kit.Inset(kit.Tight, 1, kit.Middle(k.Text(name, size).Bold().In(k.OnAccent).Centred()))
		button := k.Tappable(name, kit.Primary, kit.Turn(label, p.quarters, screen), s.controls.placed)
		return kit.Box(kit.Plan{Arrange: func(board fyne.Size) {
			length := min(board.Width-56, 380)
			along := kit.Area{X: (board.Width - length) / 2, Y: board.Height - look.Touch - 6, Width: length - buttonWidth - kit.Tight, Height: look.Touch + 2}
			along.Turned(p.quarters, board.Width).Put(text)
			along.X, along.Width = along.X+length-buttonWidth, buttonWidth
			along.Turned(p.quarters, board.Width).Put(button)
		}}, text, button)
	})
}
