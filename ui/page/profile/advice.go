package profile

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/loop/task"
	"carrom/ui/page/coach"
)

// Each miss costs milliseconds to name, so only recent play is looked at.
const (
	strokesLookedAt = 200
	gamesLookedAt   = 40
)

// advice is the person's strokes by kind, which is worked out after the page opens.
type advice struct {
	job    task.Latest
	skills puzzle.Skills // nil until then
	from   []string      // the games that they are of
}

func (p *person) advise() {
	who, _ := p.ByID(p.id)
	a, names, games := p.app, p.Names(), p.Career(who.ID).Games
	games = games[max(0, len(games)-gamesLookedAt):]
	if p.skills != nil && slices.Equal(games, p.from) {
		return
	}
	p.job.Start(a.Loop, func(ctx context.Context) func() {
		skills := puzzle.Skills{}
		for _, id := range slices.Backward(games) {
			g, _ := a.Store.Read(id) // the list has already told of any damage
			if g == nil {
				continue
			}
			seats := names.In(new(store.Summarise(id, g)))
			mine := func(at *match.Game, seat int) bool { return seats[seat] == who.ID && !at.Players()[seat].IsBot() }
			if !skills.Add(ctx, g, mine, strokesLookedAt) {
				break
			}
		}
		return func() {
			p.skills, p.from = skills, games
			a.Rebuild()
		}
	})
}

func (p *person) practise() fyne.CanvasObject {
	a := p.app
	title := a.Heading(a.T("progress.practise"))
	lesson, found := p.skills.Weakest()
	switch {
	case p.skills == nil:
		return a.Card(title, a.Body(a.T("progress.practise-looking")).In(a.Muted))
	case !found:
		return a.Card(title, a.Body(a.T("progress.practise-nothing")).In(a.Muted))
	}
	skill := p.skills[lesson]
	return a.Card(title,
		kit.Column(0, a.Text(coach.LessonName(a, lesson), 18).Bold().In(a.Alert),
			a.Body(a.T("progress.practise-missed", "Missed", a.Number(skill.Missed), "Tried", a.Number(skill.Tried)))),
		a.Button(a.T("progress.practise-go"), kit.AimIcon(), kit.Primary, func() { a.Push(coach.Lesson(a, lesson)) }),
	)
}
