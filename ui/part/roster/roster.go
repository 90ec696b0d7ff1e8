// Package roster is how pages show and choose people: names, faces, and the sheets
// that pick someone or add them. It knows no page.
package roster

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/people"
	"carrom/ui/kit/emblem"
	"carrom/ui/shell"
)

// Change changes the roster off the main thread, and then calls then. A failure is told to the player instead.
func Change(a *shell.App, change func(*people.Roster) error, then func()) {
	a.Do(func() error { return a.Library.ChangePeople(change) }, func(err error) {
		if err != nil {
			a.Sheets.Tell(a.T("people.not-saved"), explain(a, err))
			return
		}
		then()
	})
}

var errTooLong = errors.New("the name is too long")

func explain(a *shell.App, err error) string {
	switch {
	case errors.Is(err, errTooLong):
		return a.T("people.too-long", "N", a.Number(match.MaxSyllables))
	case errors.Is(err, people.ErrNoName):
		return a.T("people.no-name")
	case errors.Is(err, people.ErrFull):
		return a.T("people.full", "N", a.Number(people.MaxPeople))
	}
	return a.Troubles.Explain(err)
}

// Seated returns the person in each seat, and nobody for a bot or a stranger.
func Seated(a *shell.App, seating people.Seating) []people.Person {
	seated := make([]people.Person, len(seating))
	for seat, id := range seating {
		seated[seat] = a.People().ByID(id)
	}
	return seated
}

// Faces returns the emblem of each seat at one board, no two people alike.
func Faces(players []match.Player, seated []people.Person) []fyne.Resource {
	persons := make([]people.Person, len(players))
	copy(persons, seated)
	faces := make([]fyne.Resource, len(players))
	for seat, look := range people.Looks(persons) {
		faces[seat] = emblem.Face(look.Face, look.Colour)
		if players[seat].IsBot() {
			faces[seat] = BotFace(players[seat].Level)
		}
	}
	return faces
}

// BotFace returns the emblem of a level or a rung.
func BotFace(level match.Level) fyne.Resource {
	if rung, ok := level.Rung(); ok {
		return emblem.Peak(rung)
	}
	return emblem.Bot(slices.Index(match.Levels(), level))
}

// FaceOf returns a person's face.
func FaceOf(p people.Person) fyne.Resource { return emblem.Face(p.Face, p.Colour) }

// Name returns what a person is called on a label.
func Name(a *shell.App, p people.Person) string {
	switch {
	case p.Name != "":
		return p.Name
	case p.ID == a.People().Me().ID:
		return a.T("people.you")
	}
	return a.T("people.unnamed")
}
