package profile

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/player/progress"
	"carrom/ui/kit"
	"carrom/ui/loop/task"
	"carrom/ui/shell/route"
	"carrom/ui/words"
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
	a, who, all := p.app, p.who(), p.games
	games := slices.DeleteFunc(slices.Clone(p.Career(who.ID).Games), func(id string) bool { return strings.HasPrefix(id, progress.TypedPrefix) })
	games = games[max(0, len(games)-gamesLookedAt):]
	if p.skills != nil && slices.Equal(games, p.from) {
		return
	}
	p.job.Start(a.Loop, func(ctx context.Context) func() {
		skills := puzzle.Skills{}
		for i := 0; i < len(all) && len(games) > 0; i++ {
			if !slices.Contains(games, all[i].ID) {
				continue
			}
			g, _ := a.Library.Full(all[i].ID) // the list has already told of any damage
			mine := func(at *match.Game, seat int) bool {
				return all[i].People[seat] == who.ID && !at.Players()[seat].IsBot()
			}
			if g != nil && !skills.Add(ctx, g, mine, strokesLookedAt) || all[i].ID == games[0] {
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
		kit.Column(0, a.Text(words.Lesson(a.Catalog, lesson).Name, 18).Bold().In(a.Alert),
			a.Body(a.T("progress.practise-missed", "Missed", a.Number(skill.Missed), "Tried", a.Number(skill.Tried)))),
		a.Button(a.T("progress.practise-go"), kit.AimIcon(), kit.Primary, func() { a.Go(route.Puzzles{Lessons: []puzzle.Lesson{lesson}}) }),
	)
}
