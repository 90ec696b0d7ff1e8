package club

import (
	"strings"

	"fyne.io/fyne/v2"

	"carrom/club"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// question leads to the first thing that two devices tell differently, and is nil if there is none.
func (d display) question() fyne.CanvasObject {
	if len(d.event.Disagreements())+len(d.event.Strays()) == 0 {
		return nil
	}
	return d.Hero(d.T("club.disagree"), d.T("club.disagree-detail"), kit.Primary, d.page.askWhichIsRight)
}

func (p *page) askWhichIsRight() {
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		all := p.event.Disagreements()
		if len(all) == 0 {
			return p.strayParts(s, d)
		}
		parts := []fyne.CanvasObject{d.Title(d.T("club.which"))}
		if f := all[0].Fixture; f != nil {
			parts = append(parts, d.Body(words.Dotted(d.StageOf(f), d.Versus(f.Sides))))
		}
		for i, v := range all[0].Versions {
			text, facts := d.version(v)
			if !v.At.IsZero() {
				facts = append(facts, d.Date(v.At.Local()))
			}
			if i == 0 {
				facts = append(facts, d.T("club.stands"))
			}
			parts = append(parts, d.Item(nil, text, words.Dotted(facts...), s.Then(func() { p.amend(text, club.Choice(v)) })))
		}
		return parts
	})
}

func (d display) version(v club.Version) (text string, facts []string) {
	const mostNamed = 6
	names := func(entrants ...club.Entrant) []string { return words.Entrants(d.Catalog, entrants, namedIn(d.people)) }
	switch {
	case v.Result != nil:
		return words.Dotted(d.Verdict(v.Result), d.Score(v.Result)), []string{d.How(v.Result)}
	case v.Terms != nil:
		t := v.Terms
		return words.Dotted(t.Name, words.Format(d.Catalog, t.Format), words.Field(d.Catalog, len(t.Seeds), t.Rules.Pairs())),
			[]string{strings.Join(names(t.Seeds[:min(len(t.Seeds), mostNamed)]...), ", "), words.Rules(d.Catalog, t.Rules), d.N("club.n-games", t.Estimate().Games)}
	case v.Members != nil:
		return names(v.Members)[0], []string{d.T("club.substitute")}
	}
	for _, sides := range v.Pairs[:min(len(v.Pairs), mostNamed)] {
		facts = append(facts, d.Versus(sides))
	}
	return words.Dotted(d.T("hall.pairings"), d.Date(v.At.Local())), facts
}

func (p *page) strayParts(s *shell.Sheet, d display) []fyne.CanvasObject {
	strays := p.event.Strays()
	parts := []fyne.CanvasObject{d.Title(d.T("club.disagree")), d.Body(d.T("club.strays"))}
	for _, r := range strays[:min(len(strays), batch)] {
		parts = append(parts, d.Text(words.Dotted(d.Versus(r.Sides), d.Score(r)), 14))
	}
	if more := len(strays) - batch; more > 0 {
		parts = append(parts, d.Caption(d.T("club.and-more", "N", d.Number(more))))
	}
	return append(parts, d.Button(d.T("club.leave-out"), nil, kit.Plain, s.Then(func() {
		p.change(func(e *club.Event) error { return e.Amend(club.Dismissal()) }, nil)
	})))
}
