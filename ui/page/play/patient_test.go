package play

import (
	"testing"

	"carrom/match"
	"carrom/player/people"
	"carrom/rules"
	"carrom/ui/part/table"
	"carrom/ui/uitest"
)

// letter is a table at which a friend's strokes have come all at once.
type letter struct{ *local }

func (l letter) State() table.State {
	return table.State{
		Game: l.game, Seated: []people.Person{{}, {Name: "Maya"}}, Online: true, From: 1, Patient: true,
		Notice: table.Notice{Text: "Send", Urgent: true, Open: func() {}},
	}
}

func TestAPatientTableShowsEveryStrokeBeforeItsNotice(t *testing.T) {
	g := find(t, rules.Default(), []match.Player{{}, {}}, match.Easy, func(g *match.Game) bool { return g.Len() == 7 })
	r := uitest.New(t, Open)
	r.Go(table.Show{Table: letter{newLocal(r.App, g, r.Library.Begin(g.Header(), people.Seating{}))}})
	r.Until("the notice", func() bool { return r.Find("Send") != nil })
	if r.Expect("Maya"); len(r.Speaker.Films) != g.Strokes() || r.Pad().View.Layout() != g.Position().Layout || r.Find("Messages") != nil {
		t.Errorf("%d strokes of %d were shown, and the page says %q", len(r.Speaker.Films), g.Strokes(), r.Texts())
	}
	r.CheckFit()
}
