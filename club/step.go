package club

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// maxStored is the most steps that an event's files hold, with those replaced.
const maxStored = 10 * MaxSteps

type kind string

const (
	kindTerms      kind = "terms"
	kindEntry      kind = "entry"
	kindWithdrawal kind = "withdrawal"
	kindSubstitute kind = "substitute"
	kindDouble     kind = "double"
	kindRound      kind = "round"
	kindClock      kind = "clock"
	kindBegin      kind = "begin"
	kindResult     kind = "result"
	kindEnd        kind = "end"
	kindStrike     kind = "strike" // it only replaces
)

// step is one thing that someone did. It never changes, and is live until another replaces it.
type step struct {
	ID       string    `json:"id"`
	Kind     kind      `json:"kind"`
	Order    int       `json:"order"` // above all that its device knew; a correction keeps that of what it corrects
	At       time.Time `json:"at,omitzero"`
	Revision int       `json:"revision,omitzero"` // of the version 1 file that it came from, which had no times
	Replaces []string  `json:"replaces,omitempty"`

	Terms *Terms `json:"terms,omitempty"`

	Entrant string  `json:"entrant,omitzero"`
	Members Entrant `json:"members,omitempty"`
	Of      string  `json:"of,omitzero"` // whose double the entrant is

	Pairs [][2]string `json:"pairs,omitempty"` // of a round, each with the breaker first
	Bye   string      `json:"bye,omitzero"`

	Stage    string     `json:"stage,omitzero"`
	Sides    [2]string  `json:"sides,omitzero"`
	Venue    Venue      `json:"venue,omitzero"`
	Game     string     `json:"game,omitzero"`
	Board    int        `json:"board,omitzero"`
	Winner   string     `json:"winner,omitzero"` // none for a draw
	Scores   [2]int     `json:"scores,omitzero"`
	Walkover bool       `json:"walkover,omitzero"`
	Lineup   [2]Entrant `json:"lineup,omitzero"` // who played for a side that had a substitute
}

// keyOf names a game by where it comes and who plays it, which every copy of an event agrees on.
func keyOf(stage string, sides [2]string) string {
	return stage + " " + min(sides[0], sides[1]) + " " + max(sides[0], sides[1])
}

func (s *step) key() string { return keyOf(s.Stage, s.Sides) }

// subject is what a step is about. Of the live steps about one subject, only one is taken.
func (s *step) subject() string {
	switch s.Kind {
	case kindResult:
		return s.key()
	case kindBegin, kindDouble:
		return s.ID
	}
	return string(s.Kind) + ":" + s.Entrant + s.Stage
}

// agree reports whether two steps about one subject leave nothing to ask.
func (t *Terms) agree(a, b *step) bool {
	switch a.Kind {
	case kindResult:
		return a.Winner == b.Winner && a.Walkover == b.Walkover && t.counted(a.scoresOf(a.Sides)) == t.counted(b.scoresOf(a.Sides))
	case kindRound:
		return slices.EqualFunc(a.Pairs, b.Pairs, func(a, b [2]string) bool { return keyOf("", a) == keyOf("", b) })
	case kindTerms:
		return sameJSON(a.Terms, b.Terms)
	case kindSubstitute:
		return slices.EqualFunc(a.Members, b.Members, func(a, b Member) bool { return a.Person == b.Person && a.Level == b.Level })
	}
	return true
}

// scoresOf returns the scores of the step's sides in some order.
func (s *step) scoresOf(sides [2]string) [2]int {
	if sides == s.Sides {
		return s.Scores
	}
	return [2]int{s.Scores[1], s.Scores[0]}
}

// surer puts first the step that stands until the organiser chooses: one that has a record, and then the later.
func surer(a, b *step) int {
	return cmp.Or(min(len(b.Game), 1)-min(len(a.Game), 1), b.At.Compare(a.At), b.Revision-a.Revision, strings.Compare(a.ID, b.ID))
}

func earlier(a, b *step) int { return cmp.Or(a.Order-b.Order, strings.Compare(a.ID, b.ID)) }

func (s *step) check() error {
	if s == nil || !idPattern.MatchString(s.ID) || s.Order < 0 || s.Order > maxStored {
		return errors.New("it lacks its id or its order")
	}
	switch s.Kind {
	case kindTerms:
		if s.Terms == nil {
			return errors.New("the terms are missing")
		}
		return s.Terms.check()
	case kindResult:
		return s.checkResult()
	case kindEntry, kindSubstitute, kindWithdrawal, kindDouble, kindRound, kindClock, kindBegin, kindEnd, kindStrike:
		return nil
	}
	return fmt.Errorf("there is no kind of step %q", s.Kind)
}

func (s *step) checkResult() error {
	switch {
	case s.Winner != "" && !slices.Contains(s.Sides[:], s.Winner):
		return errors.New("the winner did not play in that game")
	case s.Winner == "" && s.Walkover:
		return ErrLevel
	case min(s.Scores[0], s.Scores[1]) < 0 || max(s.Scores[0], s.Scores[1]) > MaxScore:
		return ErrScore
	}
	return nil
}

// digest is the id of a step that every device makes for itself.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

func idsOf(steps []*step) []string {
	var ids []string
	for _, s := range steps {
		ids = append(ids, s.ID)
	}
	return ids
}

// live returns the steps that none replaces.
func live(steps []*step) []*step {
	replaced := map[string]bool{}
	for _, s := range steps {
		for _, id := range s.Replaces {
			replaced[id] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(steps), func(s *step) bool { return replaced[s.ID] || s.Kind == kindStrike })
}

func (e *Event) liveAbout(subject string) []*step {
	return slices.DeleteFunc(live(e.steps), func(s *step) bool { return s.subject() != subject })
}

// stamp makes a new step the latest.
func (e *Event) stamp(s *step) *step {
	if s.ID == "" {
		s.ID, s.At, s.Order = newID(), cmp.Or(s.At, e.now().UTC()), cmp.Or(s.Order, e.order+1)
	}
	return s
}

// with returns the event that it would be with more steps.
func (e *Event) with(steps ...*step) *Event {
	return replay(e.first, slices.Concat(e.steps, steps), e.now)
}

func (e *Event) commit(s *step) { *e = *e.with(e.stamp(s)) }

// commitGame is commit for a game's beginning or end, which need not take the earlier steps again.
func (e *Event) commitGame(s *step) {
	if len(e.waiting) > 0 {
		e.commit(s)
		return
	}
	e.steps, e.order = append(e.steps, e.stamp(s)), e.order+1
	e.begun = slices.DeleteFunc(e.begun, func(begun *step) bool { return slices.Contains(s.Replaces, begun.ID) })
	e.take(s)
	e.seat()
}
