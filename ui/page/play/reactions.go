package play

import (
	"slices"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/cheer"
	"carrom/ui/part/playhead"
	"carrom/ui/sound"
)

// longRun is how many scoring strokes in a row are worth a cheer, and then another.
const longRun = 4

// striking reports whether a game's last stroke was out of the ordinary.
func striking(g *match.Game) bool {
	e, run := g.Last(), playhead.Run(g)
	return run > 0 && (run%longRun == 0 || e.Move.Ruling.Reasons.Has(rules.QueenCovered) || e.Move.Outcome.Pocketed.Len() > 1)
}

// moodOf returns how a side takes a game's last entry.
func moodOf(g *match.Game, side int) emblem.Mood {
	if g == nil {
		return emblem.Calm
	}
	e, winners := g.Last(), playhead.Winners(g)
	switch own := g.Position().Rules.Side(e.Seat) == side; {
	case slices.Contains(winners, side), len(winners) == 0 && own && playhead.Run(g) > 0 && e.Kind == match.Stroke:
		return emblem.Glad
	case len(winners) > 0, own && e.Move.Ruling.Reasons.Has(rules.Foul|rules.TimedOut|rules.QueenUncovered):
		return emblem.Sad
	case e.Kind == match.Stroke && striking(g):
		return emblem.Amazed
	}
	return emblem.Calm
}

// remark is a few words from a bot.
type remark struct {
	seat int
	key  string
}

// character is what a bot says as a game begins, and as it wins or loses one.
type character struct{ hello, won, lost string }

func characterOf(level match.Level) character {
	if rung, ok := level.Rung(); ok {
		return [match.Rungs]character{
			{"says.hello-1", "says.won-1", "says.lost-1"},
			{"says.hello-2", "says.won-2", "says.lost-2"},
			{"says.hello-3", "says.won-3", "says.lost-3"},
			{"says.hello-4", "says.won-4", "says.lost-4"},
			{"says.hello-5", "says.won-5", "says.lost-5"},
			{"says.hello-6", "says.won-6", "says.lost-6"},
			{"says.hello-7", "says.won-7", "says.lost-7"},
			{"says.hello-8", "says.won-8", "says.lost-8"},
			{"says.hello-9", "says.won-9", "says.lost-9"},
			{"says.hello-10", "says.won-10", "says.lost-10"},
			{"says.hello-11", "says.won-11", "says.lost-11"},
			{"says.hello-12", "says.won-12", "says.lost-12"},
		}[rung-1]
	}
	return map[match.Level]character{
		match.Easy:   {"says.hello-easy", "says.won-easy", "says.lost-easy"},
		match.Medium: {"says.hello-medium", "says.won-medium", "says.lost-medium"},
		match.Hard:   {"says.hello-hard", "says.won-hard", "says.lost-hard"},
		match.Expert: {"says.hello-expert", "says.won-expert", "says.lost-expert"},
	}[level]
}

// speaker returns the seat of the first bot that plays against every person, or -1.
func speaker(g *match.Game) int {
	people, r := peopleAmong(g.Players()), g.Position().Rules
	for seat := range g.Players() {
		if len(people) > 0 && !slices.ContainsFunc(people, func(person int) bool { return r.Side(person) == r.Side(seat) }) {
			return seat
		}
	}
	return -1
}

func greeting(g *match.Game) remark {
	if seat := speaker(g); seat >= 0 {
		return remark{seat, characterOf(g.Players()[seat].Level).hello}
	}
	return remark{}
}

// remarkOn returns what a bot says of a game's last entry, which is mostly nothing.
func remarkOn(g *match.Game) remark {
	seat, e := speaker(g), g.Last()
	if seat < 0 {
		return remark{}
	}
	oneOf := func(keys ...string) remark { return remark{seat, keys[g.Len()%len(keys)]} }
	switch reasons, c := e.Move.Ruling.Reasons, characterOf(g.Players()[seat].Level); {
	case g.Over() && g.Position().Winners[g.Position().Rules.Side(seat)]:
		return remark{seat, c.won}
	case g.Over():
		return remark{seat, c.lost}
	case reasons.Has(rules.BoardOver):
	case e.Seat == seat && reasons.Has(rules.Foul):
		return oneOf("says.oops-1", "says.oops-2")
	case e.Seat == seat && reasons.Has(rules.QueenCovered):
		return oneOf("says.queen")
	case !g.Players()[e.Seat].IsBot() && striking(g):
		return oneOf("says.wow-1", "says.wow-2", "says.wow-3")
	}
	return remark{}
}

// celebrate marks the stroke that has just come to rest, if it earned that.
func (p *Page) celebrate() {
	a, g, c := p.app, p.head.Shown(), p.company()
	e := g.Last()
	ruling, before := &e.Move.Ruling, g.Prev().Position()
	throw := func(text string, size cheer.Size, seat int) { p.cheer.Throw(text, size, c.quartersFor(seat)) }
	if !ruling.Reasons.Has(rules.BoardOver) {
		switch run := playhead.Run(g); {
		case !c.ours(before.Shooter()):
		case ruling.Reasons.Has(rules.QueenCovered):
			throw(a.T("cheer.covered"), cheer.Small, e.Seat)
			a.Sound.Cheer(sound.Covered)
		case run > 0 && run%longRun == 0:
			throw(a.T("cheer.run", "N", a.Number(run)), cheer.Small, e.Seat)
			a.Sound.Cheer(sound.LongRun)
		}
		return
	}
	sides := playhead.Winners(g)
	switch slam := c.Slam(g.Slam()); {
	case c.lost(g):
		a.Sound.Chime(false)
		if slam != "" {
			throw(slam, cheer.Quiet, e.Seat)
		}
	case slam != "":
		throw(slam, cheer.Grand, e.Seat)
		a.Sound.Cheer(sound.Slam)
	case g.Over():
		throw(c.Victory(sides), cheer.Grand, sides[0])
		a.Sound.Cheer(sound.Victory)
	default:
		a.Sound.Chime(true)
		if len(sides) > 0 {
			throw(c.BoardTitle(&before.State, &ruling.Result), cheer.Small, sides[0])
		}
	}
}
