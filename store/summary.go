package store

import (
	"cmp"
	"slices"
	"time"

	"carrom/match"
	"carrom/rules"
)

// Summary is what the history and a person's page show of a game.
type Summary struct {
	ID      string
	Started time.Time
	Rules   rules.Rules
	Players []match.Player // by seat: those who began the game
	Scores  []int          // by side; running points until the game is over
	Winners []int          // sides; none until the game is over
	Strokes int
	Entries int
	Hash    string // of the whole record

	Over, Hinted, Online bool

	TookBack bool `json:",omitzero"`
	Wood     bool `json:",omitzero"`
	Resigned bool `json:",omitzero"`
	// Finishers is who has each seat now, if any seat ever changed hands.
	Finishers []match.Player `json:",omitempty"`
	Forms     []Form         // by seat
}

// Form is how the player who began in a seat shot, until the seat changed hands.
// A place in the game is an entry's number: see match.Game.Len.
type Form struct {
	Strokes int   `json:",omitzero"`
	Scored  int   `json:",omitzero"`  // the strokes that pocketed an own coin or the queen without a foul
	Run     int   `json:",omitzero"`  // the most of those in a row, within one turn
	RunAt   int   `json:",omitzero"`  // the first stroke of that run
	Slams   []int `json:",omitempty"` // the first stroke of each
}

// HeaderID returns the id in the game's header, which all its continuations share.
func (s *Summary) HeaderID() string { return HeaderID(s.ID) }

// StandIn reports whether a seat changed hands.
func (s *Summary) StandIn() bool { return len(s.Finishers) > 0 }

// Seated returns who has each seat now.
func (s *Summary) Seated() []match.Player {
	if s.StandIn() {
		return s.Finishers
	}
	return s.Players
}

// Plain reports whether the game was played with no hint, take-back, handicap or stand-in.
func (s *Summary) Plain() bool {
	return !s.Hinted && !s.TookBack && !s.StandIn() && s.Rules.Handicap == [2]int{}
}

// Left reports whether the player who began in a seat gave it up.
func (s *Summary) Left(seat int) bool { return s.Seated()[seat] != s.Players[seat] }

// Drawn reports whether the game ended with no side ahead of another.
func (s *Summary) Drawn() bool { return len(s.Winners) == s.Rules.Sides() }

// Won reports whether the player who began in a seat won. One who left it has
// not, whatever their stand-in did.
func (s *Summary) Won(seat int) bool {
	return !s.Left(seat) && !s.Drawn() && slices.Contains(s.Winners, s.Rules.Side(seat))
}

// Summarise returns the summary of a game that is stored under an id.
func Summarise(id string, g *match.Game) Summary {
	h, p := g.Header(), g.Position()
	s := Summary{
		ID: id, Started: h.Started, Rules: h.Rules, Players: h.Players, Scores: slices.Clone(p.Scores[:h.Rules.Sides()]),
		Strokes: g.Strokes(), Entries: g.Len(), Hash: g.Hash(), Over: g.Over(), Hinted: g.Hinted(), Online: h.Online, Winners: p.WinningSides(),
		TookBack: g.TookBack(), Wood: h.Wood, Resigned: g.Last().Kind == match.Resign, Forms: formsOf(g),
	}
	if !s.Over {
		for side := range s.Scores {
			s.Scores[side] = p.Running(side)
		}
	}
	if g.Replaced() {
		s.Finishers = g.Players()
	}
	return s
}

func formsOf(g *match.Game) []Form {
	began := g.Header().Players
	forms := make([]Form, len(began))
	var run, runAt, turnAt int
	for _, at := range g.Standing() {
		e := at.Last()
		turnAt = cmp.Or(turnAt, at.Len())
		if form := &forms[e.Seat]; e.Kind == match.Stroke && at.Players()[e.Seat] == began[e.Seat] {
			form.Strokes++
			if e.Move.Scored() {
				form.Scored++
				if run++; run == 1 {
					runAt = at.Len()
				}
			} else {
				run = 0
			}
			if run > form.Run {
				form.Run, form.RunAt = run, runAt
			}
			if at.Slam() != rules.NoSlam {
				form.Slams = append(form.Slams, turnAt)
			}
		}
		if !e.Move.Ruling.Reasons.Has(rules.ShootAgain) {
			run, turnAt = 0, 0
		}
	}
	return forms
}

func (s Summary) clone() Summary {
	s.Players, s.Scores, s.Winners = slices.Clone(s.Players), slices.Clone(s.Scores), slices.Clone(s.Winners)
	s.Finishers, s.Forms = slices.Clone(s.Finishers), slices.Clone(s.Forms)
	for seat := range s.Forms {
		s.Forms[seat].Slams = slices.Clone(s.Forms[seat].Slams)
	}
	return s
}

// plausible spares callers, who index by seat and side, from a damaged index.
func (s *Summary) plausible() bool {
	seats, unsound := s.Rules.Players, func(p match.Player) bool { return p.Check() != nil }
	return s.Rules.Check() == nil && len(s.Players) == seats && len(s.Seated()) == seats && len(s.Forms) == seats &&
		len(s.Scores) == s.Rules.Sides() && s.Over == (len(s.Winners) > 0) &&
		!slices.ContainsFunc(s.Winners, func(side int) bool { return side < 0 || side >= len(s.Scores) }) &&
		!slices.ContainsFunc(s.Players, unsound) && !slices.ContainsFunc(s.Finishers, unsound)
}
