package club

import (
	"slices"

	"carrom/club"
	"carrom/match"
	"carrom/player/people"
	"carrom/translations"
	"carrom/ui/words"
)

var formats = map[club.Format]struct{ name, about string }{
	club.Knockout:    {"club.knockout", "club.knockout-about"},
	club.League:      {"club.league", "club.league-about"},
	club.Groups:      {"club.groups", "club.groups-about"},
	club.BestOfThree: {"club.best-of-three", "club.best-of-three-about"},
	club.WinnerStays: {"club.winner-stays", "club.winner-stays-about"},
}

var venues = map[club.Venue]string{club.OnDevice: "club.in-app", club.AtTable: "club.at-table", club.OnWood: "club.on-wood", "": "club.by-hand"}

// wording puts an event into one language.
type wording struct {
	*translations.Catalog
	event  *club.Event
	people *people.Roster
	names  []string // by entrant
}

func newWording(c *translations.Catalog, e *club.Event, r *people.Roster) wording {
	return wording{c, e, r, namesOf(c, r, e.Entrants)}
}

// playerOf returns a member under the name that the roster has for them today.
func playerOf(r *people.Roster, m club.Member) match.Player {
	if person := r.ByID(m.Person); person.Name != "" {
		return match.Player{Name: person.Name}
	}
	return m.Player
}

func botName(c *translations.Catalog, l match.Level) string {
	return c.T("who.bot", "Kind", words.Level(c, l))
}

// namesOf numbers bots of one level, so that no two entrants read alike.
func namesOf(c *translations.Catalog, r *people.Roster, entrants []club.Entrant) []string {
	total, seen := map[match.Level]int{}, map[match.Level]int{}
	for _, m := range slices.Concat(entrants...) {
		total[m.Level]++
	}
	names := make([]string, len(entrants))
	for i, entrant := range entrants {
		var members []string
		for _, m := range entrant {
			name := playerOf(r, m).Name
			if seen[m.Level]++; m.IsBot() {
				if name = botName(c, m.Level); total[m.Level] > 1 {
					name += " " + c.Number(seen[m.Level])
				}
			}
			members = append(members, name)
		}
		names[i] = c.List(members)
	}
	return names
}

func (w wording) name(entrant int) string { return w.names[entrant] }

func (w wording) title() string {
	if w.event.Name != "" {
		return w.event.Name
	}
	return w.T(formats[w.event.Format].name)
}

// about says in a line what the title does not.
func (w wording) about() string {
	e := w.event
	facts := []string{w.field(len(e.Entrants), e.Rules.Players > 2), w.Day(e.Started.Local())}
	if e.Name != "" {
		facts = slices.Insert(facts, 0, w.T(formats[e.Format].name))
	}
	return words.Dotted(facts...)
}

func (w wording) field(entrants int, pairs bool) string {
	if pairs {
		return w.N("club.n-pairs", entrants)
	}
	return w.N("club.n-players", entrants)
}

func (w wording) versus(f *club.Fixture) string {
	return w.T("who.versus", "A", w.name(f.Sides[0]), "B", w.name(f.Sides[1]))
}

func (w wording) round(round int) string {
	if toGo := len(w.event.Rounds) - 1 - round; toGo < 3 {
		return w.T([]string{"club.final", "club.semi-final", "club.quarter-final"}[toGo])
	}
	return w.T("club.round", "N", w.Number(round+1))
}

func (w wording) group(group int) string { return w.T("club.group", "N", w.Number(group+1)) }

// stage says where in the event a game comes.
func (w wording) stage(f *club.Fixture) string {
	game, round := w.T("club.game", "N", w.Number(f.Number)), w.T("club.round", "N", w.Number(f.Number))
	switch format := w.event.Format; {
	case format == club.BestOfThree:
		return words.Dotted(w.round(f.Tie.Round), game)
	case f.Tie != nil:
		return w.round(f.Tie.Round)
	case format == club.WinnerStays:
		return game
	case format == club.Groups:
		return words.Dotted(w.group(f.Group), round)
	case f.Number == 0:
		return w.T("club.late-entry")
	}
	return round
}

// how says where a result came from.
func (w wording) how(r *club.Result) string {
	if r.Walkover {
		return w.T("club.walkover")
	}
	return w.T(venues[r.Venue])
}

// standing says how a game is getting on.
func (w wording) standing(f *club.Fixture) string {
	switch {
	case f.Result != nil:
		return w.how(f.Result)
	case f.Playing != nil:
		return w.T(venues[f.Playing.Venue])
	}
	return w.T("scorer.breaks", "Name", w.breaker(f))
}

// breaker names the player, and not the pair, who breaks first.
func (w wording) breaker(f *club.Fixture) string {
	side := f.Sides[f.Breaker]
	if entrant := w.event.Entrants[side]; len(entrant) > 1 && !entrant[0].IsBot() {
		return playerOf(w.people, entrant[0]).Name
	}
	return w.name(side)
}

// outcome is a game in one line, with its score if it has one.
func (w wording) outcome(f *club.Fixture) string {
	if f.Result == nil || f.Result.Walkover {
		return words.Dotted(w.stage(f), w.versus(f))
	}
	return words.Dotted(w.stage(f), w.versus(f), words.Scores(w.Catalog, f.Result.Scores[:]))
}
