package scorer

import (
	"fyne.io/fyne/v2"

	"carrom/rules"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

// count is a number that the players are asked for.
type count struct {
	question func() string
	most     func() int
	answer   *int
}

// ask finds out how a board ended, with a tap for each count and one for the queen.
func (p *page) ask(winner int) {
	a, r := p.app, p.game.Header().Rules
	p.clock.halt()
	p.show()
	tally := &rules.Tally{Queen: rules.Nobody}
	counts, finish := p.countsByColour(tally, winner), func() {}
	if !r.HasColours() {
		counts, finish = p.countsByPoints(tally)
	}
	asked := 0
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		score := s.Then(func() {
			finish()
			p.advance(p.game.Score(*tally))
		})
		s.OnBack = func() {
			asked--
			if asked < 0 {
				s.Close()
			}
			s.Turn()
		}
		var parts []fyne.CanvasObject
		if r.HasColours() {
			parts = append(parts, a.Caption(a.T("scorer.winner", "Name", p.cast().SideName(winner))))
		}
		if asked == len(counts) {
			s.OnKey = nil
			parts = append(parts, p.askQueen(s, tally, score)...)
		} else {
			c := counts[asked]
			answer := func(n int) {
				*c.answer = n
				asked++
				if asked == len(counts) && !r.HasQueen() {
					score()
				}
				s.Turn()
			}
			s.OnKey = func(k shell.Key) bool {
				n, digit := k.Digit()
				taken := digit && n <= c.most() && c.most() < 10
				if taken {
					answer(n)
				}
				return taken
			}
			parts = append(parts, a.Title(c.question()), numbers(a.Kit, c.most(), a.Number, answer))
		}
		back := a.T("common.cancel")
		if asked > 0 {
			back = a.T("common.back")
		}
		return append(parts, a.Button(back, nil, kit.Quiet, s.OnBack))
	})
}

func (p *page) countsByColour(t *rules.Tally, winner int) []count {
	r := p.game.Header().Rules
	if !r.HasColours() {
		return nil
	}
	t.Winner = winner
	return []count{{func() string { return p.app.T("scorer.left", "Name", p.cast().SideName(1-winner)) }, r.CoinsEach, &t.Left}}
}

// countsByPoints asks every side but the last, which holds the rest. finish puts the answers in the tally.
func (p *page) countsByPoints(t *rules.Tally) (counts []count, finish func()) {
	a, r := p.app, p.game.Header().Rules
	type pile struct {
		question string
		total    int
		held     [rules.MaxPlayers]int
	}
	piles := []*pile{{question: "scorer.coins", total: 2 * r.CoinsEach()}}
	if r.WhitesWorthMore() {
		piles = []*pile{{question: "scorer.whites", total: r.CoinsEach()}, {question: "scorer.blacks", total: r.CoinsEach()}}
	}
	rest := func(kind *pile, side int) int {
		n := kind.total
		for _, held := range kind.held[:side] {
			n -= held
		}
		return n
	}
	last := r.Sides() - 1
	for side := range last {
		for _, kind := range piles {
			counts = append(counts, count{
				func() string { return a.T(kind.question, "Name", p.cast().SideName(side)) }, func() int { return rest(kind, side) }, &kind.held[side],
			})
		}
	}
	return counts, func() {
		for _, kind := range piles {
			kind.held[last] = rest(kind, last)
			for side, n := range kind.held {
				t.Coins[side] += n
			}
		}
		if r.WhitesWorthMore() {
			t.Whites = piles[0].held
		}
	}
}

func (p *page) askQueen(s *shell.Sheet, t *rules.Tally, score func()) []fyne.CanvasObject {
	a, cast := p.app, p.cast()
	var (
		choices []fyne.CanvasObject
		foul    fyne.CanvasObject
	)
	choose := func(text string, side int) {
		choices = append(choices, a.Tappable(text, kit.Raised, kit.Inset(kit.Gap, kit.Margin, kit.Middle(a.Heading(text).Centred())), func() {
			t.Queen = side
			score()
		}))
	}
	for side := range cast.Rules.Sides() {
		choose(cast.SideName(side), side)
	}
	if cast.Rules.HasColours() {
		choose(a.T("scorer.nobody"), rules.Nobody)
	}
	if cast.Rules.FoulCostsPoint() {
		foul = a.Toggle(a.T("scorer.foul", "Name", cast.SideName(1-t.Winner)), t.Foul, func(on bool) {
			t.Foul = on
			s.Rebuild()
		})
	}
	return []fyne.CanvasObject{foul, kit.Row(kit.Gap, a.Disc(art.Queen, 32), kit.Fill(a.Title(a.T("scorer.queen")))), kit.Grid(130*a.TextScale, kit.Gap, choices...)}
}

func numbers(k *kit.Kit, most int, write func(int) string, tapped func(int)) fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	for n := range most + 1 {
		label := k.Text(write(n), 26).Bold().Centred().Lines(1)
		buttons = append(buttons, k.Tappable(write(n), kit.Plain, kit.Inset(2, kit.Gap+2, label), func() { tapped(n) }))
	}
	return kit.Grid(50, kit.Gap-2, buttons...)
}
