package friends

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/part/table"
	"carrom/ui/shell"
	"carrom/ui/words"
)

const phraseTime = 4 * time.Second

// talk is the phrase on show, and the buttons that lead to the company.
type talk struct {
	phrase  p2p.Phrase // empty once it has had its time
	seat    int        // or words.Nobody, for a watcher
	watcher string
	left    bool // it is no phrase, but word that the seat's owner has left for good
	stop    func()
}

// listen puts a new phrase on show for a while.
func (t *visit) listen(before *p2p.Snapshot) {
	s, talk := &t.snap, &t.talk
	leaver := -1
	for n, seat := range s.Seats {
		if s.Underway() && before.Underway() && len(before.Seats) == len(s.Seats) && seat.Presence == p2p.Free && before.Seats[n].Presence != p2p.Free {
			leaver = n
		}
	}
	switch {
	case leaver >= 0:
		talk.seat = leaver
	case s.Said.Count > before.Said.Count:
		talk.phrase, talk.seat = s.Said.Phrase, s.Said.Seat
	case s.Remark.Count > before.Remark.Count:
		talk.phrase, talk.seat, talk.watcher = s.Remark.Phrase, words.Nobody, s.Remark.Name
	default:
		return
	}
	talk.left = leaver >= 0
	talk.stop()
	talk.stop = t.app.Loop.After(phraseTime, func() {
		talk.phrase, talk.left = "", false
		t.show()
	})
}

// phrase returns what was just said, if anything.
func (t *visit) phrase() table.Phrase {
	a, talk := t.app, &t.talk
	if talk.phrase == "" && !talk.left || talk.seat >= len(t.snap.Seats) {
		return table.Phrase{}
	}
	name := a.T("watch.marked", "Name", nameOrNot(a, talk.watcher))
	if talk.seat != words.Nobody {
		name = castOf(a, &t.snap).Name(talk.seat)
	}
	if talk.left {
		return table.Phrase{Seat: talk.seat, Text: a.T("table.left", "Name", name)}
	}
	return table.Phrase{Seat: talk.seat, Text: a.T("phrase.said", "Name", name, "Text", a.T(phraseKeys()[talk.phrase]))}
}

// phraseNote is the phrase for the lobby, or nil.
func (t *visit) phraseNote() fyne.CanvasObject {
	if said := t.phrase(); said.Text != "" {
		return t.app.Note(said.Text)
	}
	return nil
}

func (t *visit) phraseButton() fyne.CanvasObject {
	return t.app.IconButton(t.app.T("phrase.title"), kit.ChatIcon(), kit.Quiet, t.offerPhrases)
}

func (t *visit) offerPhrases() {
	a := t.app
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		var buttons []fyne.CanvasObject
		for _, phrase := range p2p.Phrases() {
			buttons = append(buttons, choiceButton(a, a.T(phraseKeys()[phrase]), s.Then(func() { t.do(t.remote.Say(phrase)) })))
		}
		var invite fyne.CanvasObject
		if t.snap.Hosting && t.game.page != nil {
			invite = a.Button(a.T("watch.invite"), theme.VisibilityIcon(), kit.Quiet, s.Then(t.showInvitation))
		}
		return []fyne.CanvasObject{
			a.Title(a.T("phrase.title")), kit.Grid(130*a.TextScale, kit.Gap-2, buttons...),
			invite, a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
		}
	})
}
